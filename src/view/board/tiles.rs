//! Draws the cells of pieces in the terminal, in the best style that the screen allows.

use owo_colors::Style;

use crate::view::palette::{self, ALARM, BLACK, Hue};
use crate::view::{Canvas, Look};

/// The columns that a cell takes at full size. In two lines, that looks square.
const PITCH: usize = 4;
/// Indexed by which lines meet: 1 up, 2 down, 4 left, 8 right.
const JOINTS: [char; 16] = [
    ' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼',
];

#[derive(Clone, Copy)]
pub struct Tile {
    pub letter: u8,
    pub is_black: bool,
    pub is_marked: bool,
}

impl Tile {
    fn hue(self) -> Hue {
        if self.is_marked {
            ALARM
        } else {
            palette::hue((self.letter - b'a').into())
        }
    }

    fn colour(self) -> u8 {
        if self.is_black {
            self.hue().dark
        } else {
            self.hue().light
        }
    }
}

/// A rectangle in which `at` gives the tile, if any, for a row and a column.
pub struct Tiles<F> {
    pub height: usize,
    pub width: usize,
    pub at: F,
}

/// Which lines between pieces leave the top left corner of a cell.
struct Cuts {
    up: bool,
    down: bool,
    left: bool,
    right: bool,
}

impl Cuts {
    fn joint(&self) -> char {
        JOINTS[[self.up, self.down, self.left, self.right]
            .iter()
            .rfold(0, |bits, &cut| bits << 1 | usize::from(cut))]
    }
}

impl<F: Fn(usize, usize) -> Option<Tile>> Tiles<F> {
    pub fn draw(&self, look: &Look) -> Canvas {
        let pitch = (look.columns.saturating_sub(1) / self.width).min(PITCH);
        match pitch {
            3.. if look.colour && !look.ascii => self.in_pixels(pitch),
            PITCH => self.in_lines(look),
            _ => self.compact(if 2 * self.width <= look.columns { 2 } else { 1 }, look),
        }
    }

    fn cuts(&self, row: usize, column: usize) -> Cuts {
        let letter =
            |up, left| Some((self.at)(row.checked_sub(up)?, column.checked_sub(left)?)?.letter);
        let [here, above, before, diagonal] =
            [letter(0, 0), letter(1, 0), letter(0, 1), letter(1, 1)];
        Cuts {
            up: diagonal != above,
            down: before != here,
            left: diagonal != before,
            right: above != here,
        }
    }

    /// Each character is two square pixels. A cell gives its top row and left column to the outline.
    fn in_pixels(&self, pitch: usize) -> Canvas {
        let pixel = |x: usize, y: usize| {
            let (row, column) = (y / pitch, x / pitch);
            let is_outline = match (y % pitch, x % pitch) {
                (0, 0) => self.cuts(row, column).joint() != ' ',
                (0, _) => self.cuts(row, column).right,
                (_, 0) => self.cuts(row, column).down,
                _ => false,
            };
            if is_outline {
                Some(BLACK)
            } else {
                (self.at)(row, column).map(Tile::colour)
            }
        };
        let mut canvas = Canvas::default();
        for line in 0..=self.height * pitch / 2 {
            for x in 0..=self.width * pitch {
                let is_marked = || {
                    x % pitch == 2
                        && (self.at)((2 * line + 1) / pitch, x / pitch)
                            .is_some_and(|tile| tile.is_marked)
                };
                let (symbol, style) = match (pixel(x, 2 * line), pixel(x, 2 * line + 1)) {
                    (None, None) => continue,
                    (Some(top), Some(bottom)) if top == bottom => (
                        if is_marked() && 2 * line % pitch > 0 {
                            "!"
                        } else {
                            " "
                        },
                        palette::black_on(top),
                    ),
                    (Some(top), bottom) => ("▀", palette::halves(top, bottom)),
                    (None, Some(bottom)) => ("▄", palette::halves(bottom, None)),
                };
                canvas.put(x, line, symbol, style);
            }
        }
        canvas
    }

    /// Box-drawing lines, and shading on the black squares.
    fn in_lines(&self, look: &Look) -> Canvas {
        let mut canvas = Canvas::default();
        for (row, column) in
            (0..=self.height).flat_map(|row| (0..=self.width).map(move |column| (row, column)))
        {
            let (cuts, tile) = (self.cuts(row, column), (self.at)(row, column));
            let (x, y) = (column * PITCH, row * 2);
            let fill = tile.map_or(Style::new(), |tile| tile.hue().light());
            let mut draw = |x, y, is_line: bool, line: &str| match is_line {
                true => canvas.put(x, y, line, Style::new()),
                false if tile.is_some() => {
                    canvas.put(x, y, &" ".repeat(line.chars().count()), fill)
                }
                false => {}
            };
            let joint = match cuts.joint() {
                '│' => look.pick('│', '|'),
                '─' => look.pick('─', '-'),
                joint => look.pick(joint, '+'),
            };
            draw(x, y, cuts.joint() != ' ', &joint.to_string());
            draw(x + 1, y, cuts.right, look.pick("───", "---"));
            draw(x, y + 1, cuts.down, look.pick("│", "|"));
            if let Some(tile) = tile {
                let shade = if tile.is_black {
                    look.pick('░', '#')
                } else {
                    ' '
                };
                let face =
                    String::from_iter([shade, if tile.is_marked { '!' } else { shade }, shade]);
                canvas.put(x + 1, y + 1, &face, fill);
            }
        }
        canvas
    }

    /// No outlines. Colours tell the pieces apart, with dots on the black squares; or else
    /// letters do, in capitals there.
    fn compact(&self, pitch: usize, look: &Look) -> Canvas {
        let mut canvas = Canvas::default();
        for row in 0..self.height {
            for (column, tile) in
                (0..self.width).filter_map(|column| Some((column, (self.at)(row, column)?)))
            {
                let symbol = match (tile.is_black, look.colour) {
                    _ if tile.is_marked => '!',
                    (true, true) => look.pick('·', '.'),
                    (false, true) => ' ',
                    (true, false) => tile.letter.to_ascii_uppercase().into(),
                    (false, false) => tile.letter.into(),
                };
                canvas.put(
                    column * pitch,
                    row,
                    &symbol.to_string().repeat(pitch),
                    tile.hue().dark(),
                );
            }
        }
        canvas
    }
}
