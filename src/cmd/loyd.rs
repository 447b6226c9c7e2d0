//! `puzzles loyd`

use std::io::Write;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use clap::Args;
use dashu_int::UBig;
use puzzles::loyd::{Board, Budget, MAX_SIDE, Rules, Solution};
use serde_json::{Value, json};

use super::Execute;
use super::cases::{self, CaseArgs};
use super::context::Context;
use super::format::Format;
use super::question::{GenerateArgs, Posed};
use super::task::{CheckArgs, Task};
use crate::console::interrupt;
use crate::view;
use crate::view::board;
use crate::view::loyd::{name, squares};
use puzzles::text::{number, plural, quoted};

const GALLERY_PIECES: usize = 60;

/// Loyd's chessboard: cut it into as many different pieces as possible
///
/// Pieces are edge-connected, and are the same if a rotation maps one onto the other, colours included.
/// The cutting is searched for, verified, and proven optimal by an upper bound (Timus 1693).
///
/// A cutting that is not proven optimal is printed too, with a note on standard error.
/// Ctrl-C prints the best cutting so far.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles loyd 8 --pretty
  puzzles loyd 8 --explain
  puzzles loyd 12 20 --flip --seed 7 --format svg > board.svg
  seq 30 | puzzles loyd --count")]
pub struct Solve {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Print only the number of pieces
    #[arg(long)]
    count: bool,
    /// Print the proven upper bound, with no search
    #[arg(long, conflicts_with_all = ["count", "seed", "time_limit"])]
    bound: bool,
    /// Another seed gives another cutting
    #[arg(
        long,
        value_name = "S",
        default_value = "0",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = |text: &str| number::within("the seed", text, 0..=u64::MAX))]
    seed: u64,
    /// Search for up to this long, instead of for a fixed number of steps
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Give the reasoning; with --pretty, also the board and a gallery of its pieces
    #[arg(long, conflicts_with = "count")]
    explain: bool,
    /// Draw the unsolved puzzle, for a worksheet
    #[arg(long, conflicts_with_all = ["count", "bound", "explain"])]
    blank: bool,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// The height of the board, from 1 to 1000
    #[arg(allow_negative_numbers = true)]
    rows: Option<String>,
    /// Its width [default: the same]
    #[arg(allow_negative_numbers = true)]
    columns: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
}

#[derive(Args)]
struct RulesArgs {
    /// Mirror images are the same piece too
    #[arg(long)]
    flip: bool,
    /// Ignore the colours of the squares
    #[arg(long)]
    plain: bool,
}

fn seconds(text: &str) -> Result<Duration> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.with_context(|| {
        format!(
            "expected seconds, such as 10 or 0.5, and not negative, but got {}",
            quoted(text)
        )
    })
}

impl CaseArgs for PuzzleArgs {
    type Case = Board;

    fn given(&self) -> Option<Vec<String>> {
        cases::positionals([&self.rows, &self.columns])
    }

    fn parse(&self, words: &[String]) -> Result<Board> {
        let ([rows @ columns] | [rows, columns]) = words else {
            return Err(cases::expected("ROWS [COLUMNS]", words));
        };
        self.rules.board(rows, columns)
    }
}

impl RulesArgs {
    fn board(&self, rows: &str, columns: &str) -> Result<Board> {
        let side =
            |name, text| number::within(name, text, 1..=MAX_SIDE as u64).map(|side| side as usize);
        let rules = Rules {
            flip: self.flip,
            plain: self.plain,
        };
        Ok(Board::new(
            side("the number of rows", rows)?,
            side("the number of columns", columns)?,
            rules,
        )?)
    }
}

impl Execute for Solve {
    fn execute(&self, context: &mut Context) -> Result<()> {
        context.forbid_svg([
            ("--count", self.count),
            ("--bound", self.bound),
            ("--explain", self.explain),
        ])?;
        context.allow_blank(self.blank)?;
        cases::answer_each(&self.puzzle, context, |board, context| {
            if self.bound {
                return self.print_bound(board, context);
            }
            if !self.count && !self.explain {
                context
                    .ensure_board_fits(board.width(), (board.height() * board.width()) as u128)?;
            }
            if self.blank {
                return context.show_board(view::loyd::blank(board));
            }
            context.out.flush()?;
            let solution = self.search(board, context);
            self.print(board, &solution, context)?;
            if !solution.is_optimal() {
                let (bound, gap) = (
                    solution.upper_bound(),
                    solution.upper_bound() - solution.pieces(),
                );
                context.note(format_args!(
                    "{}: {} is not proven optimal; the upper bound is {bound}, a gap of {gap}",
                    name(board),
                    plural(solution.pieces(), "piece")
                ))?;
            }
            Ok(interrupt::check()?)
        })
    }
}

