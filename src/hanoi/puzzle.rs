//! A start, a goal and a number of pegs that agree with each other.

use std::ops::RangeInclusive;

use super::{Peg, Position, Solution, TooManyPositions};

/// The most disks that a [`Puzzle`] may have.
pub const MAX_DISKS: usize = 1_000_000;

/// How many pegs a [`Puzzle`] may have.
pub const PEGS: RangeInclusive<usize> = 3..=26;

/// The task of getting from one position to another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(super) start: Position,
    pub(super) goal: Position,
    pub(super) pegs: usize,
}

/// Why two positions make no [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The number of pegs lies outside [`PEGS`].
    #[error("there are {0} pegs, but there must be from 3 to 26")]
    Pegs(usize),
    /// There are more than [`MAX_DISKS`] disks.
    #[error("there are {0} disks, but the limit is {MAX_DISKS}")]
    TooManyDisks(usize),
    /// The start and the goal have different numbers of disks.
    #[error("the positions differ in length: {start} disks and {goal}")]
    Lengths {
        /// The disks of the start.
        start: usize,
        /// The disks of the goal.
        goal: usize,
    },
    /// A disk stands on a peg past the last.
    #[error("'{peg}' at place {disk} names no peg: the pegs are A to {last}")]
    NoSuchPeg {
        /// The disk, from 1.
        disk: usize,
        /// Where it stands.
        peg: Peg,
        /// The last peg that there is.
        last: Peg,
    },
}

impl Puzzle {
    /// # Errors
    ///
    /// Refuses positions that differ in length or use a peg that is not there, and sizes past
    /// [`MAX_DISKS`] and [`PEGS`].
    pub fn new(start: Position, goal: Position, pegs: usize) -> Result<Self, PuzzleError> {
        if !PEGS.contains(&pegs) {
            return Err(PuzzleError::Pegs(pegs));
        }
        if start.disks() != goal.disks() {
            return Err(PuzzleError::Lengths {
                start: start.disks(),
                goal: goal.disks(),
            });
        }
        if start.disks() > MAX_DISKS {
            return Err(PuzzleError::TooManyDisks(start.disks()));
        }
        let last = Peg(pegs as u8 - 1);
        for position in [&start, &goal] {
            let highest = position.0.iter().fold(0, |highest, peg| peg.0.max(highest));
            if highest > last.0
                && let Some((&peg, disk)) = position.0.iter().zip(1..).find(|(peg, _)| **peg > last)
            {
                return Err(PuzzleError::NoSuchPeg { disk, peg, last });
            }
        }
        Ok(Self { start, goal, pegs })
    }

    /// Where the disks stand at first.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Where the disks must end.
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// How many pegs there are.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// How many disks there are.
    pub fn disks(&self) -> usize {
        self.start.disks()
    }

    /// Finds the shortest solution known; [`Solution::is_optimal`] tells if that is proven.
    ///
    /// On three pegs, and from tower to tower, this takes time linear in the disks. Other puzzles
    /// are searched, in up to `pegs ^ disks` steps.
    ///
    /// # Errors
    ///
    /// Refuses a search of more than 2^28 positions.
    pub fn solve(&self) -> Result<Solution, TooManyPositions> {
        self.solve_with_progress(|_, _| {})
    }

    /// As [`solve`](Self::solve). A search now and then tells `progress` how many positions it has
    /// seen, and how many there are.
    ///
    /// # Errors
    ///
    /// Refuses a search of more than 2^28 positions.
    pub fn solve_with_progress(
        &self,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Solution, TooManyPositions> {
        Solution::find(self.clone(), &mut progress)
    }

    /// The start and the goal without the largest disks that are already in place. Those never
    /// move: strike their moves from any solution, and a shorter one is left.
    pub(super) fn unsettled(&self) -> (&[Peg], &[Peg]) {
        let (start, goal) = (self.start.pegs(), self.goal.pegs());
        let disks = start
            .iter()
            .zip(goal)
            .rposition(|(a, b)| a != b)
            .map_or(0, |last| last + 1);
        (&start[..disks], &goal[..disks])
    }
}
