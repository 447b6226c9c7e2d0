//! Draws the cells of pieces in the terminal, in the best style that the screen allows.

use owo_colors::Style;

use super::tile::{Content, Shade, Tile};
use crate::view::palette::{self, BLACK, GREY};
use crate::view::{Canvas, Look, pixels};

/// The columns that a cell takes at full size. In two lines, that looks square.
const PITCH: usize = 4;
/// Indexed by which lines meet: 1 up, 2 down, 4 left, 8 right.
const JOINTS: [char; 16] = [
    ' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼',
];
/// A rectangle in which `at` gives the tile, if any, for a row and a column.
pub struct Tiles<F> {
    pub height: usize,
    pub width: usize,
    pub at: F,
    /// Whether a drawing in lines also parts uncovered cells from each other.
    pub is_ruled: bool,
}

/// The tiles that a place in the picture touches: top left, top right, bottom left, bottom right.
/// Along an edge they are two tiles, and within a cell they are one.
struct Around {
    tiles: [Option<Tile>; 4],
    is_between_rows: bool,
    is_between_columns: bool,
}

impl Around {
    /// Which lines leave this place: up, down, left and right.
    fn lines(&self, is_ruled: bool) -> [bool; 4] {
        let contents = self.tiles.map(|tile| Some(tile?.content));
        let is_parted = |a: usize, b: usize| {
            contents[a] != contents[b] || is_ruled && contents[a] == Some(Content::Uncovered)
        };
        [
            self.is_between_columns && is_parted(0, 1),
            self.is_between_columns && is_parted(2, 3),
            self.is_between_rows && is_parted(0, 2),
            self.is_between_rows && is_parted(1, 3),
        ]
    }

    fn joint(&self, is_ruled: bool) -> char {
        let lines = self.lines(is_ruled).into_iter();
        JOINTS[lines.rfold(0, |bits, line| bits << 1 | usize::from(line))]
    }

    /// A cell owns the edges above it and to its left.
    fn owner(&self) -> Option<Tile> {
        self.tiles[3]
    }
}

impl<F: Fn(usize, usize) -> Option<Tile>> Tiles<F> {
    pub fn draw(&self, look: &Look) -> Canvas {
        let fits =
            |pitch: usize| self.width * pitch < look.columns && self.height * pitch / 2 < look.rows;
        let has_pixels = look.colour && !look.ascii;
        match [PITCH, 3].into_iter().find(|&pitch| fits(pitch)) {
            Some(pitch) if has_pixels => self.outlined_in_colour(pitch, look),
            Some(PITCH) => self.in_lines(PITCH, look),
            _ if has_pixels && self.height > look.rows => {
                let pixel = |x, y| (self.at)(y, x).map(Tile::strong_colour);
                pixels::draw((self.width, self.height), pixel, look)
            }
            _ => self.compact(if 2 * self.width <= look.columns { 2 } else { 1 }, look),
        }
    }

    /// What lies around a place, if a cell with its top and left edges takes `size` places.
    fn around(&self, (x, y): (usize, usize), size: (usize, usize)) -> Around {
        let (is_between_columns, is_between_rows) = (x % size.0 == 0, y % size.1 == 0);
        let tile = |(is_up, is_left): (bool, bool)| {
            (self.at)(
                (y / size.1).checked_sub((is_up && is_between_rows).into())?,
                (x / size.0).checked_sub((is_left && is_between_columns).into())?,
            )
        };
        Around {
            tiles: [(true, true), (true, false), (false, true), (false, false)].map(tile),
            is_between_rows,
            is_between_columns,
        }
    }

    /// The colour at a place, if a cell with its top and left edges takes `pitch` pixels each way.
    pub fn pixel(&self, x: usize, y: usize, pitch: usize) -> Option<u8> {
        let around = self.around((x, y), (pitch, pitch));
        let tile = around.owner();
        let is_ruled = tile.is_some_and(|tile| tile.shade == Shade::Plain);
        if around.lines(false).contains(&true) {
            Some(BLACK)
        } else if around.lines(is_ruled).contains(&true) {
            Some(GREY)
        } else {
            tile.map(Tile::colour)
        }
    }

