//! The rules.

use super::Staircase;
use crate::grid::{CLAIMED, Cell, claim_piece};

/// A tromino spans two rows, and the third shows whether it goes on.
const ROWS_HELD: usize = 3;

/// Checks a tiling row by row, in memory linear in the length of a row. Cells that share an edge
/// and a letter belong to one piece.
///
/// ```
/// use puzzles::staircase::{Checker, Staircase};
///
/// let mut checker = Checker::new(Staircase::new(2)?);
/// checker.push_row("a")?;
/// checker.push_row("aa")?;
/// assert_eq!(checker.finish()?, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    staircase: Staircase,
    /// The latest rows. Every piece that starts above them has been claimed.
    held: Vec<Vec<u8>>,
    rows_done: usize,
    trominoes: u128,
    fault: Option<Fault>,
}

/// Why some rows are no tiling.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// A row is missing, left over, of the wrong length, or not all letters from `a` to `z`.
    #[error("the rows do not form the staircase")]
    WrongShape,
    /// These cells of one piece, in reading order, are no L-tromino. Of a piece that spans more
    /// than three rows, only the top is given.
    #[error("the piece at {} is no L-tromino", .0.first().map(Cell::to_string).unwrap_or_default())]
    NotATromino(Vec<Cell>),
}

impl Checker {
    /// A checker that has seen no row.
    pub fn new(staircase: Staircase) -> Self {
        Self {
            staircase,
            held: Vec::new(),
            rows_done: 0,
            trominoes: 0,
            fault: None,
        }
    }

    /// Takes the next row, in time linear in its length.
    ///
    /// # Errors
    ///
    /// Reports a wrong row at once, and a wrong piece up to two rows after it starts. Every later
    /// call reports the same.
    pub fn push_row(&mut self, letters: &str) -> Result<(), Fault> {
        if self.fault.is_none() {
            self.fault = self.take_row(letters).err();
        }
        self.fault.clone().map_or(Ok(()), Err)
    }

    fn take_row(&mut self, letters: &str) -> Result<(), Fault> {
        let length = self.rows_done + self.held.len() + 1;
        let fits = length as u64 <= self.staircase.rows && letters.len() == length;
        if !fits || !letters.bytes().all(|letter| letter.is_ascii_lowercase()) {
            return Err(Fault::WrongShape);
        }
        self.held.push(letters.into());
        if self.held.len() == ROWS_HELD {
            self.check_top_row()
        } else {
            Ok(())
        }
    }

    /// Checks the last rows, and gives the number of trominoes.
    ///
    /// # Errors
    ///
    /// Reports an earlier fault, missing rows, or a wrong piece in the last two.
    pub fn finish(mut self) -> Result<u128, Fault> {
        self.fault.take().map_or(Ok(()), Err)?;
        if (self.rows_done + self.held.len()) as u64 != self.staircase.rows {
            return Err(Fault::WrongShape);
        }
        while !self.held.is_empty() {
            self.check_top_row()?;
        }
        Ok(self.trominoes)
    }

    fn check_top_row(&mut self) -> Result<(), Fault> {
        let mut piece = Vec::new();
        for column in 0..self.held[0].len() {
            if self.held[0][column] == CLAIMED {
                continue;
            }
            claim_piece(&mut self.held, Cell { row: 0, column }, &mut piece);
            // Three connected cells are an L unless they lie in one line.
            let is_bent = |[a, b, c]: [Cell; 3]| {
                (a.row != b.row || a.row != c.row) && (a.column != b.column || a.column != c.column)
            };
            if !piece.as_slice().try_into().is_ok_and(is_bent) {
                piece.sort_unstable();
                piece.iter_mut().for_each(|cell| cell.row += self.rows_done);
                return Err(Fault::NotATromino(piece));
            }
            self.trominoes += 1;
        }
        self.held.remove(0);
        self.rows_done += 1;
        Ok(())
    }
}
