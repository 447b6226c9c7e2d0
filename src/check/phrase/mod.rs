//! Makes sense of one line of an answer, as people and language models write it.

mod decoration;
mod shape;
mod token;

pub use decoration::{announced_number, is_quote, starts_with_ellipsis, undecorated};
pub use token::{Atom, atom, split_token};

use crate::text::notation::NotationKind;
use crate::text::number::is_digits;
use crate::text::template::RawMove;
use shape::Shape;

#[derive(Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Nothing but layout or a comment.
    Blank,
    Prose,
    /// Prose that speaks of moving one disk, and so may be meant as a move.
    Mention,
    /// `...`
    Ellipsis,
    /// A number on its own.
    Count,
    Moves(NotationKind, Vec<RawMove>),
    /// The start of a move.
    CutShort,
    /// Meant as a move, but unreadable for this reason.
    Garbled(&'static str),
}

pub struct Phrase<'a> {
    /// The number that the line was given, as in `3.` or `Step 3:`.
    pub label: Option<u64>,
    /// The line without its decoration.
    pub body: &'a str,
    pub meaning: Meaning,
}

pub const NO_MOVE: &str = "cannot be read as a move";

impl<'a> Phrase<'a> {
    pub fn read(line: &'a str, notations: &Atoms) -> Self {
        let (label, body) = undecorated(line);
        let is_fence = line.starts_with("```") && !line.ends_with("```");
        let meaning = if starts_with_ellipsis(body) || starts_with_ellipsis(line) {
            Meaning::Ellipsis
        } else if is_fence || !body.contains(char::is_alphanumeric) {
            Meaning::Blank
        } else if line.contains('\x1b') {
            Meaning::Garbled("holds terminal colour codes")
        } else if label.is_none() && is_digits(body) {
            Meaning::Count
        } else {
            match one_move(body, notations) {
                found @ Meaning::Moves(..) => found,
                other => moves_among_words(body, notations).unwrap_or(other),
            }
        };
        Self {
            label,
            body,
            meaning,
        }
    }

    /// A line that is known to state no move by itself.
    pub fn prose(line: &'a str) -> Self {
        Self {
            label: None,
            body: line,
            meaning: prose_or_mention(line),
        }
    }
}

fn prose_or_mention(text: &str) -> Meaning {
    if shape::mentions_a_move(text) {
        Meaning::Mention
    } else {
        Meaning::Prose
    }
}

fn one_move(body: &str, notations: &Atoms) -> Meaning {
    let shape = Shape::of(body);
    if let Some(form) = shape.form() {
        resolve(&shape.atoms, 1, notations)
            .map_or_else(Meaning::Garbled, |step| Meaning::Moves(form, vec![step]))
    } else if shape.is_prose() {
        prose_or_mention(body)
    } else if shape.is_cut_short() {
        Meaning::CutShort
    } else {
        Meaning::Garbled(NO_MOVE)
    }
}

/// Several moves on one line, perhaps after a heading, or one that a remark follows.
fn moves_among_words(body: &str, notations: &Atoms) -> Option<Meaning> {
    let moves_in = |text: &str| {
        let separator = [";", ". ", "),", ","]
            .into_iter()
            .find(|separator| text.contains(separator));
        let (mut form, mut moves) = (NotationKind::Pairs, Vec::new());
        for part in text.split(separator.unwrap_or(";")) {
            let Meaning::Moves(part_form, step) = one_move(part, notations) else {
                return None;
            };
            form = part_form;
            moves.extend(step);
        }
        Some(Meaning::Moves(form, moves))
    };
    let before_remark = |text: &str| {
        let (sentence, remark) = [", ", ". ", " - ", " – ", " — "]
            .into_iter()
            .find_map(|mark| text.rsplit_once(mark))?;
        let meaning = one_move(sentence, notations);
        (matches!(meaning, Meaning::Moves(NotationKind::Sentence, _)) && shape::is_remark(remark))
            .then_some(meaning)
    };
    let mut texts = [Some(body), decoration::after_heading(body)]
        .into_iter()
        .flatten();
    texts.find_map(|text| moves_in(text).or_else(|| before_remark(text)))
}

/// Turns two or three atoms into a move, where the first peg or cell has the number `base`.
pub fn resolve(atoms: &[Atom], base: u64, notations: &Atoms) -> Result<RawMove, &'static str> {
    let place = |atom| match atom {
        Atom::Number(number) => number
            .checked_sub(base)
            .ok_or("has a 0, but outside a list, places count from 1"),
        Atom::Letter(letter) => (notations.lettered_place)(letter).ok_or(NO_MOVE),
    };
    let (piece, from, to) = match *atoms {
        [from, to] => (None, from, to),
        [piece, from, to] => (Some((notations.piece)(piece).ok_or(NO_MOVE)?), from, to),
        _ => return Err(NO_MOVE),
    };
    if std::mem::discriminant(&from) != std::mem::discriminant(&to) {
        return Err("mixes a letter and a number");
    }
    Ok(RawMove {
        piece,
        from: place(from)?,
        to: place(to)?,
    })
}

/// How a puzzle reads its pieces and places.
pub struct Atoms {
    pub piece: fn(Atom) -> Option<u64>,
    pub lettered_place: fn(char) -> Option<u64>,
}
