//! Exact search for four or more pegs, where no formula is known.

mod any_pegs;

use super::{Limits, Move, Puzzle, TooManyPositions};

/// The fewest moves that solve a puzzle whose start is not its goal.
pub(super) fn distance(
    puzzle: &Puzzle,
    limits: Limits,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<usize, TooManyPositions> {
    any_pegs::distance(puzzle, limits, progress).map_err(TooManyPositions)
}

/// A shortest list of moves for a puzzle whose start is not its goal.
pub(super) fn shortest_path(
    puzzle: &Puzzle,
    limits: Limits,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<Vec<Move>, TooManyPositions> {
    any_pegs::shortest_path(puzzle, limits, progress).map_err(TooManyPositions)
}
