//! Where cases come from: the arguments, or else standard input.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Context as _, Result, bail, ensure};

use super::context::{Context, Format};
use super::usage;
use crate::text::lines::{Limits, Lines};
use crate::text::{quoted, words};

/// Two positions of a million disks fit on a line, in Cyrillic letters too.
const LIMITS: Limits = Limits {
    line: 8,
    useless: 8,
};

/// The arguments that state one kind of puzzle.
pub trait CaseArgs {
    type Case;

    /// The positional arguments; `None` if the command line states no case.
    fn given(&self) -> Option<Vec<String>>;

    /// Reads the positional arguments, or a line written as they would be.
    fn parse(&self, words: &[String]) -> Result<Self::Case>;

    /// Reads a case that starts with `words`, and may go on over further lines.
    fn read(&self, words: &[String], _more: &mut Input) -> Result<Self::Case> {
        self.parse(words)
    }
}

/// The lines of a file of cases.
pub struct Input<'a> {
    lines: Lines<'a>,
    context: &'a mut Context,
}

impl Input<'_> {
    /// The words of the next line that has any.
    pub fn next_words(&mut self) -> Result<Option<Vec<String>>> {
        loop {
            if self.lines.may_wait() {
                self.context.out.flush()?;
            }
            let Some(line) = self.lines.next()? else {
                return Ok(None);
            };
            if !line.text.is_empty() {
                // Most lines are one word, which this finds without decoding each character.
                let is_word = line
                    .text
                    .bytes()
                    .fold(true, |is_word, byte| is_word & byte.is_ascii_graphic());
                let words = if is_word {
                    vec![line.text.to_owned()]
                } else {
                    words(line.text).map(str::to_owned).collect()
                };
                self.lines.mark_useful();
                return Ok(Some(words));
            }
        }
    }

    fn next_case<A: CaseArgs>(&mut self, args: &A) -> Result<Option<A::Case>> {
        let Some(words) = self.next_words()? else {
            return Ok(None);
        };
        args.read(&words, self)
            .map(Some)
            .with_context(|| self.place())
    }

    fn place(&self) -> String {
        format!("line {}", self.lines.number())
    }
}

/// Answers the case in the arguments, or else each case on standard input.
pub fn answer_each<A: CaseArgs>(
    args: &A,
    context: &mut Context,
    mut answer: impl FnMut(A::Case, &mut Context) -> Result<()>,
) -> Result<()> {
    if let Some(words) = args.given() {
        return answer(args.parse(&words)?, context);
    }
    let mut input = Input {
        lines: Lines::open(stdin(context)?, LIMITS)?,
        context,
    };
    while let Some(case) = input.next_case(args)? {
        match input.context.format {
            _ if input.context.cases_answered == 0 => {}
            Format::Svg => bail!(
                "{}: an SVG file holds one case: run the command once for each",
                input.place()
            ),
            Format::Pretty => input.context.line("")?,
            Format::Raw | Format::Json => {}
        }
        answer(case, input.context).with_context(|| input.place())?;
        input.context.cases_answered += 1;
    }
    ensure!(
        input.context.cases_answered > 0,
        "the input is empty: give a case as arguments, or one a line on standard input"
    );
    Ok(())
}

/// The case in a file that must hold exactly one.
pub fn read_one<A: CaseArgs>(
    args: &A,
    source: impl Read,
    context: &mut Context,
) -> Result<A::Case> {
    let mut input = Input {
        lines: Lines::open(source, LIMITS)?,
        context,
    };
    let case = input.next_case(args)?.context("the input is empty")?;
    ensure!(
        input.next_words()?.is_none(),
        "{}: there is a second case, and an answer is checked against one",
        input.place()
    );
    Ok(case)
}

/// The content of a file that holds one short line.
pub fn read_word(source: impl Read) -> Result<String> {
    let (mut lines, mut word) = (Lines::open(source, LIMITS)?, String::new());
    while let Some(line) = lines.next()? {
        ensure!(
            word.is_empty() || line.text.is_empty(),
            "there is more than one line"
        );
        word += line.text;
    }
    Ok(word)
}

/// Standard input. If that is a terminal, shows the usage rather than wait.
pub fn stdin(context: &Context) -> Result<impl Read + use<>> {
    if io::stdin().is_terminal() {
        return Err(usage::show(&context.path));
    }
    Ok(io::stdin())
}

/// Collects optional positional arguments; `None` if there are none.
pub fn positionals<const N: usize>(arguments: [&Option<String>; N]) -> Option<Vec<String>> {
    let words: Vec<String> = arguments.into_iter().flatten().cloned().collect();
    (!words.is_empty()).then_some(words)
}

/// The error for a line with the wrong number of words.
pub fn expected(form: &str, words: &[String]) -> anyhow::Error {
    anyhow::anyhow!("expected {form}, not {}", quoted(&words.join(" ")))
}
