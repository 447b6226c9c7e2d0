//! Reads an answer that is a count and then rows of letters, one row at a time.

use std::borrow::Cow;

use super::fault::StatedCount;
use super::{Fault, Report};
use crate::check::phrase::{announced_number, undecorated};
use crate::text::number::is_digits;
use crate::text::{Line, Lines, ReadError};
use crate::text::{plural, words};

/// How reading the rows ended.
pub enum Rows {
    Complete(Option<StatedCount>),
    /// The answer is `-1`, on this line.
    Impossible(u64),
    Rejected(Box<Report>),
}

/// Passes `height` rows, in lower case, to `take`. `width` gives the
/// length of each.
pub fn read(
    lines: &mut Lines,
    is_strict: bool,
    (height, width): (u64, impl Fn(u64) -> u64),
    mut take: impl FnMut(&str),
) -> Result<Rows, ReadError> {
    let (mut count, mut impossible, mut rows, mut in_capitals) = (None, None, 0, false);
    let mut prose = None;
    while let Some(Line { number, text, .. }) = lines.next_line()? {
        let malformed = |problem: &str| {
            Ok(Rows::Rejected(Box::new(
                Fault::at(number, text, problem).into(),
            )))
        };
        let body = if is_strict || as_row(text, true).is_some() {
            text
        } else {
            undecorated(text).1
        };
        if body.is_empty() || !is_strict && text.starts_with("```") {
            continue;
        }
        let body = announced_number(body)
            .filter(|_| !is_strict)
            .unwrap_or(body);
        let row = as_row(body, is_strict);
        let has_width = |wanted| row.as_ref().is_some_and(|row| row.len() as u64 == wanted);
        let is_number = is_digits(body) || body == "-1";

        if rows == height || impossible.is_some() {
            if is_number && !is_strict && impossible.is_some() == (body == "-1") {
                // People repeat their result at the end.
                count = count.or(Some(StatedCount::new(body, number)));
            } else if is_strict
                || is_number
                || has_width(width(height - 1))
                || has_width(width(height))
            {
                return malformed("comes after the end of the answer");
            }
        } else if rows == 0 && count.is_none() && is_number {
            match body {
                "-1" => impossible = Some(number),
                _ => count = Some(StatedCount::new(body, number)),
            }
        } else if is_strict && count.is_none() {
            return malformed("should be the number of pieces");
        } else if let Some(row) = row.as_ref().filter(|_| has_width(width(rows))) {
            let is_capitals = row.starts_with(|c: char| c.is_ascii_uppercase());
            if rows > 0 && is_capitals != in_capitals {
                return malformed("is not in the same case as the rows above it");
            }
            in_capitals = is_capitals;
            take(&row.to_ascii_lowercase());
            rows += 1;
            lines.mark_useful();
        } else if is_strict || rows > 0 || is_number || row.is_some() && count.is_some() {
            let wanted = plural(width(rows), "lower-case letter");
            return malformed(&format!(
                "should be row {} of the board, with {wanted}",
                rows + 1
            ));
        } else {
            prose.get_or_insert(number);
        }
    }
    Ok(match impossible {
        Some(line) => Rows::Impossible(line),
        None if rows == height => Rows::Complete(count),
        None => {
            let (found, first) = (plural(rows, "row"), plural(width(rows), "letter"));
            let reason =
                format!("the answer ends after {found} of {height}: the next should have {first}");
            let remark = prose
                .filter(|_| rows == 0)
                .map(|line| format!("from line {line} on, all was read as prose"));
            Rows::Rejected(Box::new(
                Report::from(Fault::unreadable(None, reason)).remarking(remark),
            ))
        }
    })
}

/// The letters of a line that could be a row. People also write capitals, or spaces between cells.
fn as_row(line: &str, is_strict: bool) -> Option<Cow<'_, str>> {
    let all = |text: &str, test: fn(&u8) -> bool| text.as_bytes().iter().all(test);
    if all(line, |byte| byte.is_ascii_lowercase() || *byte == b'.') {
        return Some(line.into());
    }
    let row: Cow<str> = if words(line).all(|word| word.len() == 1) {
        words(line).collect()
    } else {
        line.into()
    };
    let in_one_case = all(&row, u8::is_ascii_lowercase) || all(&row, u8::is_ascii_uppercase);
    (!is_strict && in_one_case).then_some(row)
}
