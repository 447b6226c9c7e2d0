//! A region and its trominoes, as people see them. Its picture is a [`board`](super::board).

mod explain;
mod play;
mod sketch;

pub use explain::explain;
pub use play::{Rows, TilingGame};
use puzzles::grid::Region;
use puzzles::text::plural;

/// `8 x 8 board with 1 hole`
pub fn name(region: &Region) -> String {
    let (height, width) = (region.height(), region.width());
    match height * width - region.area() {
        0 => format!("{height} x {width} board"),
        holes if holes <= region.area() / 4 || holes == 1 => {
            format!("{height} x {width} board with {}", plural(holes, "hole"))
        }
        _ => format!("Region of {}", plural(region.area(), "cell")),
    }
}
