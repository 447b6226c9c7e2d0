//! Exact search for four or more pegs, where no formula is known.

mod any_pegs;
mod four_pegs;

use super::{Limits, Move, Puzzle, TooManyPositions};

/// With fewer disks, a search of one position at a time is over sooner.
const FEWEST_DISKS_FOR_BLOCKS: usize = 7;

fn suits_blocks(puzzle: &Puzzle) -> bool {
    puzzle.pegs() == 4
        && puzzle.restriction().is_none()
        && puzzle.unsettled().0.len() >= FEWEST_DISKS_FOR_BLOCKS
}

/// The fewest moves that solve a puzzle whose start is not its goal.
pub(super) fn distance(
    puzzle: &Puzzle,
    limits: Limits,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<usize, TooManyPositions> {
    let search = if suits_blocks(puzzle) {
        four_pegs::distance
    } else {
        any_pegs::distance
    };
    search(puzzle, limits, progress).map_err(TooManyPositions)
}

/// A shortest list of moves for a puzzle whose start is not its goal.
pub(super) fn shortest_path(
    puzzle: &Puzzle,
    limits: Limits,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<Vec<Move>, TooManyPositions> {
    let search = if suits_blocks(puzzle) {
        four_pegs::shortest_path
    } else {
        any_pegs::shortest_path
    };
    search(puzzle, limits, progress).map_err(TooManyPositions)
}
