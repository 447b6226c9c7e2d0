//! What each square of a board in play shows.

use puzzles::grid::{Cell, Region};

use crate::view::board::{Content, Shade, Tile};

const HUES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Hinted,
    Chosen,
    Twin,
}

#[derive(Clone, Copy)]
pub struct Square {
    /// The letter of its piece, from 0 for `a`. No neighbouring piece has the same.
    letter: Option<u8>,
    pub sign: Option<Sign>,
}

pub struct PlayBoard {
    pub height: usize,
    pub width: usize,
    is_chequered: bool,
    pub cursor: Option<Cell>,
    /// Row by row; `None` for a hole.
    squares: Vec<Option<Square>>,
}

impl PlayBoard {
    /// A piece's letter depends only on the pieces before it, so its colour never changes.
    pub fn new(region: &Region, pieces: &[&[Cell]], is_chequered: bool) -> Self {
        let (height, width) = (region.height(), region.width());
        let square = |index: usize| {
            let (row, column) = (index / width, index % width);
            region.contains(Cell { row, column }).then_some(Square {
                letter: None,
                sign: None,
            })
        };
        let mut board = Self {
            height,
            width,
            is_chequered,
            cursor: None,
            squares: (0..height * width).map(square).collect(),
        };
        for (number, cells) in pieces.iter().enumerate() {
            let taken = board.letters_around(cells);
            let mut letters = (0..HUES).map(|hue| (number + hue) % HUES).chain(HUES..26);
            let letter = letters.find(|letter| taken >> letter & 1 == 0).unwrap_or(0) as u8;
            board.change(cells, |square| square.letter = Some(letter));
        }
        board
    }

    /// One bit per letter.
    fn letters_around(&self, cells: &[Cell]) -> u32 {
        let neighbours = cells.iter().flat_map(|cell| cell.neighbours());
        let letters = neighbours.filter_map(|cell| self.at(cell.row, cell.column)?.letter);
        letters.fold(0, |bits, letter| bits | 1 << letter)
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

    /// A missing cell is drawn as a hole if the board lies on two opposite sides of it.
    pub fn tile(&self, row: usize, column: usize) -> Option<Tile> {
        let square = self.at(row, column);
        let in_row = |column| self.at(row, column).is_some();
        let in_column = |row| self.at(row, column).is_some();
        let content = match square.map(|square| square.letter) {
            Some(Some(letter)) => Content::Piece(b'a' + letter),
            Some(None) => Content::Uncovered,
            None if (column..self.width).any(in_row) && (0..column).any(in_row) => Content::Hole,
            None if (0..row).any(in_column) && (row..self.height).any(in_column) => Content::Hole,
            None => return None,
        };
        Some(Tile {
            content,
            shade: match (self.is_chequered, (row + column) % 2) {
                (false, _) => Shade::Plain,
                (true, 0) => Shade::White,
                (true, _) => Shade::Black,
            },
            is_marked: square.is_some_and(|square| square.sign == Some(Sign::Twin)),
        })
    }

    pub fn at(&self, row: usize, column: usize) -> Option<Square> {
        (row < self.height && column < self.width)
            .then(|| self.squares[row * self.width + column])?
    }
}

/// The board as rows of an answer, with `.` for a hole, and `free` for a cell outside the pieces.
pub fn letters(region: &Region, pieces: &[&[Cell]], free: char) -> Vec<String> {
    let board = PlayBoard::new(region, pieces, false);
    let letter = |row, column| match board.at(row, column).map(|square| square.letter) {
        None => '.',
        Some(None) => free,
        Some(Some(letter)) => char::from(b'a' + letter),
    };
    let row = |row| (0..board.width).map(|column| letter(row, column)).collect();
    (0..board.height).map(row).collect()
}
