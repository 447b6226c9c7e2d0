//! Takes the layout off an answer: comments, items that are spread over lines, and very long lines.

use std::borrow::Cow;

use super::cut;
use super::lexicon::Lexicon;
use crate::check::words::start_of;

/// A longer line is cut into pieces before it is read, so that reading takes little memory.
pub const LONGEST_PIECE: usize = 1 << 16;
const LONGEST_ITEM: usize = 300;

/// The numbered lines of `text`, but a list item or a JSON object that takes several is joined into one.
pub fn lines(text: &str, first: u64) -> impl Iterator<Item = (u64, Cow<'_, str>)> {
    let (mut rest, mut number) = (Some(text), first);
    std::iter::from_fn(move || {
        let text = rest?;
        let line_end = |from: usize| {
            memchr::memchr(b'\n', &text.as_bytes()[from..]).map_or(text.len(), |end| from + end)
        };
        let (mut start, mut end) = (0, line_end(0));
        let (own_number, mut line) = (number, Cow::Borrowed(&text[..end]));
        while end < LONGEST_ITEM
            && let Some(further) = item_goes_on(&text[start..end], &text[end..], text)
        {
            (start, end) = (
                text[..end + further].rfind('\n').map_or(0, |at| at + 1),
                line_end(end + further),
            );
            line = text[..end]
                .lines()
                .map(without_comments)
                .collect::<Vec<_>>()
                .join(" ")
                .into();
        }
        number += 1 + if start == 0 {
            0
        } else {
            text[..end].matches('\n').count() as u64
        };
        rest = text.get(end + 1..);
        Some((own_number, line))
    })
}

/// How far into `following` the item reaches that `line` leaves open.
fn item_goes_on(line: &str, following: &str, item: &str) -> Option<usize> {
    let is_bracket = |c| "[]{}".contains(c);
    let is_key = |text: &str| {
        text.split_once(": ").is_some_and(|(key, _)| {
            key.bytes()
                .all(|byte| byte.is_ascii_lowercase() || byte == b'_')
        })
    };
    if item
        .trim_start_matches(' ')
        .strip_prefix("- ")
        .is_some_and(is_key)
    {
        // A list in YAML.
        let next = following.strip_prefix("\n  ")?.trim_start_matches(' ');
        return is_key(start_of(next, 30)).then_some(following.len() - next.len());
    }
    let open = line
        .bytes()
        .rfind(|&byte| is_bracket(byte as char))
        .filter(|byte| b"[{".contains(byte))?;
    let ahead = start_of(following, LONGEST_ITEM);
    ahead
        .find(is_bracket)
        .filter(|&at| ahead.as_bytes()[at] == open + 2 && !line.contains("\\begin"))
}

/// Drops `/* … */`, and what follows `//` or `#`. But `## A heading` stays, and so does `disk #1`.
pub fn without_comments(line: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'#', b'/', line.as_bytes()).is_none() {
        return line.into();
    }
    let (mut kept, mut rest) = (String::new(), line);
    while let Some((before, after)) = rest.split_once("/*")
        && let Some((comment, after)) = after.split_once("*/")
    {
        kept.extend([
            before,
            if starts_with_ellipsis(comment) {
                ", ..., "
            } else {
                " "
            },
        ]);
        rest = after;
    }
    kept += rest;
    let starts_comment = |&(at, _): &(usize, &str)| {
        let (before, after) = (kept[..at].trim_end(), &kept[at + 1..]);
        let is_number_sign = after.starts_with(|c: char| c.is_ascii_digit())
            && !before.ends_with(|c: char| c.is_ascii_digit() || c.is_uppercase());
        !is_number_sign
            && !after.starts_with('#')
            && !before.ends_with('#')
            && !before.ends_with(['|', ',']) | after.starts_with(' ') & !after.starts_with(" |")
    };
    let hash = kept
        .match_indices('#')
        .find(starts_comment)
        .map(|(at, _)| at);
    if let Some(at) = [hash, kept.find("//")].into_iter().flatten().min()
        && !starts_with_ellipsis(&kept[at..])
    {
        kept.truncate(at);
    }
    kept.into()
}

fn starts_with_ellipsis(text: &str) -> bool {
    let text = text.trim_start_matches(['(', '[', '#', '/', '*', '-', '|', '"', ' ', '\t']);
    ["...", "…", "⋮", "\\dots", "\\ldots", "\\cdots", "\\vdots"]
        .iter()
        .any(|dots| text.starts_with(dots))
}

/// What comes before dots that stand for further moves, and what comes after them.
pub fn split_at_ellipsis(line: &str) -> Option<(&str, &str)> {
    let starts = [0]
        .into_iter()
        .chain(memchr::memchr3_iter(b',', b';', b']', line.as_bytes()).map(|at| at + 1));
    let at = starts
        .into_iter()
        .find(|&at| starts_with_ellipsis(&line[at..]))?;
    let after = line[at..]
        .split_once([',', ';'])
        .map_or("", |(_, after)| after);
    Some((&line[..at], after))
}

/// The line, or the pieces of a very long one: each up to the sign that ends its first few moves, or
/// failing that, up to a space.
pub fn pieces<'a>(line: &'a str, lexicon: &Lexicon) -> impl Iterator<Item = &'a str> + use<'a> {
    let ending = (line.len() > LONGEST_PIECE).then(|| {
        let records = cut::records(start_of(line, 2000), lexicon);
        let endings: Vec<u8> = records
            .iter()
            .skip(2)
            .take(4)
            .filter_map(|record| record.text.trim_end().bytes().last())
            .collect();
        (endings.len() == 4
            && endings
                .iter()
                .all(|&byte| byte == endings[0] && byte.is_ascii_punctuation()))
        .then(|| endings[0])
    });
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let window = start_of(text, LONGEST_PIECE);
        let end = match ending
            .flatten()
            .and_then(|sign| memchr::memchr(sign, window.as_bytes()))
        {
            Some(at) => at + 1,
            None if window.len() == text.len() => text.len(),
            None => window.rfind(' ').map_or(window.len(), |at| at + 1),
        };
        rest = Some(&text[end..]).filter(|rest| !rest.is_empty());
        Some(&text[..end])
    })
}
