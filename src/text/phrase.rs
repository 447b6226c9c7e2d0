//! Makes sense of one line of an answer, as people and language models write it.
//!
//! Comments, bullets and line numbers come off first. Each remaining token then becomes one
//! character of a *shape*, and a few shapes are moves: `Move disk 1 from Peg A to Peg C.` is
//! `md#f@>@`.

use super::is_space;
use super::notation::{Dialect, Form};
use super::number::is_digits;
use super::template::{RawMove, leading_number};

/// A disk, frog, peg or cell, as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atom {
    Number(u64),
    Letter(char),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Nothing but layout or a comment.
    Blank,
    Prose,
    /// `...`
    Ellipsis,
    /// A number on its own.
    Count,
    Moves(Form, Vec<RawMove>),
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

pub const NO_MOVE: &str = "is no move";

/// `#` is a number, `@` a letter and `?` either; `m` is "move", `d` "disk", `f` "from", and `>`
/// "to" or an arrow. "Move 1 to peg 3" is left out on purpose: 1 may be a disk or a peg.
const MOVE_SHAPES: [&str; 15] = [
    "??", "?>?", "f?>?", "df?>?", "m@>@", "mf?>?", "mdf?>?", "???", "??>?", "?f?>?", "m?f?>?",
    "d??>?", "d?f?>?", "md??>?", "md?f?>?",
];
const LONGEST_SHAPE: usize = 16;
const FILLERS: [&str; 17] = [
    "peg", "rod", "pole", "tower", "cell", "position", "square", "the", "top", "first", "then",
    "next", "now", "and", "finally", "lastly", "back",
];

pub fn is_quote(character: char) -> bool {
    "'\"`´‘’‚“”„«»".contains(character)
}

impl<'a> Phrase<'a> {
    pub fn read(line: &'a str, dialect: &Dialect) -> Self {
        let (label, body) = undecorated(line);
        let meaning = if ["...", "…", "⋮"]
            .iter()
            .any(|dots| body.trim_start_matches(['(', '[']).starts_with(dots))
        {
            Meaning::Ellipsis
        } else if line.starts_with("```") && !line.ends_with("```")
            || !body.contains(char::is_alphanumeric)
        {
            Meaning::Blank
        } else if line.contains('\x1b') {
            Meaning::Garbled("holds terminal colour codes")
        } else if label.is_none() && is_digits(body) {
            Meaning::Count
        } else {
            match one_move(body, dialect) {
                found @ Meaning::Moves(..) => found,
                other => several_moves(body, dialect).unwrap_or(other),
            }
        };
        Self {
            label,
            body,
            meaning,
        }
    }
}

/// Takes off a comment, a bullet, a line number, emphasis and a closing remark.
pub fn undecorated(line: &str) -> (Option<u64>, &str) {
    let is_decoration = |c: char| is_space(c) || is_quote(c) || c == '*';
    // `disk #1` is no comment.
    let is_number_sign = |at: usize| {
        line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && line[..at].trim_end().ends_with(char::is_lowercase)
    };
    let hash = line
        .match_indices('#')
        .map(|(at, _)| at)
        .find(|&at| !is_number_sign(at));
    let comment = [hash, line.find("//")].into_iter().flatten().min();
    let mut body = line[..comment.unwrap_or(line.len())].trim_start_matches(is_decoration);
    if let Some(rest) = body
        .strip_prefix(['-', '+', '•', '>'])
        .filter(|rest| rest.starts_with(is_space))
    {
        body = rest.trim_start_matches(is_decoration);
    }
    let (label, body) = match split_label(body) {
        Some((label, rest)) => (Some(label), rest),
        None => (None, body),
    };
    let mut body = body.trim_matches(is_decoration);
    if !body.ends_with("..") {
        body = body.trim_end_matches(|c| is_decoration(c) || ".,;!".contains(c));
    }
    if let Some(open) = body.rfind('(').filter(|_| body.ends_with(')')) {
        // Words in brackets are a remark; anything else may be the move itself.
        let has_words = body.as_bytes()[open..]
            .windows(3)
            .any(|run| run.iter().all(u8::is_ascii_alphabetic));
        if open > 0 && has_words {
            body = body[..open].trim_end_matches(|c| is_decoration(c) || c == '.');
        }
    }
    (label, body)
}

fn split_label(text: &str) -> Option<(u64, &str)> {
    let after_word = |word: &str| {
        text.get(..word.len())?
            .eq_ignore_ascii_case(word)
            .then(|| &text[word.len()..])
    };
    let numbered = after_word("step")
        .or_else(|| after_word("move"))
        .map_or(text, |rest| {
            rest.trim_start_matches(|c| is_space(c) || c == '#')
        });
    let (label, rest) = leading_number(numbered.as_bytes())?;
    let rest = numbered[numbered.len() - rest.len()..]
        .trim_start_matches('*')
        .strip_prefix(['.', ')', ':'])?;
    // `7.0` is a number, and `7.` alone a count.
    (!rest.is_empty() && !rest.starts_with(|c: char| c.is_ascii_digit())).then_some((label, rest))
}

