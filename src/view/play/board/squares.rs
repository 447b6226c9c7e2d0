//! What each square of a board in play shows.

use puzzles::grid::{Cell, Region};

const HUES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Hinted,
    Chosen,
    Twin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    number: usize,
    /// From 0 for `a`. No neighbour has the same.
    pub letter: u8,
}

#[derive(Clone, Copy)]
pub struct Square {
    pub piece: Option<Piece>,
    pub is_black: bool,
    pub sign: Option<Sign>,
}

pub struct Grid {
    pub height: usize,
    pub width: usize,
    pub is_chequered: bool,
    pub cursor: Option<Cell>,
    /// Row by row; `None` for a hole.
    squares: Vec<Option<Square>>,
}

impl Grid {
    /// A piece's letter depends only on the pieces before it, so its colour never changes.
    pub fn new(region: &Region, pieces: &[&[Cell]], is_chequered: bool) -> Self {
        let (height, width) = (region.height(), region.width());
        let square = |index: usize| {
            let (row, column) = (index / width, index % width);
            region.contains(Cell { row, column }).then_some(Square {
                piece: None,
                is_black: is_chequered && (row + column) % 2 == 1,
                sign: None,
            })
        };
        let mut grid = Self {
            height,
            width,
            is_chequered,
            cursor: None,
            squares: (0..height * width).map(square).collect(),
        };
        for (number, cells) in pieces.iter().enumerate() {
            let taken = grid.letters_around(cells);
            let mut letters = (0..HUES).map(|hue| (number + hue) % HUES).chain(HUES..26);
            let letter = letters.find(|letter| taken >> letter & 1 == 0).unwrap_or(0) as u8;
            grid.change(cells, |square| {
                square.piece = Some(Piece { number, letter })
            });
        }
        grid
    }

    /// One bit per letter.
    fn letters_around(&self, cells: &[Cell]) -> u32 {
        let neighbours = cells.iter().flat_map(|&Cell { row, column }| {
            let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
            [
                (above, column),
                (row + 1, column),
                (row, before),
                (row, column + 1),
            ]
        });
        let pieces = neighbours.filter_map(|(row, column)| self.at(row, column)?.piece);
        pieces.fold(0, |bits, piece| bits | 1 << piece.letter)
    }

    fn change(&mut self, cells: &[Cell], change: impl Fn(&mut Square)) {
        for cell in cells {
            if let Some(square) = &mut self.squares[cell.row * self.width + cell.column] {
                change(square);
            }
        }
    }

    pub fn mark(&mut self, cells: &[Cell], sign: Sign) {
        self.change(cells, |square| square.sign = Some(sign));
    }

    pub fn at(&self, row: usize, column: usize) -> Option<Square> {
        (row < self.height && column < self.width)
            .then(|| self.squares[row * self.width + column])?
    }
}

/// The board as rows of an answer, with `.` for a hole, and `free` for a cell outside the pieces.
pub fn letters(region: &Region, pieces: &[&[Cell]], free: char) -> Vec<String> {
    let grid = Grid::new(region, pieces, false);
    let letter = |row, column| match grid.at(row, column).map(|square| square.piece) {
        None => '.',
        Some(None) => free,
        Some(Some(piece)) => char::from(b'a' + piece.letter),
    };
    let row = |row| (0..grid.width).map(|column| letter(row, column)).collect();
    (0..grid.height).map(row).collect()
}
