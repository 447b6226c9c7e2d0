//! `puzzles frogs`

use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use dashu_int::UBig;
use puzzles::Count;
use puzzles::frogs::{Attempt, MAX_FROGS, Moves, Puzzle, Row, Side, Solution};
use serde_json::{Value, json};

use super::Execute;
use super::cases::{self, CaseArgs};
use super::context::Context;
use super::listing::{LISTING_OPTIONS, Listable, ListingArgs, Printer, WITHIN, notation_parser};
use super::question::{GenerateArgs, Posed, option};
use super::task::{CheckArgs, Task};
use crate::console::Output;
use crate::view;
use crate::view::frogs::{Mark, RowFigure};
use puzzles::frogs::notation::{MAX_FROGS_IN_A_WORD, NOTATIONS};
use puzzles::text::notation::{Notation, NotationKind, Notations};
use puzzles::text::template::{Slot, Template};
use puzzles::text::{number, plural};

/// The jumping frogs: two rows change sides across one gap
///
/// Frogs T on the left face frogs F on the right, and the two sides must change places.
/// A frog moves forward only: it slides into the gap, or jumps into it over one of the other kind.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles frogs 3 --pretty
  puzzles frogs 3 5 --first right --notation boards
  puzzles frogs 1000000000 --count
  puzzles frogs 1000000000 --skip 500000000000000000 --take 3")]
pub struct Solve {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The side that moves first
    #[arg(long, value_name = "SIDE", default_value = "left")]
    first: First,
    /// Print only the number of moves
    #[arg(long, conflicts_with_all = LISTING_OPTIONS)]
    count: bool,
    /// Give the reasoning instead of the moves
    #[arg(long, conflicts_with_all = LISTING_OPTIONS, conflicts_with = "count")]
    explain: bool,
    /// Draw the unsolved puzzle, for a worksheet
    #[arg(long, conflicts_with_all = LISTING_OPTIONS, conflicts_with_all = ["count", "explain"])]
    blank: bool,
    /// How to write the moves [default: cells]
    #[arg(long, help_heading = "Moves", value_parser = notation_parser(NOTATIONS.all))]
    notation: Option<Notation>,
    /// Write each move as this line, with {step}, {frog}, {from}, {to}, {from0} and {to0}
    #[arg(
        long,
        help_heading = "Moves",
        value_name = "TEXT",
        conflicts_with = "notation",
        allow_hyphen_values = true
    )]
    template: Option<String>,
    #[command(flatten)]
    listing: ListingArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum First {
    Left,
    Right,
}

impl From<First> for Side {
    fn from(first: First) -> Side {
        match first {
            First::Left => Side::Left,
            First::Right => Side::Right,
        }
    }
}

// `--first` as a rule for someone else's moves.
#[derive(Args)]
struct FirstArgs {
    /// The side that has to move first [default: either]
    #[arg(long, value_name = "SIDE")]
    first: Option<First>,
}

impl FirstArgs {
    fn side(&self) -> Option<Side> {
        self.first.map(Into::into)
    }
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// Frogs on the left, from 0 to 10^18
    #[arg(allow_negative_numbers = true)]
    left: Option<String>,
    /// Frogs on the right [default: as many]
    #[arg(allow_negative_numbers = true)]
    right: Option<String>,
}

impl CaseArgs for PuzzleArgs {
    type Case = Puzzle;

    fn given(&self) -> Option<Vec<String>> {
        cases::positionals([&self.left, &self.right])
    }

    fn parse(&self, words: &[String]) -> Result<Puzzle> {
        let ([left @ right] | [left, right]) = words else {
            return Err(cases::expected("LEFT [RIGHT]", words));
        };
        let frogs = |text| number::within("the number of frogs", text, 0..=MAX_FROGS);
        Ok(Puzzle::new(frogs(left)?, frogs(right)?)?)
    }
}

impl Execute for Solve {
    fn execute(&self, context: &mut Context) -> Result<()> {
        let printer = Printer {
            args: &self.listing,
            notation: self.notation,
            template: self.template.as_deref(),
        };
        printer.validate(&NOTATIONS, context)?;
        context.forbid_svg([("--count", self.count), ("--explain", self.explain)])?;
        context.allow_blank(self.blank)?;
        cases::answer_each(&self.puzzle, context, |puzzle, context| {
            let solution = puzzle.solve(self.first.into());
            if self.blank {
                solution.ensure_positions_fit()?;
                let title = format!(
                    "{} against {}",
                    plural(puzzle.left(), "frog"),
                    puzzle.right()
                );
                context.show(&title, view::frogs::blank(puzzle))
            } else if self.explain {
                context.explanation(&view::frogs::explain(puzzle), solution.summary())
            } else if self.count {
                context.fact(puzzle.length(), solution.title(), &solution.summary())
            } else {
                printer.print(&solution, context)
            }
        })
    }
}

fn row_after(solution: Solution, moves: &Count) -> Row {
    moves
        .to_u128()
        .and_then(|moves| solution.row_after(moves))
        .expect(WITHIN)
}

impl Listable for Solution {
    const NOTATIONS: &Notations = &NOTATIONS;
    type Moves = Moves;
    type Frame = RowFigure;

    fn length(&self) -> Count {
        self.puzzle().length().into()
    }

    fn title(&self) -> String {
        let puzzle = self.puzzle();
        format!(
            "{} against {}: {}, of which {} and {}",
            plural(puzzle.left(), "frog"),
            puzzle.right(),
            plural(puzzle.length(), "move"),
            plural(puzzle.jumps(), "jump"),
            plural(puzzle.slides(), "slide")
        )
    }

