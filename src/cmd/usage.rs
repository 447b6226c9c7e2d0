//! Parses the command line, and prints help and usage errors.

use anyhow::{Error, Result};
use clap::{CommandFactory, FromArgMatches};

use super::{Cli, Exit, check};
use crate::console;
use crate::text::escaped;

/// The arguments, and the names of the subcommands that they select.
pub fn parse() -> Result<(Cli, Vec<String>)> {
    let matches = Cli::command().try_get_matches().map_err(report)?;
    let levels = std::iter::successors(matches.subcommand(), |(_, inner)| inner.subcommand());
    let path = levels.map(|(name, _)| name.to_owned()).collect();
    Ok((Cli::from_arg_matches(&matches).map_err(report)?, path))
}

/// Shows the help of a subcommand that was given nothing to do.
pub fn show(path: &[String]) -> Error {
    let mut cli = Cli::command();
    cli.build();
    let command = path
        .iter()
        .try_fold(&mut cli, |command, name| command.find_subcommand_mut(name));
    if let Some(command) = command {
        console::tell(command.render_help().to_string().trim_end());
    }
    Exit::FAILED.into()
}

/// Clap's message as plain text, in which nothing that it quotes can act on a terminal.
pub fn message(error: &clap::Error) -> String {
    error
        .to_string()
        .trim_end()
        .split('\n')
        .map(escaped)
        .collect::<Vec<_>>()
        .join("\n")
}

fn report(error: clap::Error) -> Error {
    if !error.use_stderr() {
        return error.print().map_or_else(
            |failure| Error::new(failure).context("cannot write the output"),
            |()| Exit(0).into(),
        );
    }
    if check::is_testlib_call() {
        return check::testlib_failure(&message(&error)).into();
    }
    console::tell(message(&error));
    Exit::FAILED.into()
}
