//! The command line: one file a subcommand, and what they share.

mod cases;
mod check;
mod completions;
mod context;
mod frogs;
mod hanoi;
mod listing;
mod loyd;
mod man;
mod staircase;
mod usage;

use std::io::{ErrorKind, Write};

use anyhow::Result;
use clap::{Parser, Subcommand};

use context::{Context, OutputArgs};

/// What every subcommand does once its arguments are parsed.
trait Run {
    fn run(&self, context: &mut Context) -> Result<()>;
}

/// Ends the program with this status. Whatever there is to say has been said.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("exit status {0}")]
pub struct Exit(pub u8);

impl Exit {
    pub const REJECTED: Exit = Exit(1);
    pub const FAILED: Exit = Exit(2);
}

/// Solve, check, draw and explain four classic puzzles
///
/// The Tower of Hanoi, the jumping frogs, the tromino staircase and Loyd's chessboard cutting.
/// With no puzzle in its arguments, a command reads one case a line from standard input.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "Examples:
  puzzles hanoi solve 3 --pretty
  puzzles frogs 3 --explain
  puzzles staircase 9 --format svg > staircase.svg
  puzzles loyd 8 | puzzles check loyd 8"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Subcommand)]
enum Command {
    Hanoi(hanoi::Hanoi),
    Frogs(frogs::Frogs),
    Staircase(staircase::Staircase),
    Loyd(loyd::Loyd),
    Check(check::Check),
    Completions(completions::Completions),
    Man(man::Man),
}

pub fn run() -> Result<()> {
    dispatch().map_err(|error| match error {
        error if check::is_testlib_call() && !error.is::<Exit>() => {
            check::testlib_failure(&format!("{error:#}")).into()
        }
        error => error,
    })
}

fn dispatch() -> Result<()> {
    let (cli, path) = usage::parse()?;
    let command: &dyn Run = match &cli.command {
        Command::Hanoi(command) => command,
        Command::Frogs(command) => command,
        Command::Staircase(command) => command,
        Command::Loyd(command) => command,
        Command::Check(command) => command,
        Command::Completions(command) => command,
        Command::Man(command) => command,
    };
    let mut context = Context::new(&cli.output, path)?;
    let result = command.run(&mut context);
    // The answers before a bad case are still due.
    match context.out.flush() {
        // A closed pipe must not turn a rejection into a success.
        Err(error) if result.is_ok() || error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => result,
    }
}
