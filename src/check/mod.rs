//! Judges an answer by replaying it through a puzzle's rules. A solver is asked only for the optimum.

mod exact;
mod frogs;
mod game;
mod hanoi;
mod list;
mod loyd;
mod moves;
mod optima;
mod reading;
mod report;
mod rows;
mod staircase;
mod strict;

use std::io::Read;

pub use optima::Optima;
pub use report::{Evidence, Report, Verdict};

use crate::text::lines::{Limits, Lines, ReadError};
use crate::text::notation::Notation;

/// Only single lines are held whole. Text that brings no further legal move or row is cut off much
/// sooner, so that endless noise gets a quick answer.
pub const LIMITS: Limits = Limits {
    line: 256,
    useless: 16,
};

/// The question that an answer is to.
pub enum Task {
    Hanoi(puzzles::hanoi::Puzzle),
    /// With the side that has to start, if one has to.
    Frogs(puzzles::frogs::Puzzle, Option<puzzles::frogs::Side>),
    Staircase(puzzles::staircase::Staircase),
    Loyd(puzzles::loyd::Board),
}

/// How the answer is written.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    pub notation: Option<Notation>,
    pub strictness: Strictness,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Strictness {
    /// As people and language models write.
    #[default]
    Lenient,
    /// Exactly as the solver writes, but for white space.
    Strict,
}

/// Fails only if the answer cannot be read at all, or runs past the [`LIMITS`].
pub fn judge(
    task: &Task,
    answer: impl Read,
    manner: Manner,
    optima: &mut Optima,
) -> Result<Report, ReadError> {
    let lines = &mut Lines::open(answer, LIMITS)?;
    let report = match task {
        Task::Hanoi(puzzle) => moves::judge(hanoi::Hanoi::new(puzzle), lines, manner, optima),
        Task::Frogs(puzzle, first) => {
            moves::judge(frogs::Frogs::new(*puzzle, *first), lines, manner, optima)
        }
        Task::Staircase(staircase) => staircase::judge(*staircase, lines, manner.strictness),
        Task::Loyd(board) => loyd::judge(*board, lines, manner.strictness, optima),
    };
    match report {
        Err(binary @ ReadError::Binary(line)) => {
            Ok(Report::new(Verdict::Malformed, binary).on_line(line))
        }
        report => report,
    }
}
