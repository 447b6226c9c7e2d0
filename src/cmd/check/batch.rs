//! Grades JSON Lines.

use std::io::{Read, Write};

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use clap::{Args, Command, FromArgMatches, Subcommand};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::puzzle::Puzzle;
use crate::check::{self, LIMITS, Optima, Strictness};
use crate::cmd::context::Context;
use crate::cmd::{Exit, usage};
use crate::text::lines::{Lines, ReadError};
use crate::text::quoted;

/// A few NUL bytes are damage to single lines; more mean that the file is no text.
const MAX_NUL_BYTES: usize = 100;

/// A line's arguments cannot send the checker to a file.
#[derive(Args)]
struct NoSource {}

/// Read on its own, so that a line that is wrong in other ways keeps it. It stays as it was written,
/// since a long number would not survive as a float.
#[derive(Deserialize)]
struct Id<'a> {
    #[serde(borrow, default, deserialize_with = "even_if_null")]
    id: Option<&'a RawValue>,
}

fn even_if_null<'a, D: Deserializer<'a>>(value: D) -> Result<Option<&'a RawValue>, D::Error> {
    Deserialize::deserialize(value).map(Some)
}

#[derive(Deserialize)]
#[serde(expecting = "an object with puzzle, args and answer")]
struct Case {
    puzzle: String,
    args: Vec<Value>,
    /// Bytes, since an answer may be cut off in the middle of a character.
    #[serde(with = "serde_bytes")]
    answer: Vec<u8>,
}

#[derive(Serialize)]
struct Graded<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    outcome: Map<String, Value>,
}

pub fn grade(source: impl Read, context: &mut Context) -> Result<()> {
    let mut lines = Lines::open(source, LIMITS)?;
    let mut parser =
        Puzzle::<NoSource>::augment_subcommands(Command::new("check").no_binary_name(true));
    let mut optima = super::optima();
    let (mut has_lines, mut has_errors, mut nul_bytes, mut is_damaged) = (false, false, 0, false);
    loop {
        if lines.may_wait() {
            context.out.flush()?;
        }
        let line = match lines.next() {
            Err(ReadError::Binary(_)) if nul_bytes < MAX_NUL_BYTES => {
                (nul_bytes, is_damaged) = (nul_bytes + 1, true);
                continue;
            }
            line => line?,
        };
        let Some(line) = line else { break };
        let outcome = match line.text {
            _ if std::mem::take(&mut is_damaged) => Err(anyhow!("the line holds a NUL byte")),
            "" => continue,
            text => grade_line(text, &mut parser, &mut optima),
        };
        has_errors |= outcome.is_err();
        let outcome = outcome.unwrap_or_else(|error| {
            Map::from_iter([
                ("error".to_owned(), format!("{error:#}").into()),
                ("line".to_owned(), line.number.into()),
            ])
        });
        let id = serde_json::from_str::<Id>(line.text)
            .ok()
            .and_then(|line| line.id);
        context.line(serde_json::to_string(&Graded { id, outcome })?)?;
        has_lines = true;
        lines.mark_useful();
    }
    ensure!(!is_damaged, ReadError::Binary(lines.number() + 1));
    ensure!(
        has_lines,
        "the input is empty: expected one JSON object a line"
    );
    if has_errors {
        Err(Exit::FAILED.into())
    } else {
        Ok(())
    }
}

fn grade_line(text: &str, parser: &mut Command, optima: &mut Optima) -> Result<Map<String, Value>> {
    let case: Case = serde_json::from_str(text).map_err(|error| {
        // The parser sees one line at a time, so its own line number would mislead.
        anyhow!(
            "not a case: {}",
            error.to_string().replace(" at line 1 column", " at column")
        )
    })?;
    ensure!(
        Puzzle::<NoSource>::has_subcommand(&case.puzzle),
        "the puzzle must be hanoi, frogs, staircase or loyd, not {}",
        quoted(&case.puzzle)
    );
    let mut words = vec![case.puzzle];
    for argument in case.args {
        words.push(match argument {
            Value::String(word) => word,
            Value::Number(number) => number.to_string(),
            other => bail!(
                "args holds strings and numbers, not {}",
                quoted(&other.to_string())
            ),
        });
    }
    let parsed = parser
        .try_get_matches_from_mut(words)
        .and_then(|matches| Puzzle::<NoSource>::from_arg_matches(&matches));
    let puzzle = parsed.map_err(|error| {
        match usage::message(&error)
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("error: "))
        {
            Some(problem) => anyhow!("in args: {problem}"),
            None => anyhow!("args must state a puzzle"),
        }
    })?;
    let task = puzzle.given()?.context("args must state a puzzle")?;
    Ok(check::judge(
        &task,
        case.answer.as_slice(),
        puzzle.manner(Strictness::Lenient),
        optima,
    )?
    .into_json())
}