    fn summary(&self) -> Value {
        let puzzle = self.puzzle();
        json!({
            "left": puzzle.left().to_string(),
            "right": puzzle.right().to_string(),
            "count": puzzle.length().to_string(),
            "jumps": puzzle.jumps().to_string(),
            "slides": puzzle.slides().to_string(),
        })
    }

    fn moves_after(&self, skipped: &Count) -> Moves {
        skipped
            .to_u128()
            .and_then(|skipped| Solution::moves_after(*self, skipped))
            .expect(WITHIN)
    }

    fn frame(&self, moves: &Count) -> RowFigure {
        let step = moves.to_u128().expect(WITHIN);
        let last = step
            .checked_sub(1)
            .and_then(|before| Solution::moves_after(*self, before)?.next());
        RowFigure {
            row: row_after(*self, moves),
            step,
            mark: last.map(Mark::Moved),
        }
    }

    fn ensure_positions_fit(&self) -> Result<()> {
        let most = self.puzzle().left().max(self.puzzle().right());
        ensure!(
            most <= MAX_FROGS_IN_A_WORD,
            "boards are shown for up to {MAX_FROGS_IN_A_WORD} frogs a side, not {most}"
        );
        Ok(())
    }

    fn write_positions(
        &self,
        _form: NotationKind,
        skipped: &Count,
        limit: u128,
        out: &mut Output,
        mut progress: impl FnMut(u128),
    ) -> io::Result<()> {
        let mut row = row_after(*self, skipped);
        writeln!(out, "{row}")?;
        for (done, step) in (1..=limit).zip(Listable::moves_after(self, skipped)) {
            row.play(step.from, step.to).map_err(io::Error::other)?;
            writeln!(out, "{row}")?;
            progress(done);
        }
        Ok(())
    }
}

/// Judge a list of moves for the jumping frogs
///
/// A frog moves forward only: it slides into the gap, or jumps into it over one of the other kind.
/// The moves may be in any regular wording, with prose around them.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles frogs 3 5 --notation list | puzzles check frogs 3 5")]
pub struct Check {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    first: FirstArgs,
    /// The notation of the answer [default: any, and for judges, cells]
    #[arg(long, help_heading = "Answer", value_parser = notation_parser(NOTATIONS.all))]
    notation: Option<Notation>,
    /// Read moves that are written as this line, with the placeholders of `frogs`
    #[arg(
        long,
        help_heading = "Answer",
        value_name = "TEXT",
        conflicts_with = "notation",
        allow_hyphen_values = true
    )]
    template: Option<String>,
}

impl CheckArgs for Check {
    type Puzzle = PuzzleArgs;

    fn puzzle(&self) -> &PuzzleArgs {
        &self.puzzle
    }

    fn task(&self, puzzle: Puzzle) -> Result<Task> {
        let mut task = Task::new(
            Attempt::new(puzzle, self.first.side()),
            view::frogs::after_answer,
        );
        task.options.notation = self.notation;
        if let Some(text) = &self.template {
            let template = Template::parse(text, NOTATIONS.placeholders)?;
            ensure!(
                template.has(Slot::From),
                "the template must say which cell a frog leaves, with {{from}} or {{from0}}"
            );
            task.options.template = Some(template);
        }
        Ok(task)
    }
}

/// Play the jumping frogs
///
/// Click a frog, type the number of its cell, or use the arrows and space: it moves into the gap.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles play frogs 3
  puzzles play frogs 2 4 --first right")]
pub struct Play {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    first: FirstArgs,
}

impl Execute for Play {
    fn execute(&self, context: &mut Context) -> Result<()> {
        super::play::one_case(&self.puzzle, context, |puzzle, look| {
            let scene = view::frogs::PondScene::new(puzzle);
            let start = Attempt::new(puzzle, self.first.side());
            view::play::play(&start, start.clone(), scene, look)
        })
    }
}

/// Write cases of the jumping frogs
///
/// A size is the number of frogs on the left. The usual case has as many on the right.
/// With --scramble, the right side has any other number from 1 to twice the size.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles generate frogs 1..8 --first right
  puzzles generate frogs 5 --scramble --count 9 --notation list")]
pub struct Generate {
    #[command(flatten)]
    first: FirstArgs,
    /// The notation to ask for and to insist on [default: ask for cells, and take any]
    #[arg(long, value_parser = notation_parser(NOTATIONS.of_moves()))]
    notation: Option<Notation>,
}

impl GenerateArgs for Generate {
    fn cases(&self, size: u64, _: bool) -> Result<UBig> {
        Ok(((2 * size).min(MAX_FROGS) - 1).into())
    }

    fn pose(&self, left: u64, index: Option<&UBig>) -> Result<Posed> {
        let other = index.map(u64::try_from).transpose()?;
        let right = other.map(|index| index + 1 + u64::from(index + 1 >= left));
        let first = self.first.first.and_then(|first| first.to_possible_value());
        let args = [
            [left].iter().chain(&right).map(u64::to_string).collect(),
            option("--first", first.as_ref().map(|first| first.get_name())),
            option("--notation", self.notation.map(|notation| notation.name)),
        ];
        Ok(Posed {
            args: args.concat(),
            question: puzzles::frogs::prompt::question(
                Puzzle::new(left, right.unwrap_or(left))?,
                self.first.side(),
                &self.notation.unwrap_or(NOTATIONS.all[0]),
            ),
        })
    }
}
