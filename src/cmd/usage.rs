//! Parses the command line, and words help and usage errors.

use std::ffi::OsString;

use anyhow::{Error, Result, anyhow};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, ColorChoice, Command};
use puzzles::text::escaped;

use super::exit::Exit;
use crate::console;

/// Help and the version are printed here, and end the program.
pub fn parse(command: fn() -> Command, arguments: &[OsString]) -> Result<ArgMatches> {
    let error = match command().try_get_matches_from(arguments) {
        Ok(matches) => return Ok(matches),
        Err(error) => error,
    };
    if !error.use_stderr() {
        let coloured = command().color(colour_choice(command(), arguments));
        let help = coloured
            .try_get_matches_from(arguments)
            .err()
            .unwrap_or(error);
        return Err(help.print().map_or_else(
            |failure| Error::new(failure).context("cannot write the output"),
            |()| Exit(0).into(),
        ));
    }
    let text = with_subcommand(command, arguments, &error).unwrap_or_else(|| message(&error));
    Err(match text.strip_prefix("error: ") {
        Some(problem) => anyhow!("{problem}"),
        None => {
            console::tell(text);
            Exit::FAILED.into()
        }
    })
}

/// The help of the subcommand that `matches` selects.
pub fn help(mut command: Command, mut matches: &ArgMatches) -> String {
    command.build();
    while let Some((name, inner)) = matches.subcommand()
        && let Some(subcommand) = command.find_subcommand(name)
    {
        (command, matches) = (subcommand.clone(), inner);
    }
    command.render_help().to_string().trim_end().to_owned()
}

/// Clap's message as plain text, in which nothing that it quotes can act on a terminal.
pub fn message(error: &clap::Error) -> String {
    let lines: Vec<String> = error
        .to_string()
        .trim_end()
        .split('\n')
        .map(escaped)
        .collect();
    lines.join("\n")
}

/// The value of `--color`, which clap does not get to once it has met `--help`.
fn colour_choice(command: Command, arguments: &[OsString]) -> ColorChoice {
    let plain_flag = Arg::new("help")
        .short('h')
        .long("help")
        .global(true)
        .action(ArgAction::Count);
    let lenient = command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg(plain_flag)
        .ignore_errors(true);
    let matches = lenient.try_get_matches_from(arguments).ok();
    matches
        .and_then(|matches| matches.get_one("color").copied())
        .unwrap_or_default()
}

/// For `puzzles hanoi 3`: names the first subcommand with which the arguments make sense.
fn with_subcommand(
    command: fn() -> Command,
    arguments: &[OsString],
    error: &clap::Error,
) -> Option<String> {
    let may_lack_one = matches!(
        error.kind(),
        ErrorKind::InvalidSubcommand | ErrorKind::UnknownArgument
    );
    let is_misspelt = error.get(ContextKind::SuggestedSubcommand).is_some();
    let root = command();
    let (at, parent) = (0..)
        .zip(arguments)
        .skip(1)
        .find_map(|(at, word)| Some((at, root.find_subcommand(word)?)))?;
    let has_one = arguments[at + 1..]
        .iter()
        .any(|word| parent.find_subcommand(word).is_some());
    if !may_lack_one || is_misspelt || has_one {
        return None;
    }
    let names: Vec<&str> = parent.get_subcommands().map(Command::get_name).collect();
    let meant = names.iter().find_map(|name| {
        let meant = [&arguments[..=at], &[name.into()], &arguments[at + 1..]].concat();
        command().try_get_matches_from(&meant).ok().map(|_| meant)
    })?;
    let words: Vec<String> = meant[1..]
        .iter()
        .map(|word| escaped(&word.to_string_lossy()))
        .collect();
    Some(format!(
        "error: `{}` needs a subcommand: {}\n\n  tip: did you mean `puzzles {}`?",
        parent.get_name(),
        names.join(", "),
        words.join(" ")
    ))
}