fn several_moves(body: &str, dialect: &Dialect) -> Option<Meaning> {
    let separator = if body.contains(';') {
        ";"
    } else if body.contains("),") {
        "),"
    } else {
        ","
    };
    let (mut form, mut moves) = (Form::Pairs, Vec::new());
    for part in body.contains(separator).then(|| body.split(separator))? {
        let Meaning::Moves(part_form, step) = one_move(part, dialect) else {
            return None;
        };
        form = part_form;
        moves.extend(step);
    }
    Some(Meaning::Moves(form, moves))
}

fn one_move(body: &str, dialect: &Dialect) -> Meaning {
    let Tokens {
        shape,
        atoms,
        has_words,
    } = Tokens::read(body);
    let agrees = |pattern: &str| {
        pattern.bytes().zip(shape.bytes()).all(|(wanted, found)| {
            wanted == found || wanted == b'?' && matches!(found, b'#' | b'@')
        })
    };
    if MOVE_SHAPES
        .iter()
        .any(|pattern| pattern.len() == shape.len() && agrees(pattern))
    {
        let form = match atoms.len() {
            _ if has_words && shape.starts_with(['m', 'd']) => Form::Sentence,
            2 => Form::Pairs,
            _ => Form::Triples,
        };
        return resolve(&atoms, 1, dialect)
            .map_or_else(Meaning::Garbled, |step| Meaning::Moves(form, vec![step]));
    }
    let is_meant = shape.starts_with("md#f") || shape.starts_with("md#>") && !shape.contains('w');
    if !is_meant && (has_words || shape.contains(':')) {
        Meaning::Prose
    } else if MOVE_SHAPES
        .iter()
        .any(|pattern| pattern.len() > shape.len() && agrees(pattern))
    {
        Meaning::CutShort
    } else {
        Meaning::Garbled(NO_MOVE)
    }
}

/// Turns two or three atoms into a move, where the first peg or cell has the number `base`.
pub fn resolve(atoms: &[Atom], base: u64, dialect: &Dialect) -> Result<RawMove, &'static str> {
    let place = |atom| match atom {
        Atom::Number(number) => number
            .checked_sub(base)
            .ok_or("has a 0, but outside a list, places count from 1"),
        Atom::Letter(letter) => (dialect.lettered_place)(letter).ok_or(NO_MOVE),
    };
    let (piece, from, to) = match *atoms {
        [from, to] => (None, from, to),
        [piece, from, to] => (Some((dialect.piece)(piece).ok_or(NO_MOVE)?), from, to),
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

/// The atom that a run of letters or of digits spells, if it does.
pub fn atom(token: &str) -> Option<Atom> {
    let mut characters = token.chars();
    match (
        leading_number(token.as_bytes()),
        characters.next()?,
        characters.next(),
    ) {
        (Some((number, [])), ..) => Some(Atom::Number(number)),
        (_, letter, None) if letter.is_alphabetic() => Some(Atom::Letter(letter)),
        _ => None,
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

#[derive(Default)]
struct Tokens {
    /// Besides the characters of [`MOVE_SHAPES`]: `w` is another word, `:` a sign of a diagram or a
    /// formula, and `x` anything else.
    shape: String,
    atoms: Vec<Atom>,
    has_words: bool,
}

impl Tokens {
    fn read(mut text: &str) -> Self {
        let mut tokens = Self::default();
        while tokens.shape.len() < LONGEST_SHAPE
            && !tokens.shape.ends_with('w')
            && let Some((token, rest)) = split_token(text)
        {
            let symbol = tokens.symbol(token, rest);
            // `-->` is one arrow.
            tokens
                .shape
                .extend(symbol.filter(|&symbol| symbol != '>' || !tokens.shape.ends_with('>')));
            text = rest;
        }
        tokens
    }

    fn symbol(&mut self, token: &str, rest: &str) -> Option<char> {
        if let Some(atom) = atom(token) {
            self.atoms.push(atom);
            return Some(if matches!(atom, Atom::Number(_)) {
                '#'
            } else {
                '@'
            });
        }
        let first = token.chars().next()?;
        if first.is_alphabetic() {
            self.has_words = true;
            return match token.to_ascii_lowercase().as_str() {
                "move" => Some('m'),
                "disk" | "disc" | "frog" | "toad" | "checker" => Some('d'),
                "from" => Some('f'),
                "to" | "onto" => Some('>'),
                word => (!FILLERS.contains(&word)).then_some('w'),
            };
        }
        match first {
            // A minus sign, as opposed to the dash in `1-3`.
            '-' if self.shape.is_empty() => Some('x'),
            '-' | '–' | '—' | '>' | '→' | '⇒' | '⟶' | '➔' => Some('>'),
            '=' if rest.starts_with('>') => None,
            ':' if self.shape.ends_with("d#") => None,
            ':' | '=' | '[' | '{' => Some(':'),
            ',' | '|' | '(' | ')' | '*' | '#' => None,
            _ => (!is_space(first) && !is_quote(first)).then_some('x'),
        }
    }
}
