//! Takes off what surrounds the content of a line.

use super::token::{is_one_of, letter_runs};
use crate::text::is_space;
use crate::text::number::is_digits;
use crate::text::template::leading_number;

pub fn is_quote(character: char) -> bool {
    "'\"`´‘’‚“”„«»".contains(character)
}

fn is_decoration(character: char) -> bool {
    is_space(character) || is_quote(character) || "*$✓✔✅\u{fe0f}".contains(character)
}

/// In brackets or a comment too.
pub fn starts_with_ellipsis(text: &str) -> bool {
    let text = text.trim_start_matches(['(', '[', '#', '/', ' ']);
    ["...", "…", "⋮"].iter().any(|dots| text.starts_with(dots))
}

/// Takes off tags, a comment, a bullet, emphasis and a closing remark, and splits off a line number.
pub fn undecorated(line: &str) -> (Option<u64>, &str) {
    let mut body = without_comment(without_tags(line)).trim_start_matches(is_decoration);
    if let Some(rest) = body
        .strip_prefix(['-', '+', '•', '>'])
        .filter(|rest| rest.starts_with(is_space))
    {
        body = rest.trim_start_matches(is_decoration);
    }
    let (label, body) = split_label(body).map_or((None, body), |(label, rest)| (Some(label), rest));
    let mut body = body.trim_matches(is_decoration);
    if !body.ends_with("..") {
        body = body.trim_end_matches(|c| is_decoration(c) || ".,;!".contains(c));
    }
    // Words in brackets are a remark; anything else may be the move itself.
    if let Some((before, remark)) = body
        .strip_suffix(')')
        .and_then(|body| body.rsplit_once('('))
        && !before.is_empty()
        && letter_runs(remark).any(|word| word.len() > 2)
    {
        body = before.trim_end_matches(|c| is_decoration(c) || c == '.');
    }
    (label, body)
}

/// `<answer>` at the start and `</answer>` at the end.
fn without_tags(mut line: &str) -> &str {
    let is_name = |name: &str| {
        name.trim_start_matches('/')
            .chars()
            .all(|c| c.is_ascii_lowercase() || c == '_')
    };
    while let Some((_, rest)) = line
        .strip_prefix('<')
        .and_then(|tag| tag.split_once('>'))
        .filter(|(name, _)| is_name(name))
    {
        line = rest;
    }
    let closed = line
        .strip_suffix('>')
        .and_then(|line| line.rsplit_once('<'));
    closed
        .filter(|(_, name)| is_name(name))
        .map_or(line, |(content, _)| content)
}

fn without_comment(line: &str) -> &str {
    // `### Step 1` is a heading, and `disk #1` a number.
    let line = if line.starts_with("##") {
        line.trim_start_matches('#')
    } else {
        line
    };
    let is_number_sign = |at: usize| {
        line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && line[..at].trim_end().ends_with(char::is_lowercase)
    };
    let hash = line
        .match_indices('#')
        .map(|(at, _)| at)
        .find(|&at| !is_number_sign(at));
    &line[..[hash, line.find("//")]
        .into_iter()
        .flatten()
        .min()
        .unwrap_or(line.len())]
}

fn split_label(text: &str) -> Option<(u64, &str)> {
    let named = text
        .split_at_checked(4)
        .filter(|(word, _)| is_one_of(word, &["step", "move"]));
    let numbered = named.map_or(text, |(_, rest)| {
        rest.trim_start_matches(|c| is_space(c) || c == '#')
    });
    let (label, rest) = leading_number(numbered.as_bytes())?;
    let rest = numbered[numbered.len() - rest.len()..]
        .trim_start_matches('*')
        .strip_prefix(['.', ')', ':'])?;
    // `7.0` is a number, and `7.` alone a count.
    (!rest.is_empty() && !rest.starts_with(|c: char| c.is_ascii_digit())).then_some((label, rest))
}

/// What follows a heading such as `Answer:`, `Step 1 -` or `a)`, or a table's column of numbers.
/// Other headings, such as `Peg 1:` and `Goal:`, are followed by what only looks like a move.
pub fn after_heading(body: &str) -> Option<&str> {
    if let Some(row) = body.strip_prefix('|') {
        return row
            .split_once('|')
            .filter(|(number, _)| is_digits(number.trim()))
            .map(|(_, rest)| rest);
    }
    let (heading, rest) = [":", ") ", " - ", " – ", " — "]
        .into_iter()
        .find_map(|mark| body.split_once(mark))?;
    let announces = letter_runs(heading)
        .any(|word| is_one_of(word, &["answer", "solution", "output", "step", "moves"]));
    let is_item =
        heading.len() == 1 && heading.starts_with(char::is_lowercase) && body[1..].starts_with(')');
    (announces || is_item).then_some(rest)
}

/// The number in a line such as `Count: 4`, `So the answer is -1` or `\boxed{-1}`.
pub fn announced_number(body: &str) -> Option<&str> {
    let body = body.trim_end_matches('}');
    let (heading, number) = body
        .rsplit_once(|c| is_decoration(c) || ":{".contains(c))
        .unwrap_or(("", body));
    let words = letter_runs(heading).filter(|word| !is_one_of(word, &["is"]));
    let announces = words
        .last()
        .is_some_and(|word| is_one_of(word, &["answer", "output", "count", "boxed"]));
    let number = if number == "−1" { "-1" } else { number };
    ((announces || heading.is_empty()) && (is_digits(number) || number == "-1")).then_some(number)
}
