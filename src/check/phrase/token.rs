//! Cuts text into words, numbers and single signs.

use crate::text::template::leading_number;

/// A disk, frog, peg or cell, as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atom {
    Number(u64),
    Letter(char),
}

/// The atom that a token spells, if it does.
pub fn atom(token: &str) -> Option<Atom> {
    let mut characters = token.chars();
    match (
        leading_number(token.as_bytes()),
        characters.next()?,
        characters.next(),
    ) {
        (Some((number, [])), ..) => Some(Atom::Number(number)),
        (_, letter, None) if letter.is_alphabetic() => Some(Atom::Letter(letter)),
        // The colours of the checkers that stand for frogs.
        (_, initial, _) => is_one_of(token, &["red", "blue"]).then_some(Atom::Letter(initial)),
    }
}

/// Splits off a run of letters, a run of digits, or else one character.
pub fn split_token(text: &str) -> Option<(&str, &str)> {
    let first = text.chars().next()?;
    let end = match first {
        '0'..='9' => text.find(|c: char| !c.is_ascii_digit()),
        _ if first.is_alphabetic() => text.find(|c: char| !c.is_alphabetic()),
        _ => Some(first.len_utf8()),
    };
    Some(text.split_at(end.unwrap_or(text.len())))
}

/// The runs of letters.
pub fn letter_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|run| !run.is_empty())
}

pub fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}
