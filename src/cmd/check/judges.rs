//! The calling conventions of testlib and Kattis.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::puzzle::Puzzle;
use super::{Source, open, optima};
use crate::check::{self, Report, Strictness, Task, Verdict};
use crate::cmd::context::{Context, Format};
use crate::cmd::{Exit, cases};
use crate::console;
use crate::text::lines::ReadError;
use crate::text::quoted_path;

const OK: (Exit, &str) = (Exit(0), "ok");
const WRONG_ANSWER: (Exit, &str) = (Exit(1), "wrong answer");
const WRONG_FORMAT: (Exit, &str) = (Exit(2), "wrong output format");
const FAIL: (Exit, &str) = (Exit(3), "FAIL");

const KATTIS_ACCEPTED: Exit = Exit(42);
const KATTIS_REJECTED: Exit = Exit(43);

/// Looks at the raw arguments, since these may be what is wrong.
pub fn is_testlib_call() -> bool {
    std::env::args_os()
        .any(|argument| argument.to_string_lossy().split('=').next() == Some("--testlib"))
}

/// Reports a fault of the jury's or the checker's own. Status 2 would blame the contestant.
pub fn testlib_failure(message: &str) -> Exit {
    console::tell(format_args!("{} {message}", FAIL.1));
    FAIL.0
}

/// `files` is `INPUT OUTPUT [ANSWER [REPORT]]`.
pub fn testlib(puzzle: &Puzzle<Source>, files: &[PathBuf], context: &mut Context) -> Result<()> {
    let mut judge = || -> Result<Report> {
        let task = read_task(puzzle, &files[0], context)?;
        // The jury's answer is not needed, but a missing one is a fault in the set-up.
        files.get(2).map(|answer| open(answer)).transpose()?;
        match open(&files[1]) {
            Ok(output) => judge_strictly(puzzle, &task, output),
            Err(missing) => Ok(Report::new(Verdict::Malformed, format!("{missing:#}"))),
        }
    };
    let ((exit, words), reason) = match judge() {
        Ok(report) if puzzle.accepts(&report) => (OK, report.to_string()),
        Ok(report) if report.verdict == Verdict::Malformed => (WRONG_FORMAT, report.reason),
        Ok(report) => (WRONG_ANSWER, report.to_string()),
        Err(error) => (FAIL, format!("{error:#}")),
    };
    let message = format!("{words} {reason}");
    files
        .get(3)
        .map(|report| write_line(report, &message))
        .transpose()?;
    console::tell(message);
    Err(exit.into())
}

/// `files` is `INPUT ANSWER FEEDBACK_DIR [FLAGS…]`, and the output is on standard input.
pub fn kattis(puzzle: &Puzzle<Source>, files: &[PathBuf], context: &mut Context) -> Result<()> {
    let task = read_task(puzzle, &files[0], context)?;
    let report = judge_strictly(puzzle, &task, cases::stdin(context)?)?;
    write_line(&files[2].join("judgemessage.txt"), &report.to_string())?;
    Err(if puzzle.accepts(&report) {
        KATTIS_ACCEPTED
    } else {
        KATTIS_REJECTED
    }
    .into())
}

fn read_task(puzzle: &Puzzle<Source>, input: &Path, context: &mut Context) -> Result<Task> {
    context.restrict(true, "a judge's mode", &[Format::Raw])?;
    ensure!(
        !puzzle.has_positionals(),
        "a judge gives the puzzle in its input file: leave it out of the arguments"
    );
    puzzle
        .read(open(input)?, context)
        .with_context(|| format!("in {}", quoted_path(input)))
}

/// Output past the limits is the contestant's fault.
fn judge_strictly(puzzle: &Puzzle<Source>, task: &Task, output: impl Read) -> Result<Report> {
    match check::judge(
        task,
        output,
        puzzle.manner(Strictness::Strict),
        &mut optima(),
    ) {
        Err(error @ ReadError::Io(_)) => Err(error.into()),
        Err(too_much) => Ok(Report::new(Verdict::Malformed, too_much)),
        Ok(report) => Ok(report),
    }
}

fn write_line(path: &Path, message: &str) -> Result<()> {
    fs::write(path, format!("{message}\n"))
        .with_context(|| format!("cannot write {}", quoted_path(path)))
}
