//! `puzzles staircase`

use std::io::Write;

use anyhow::{Context as _, Result, bail, ensure};
use clap::Args;
use dashu_int::UBig;
use puzzles::grid::Cutting;
use puzzles::staircase::{self, MAX_ROWS, Tiling};
use serde_json::{Value, json};

use super::Execute;
use super::cases::{self, CaseArgs};
use super::context::Context;
use super::format::Format;
use super::question::{GenerateArgs, Posed};
use super::task::{CheckArgs, Task};
use super::tilings::{self, Heading, PictureArgs};
use crate::view;
use crate::view::board::{BoardFigure, Squares};
use crate::view::staircase::bands;
use puzzles::text::{number, plural};

/// Five gigabytes of text.
const MAX_PRINTED_ROWS: u64 = 100_000;

/// The tromino staircase: tile it with L-shaped pieces of three cells
///
/// The staircase has rows of 1, 2, ..., N cells, aligned to the left.
/// This prints the number of trominoes and a tiling in letters, or -1 if there is none.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles staircase 9 --pretty
  puzzles staircase 5 --explain
  puzzles staircase 12 --tilings
  puzzles staircase --list 20")]
pub struct Solve {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Print only the number of trominoes
    #[arg(long)]
    count: bool,
    /// Print the number of different tilings, for N up to 27
    #[arg(long, conflicts_with_all = ["count", "explain"])]
    tilings: bool,
    /// Print every tiling, with an empty line between two, for N up to 140
    #[arg(long, conflicts_with_all = ["count", "tilings", "list", "explain"])]
    all: bool,
    /// Print every N up to MAX that has a tiling
    #[arg(long, value_name = "MAX", conflicts_with_all = ["n", "count", "tilings", "explain", "blank", "animate"], allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number::within("MAX", text, 0..=MAX_ROWS))]
    list: Option<u64>,
    /// Give the reasoning instead of the rows; with --pretty, also the bands and bricks
    #[arg(long, conflicts_with = "count")]
    explain: bool,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// The number of rows: up to 100000 for a tiling, and otherwise up to 10^18
    #[arg(allow_negative_numbers = true)]
    n: Option<String>,
}

impl CaseArgs for PuzzleArgs {
    type Case = staircase::Staircase;

    fn given(&self) -> Option<Vec<String>> {
        cases::positionals([&self.n])
    }

    fn parse(&self, words: &[String]) -> Result<Self::Case> {
        let [rows] = words else {
            return Err(cases::expected("one number", words));
        };
        Ok(staircase::Staircase::new(number::within(
            "the number of rows",
            rows,
            1..=MAX_ROWS,
        )?)?)
    }
}

impl Execute for Solve {
    fn execute(&self, context: &mut Context) -> Result<()> {
        context.forbid_svg([
            ("--count", self.count),
            ("--tilings", self.tilings),
            ("--all", self.all),
            ("--list", self.list.is_some()),
            ("--explain", self.explain),
        ])?;
        self.picture.apply(context)?;
        if let Some(most) = self.list {
            return list(most, context);
        }
        cases::answer_each(&self.puzzle, context, |staircase, context| {
            if self.picture.blank {
                ensure_fits(staircase, context)?;
                context.show_board(view::staircase::blank(staircase))
            } else if self.explain {
                if let Some(tiling) = staircase.tiling() {
                    context.illustrate(|context| draw_bands(staircase, tiling, context))?;
                }
                context.explanation(&view::staircase::explain(staircase), summary(staircase))
            } else if self.count {
                let count = staircase
                    .tiling()
                    .map_or("-1".to_owned(), |tiling| tiling.trominoes().to_string());
                context.fact(count, title(staircase), &summary(staircase))
            } else if self.tilings {
                count_tilings(staircase, context)
            } else if self.all {
                let puzzle = staircase
                    .to_puzzle()
                    .context("cannot list the tilings of more than 140 rows")?;
                let heading = Heading {
                    title: title(staircase),
                    json: summary(staircase),
                    is_ragged: true,
                };
                heading.print_all(&puzzle, context)
            } else {
                tile(staircase, &self.picture, context)
            }
        })
    }
}

fn summary(staircase: staircase::Staircase) -> Value {
    let count = staircase
        .tiling()
        .map(|tiling| tiling.trominoes().to_string());
    json!({"n": staircase.rows().to_string(), "tileable": count.is_some(), "count": count})
}

fn title(staircase: staircase::Staircase) -> String {
    let outcome = staircase.tiling().map_or("no tiling".to_owned(), |tiling| {
        plural(tiling.trominoes(), "L-tromino")
    });
    format!(
        "Staircase of {}: {outcome}",
        plural(staircase.rows(), "row")
    )
}

fn list(most: u64, context: &mut Context) -> Result<()> {
    let mut progress = context.begin_listing((most / 3 * 2).into(), "choose a smaller MAX")?;
    for rows in 1..=most {
        let staircase = staircase::Staircase::new(rows)?;
        match context.format {
            _ if staircase.obstacle().is_some() => progress.set(rows, most),
            Format::Json => context.line(summary(staircase))?,
            Format::Pretty => context.line(title(staircase))?,
            _ => context.line(rows)?,
        }
    }
    Ok(())
}

