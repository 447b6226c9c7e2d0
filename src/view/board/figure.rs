//! What a picture of a board shows.

use anyhow::Result;
use puzzles::check::Report;
use puzzles::grid::{Cell, Cutting, NO_CELL};

use super::tiles::{Tile, Tiles};
use crate::view::{Canvas, Look};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Squares {
    Plain,
    /// The top left square is white.
    Chequered,
}

pub struct BoardFigure {
    pub(super) caption: String,
    /// In six letters, one for each hue.
    pub(super) cutting: Cutting,
    pub(super) squares: Squares,
    /// Cells at fault, in order.
    marked: Vec<Cell>,
}

impl BoardFigure {
    pub fn new(caption: String, cutting: &Cutting, squares: Squares) -> Self {
        Self {
            caption,
            cutting: cutting.with_six_letters(),
            squares,
            marked: Vec::new(),
        }
    }

    /// The board of an answer, with the pieces at fault.
    pub fn of_answer(report: &Report, squares: Squares) -> Option<Self> {
        let board = Self::new(String::new(), report.cutting.as_ref()?, squares);
        Some(board.marking(report.pieces_at_fault().concat()))
    }

    pub fn marking(mut self, mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable();
        self.marked = cells;
        self
    }

    /// Refuses a width that no style of drawing can show, so that callers need not build the board.
    pub fn ensure_fits(width: usize, look: &Look) -> Result<()> {
        if width > look.columns {
            Err(look.too_wide(width as u64))
        } else {
            Ok(())
        }
    }

    /// The pieces, each on its own, smallest first, in as many rows as they need.
    pub fn gallery(&self, most: usize, look: &Look) -> Canvas {
        let mut pieces = self.cutting.pieces();
        pieces.sort_by_key(Vec::len);
        let caption = match pieces.len() {
            count if count > most => format!("The {most} smallest of the {count} pieces"),
            _ => "The pieces".to_owned(),
        };
        let mut gallery = Canvas::captioned(&caption, look);
        let (mut x, mut y) = (0, gallery.height());
        for piece in pieces.iter().take(most) {
            let top = piece[0].row;
            let left = piece.iter().map(|cell| cell.column).min().unwrap_or(0);
            let width = piece
                .iter()
                .map(|cell| cell.column - left + 1)
                .max()
                .unwrap_or(0);
            let at = |row, column| {
                let cell = Cell {
                    row: top + row,
                    column: left + column,
                };
                piece.contains(&cell).then(|| self.tile(cell))?
            };
            let height = piece[piece.len() - 1].row - top + 1;
            let picture = Tiles { height, width, at }.draw(look);
            if x > 0 && x + picture.width() > look.columns.min(100) {
                (x, y) = (0, gallery.height());
            }
            gallery.paste(x, y, &picture);
            x += picture.width() + 1;
        }
        gallery.crop(look.columns, look.rows);
        gallery
    }

    pub(super) fn width(&self) -> usize {
        self.cutting
            .rows()
            .iter()
            .map(String::len)
            .max()
            .unwrap_or(0)
    }

    pub(super) fn tile(&self, cell: Cell) -> Option<Tile> {
        Some(Tile {
            letter: *self
                .cutting
                .rows()
                .get(cell.row)?
                .as_bytes()
                .get(cell.column)
                .filter(|&&letter| letter != NO_CELL)?,
            is_black: self.squares == Squares::Chequered && (cell.row + cell.column) % 2 == 1,
            is_marked: self.marked.binary_search(&cell).is_ok(),
        })
    }
}
