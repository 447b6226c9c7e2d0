//! The rules.

use std::{collections::VecDeque, fmt, ops::Range};

use super::{Move, Puzzle, Side};

/// A row of frogs, which can be changed by legal moves only. It displays as `TT_FF`.
///
/// Only the cells that moves have touched are stored, so a row of any length fits in memory.
///
/// ```
/// use puzzles::frogs::{Puzzle, Row};
///
/// let mut row = Row::new(Puzzle::new(2, 2)?);
/// row.play(1, 2)?;
/// assert!(row.play(2, 1).is_err());
/// assert_eq!(row.remaining(), Some(7));
/// row.play(0, 1)?;
/// assert_eq!((row.to_string().as_str(), row.remaining()), ("_TTFF", None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Row {
    pub(super) puzzle: Puzzle,
    pub(super) first_touched: u64,
    pub(super) touched: VecDeque<Option<Side>>,
    pub(super) gap: u64,
    pub(super) moves: u128,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A cell lies past the end of the row.
    #[error("a frog cannot start or land outside the row")]
    OutsideRow,
    /// The move starts in the gap.
    #[error("there is no frog on the cell that the move starts from")]
    NoFrog,
    /// The move does not end in the gap.
    #[error("a frog can only land in the gap")]
    Occupied,
    /// The frog goes the way it came.
    #[error("a frog moves forward only")]
    Backward,
    /// The move spans three or more cells.
    #[error("a frog moves one cell, or jumps two")]
    TooFar,
    /// The frog jumps over one of its own side.
    #[error("a frog jumps only over a frog of the other kind")]
    OverOwnSide,
    /// The first move is made by the wrong side, where an [`Attempt`](super::Attempt) names one.
    #[error("the other side has to start")]
    WrongSideFirst,
}

impl Row {
    /// The start of `puzzle`.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            first_touched: puzzle.left,
            touched: [None].into(),
            gap: puzzle.left,
            moves: 0,
        }
    }

    /// The puzzle that it belongs to.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The empty cell, from 0.
    pub fn gap(&self) -> u64 {
        self.gap
    }

    /// The frog on a cell, from 0; `None` in the gap and past the end.
    pub fn frog_at(&self, cell: u64) -> Option<Side> {
        let touched = self.touched_cells();
        if cell < touched.start {
            Some(Side::Left)
        } else if cell < touched.end {
            self.touched[(cell - touched.start) as usize]
        } else {
            (cell < self.puzzle.cells()).then_some(Side::Right)
        }
    }

    /// Moves the frog on `from` to `to`, in constant time. Cells count from 0.
    ///
    /// # Errors
    ///
    /// Names the rule that the move breaks, and changes nothing.
    pub fn play(&mut self, from: u64, to: u64) -> Result<Move, IllegalMove> {
        if from.max(to) >= self.puzzle.cells() {
            return Err(IllegalMove::OutsideRow);
        }
        let frog = self.frog_at(from).ok_or(IllegalMove::NoFrog)?;
        if to != self.gap {
            return Err(IllegalMove::Occupied);
        }
        if (from < to) != (frog == Side::Left) {
            return Err(IllegalMove::Backward);
        }
        match from.abs_diff(to) {
            1 => {}
            2 if self.frog_at(from.midpoint(to)) != Some(frog) => {}
            2 => return Err(IllegalMove::OverOwnSide),
            _ => return Err(IllegalMove::TooFar),
        }
        while from < self.first_touched {
            self.touched.push_front(Some(Side::Left));
            self.first_touched -= 1;
        }
        while from >= self.touched_cells().end {
            self.touched.push_back(Some(Side::Right));
        }
        self.touched.swap(
            (from - self.first_touched) as usize,
            (to - self.first_touched) as usize,
        );
        self.gap = from;
        self.moves += 1;
        Ok(Move { frog, from, to })
    }

    /// Whether the two sides have changed places.
    pub fn is_solved(&self) -> bool {
        self.gap == self.puzzle.right
            && (0..self.gap).all(|cell| self.frog_at(cell) == Some(Side::Right))
            && (self.gap + 1..self.puzzle.cells())
                .all(|cell| self.frog_at(cell) == Some(Side::Left))
    }

    pub(super) fn touched_cells(&self) -> Range<u64> {
        self.first_touched..self.first_touched + self.touched.len() as u64
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        (0..self.puzzle.cells())
            .try_for_each(|cell| f.write_char(self.frog_at(cell).map_or('_', Side::letter)))
    }
}
