//! The checker's subcommands: each takes the arguments that its puzzle's solver does.

use std::io::Read;

use anyhow::Result;
use clap::{Args, Subcommand};

use crate::check::{Manner, Report, Strictness, Task, Verdict};
use crate::cmd::cases::{self, CaseArgs};
use crate::cmd::context::Context;
use crate::cmd::listing::notation_parser;
use crate::cmd::{frogs, hanoi, loyd, staircase};
use crate::text::notation::{FROGS, HANOI, Notation};

/// `S` holds the options on where the answer is, which a line of a batch does not have.
#[derive(Subcommand)]
pub enum Puzzle<S: Args> {
    /// Judge a list of moves for the Tower of Hanoi
    ///
    /// Disks move between pegs, one at a time, and never a larger disk onto a smaller one.
    /// The moves may be in any notation that `hanoi solve` writes, with prose around them.
    #[command(after_help = "Examples:
  puzzles hanoi solve 3 --to B | puzzles check hanoi 3 --to B
  echo 'moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]' | puzzles check hanoi 2 --json")]
    Hanoi {
        #[command(flatten)]
        puzzle: hanoi::PuzzleArgs,
        /// The notation of the answer [default: any, and for judges, pegs]
        #[arg(long, value_parser = notation_parser(HANOI.notations))]
        notation: Option<Notation>,
        #[command(flatten)]
        shared: Shared<S>,
    },
    /// Judge a list of moves for the jumping frogs
    ///
    /// A frog moves forward only: it slides into the gap, or jumps into it over one of the other kind.
    /// The moves may be in any notation that `frogs` writes, with prose around them.
    #[command(after_help = "Examples:
  puzzles frogs 3 5 --notation list | puzzles check frogs 3 5")]
    Frogs {
        #[command(flatten)]
        puzzle: frogs::PuzzleArgs,
        /// The side that has to move first [default: either]
        #[arg(long, value_name = "SIDE")]
        first: Option<frogs::First>,
        /// The notation of the answer [default: any, and for judges, cells]
        #[arg(long, value_parser = notation_parser(FROGS.notations))]
        notation: Option<Notation>,
        #[command(flatten)]
        shared: Shared<S>,
    },
    /// Judge a tiling of the staircase
    ///
    /// The answer is the number of L-trominoes and the rows in letters, or -1 if there is no tiling.
    /// Cells that share an edge and a letter belong to one piece.
    #[command(after_help = "Examples:
  puzzles staircase 9 | puzzles check staircase 9
  echo -1 | puzzles check staircase 5")]
    Staircase {
        #[command(flatten)]
        puzzle: staircase::PuzzleArgs,
        #[command(flatten)]
        shared: Shared<S>,
    },
    /// Judge a cutting of Loyd's chessboard
    ///
    /// The answer is the number of pieces and the rows in letters; no two pieces may be the same.
    /// Cells that share an edge and a letter belong to one piece.
    #[command(after_help = "Examples:
  puzzles loyd 10 12 --flip | puzzles check loyd 10 12 --flip
  echo 8 > in && puzzles loyd 8 > out && puzzles check loyd --testlib in out")]
    Loyd {
        #[command(flatten)]
        puzzle: loyd::PuzzleArgs,
        #[command(flatten)]
        shared: Shared<S>,
    },
}

#[derive(Args)]
pub struct Shared<S: Args> {
    /// Accept a legal, complete answer even if there is a better one
    #[arg(long)]
    allow_suboptimal: bool,
    #[command(flatten)]
    pub source: S,
}

impl<S: Args> Puzzle<S> {
    pub fn shared(&self) -> &Shared<S> {
        let (Self::Hanoi { shared, .. }
        | Self::Frogs { shared, .. }
        | Self::Staircase { shared, .. }
        | Self::Loyd { shared, .. }) = self;
        shared
    }

    /// The task that the arguments state, if they do.
    pub fn given(&self) -> Result<Option<Task>> {
        fn given<A: CaseArgs>(args: &A) -> Result<Option<A::Case>> {
            args.given().map(|words| args.parse(&words)).transpose()
        }
        Ok(match self {
            Self::Hanoi { puzzle, .. } => given(puzzle)?.map(Task::Hanoi),
            Self::Frogs { puzzle, first, .. } => {
                given(puzzle)?.map(|puzzle| Task::Frogs(puzzle, first.map(Into::into)))
            }
            Self::Staircase { puzzle, .. } => given(puzzle)?.map(Task::Staircase),
            Self::Loyd { puzzle, .. } => given(puzzle)?.map(Task::Loyd),
        })
    }

    pub fn has_positionals(&self) -> bool {
        let words = match self {
            Self::Hanoi { puzzle, .. } => puzzle.given(),
            Self::Frogs { puzzle, .. } => puzzle.given(),
            Self::Staircase { puzzle, .. } => puzzle.given(),
            Self::Loyd { puzzle, .. } => puzzle.given(),
        };
        words.is_some_and(|words| !words.is_empty())
    }

    /// The task in a judge's input file.
    pub fn read(&self, file: impl Read, context: &mut Context) -> Result<Task> {
        Ok(match self {
            Self::Hanoi { puzzle, .. } => Task::Hanoi(cases::read_one(
                &hanoi::JudgeInput::PositionOrTower(puzzle),
                file,
                context,
            )?),
            Self::Frogs { puzzle, first, .. } => Task::Frogs(
                cases::read_one(puzzle, file, context)?,
                first.map(Into::into),
            ),
            Self::Staircase { puzzle, .. } => {
                Task::Staircase(cases::read_one(puzzle, file, context)?)
            }
            Self::Loyd { puzzle, .. } => Task::Loyd(cases::read_one(puzzle, file, context)?),
        })
    }

    pub fn manner(&self, strictness: Strictness) -> Manner {
        match *self {
            Self::Hanoi { notation, .. } | Self::Frogs { notation, .. } => Manner {
                notation,
                strictness,
            },
            Self::Staircase { .. } | Self::Loyd { .. } => Manner {
                notation: None,
                strictness,
            },
        }
    }

    pub fn accepts(&self, report: &Report) -> bool {
        match report.verdict {
            Verdict::Optimal | Verdict::Valid => true,
            Verdict::Suboptimal => self.shared().allow_suboptimal,
            Verdict::Unfinished | Verdict::Illegal | Verdict::Malformed => false,
        }
    }
}
