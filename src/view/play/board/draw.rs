//! Draws a board in play, as large as there is room for.

use owo_colors::Style;
use puzzles::grid::Cell;

use super::squares::{Grid, Sign, Square};
use crate::view::palette::{self, ALARM};
use crate::view::play::{Area, Picture, pixels};
use crate::view::{Canvas, Look};

/// The most columns that a cell takes. It takes half as many rows.
const LARGEST_PITCH: usize = 14;
/// Terminal colours.
const WHITE_SQUARE: u8 = 255;
const BLACK_SQUARE: u8 = 243;
const GRID_LINE: u8 = 251;
const OUTLINE: u8 = 236;
const CURSOR: u8 = 201;
const HINTED: [u8; 2] = [226, 178];
/// Indexed by which lines meet: 1 up, 2 down, 4 left, 8 right.
const JOINTS: &str = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";

pub fn draw(grid: &Grid, look: &Look) -> Picture {
    let pitch = ((look.columns - 1) / grid.width.max(1))
        .min((2 * look.rows - 1) / grid.height.max(1))
        .min(LARGEST_PITCH);
    // The size of a cell, in columns and half rows.
    let (canvas, across, down) = match (pitch, pitch / 2 * 2) {
        (3.., _) if look.colour && !look.ascii => (grid.in_pixels(pitch, look), pitch, pitch),
        (_, even @ 4..) => (grid.in_lines(even, look), even, even),
        _ => {
            let across = (look.columns / grid.width.max(1)).min(3);
            (grid.compact(across, look), across, 2)
        }
    };
    let area = |cell: Cell| Area {
        columns: cell.column * across..(cell.column + 1) * across,
        rows: (cell.row * down).div_ceil(2)..((cell.row + 1) * down).div_ceil(2),
    };
    let places = grid.cells().map(area).collect();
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

impl Square {
    fn colour(self) -> u8 {
        let shades = match (self.sign, self.piece) {
            (Some(Sign::Twin), _) => [ALARM.light, ALARM.dark],
            (Some(Sign::Hinted), _) => HINTED,
            (_, Some(piece)) => {
                let hue = palette::hue(piece.letter.into());
                [hue.light, hue.dark]
            }
            (_, None) => [WHITE_SQUARE, BLACK_SQUARE],
        };
        shades[usize::from(self.is_black)]
    }

    fn style(self) -> Style {
        palette::black_on(self.colour())
    }
}

impl Grid {
    /// Holes too.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|row| (0..self.width).map(move |column| Cell { row, column }))
    }

    /// Whether an outline leaves the top left corner of a cell: up, down, left and right.
    fn outlines(&self, row: usize, column: usize) -> [bool; 4] {
        let owner = |up, left| {
            let square = self.at(row.wrapping_sub(up), column.wrapping_sub(left));
            square.map(|square| square.piece)
        };
        let [here, above, before, diagonal] = [owner(0, 0), owner(1, 0), owner(0, 1), owner(1, 1)];
        [
            diagonal != above,
            before != here,
            diagonal != before,
            above != here,
        ]
    }

    /// A cell gives its top row and left column of pixels to the outline.
    fn in_pixels(&self, pitch: usize, look: &Look) -> Canvas {
        let is_cursor = |x: usize, y: usize| {
            self.cursor.is_some_and(|Cell { row, column }| {
                let (x, y) = (x.wrapping_sub(column * pitch), y.wrapping_sub(row * pitch));
                x.max(y) <= pitch && (x % pitch == 0 || y % pitch == 0)
            })
        };
        let pixel = |x: usize, y: usize| {
            let (row, column) = (y / pitch, x / pitch);
            let (square, outlines) = (self.at(row, column), self.outlines(row, column));
            let is_free = square.is_some_and(|square| square.piece.is_none());
            match (x % pitch, y % pitch, outlines) {
                _ if is_cursor(x, y) => Some(CURSOR),
                (0, 0, _) if outlines.contains(&true) => Some(OUTLINE),
                (0, _, [_, true, _, _]) | (_, 0, [_, _, _, true]) => Some(OUTLINE),
                (0, _, _) | (_, 0, _) if is_free && !self.is_chequered => Some(GRID_LINE),
                _ => square.map(Square::colour),
            }
        };
        let size = (self.width * pitch + 1, self.height * pitch + 1);
        let mut canvas = pixels::draw(size, pixel, look);
        for Cell { row, column } in self.cells() {
            if let Some(square) = self.at(row, column)
                && let Some(sign) = square.sign
            {
                let (x, y) = (
                    column * pitch + pitch / 2,
                    (row * pitch + pitch.div_ceil(2)) / 2,
                );
                let symbols = sign.symbol().to_string();
                canvas.put(x, y, &symbols, square.style().bold());
            }
        }
        canvas
    }

    /// Lines round the pieces, dots between free cells, and shading on the black squares.
    fn in_lines(&self, pitch: usize, look: &Look) -> Canvas {
        let (mut canvas, plain) = (Canvas::default(), Style::new());
        for row in 0..=self.height {
            for column in 0..=self.width {
                let (x, y, square) = (column * pitch, row * pitch / 2, self.at(row, column));
                let outlines @ [_, down, _, right] = self.outlines(row, column);
                let bits = (outlines.iter()).rfold(0, |bits, &line| bits << 1 | usize::from(line));
                let joint = match JOINTS.chars().nth(bits).unwrap_or(' ') {
                    ' ' if square.is_some_and(|square| square.piece.is_none()) => {
                        look.pick('·', '.')
                    }
                    ' ' => ' ',
                    '│' => look.pick('│', '|'),
                    '─' => look.pick('─', '-'),
                    joint => look.pick(joint, '+'),
                };
                canvas.put(x, y, &joint.to_string(), plain);
                if right {
                    canvas.put(x + 1, y, &look.pick("─", "-").repeat(pitch - 1), plain);
                }
                for y in y + 1..y + pitch / 2 {
                    if down {
                        canvas.put(x, y, look.pick("│", "|"), plain);
                    }
                    if let Some(square) = square {
                        let shade = if square.is_black {
                            look.pick("░", ":")
                        } else {
                            " "
                        };
                        canvas.put(x + 1, y, &shade.repeat(pitch - 1), square.style());
                    }
                }
            }
        }
        for cell in self.cells() {
            let middle = cell.column * pitch + pitch / 2;
            self.put_face(
                &mut canvas,
                cell,
                (middle, cell.row * pitch / 2 + pitch / 4),
                None,
            );
            self.put_cursor(
                &mut canvas,
                cell,
                [middle - 1, middle + 1],
                cell.row * pitch / 2 + pitch / 4,
            );
        }
        canvas
    }

    /// One line per row, and no outlines.
    fn compact(&self, across: usize, look: &Look) -> Canvas {
        let mut canvas = Canvas::default();
        for cell @ Cell { row, column } in self.cells() {
            let x = column * across;
            let style = self.at(row, column).map_or(Style::new(), Square::style);
            let shade = match self.at(row, column) {
                Some(square) if square.is_black && !look.colour => look.pick("░", ":"),
                _ => " ",
            };
            canvas.put(x, row, &shade.repeat(across), style);
            self.put_face(&mut canvas, cell, (x + 1, row), Some(look.pick('·', '.')));
            self.put_cursor(
                &mut canvas,
                cell,
                [x, x + 2].into_iter().take(across - 1),
                row,
            );
        }
        canvas
    }

    /// Writes the sign of a cell, or else the letter of its piece, or else `free`.
    fn put_face(
        &self,
        canvas: &mut Canvas,
        cell: Cell,
        (x, y): (usize, usize),
        free: Option<char>,
    ) {
        let Some(square) = self.at(cell.row, cell.column) else {
            return;
        };
        let letter = square.piece.map(|piece| char::from(b'a' + piece.letter));
        if let Some(face) = square.sign.map(Sign::symbol).or(letter).or(free) {
            canvas.put(x, y, &face.to_string(), square.style());
        }
    }

    fn put_cursor(
        &self,
        canvas: &mut Canvas,
        cell: Cell,
        columns: impl IntoIterator<Item = usize>,
        y: usize,
    ) {
        if self.cursor == Some(cell) {
            let style = palette::black_on(CURSOR);
            for (x, bracket) in columns.into_iter().zip(["[", "]"]) {
                canvas.put(x, y, bracket, style);
            }
        }
    }
}