    fn outlined_in_colour(&self, pitch: usize, look: &Look) -> Canvas {
        let size = (self.width * pitch + 1, self.height * pitch + 1);
        let mut canvas = pixels::draw(size, |x, y| self.pixel(x, y, pitch), look);
        for (row, column, tile) in self.tiles().filter(|(.., tile)| tile.is_marked) {
            // The first line that the cell's top edge does not reach.
            let line = row * pitch / 2 + 1;
            canvas.put(
                column * pitch + 2,
                line,
                "!",
                palette::black_on(tile.colour()),
            );
        }
        canvas
    }

    /// Box-drawing lines, and shading on the black squares. The `pitch` is even.
    pub fn in_lines(&self, pitch: usize, look: &Look) -> Canvas {
        let mut canvas = Canvas::default();
        for y in 0..=self.height * pitch / 2 {
            for x in 0..=self.width * pitch {
                let around = self.around((x, y), (pitch, pitch / 2));
                let (symbol, style) = match (around.joint(self.is_ruled), around.owner()) {
                    (' ', None) => continue,
                    (' ', Some(tile)) => {
                        let is_centre = x % pitch == pitch / 2 && y % (pitch / 2) == pitch / 4;
                        let symbol = self.face(tile, &around, is_centre, look);
                        (symbol, palette::black_on(tile.colour()))
                    }
                    ('│', _) => (look.pick('│', '|'), Style::new()),
                    ('─', _) => (look.pick('─', '-'), Style::new()),
                    (joint, _) => (look.pick(joint, '+'), Style::new()),
                };
                canvas.put(x, y, symbol.encode_utf8(&mut [0; 4]), style);
            }
        }
        canvas
    }

    /// The character for a place where no line runs.
    fn face(&self, tile: Tile, around: &Around, is_centre: bool, look: &Look) -> char {
        let is_black = |tile: &Option<Tile>| tile.is_some_and(|tile| tile.shade == Shade::Black);
        match (tile.content, tile.shade) {
            _ if is_centre && tile.is_marked => '!',
            (Content::Hole, _) => look.pick('╳', 'X'),
            (Content::Uncovered, Shade::Plain) if is_centre && !self.is_ruled => {
                look.pick('·', '.')
            }
            _ if !look.colour && around.tiles.iter().all(is_black) => look.pick('▓', '#'),
            _ => ' ',
        }
    }

    /// One line for each row. Colours and hairlines tell the pieces apart; or else letters do, in
    /// capitals on the black squares.
    fn compact(&self, pitch: usize, look: &Look) -> Canvas {
        let mut canvas = Canvas::default();
        for (row, column, tile) in self.tiles() {
            let differs =
                |row, column| (self.at)(row, column).map(|tile| tile.content) != Some(tile.content);
            let has_lines = look.colour && !look.ascii;
            let symbols = match (tile.content, tile.shade) {
                _ if tile.is_marked => ['!'; 2],
                (Content::Hole, _) => continue,
                (Content::Uncovered, Shade::Plain) => [look.pick('·', '.'), ' '],
                _ if has_lines && column > 0 && differs(row, column - 1) => ['▏', ' '],
                _ if look.colour => [' '; 2],
                (Content::Uncovered, Shade::White) => [look.pick('░', '.'); 2],
                (Content::Uncovered, Shade::Black) => [look.pick('█', '#'); 2],
                (Content::Piece(letter), Shade::Black) => [letter.to_ascii_uppercase().into(); 2],
                (Content::Piece(letter), _) => [letter.into(); 2],
            };
            let mut style = palette::black_on(tile.strong_colour());
            if has_lines && differs(row + 1, column) {
                style = style.underline();
            }
            canvas.put(
                column * pitch,
                row,
                &String::from_iter(&symbols[..pitch]),
                style,
            );
        }
        canvas
    }

    fn tiles(&self) -> impl Iterator<Item = (usize, usize, Tile)> {
        (0..self.height).flat_map(move |row| {
            (0..self.width).filter_map(move |column| Some((row, column, (self.at)(row, column)?)))
        })
    }
}
