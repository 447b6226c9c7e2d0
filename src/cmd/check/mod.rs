//! `puzzles check`

mod batch;
mod judges;
mod puzzle;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use clap::{Args, ValueHint};

pub use judges::{is_testlib_call, testlib_failure};

use super::context::{Context, Format};
use super::{Exit, Run, cases, usage};
use crate::check::{self, Evidence, Optima, Report, Strictness};
use crate::console::ProgressBar;
use crate::text::quoted_path;
use crate::view::board::{BoardFigure, Squares};
use crate::view::{Canvas, Figure, Look, frogs, hanoi};
use puzzle::Puzzle;

/// Judge an answer by a puzzle's rules
///
/// The answer is replayed, not compared with ours. The verdict is optimal, valid, suboptimal,
/// unfinished, illegal or malformed, with the reason.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles hanoi solve 3 | puzzles check hanoi 3
  puzzles loyd 8 --seed 5 | puzzles check loyd 8 --pretty
  echo '{\"id\": 1, \"puzzle\": \"hanoi\", \"args\": [\"1\"], \"answer\": \"A -> C\"}' | puzzles check --batch")]
pub struct Check {
    #[command(subcommand)]
    puzzle: Option<Puzzle<Source>>,
    /// Grade JSON Lines with the keys id, puzzle, args and answer, from FILE or standard input
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", value_hint = ValueHint::FilePath)]
    batch: Option<PathBuf>,
}

/// Where the answer comes from, and who hears the verdict.
#[derive(Args)]
#[group(multiple = false)]
#[command(next_help_heading = "Answer")]
struct Source {
    /// Read the answer from FILE, not from standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    answer: Option<PathBuf>,
    /// Act as a strict testlib checker, which `oj test --judge-command` can call too
    #[arg(long, num_args = 2..=4, value_names = ["INPUT", "OUTPUT", "ANSWER", "REPORT"], value_hint = ValueHint::FilePath)]
    testlib: Option<Vec<PathBuf>>,
    /// Act as a strict Kattis output validator; any further flags are ignored
    #[arg(long, num_args = 3.., value_names = ["INPUT", "ANSWER", "FEEDBACK_DIR"], allow_hyphen_values = true)]
    #[arg(value_hint = ValueHint::AnyPath)]
    kattis: Option<Vec<PathBuf>>,
}

impl Run for Check {
    fn run(&self, context: &mut Context) -> Result<()> {
        let puzzle = match (&self.puzzle, &self.batch) {
            (Some(puzzle), None) => puzzle,
            (None, Some(path)) => {
                context.restrict(true, "--batch", &[Format::Json])?;
                return batch::grade(open_or_stdin(Some(path), context)?, context);
            }
            (Some(_), Some(_)) => {
                bail!("--batch takes the puzzle from each line, not from the arguments")
            }
            (None, None) => return Err(usage::show(&context.path)),
        };
        match &puzzle.shared().source {
            Source {
                testlib: Some(files),
                ..
            } => judges::testlib(puzzle, files, context),
            Source {
                kattis: Some(files),
                ..
            } => judges::kattis(puzzle, files, context),
            Source { answer, .. } => judge(puzzle, answer.as_deref(), context),
        }
    }
}

fn judge(puzzle: &Puzzle<Source>, path: Option<&Path>, context: &mut Context) -> Result<()> {
    context.forbid_svg([("check", true)])?;
    let task = match puzzle.given()? {
        Some(task) => task,
        None => {
            let is_stdin_free = path.is_some_and(|path| path != Path::new("-"));
            ensure!(
                is_stdin_free,
                "give the puzzle's arguments too, as in `puzzles check loyd 8`"
            );
            puzzle
                .read(cases::stdin(context)?, context)
                .context("the puzzle on standard input")?
        }
    };
    let answer = open_or_stdin(path, context)?;
    let mut report = check::judge(
        &task,
        answer,
        puzzle.manner(Strictness::Lenient),
        &mut optima(),
    )
    .context("the answer")?;
    let is_accepted = puzzle.accepts(&report);
    match context.format {
        Format::Json => context.line(serde_json::Value::from(report.into_json()))?,
        Format::Pretty => show(&mut report, context)?,
        _ => context.line(&report)?,
    }
    if is_accepted {
        Ok(())
    } else {
        Err(Exit::REJECTED.into())
    }
}

fn show(report: &mut Report, context: &mut Context) -> Result<()> {
    let look = context.look;
    Canvas::captioned(&report.to_string(), &look).write(&look, &mut context.out)?;
    let Some(evidence) = report.evidence.take() else {
        return Ok(());
    };
    context.illustrate(|context| Ok(draw(evidence, &look)?.write(&look, &mut context.out)?))
}

fn draw(evidence: Evidence, look: &Look) -> Result<Canvas> {
    let board = |cutting, squares, cells| {
        BoardFigure::new(String::new(), &cutting, squares)
            .marking(cells)
            .canvas(look)
    };
    match evidence {
        Evidence::Towers { towers, disk } => hanoi::TowersFigure {
            caption: String::new(),
            towers,
            mark: disk.map(hanoi::Mark::AtFault),
        }
        .canvas(look),
        Evidence::Frogs { row, moves, cell } => frogs::RowFigure {
            row,
            step: moves.into(),
            mark: cell.map(frogs::Mark::AtFault),
        }
        .canvas(look),
        Evidence::Plain(cutting, cells) => board(cutting, Squares::Plain, cells),
        Evidence::Chequered(cutting, cells) => board(cutting, Squares::Chequered, cells),
    }
}

fn optima() -> Optima {
    Optima::new(|| {
        let mut progress = ProgressBar::new("finding the optimum");
        Box::new(move |done, total| progress.set(done, total))
    })
}

fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| format!("cannot open {}", quoted_path(path)))
}

fn open_or_stdin(path: Option<&Path>, context: &Context) -> Result<Box<dyn Read>> {
    Ok(match path.filter(|&path| path != Path::new("-")) {
        Some(path) => Box::new(open(path)?),
        None => Box::new(cases::stdin(context)?),
    })
}
