//! Pictures in square pixels, two to a character.

use crate::view::{Canvas, Look, palette};

/// `pixel` gives the terminal colour, if any, at a column and a row. Without colour, only the shape
/// remains.
pub fn draw(
    (width, height): (usize, usize),
    pixel: impl Fn(usize, usize) -> Option<u8>,
    look: &Look,
) -> Canvas {
    let mut canvas = Canvas::default();
    for line in 0..height.div_ceil(2) {
        for x in 0..width {
            let (symbol, style) = match (pixel(x, 2 * line), pixel(x, 2 * line + 1)) {
                (None, None) => continue,
                (Some(top), Some(_)) if !look.colour => ("█", palette::black_on(top)),
                (Some(top), Some(bottom)) if top == bottom => (" ", palette::black_on(top)),
                (Some(top), bottom) => ("▀", palette::halves(top, bottom)),
                (None, Some(bottom)) => ("▄", palette::halves(bottom, None)),
            };
            canvas.put(x, line, symbol, style);
        }
    }
    canvas
}