impl Solve {
    fn search(&self, board: Board, context: &Context) -> Solution {
        let (start, mut progress) = (Instant::now(), context.progress("cutting"));
        let budget = if self.time_limit.is_some() {
            Budget::Unlimited
        } else {
            Budget::Steps
        };
        interrupt::deferred(|| {
            board.search(self.seed, budget, |so_far| {
                progress.set(so_far.pieces as u64, so_far.upper_bound as u64);
                let is_late = self
                    .time_limit
                    .is_some_and(|limit| start.elapsed() >= limit);
                if is_late || interrupt::check().is_err() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        })
    }

    fn print_bound(&self, board: Board, context: &mut Context) -> Result<()> {
        let bound = board.bound();
        let most = bound.pieces();
        let json = json!({"height": board.height(), "width": board.width(), "upper_bound": most});
        if self.explain {
            return context.explanation(&view::loyd::explain(board, &bound, None), json);
        }
        context.fact(
            most,
            format!("{}: at most {}", name(board), plural(most, "piece")),
            &json,
        )
    }

    fn print(&self, board: Board, solution: &Solution, context: &mut Context) -> Result<()> {
        let standing = if solution.is_optimal() {
            "optimal".to_owned()
        } else {
            format!("of at most {}", solution.upper_bound())
        };
        let title = format!(
            "{}: {}, {standing}",
            name(board),
            plural(solution.pieces(), "different piece")
        );
        let figure = || board::BoardFigure::new(title.clone(), solution.cutting(), squares(board));
        let mut json = summary(board, solution);
        match context.format {
            _ if self.explain => {
                context.illustrate(|context| {
                    context.show_board(figure())?;
                    context.line("")?;
                    figure()
                        .gallery(GALLERY_PIECES, &context.look)
                        .write(&context.look, &mut context.out)?;
                    context.line("")
                })?;
                context.explanation(
                    &view::loyd::explain(board, solution.bound(), Some(solution)),
                    json,
                )
            }
            _ if self.count => context.fact(solution.pieces(), &title, &json),
            Format::Raw => {
                context.line(solution.pieces())?;
                solution
                    .cutting()
                    .rows()
                    .iter()
                    .try_for_each(|row| context.line(row))
            }
            Format::Json => {
                json["rows"] = solution.cutting().rows().into();
                context.line(json)
            }
            Format::Pretty | Format::Svg => context.show_board(figure()),
        }
    }
}

fn summary(board: Board, solution: &Solution) -> Value {
    json!({
        "height": board.height(),
        "width": board.width(),
        "count": solution.pieces(),
        "upper_bound": solution.upper_bound(),
        "optimal": solution.is_optimal(),
    })
}

/// Judge a cutting of Loyd's chessboard
///
/// The answer is the number of pieces and the rows in letters; no two pieces may be the same.
/// Cells that share an edge and a letter belong to one piece.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles loyd 10 12 --flip | puzzles check loyd 10 12 --flip
  echo 8 > in && puzzles loyd 8 > out && puzzles check loyd --testlib in out")]
pub struct Check {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl CheckArgs for Check {
    type Puzzle = PuzzleArgs;

    fn puzzle(&self) -> &PuzzleArgs {
        &self.puzzle
    }

    fn task(&self, board: Board) -> Result<Task> {
        Ok(Task::new(board, move |report| {
            board::BoardFigure::of_answer(report, squares(board))
        }))
    }
}

/// Cut Loyd's chessboard by hand
///
/// Choose the cells of a piece, with the mouse or with the arrows and space, and cut it out with Enter.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles play loyd 8
  puzzles play loyd 4 5 --plain")]
pub struct Play {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Execute for Play {
    fn execute(&self, context: &mut Context) -> Result<()> {
        super::play::one_case(&self.puzzle, context, |board, look| {
            view::play::board::play(&board, puzzles::loyd::PartialCutting::new(board), look)
        })
    }
}

/// Write cases of Loyd's chessboard
///
/// A size is the side of a square board, and has only one case.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles generate loyd 2..8 --plain")]
pub struct Generate {
    #[command(flatten)]
    rules: RulesArgs,
}

impl GenerateArgs for Generate {
    fn cases(&self, size: u64, _: bool) -> Result<UBig> {
        let side = size.to_string();
        self.rules.board(&side, &side).map(|_| UBig::ONE)
    }

    fn pose(&self, size: u64, _: Option<&UBig>) -> Result<Posed> {
        let side = size.to_string();
        let question = puzzles::loyd::prompt::question(self.rules.board(&side, &side)?);
        let mut args = vec![side];
        args.extend(self.rules.flip.then(|| "--flip".to_owned()));
        args.extend(self.rules.plain.then(|| "--plain".to_owned()));
        Ok(Posed { args, question })
    }
}
