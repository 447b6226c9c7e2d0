//! The rules: those of any tromino tiling, on the shape of a staircase.

use super::{Fault, Staircase};
use crate::tromino::RowChecker;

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
    rows: RowChecker,
}

impl Checker {
    /// A checker that has seen no row.
    pub fn new(staircase: Staircase) -> Self {
        Self {
            rows: RowChecker::new(staircase.rows),
        }
    }

    /// Takes the next row, in time linear in its length.
    ///
    /// # Errors
    ///
    /// Reports a wrong row at once, and a wrong piece up to two rows after it starts. Every later
    /// call reports the same.
    pub fn push_row(&mut self, letters: &str) -> Result<(), Fault> {
        self.rows.push(letters, |row| {
            let fits = letters.len() == row + 1 && letters.bytes().all(|b| b.is_ascii_lowercase());
            fits.then_some(()).ok_or(Fault::WrongShape)
        })
    }

    /// Checks the last rows, and gives the number of trominoes.
    ///
    /// # Errors
    ///
    /// Reports an earlier fault, missing rows, or a wrong piece in the last two.
    pub fn finish(self) -> Result<u128, Fault> {
        self.rows.finish()
    }
}
