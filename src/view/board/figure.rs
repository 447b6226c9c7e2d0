//! What a picture of a board shows.

use anyhow::Result;
use puzzles::check::Report;
use puzzles::grid::{Cell, Cutting, NO_CELL, Region};

use super::tile::{Content, Shade, Tile};
use crate::view::Look;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Squares {
    Plain,
    /// The top left square is white.
    Chequered,
}

/// Which pieces are on the board.
#[derive(Clone)]
enum PiecesShown {
    None,
    Some {
        uncovered: Region,
        latest: Vec<Cell>,
    },
    All,
}

#[derive(Clone)]
pub struct BoardFigure {
    pub caption: String,
    /// In six letters, one for each hue.
    pub(super) cutting: Cutting,
    pub(super) squares: Squares,
    shown: PiecesShown,
    /// Missing cells that must not be taken for cells, in order.
    pub(super) holes: Vec<Cell>,
    /// Cells at fault, in order.
    marked: Vec<Cell>,
}

impl BoardFigure {
    pub fn new(caption: String, cutting: &Cutting, squares: Squares) -> Self {
        Self {
            caption,
            cutting: cutting.with_six_letters(),
            squares,
            shown: PiecesShown::All,
            holes: Vec::new(),
            marked: Vec::new(),
        }
    }

    /// The board with no piece on it.
    pub fn blank(caption: String, region: &Region, squares: Squares) -> Self {
        let row = |row| -> String {
            let has_cell = |column| region.contains(Cell { row, column });
            (0..region.width())
                .map(|column| {
                    if has_cell(column) {
                        'a'
                    } else {
                        NO_CELL.into()
                    }
                })
                .collect()
        };
        let cutting = Cutting::from_rows_with_holes((0..region.height()).map(row))
            .expect("the rows are letters and holes");
        Self {
            shown: PiecesShown::None,
            ..Self::new(caption, &cutting, squares)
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

    pub fn with_holes(mut self, mut holes: Vec<Cell>) -> Self {
        holes.sort_unstable();
        self.holes = holes;
        self
    }

    /// The same board with only the first `count` of its `pieces`, in the hues that they keep to the
    /// end. Until then the latest stands out.
    pub fn after(&self, pieces: &[[Cell; 3]], count: usize) -> Self {
        let mut figure = self.clone();
        if count < pieces.len() {
            let mut uncovered = Region::rectangle(self.height(), self.width());
            for &cell in pieces[..count].as_flattened() {
                uncovered.remove(cell);
            }
            let latest = pieces[..count].last().map_or(Vec::new(), Vec::from);
            figure.shown = PiecesShown::Some { uncovered, latest };
        }
        figure
    }

    /// Refuses a width that no style of drawing can show, so that callers need not build the board.
    pub fn ensure_fits(width: usize, look: &Look) -> Result<()> {
        if width > look.columns {
            Err(look.too_wide(width as u64))
        } else {
            Ok(())
        }
    }

    pub(super) fn height(&self) -> usize {
        self.cutting.rows().len()
    }

    pub(super) fn width(&self) -> usize {
        let rows = self.cutting.rows().iter();
        rows.map(String::len).max().unwrap_or(0)
    }

    pub(super) fn is_blank(&self) -> bool {
        matches!(self.shown, PiecesShown::None)
    }

    pub(super) fn tile(&self, cell: Cell) -> Option<Tile> {
        let row = self.cutting.rows().get(cell.row)?;
        let content = match (*row.as_bytes().get(cell.column)?, &self.shown) {
            (NO_CELL, _) => self
                .holes
                .binary_search(&cell)
                .ok()
                .and(Some(Content::Hole))?,
            (_, PiecesShown::None) => Content::Uncovered,
            (_, PiecesShown::Some { uncovered, .. }) if uncovered.contains(cell) => {
                Content::Uncovered
            }
            (letter, _) => Content::Piece(letter),
        };
        let shade = match (self.squares, &self.shown) {
            (Squares::Chequered, _) if (cell.row + cell.column) % 2 == 1 => Shade::Black,
            (Squares::Chequered, _) => Shade::White,
            (_, PiecesShown::Some { latest, .. }) if latest.contains(&cell) => Shade::Black,
            (Squares::Plain, _) => Shade::Plain,
        };
        Some(Tile {
            content,
            shade,
            is_marked: self.marked.binary_search(&cell).is_ok(),
        })
    }
}