fn count_tilings(staircase: staircase::Staircase, context: &mut Context) -> Result<()> {
    context.out.flush()?;
    let mut progress = context.progress("counting");
    let rows = staircase.rows();
    let tilings =
        staircase.count_tilings_with_progress(move |done, cells| progress.set(done, cells))?;
    let mut json = summary(staircase);
    json["tilings"] = tilings.to_string().into();
    context.fact(
        tilings,
        format!(
            "Staircase of {}: {}",
            plural(rows, "row"),
            plural(tilings, "tiling")
        ),
        &json,
    )
}

fn tile(
    staircase: staircase::Staircase,
    picture: &PictureArgs,
    context: &mut Context,
) -> Result<()> {
    let rows = staircase.rows();
    ensure!(
        rows <= MAX_PRINTED_ROWS,
        "a tiling is printed for up to {MAX_PRINTED_ROWS} rows, not {rows}: --count goes up to 10^18"
    );
    let Some(tiling) = staircase.tiling() else {
        if context.format == Format::Svg {
            bail!(
                "the staircase of {} has no tiling to draw: --explain tells why",
                plural(rows, "row")
            );
        }
        let mut json = summary(staircase);
        json["rows"] = Value::Null;
        return context.fact(-1, title(staircase), &json);
    };
    match context.format {
        Format::Raw => {
            context.line(tiling.trominoes())?;
            write_rows(tiling, ["", "\n", "\n"], context)
        }
        Format::Json => context.json_with_array(&summary(staircase), "rows", |context| {
            write_rows(tiling, ["\"", "\",\"", "\""], context)
        }),
        Format::Pretty | Format::Svg => {
            ensure_fits(staircase, context)?;
            let cutting = Cutting::from_rows(tiling.rows())?;
            let board = BoardFigure::new(title(staircase), &cutting, Squares::Plain);
            if picture.animate {
                tilings::animate(&board, &tiling.pieces(), picture, context)
            } else {
                context.show_board(board)
            }
        }
    }
}

fn ensure_fits(staircase: staircase::Staircase, context: &Context) -> Result<()> {
    context.ensure_board_fits(staircase.rows() as usize, staircase.area())
}

fn draw_bands(
    staircase: staircase::Staircase,
    tiling: Tiling,
    context: &mut Context,
) -> Result<()> {
    BoardFigure::ensure_fits(bands::width(staircase.rows()), &context.look)?;
    bands::draw(&title(staircase), tiling, &context.look).write(&context.look, &mut context.out)?;
    context.line("")
}

fn write_rows(
    tiling: Tiling,
    [before, between, after]: [&str; 3],
    context: &mut Context,
) -> Result<()> {
    let cells = tiling.trominoes() * 3;
    let mut progress = context.begin_listing(cells, "use --count")?;
    let mut written = 0;
    for row in tiling.rows() {
        context
            .out
            .write_all(if written == 0 { before } else { between }.as_bytes())?;
        context.out.write_all(row.as_bytes())?;
        written += row.len() as u64;
        progress.set(written, cells);
    }
    Ok(context.out.write_all(after.as_bytes())?)
}

/// Judge a tiling of the staircase
///
/// The answer is the number of L-trominoes and the rows in letters, or -1 if there is no tiling.
/// Cells that share an edge and a letter belong to one piece.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles staircase 9 | puzzles check staircase 9
  echo -1 | puzzles check staircase 5")]
pub struct Check {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl CheckArgs for Check {
    type Puzzle = PuzzleArgs;

    fn puzzle(&self) -> &PuzzleArgs {
        &self.puzzle
    }

    fn task(&self, staircase: staircase::Staircase) -> Result<Task> {
        Ok(Task::new(staircase, |report| {
            BoardFigure::of_answer(report, Squares::Plain)
        }))
    }
}

/// Tile the staircase by hand
///
/// Choose three cells that form an L, with the mouse or with the arrows and space.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles play staircase 6
  puzzles play staircase 5")]
pub struct Play {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Execute for Play {
    fn execute(&self, context: &mut Context) -> Result<()> {
        super::play::one_case(&self.puzzle, context, |staircase, look| {
            let title = format!("Staircase of {}", plural(staircase.rows(), "row"));
            let tiling = staircase
                .start()
                .context("this staircase is too large to play")?;
            let game = view::tromino::TilingGame::new(title, tiling, view::tromino::Rows::Ragged);
            view::play::board::play(&staircase, game, look)
        })
    }
}

/// Write cases of the tromino staircase
///
/// A size is a number of rows, and has only one case. Some have no tiling, and the answer -1.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles generate staircase 2..12")]
pub struct Generate {}

impl GenerateArgs for Generate {
    fn cases(&self, _: u64, _: bool) -> Result<UBig> {
        Ok(UBig::ONE)
    }

    fn pose(&self, size: u64, _: Option<&UBig>) -> Result<Posed> {
        Ok(Posed {
            args: vec![size.to_string()],
            question: staircase::prompt::question(staircase::Staircase::new(size)?),
        })
    }
}
