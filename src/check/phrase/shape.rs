//! The grammar of a move in words or signs.
//!
//! Each token becomes one character of a *shape*, and a few shapes are moves:
//! `Move disk 1 from Peg A to Peg C` is `md#f@>@`.
//!
//! | Character | Stands for |
//! | --- | --- |
//! | `#`, `@` | a number, a letter; in a pattern, `?` is either |
//! | `m`, `d`, `f`, `>` | "move", "disk", "from", and "to" or an arrow |
//! | `w` | any other word, which ends the shape |
//! | `:` | a sign of a diagram or a formula |
//! | `x` | any other sign |

use super::decoration::is_quote;
use super::token::{Atom, atom, is_one_of, letter_runs, split_token};
use crate::text::is_space;
use crate::text::notation::NotationKind;

/// "Move 1 to peg 3" is left out on purpose: 1 may be a disk or a peg.
const MOVES: &str = "?? ?>? f?>? df?>? m@>@ mf?>? mdf?>? \
    ??? ??>? ?f?>? m?f?>? ?mf?>? d??>? d?f?>? d?mf?>? md??>? md?f?>?";
const LONGEST: usize = 16;

const VERBS: &[&str] = &[
    "move", "moves", "slide", "slides", "jump", "jumps", "hop", "hops",
];
const PIECES: &[&str] = &["disk", "disc", "frog", "toad", "checker"];
const PLACES: &[&str] = &["peg", "rod", "pole", "tower", "cell", "position", "square"];
const SIZES: &[&str] = &[
    "top", "small", "smaller", "smallest", "medium", "middle", "large", "larger", "largest",
];
const FILLERS: &[&str] = &[
    "the", "first", "then", "next", "now", "and", "finally", "lastly", "back", "we", "so", "okay",
];

#[derive(Default)]
pub struct Shape {
    characters: String,
    pub atoms: Vec<Atom>,
    has_words: bool,
    /// Whether nothing follows what the shape covers.
    is_whole: bool,
}

impl Shape {
    pub fn of(mut text: &str) -> Self {
        let mut shape = Self::default();
        while shape.characters.len() < LONGEST
            && !shape.characters.ends_with('w')
            && let Some((token, rest)) = split_token(text)
        {
            let character = shape.character(token, rest);
            // `-->` is one arrow.
            shape
                .characters
                .extend(character.filter(|&new| new != '>' || !shape.characters.ends_with('>')));
            text = rest;
        }
        Self {
            is_whole: text.is_empty(),
            ..shape
        }
    }

    /// The form of the move, if it is one.
    pub fn form(&self) -> Option<NotationKind> {
        let is_move = MOVES.split(' ').any(|pattern| {
            pattern.len() == self.characters.len() && agree(pattern, &self.characters)
        });
        is_move.then(|| match self.atoms.len() {
            _ if self.characters.contains(['m', 'd']) => NotationKind::Sentence,
            2 => NotationKind::Pairs,
            _ => NotationKind::Triples,
        })
    }

    pub fn is_prose(&self) -> bool {
        let shape = &self.characters;
        let is_meant =
            shape.starts_with("md#f") || shape.starts_with("md#>") && !shape.contains('w');
        !is_meant && (self.has_words || shape.contains(':'))
    }

    /// Whether more text could make it a move. Its last word may be a fragment.
    pub fn is_cut_short(&self) -> bool {
        let start = self.characters.trim_end_matches('w');
        self.is_whole
            && MOVES
                .split(' ')
                .any(|pattern| pattern.len() > start.len() && agree(pattern, start))
    }

    fn character(&mut self, token: &str, rest: &str) -> Option<char> {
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
            let meanings = [
                (VERBS, 'm'),
                (PIECES, 'd'),
                (&["from"], 'f'),
                (&["to", "onto"], '>'),
            ];
            let meaning = meanings
                .into_iter()
                .find(|(words, _)| is_one_of(token, words));
            let is_skipped = || {
                [PLACES, SIZES, FILLERS]
                    .iter()
                    .any(|words| is_one_of(token, words))
            };
            return meaning
                .map(|(_, character)| character)
                .or_else(|| (!is_skipped()).then_some('w'));
        }
        match first {
            // A minus sign, as opposed to the dash in `1-3`.
            '-' if self.characters.is_empty() => Some('x'),
            '-' | '–' | '—' | '>' | '→' | '⇒' | '⟶' | '➔' => Some('>'),
            '=' if rest.starts_with('>') => None,
            ':' if self.characters.ends_with("d#") => None,
            ':' | '=' | '[' | '{' => Some(':'),
            ',' | '|' | '(' | ')' | '*' | '#' => None,
            _ => (!is_space(first) && !is_quote(first)).then_some('x'),
        }
    }
}

/// Whether the shorter of a pattern and a shape matches the start of the other.
fn agree(pattern: &str, shape: &str) -> bool {
    pattern
        .bytes()
        .zip(shape.bytes())
        .all(|(wanted, found)| wanted == found || wanted == b'?' && b"#@".contains(&found))
}

/// Whether the words "disk", "from" and "to" come in that order, or an arrow follows "disk".
pub fn mentions_a_move(text: &str) -> bool {
    let mut words = letter_runs(text);
    words.any(|word| is_one_of(word, PIECES))
        && (text.contains("->")
            || text.contains('→')
            || ["from", "to"]
                .iter()
                .all(|wanted| words.any(|word| is_one_of(word, &[wanted]))))
}

/// Whether text after a move has words, but none that could state another move.
pub fn is_remark(text: &str) -> bool {
    let may_state_a_move =
        |word| is_one_of(word, VERBS) || is_one_of(word, &["from", "to", "onto"]);
    letter_runs(text).any(|word| word.len() > 2)
        && !letter_runs(text).any(may_state_a_move)
        && !text.contains(['>', '→'])
}
