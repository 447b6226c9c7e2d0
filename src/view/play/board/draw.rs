//! Draws a board in play, as large as there is room for, with its signs and its cursor.

use owo_colors::Style;
use puzzles::grid::Cell;

use super::squares::{PlayBoard, Sign};
use crate::view::board::{Content, Shade, Tile, Tiles};
use crate::view::palette::{self, BLACK, GREY, WOOD};
use crate::view::play::{Area, Picture};
use crate::view::{Canvas, Look, pixels};

/// The most columns that a cell takes. It takes half as many rows.
const LARGEST_PITCH: usize = 14;
/// Terminal colours.
const CURSOR: u8 = 201;
const HINTED_WHITE: u8 = 226;
const HINTED_BLACK: u8 = 178;

pub fn draw(board: &PlayBoard, look: &Look) -> Picture {
    let pitch = ((look.columns - 1) / board.width.max(1))
        .min((2 * look.rows - 1) / board.height.max(1))
        .min(LARGEST_PITCH);
    // The size of a cell, in columns and half rows.
    let (canvas, across, down) = match (pitch, pitch / 2 * 2) {
        (3.., _) if look.colour && !look.ascii => (board.in_pixels(pitch, look), pitch, pitch),
        (_, even @ 4..) => (board.in_lines(even, look), even, even),
        _ => {
            let across = (look.columns / board.width.max(1)).min(3);
            (board.compact(across, look), across, 2)
        }
    };
    let area = |cell: Cell| Area {
        columns: cell.column * across..(cell.column + 1) * across,
        rows: (cell.row * down).div_ceil(2)..((cell.row + 1) * down).div_ceil(2),
    };
    let places = board.cells().map(area).collect();
    Picture { canvas, places }
}

impl Sign {
    fn symbol(self) -> char {
        match self {
            Sign::Hinted => '?',
            Sign::Chosen => '*',
            Sign::Twin => '=',
        }
    }
}

impl PlayBoard {
    /// Holes too.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|row| (0..self.width).map(move |column| Cell { row, column }))
    }

    fn tiles(&self) -> Tiles<impl Fn(usize, usize) -> Option<Tile>> {
        Tiles {
            height: self.height,
            width: self.width,
            at: |row, column| self.tile(row, column),
            is_ruled: false,
        }
    }

    fn sign(&self, cell: Cell) -> Option<Sign> {
        self.at(cell.row, cell.column)?.sign
    }

    fn colour(&self, cell: Cell) -> Option<u8> {
        let tile = self.tile(cell.row, cell.column)?;
        Some(match (self.sign(cell), tile.shade) {
            (Some(Sign::Hinted), Shade::Black) => HINTED_BLACK,
            (Some(Sign::Hinted), _) => HINTED_WHITE,
            // The wood of the still pictures would look like a yellow piece.
            (_, Shade::White) if tile.content == Content::Uncovered => WOOD.light,
            _ => tile.colour(),
        })
    }

    fn style(&self, cell: Cell) -> Style {
        self.colour(cell).map_or(Style::new(), palette::black_on)
    }

    /// The cursor is a frame on the edges of its cell.
    fn in_pixels(&self, pitch: usize, look: &Look) -> Canvas {
        let tiles = self.tiles();
        let is_cursor = |x: usize, y: usize| {
            self.cursor.is_some_and(|Cell { row, column }| {
                let (x, y) = (x.wrapping_sub(column * pitch), y.wrapping_sub(row * pitch));
                x.max(y) <= pitch && (x % pitch == 0 || y % pitch == 0)
            })
        };
        let pixel = |x: usize, y: usize| match tiles.pixel(x, y, pitch) {
            _ if is_cursor(x, y) => Some(CURSOR),
            line @ Some(BLACK | GREY) => line,
            _ => self.colour(Cell {
                row: y / pitch,
                column: x / pitch,
            }),
        };
        let size = (self.width * pitch + 1, self.height * pitch + 1);
        let mut canvas = pixels::draw(size, pixel, look);
        for cell in self.cells() {
            if let Some(sign) = self.sign(cell) {
                let x = cell.column * pitch + pitch / 2;
                let y = (cell.row * pitch + pitch.div_ceil(2)) / 2;
                canvas.put(x, y, &sign.symbol().to_string(), self.style(cell).bold());
            }
        }
        canvas
    }

    fn in_lines(&self, pitch: usize, look: &Look) -> Canvas {
        let mut canvas = self.tiles().in_lines(pitch, look);
        for cell in self.cells() {
            let x = cell.column * pitch + pitch / 2;
            let y = cell.row * pitch / 2 + pitch / 4;
            if let Some(face) = self.face(cell) {
                canvas.put(x, y, &face.to_string(), self.style(cell));
            }
            self.put_cursor(&mut canvas, cell, &[x - 1, x + 1], y);
        }
        canvas
    }

    /// One line per row, and no outlines.
    fn compact(&self, across: usize, look: &Look) -> Canvas {
        let mut canvas = Canvas::default();
        for cell @ Cell { row, column } in self.cells() {
            let x = column * across;
            let (fill, free) = match self.tile(row, column) {
                Some(tile) if tile.shade == Shade::Black && !look.colour => {
                    (look.pick("░", ":"), look.pick('░', ':'))
                }
                Some(tile) if tile.content != Content::Hole => (" ", look.pick('·', '.')),
                _ => (" ", ' '),
            };
            let face = self.face(cell).unwrap_or(free);
            canvas.put(x, row, &fill.repeat(across), self.style(cell));
            canvas.put(x + 1, row, &face.to_string(), self.style(cell));
            self.put_cursor(&mut canvas, cell, &[x, x + 2][..across - 1], row);
        }
        canvas
    }

    /// The sign of a cell, or else the letter of its piece.
    fn face(&self, cell: Cell) -> Option<char> {
        match (self.sign(cell), self.tile(cell.row, cell.column)?.content) {
            (Some(sign), _) => Some(sign.symbol()),
            (None, Content::Piece(letter)) => Some(letter.into()),
            (None, _) => None,
        }
    }

    fn put_cursor(&self, canvas: &mut Canvas, cell: Cell, columns: &[usize], y: usize) {
        if self.cursor == Some(cell) {
            for (&x, bracket) in columns.iter().zip(["[", "]"]) {
                canvas.put(x, y, bracket, palette::black_on(CURSOR));
            }
        }
    }
}
