//! Breadth-first search on four pegs with all moves allowed, 1,024 positions at a time.
//!
//! The search runs from both ends, and keeps only its last two layers ([`frontier`]), as blocks of
//! bits ([`block`]). It drops the blocks that cannot lie on a shortest solution ([`meet`]).
//!
//! That gives the distance, and one position on the way. For the moves, each half is searched in
//! the same way: a solution of 180 moves takes two searches for about 90, four for about 45, and so
//! on. Together those cost a small part of the first.

mod block;
mod budget;
mod frontier;
mod meet;
mod shard;
mod table;
mod threads;

use budget::Budget;
use meet::Meeting;

use crate::hanoi::limits::Stop;
use crate::hanoi::{Limits, Move, Peg, Puzzle};

const MOST_DISKS: usize = 20;

/// The two ends as numbers, and a position between them.
fn first_meeting(
    puzzle: &Puzzle,
    budget: &mut Budget,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<([u64; 2], Meeting), Stop> {
    let (start, goal) = puzzle.unsettled();
    if start.len() > MOST_DISKS {
        return Err(Stop::Size {
            disks: start.len(),
            pegs: 4,
            most_positions: 1 << (2 * MOST_DISKS),
            has_routes: false,
        });
    }
    let number = |pegs: &[Peg]| {
        pegs.iter()
            .rfold(0, |number, peg| number << 2 | u64::from(peg.0))
    };
    let ends = [start, goal].map(number);
    let positions = 1_u64 << (2 * start.len());
    let mut report = |share| progress((share * positions as f64) as u64, positions);
    Ok((ends, meet::meet(ends, budget, &mut report)?))
}

pub(super) fn distance(
    puzzle: &Puzzle,
    limits: Limits,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<usize, Stop> {
    let (_, meeting) = first_meeting(puzzle, &mut Budget::new(limits), progress)?;
    Ok(meeting.length() as usize)
}

pub(super) fn shortest_path(
    puzzle: &Puzzle,
    limits: Limits,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<Vec<Move>, Stop> {
    let mut budget = Budget::new(limits);
    let (ends, meeting) = first_meeting(puzzle, &mut budget, progress)?;
    budget.finds(meeting.length());
    budget.proves(meeting.length());
    let mut moves = Vec::new();
    list_moves(ends, meeting, &mut budget, &mut moves)?;
    Ok(moves)
}

/// Adds the moves of a shortest solution that passes through `meeting`.
fn list_moves(
    [start, goal]: [u64; 2],
    meeting: Meeting,
    budget: &mut Budget,
    moves: &mut Vec<Move>,
) -> Result<(), Stop> {
    let halves = [[start, meeting.position], [meeting.position, goal]];
    for (ends, length) in halves.into_iter().zip(meeting.moves) {
        match length {
            0 => {}
            1 => moves.push(move_between(ends)),
            _ => list_moves(ends, meet::meet(ends, budget, &mut |_| {})?, budget, moves)?,
        }
    }
    Ok(())
}

fn move_between([before, after]: [u64; 2]) -> Move {
    let index = (before ^ after).ilog2() / 2;
    let peg = |position: u64| Peg((position >> (2 * index) & 3) as u8);
    Move {
        disk: index as usize + 1,
        from: peg(before),
        to: peg(after),
    }
}
