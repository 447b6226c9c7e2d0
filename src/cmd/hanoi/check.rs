use anyhow::Result;
use clap::Args;
use puzzles::hanoi::Puzzle;
use puzzles::hanoi::notation::NOTATIONS;
use puzzles::text::notation::Notation;

use super::args::PuzzleArgs;
use crate::cmd::listing::notation_parser;
use crate::cmd::task::{CheckArgs, Task};
use crate::view;

/// Judge a list of moves for the Tower of Hanoi
///
/// Disks move between pegs, one at a time, and never a larger disk onto a smaller one.
/// The moves may be in any notation that `hanoi solve` writes, with prose around them.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles hanoi solve 3 --to B | puzzles check hanoi 3 --to B
  puzzles hanoi solve 3 --routes cyclic | puzzles check hanoi 3 --routes cyclic
  echo 'moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]' | puzzles check hanoi 2 --json")]
#[command(override_usage = "puzzles check hanoi [OPTIONS] DISKS
       puzzles check hanoi [OPTIONS] [FROM] TO")]
pub struct Check {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The notation of the answer [default: any, and for judges, pegs]
    #[arg(long, help_heading = "Answer", value_parser = notation_parser(NOTATIONS.all))]
    notation: Option<Notation>,
}

impl CheckArgs for Check {
    type Puzzle = PuzzleArgs;

    fn puzzle(&self) -> &PuzzleArgs {
        &self.puzzle
    }

    fn task(&self, puzzle: Puzzle) -> Result<Task> {
        let mut task = Task::new(puzzle, view::hanoi::after_answer);
        task.options.notation = self.notation;
        Ok(task)
    }
}
