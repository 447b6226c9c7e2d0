//! Reads moves whose exact text is known, which is many times faster than finding their shape.

use super::columns::Columns;
use super::naming::Naming;
use super::record::{Record, Role, Value};
use crate::check::move_game::Written;
use crate::check::words::{leading_number, tokens};
use crate::text::is_space;
use crate::text::template::{Field, Slot, Template};

/// In the order of their discriminants.
const ROLES: [Role; 4] = [Role::Step, Role::Piece, Role::From, Role::To];
const CAPITALS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SMALL_LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy, PartialEq)]
enum Blank {
    /// A number, which is the value plus this offset.
    Number(Role, i64),
    /// A letter, whose place among these is the value.
    Letter(Role, &'static [u8]),
}

/// A move, and the number of its step if the text has one.
#[derive(Clone, Copy, Default)]
pub struct Found {
    pub written: Written,
    pub step: Option<u64>,
}

impl Found {
    #[inline(always)]
    fn value(&mut self, role: Role) -> &mut Option<u64> {
        match role {
            Role::Step => &mut self.step,
            Role::Piece => &mut self.written.piece,
            Role::From => &mut self.written.from,
            Role::To => &mut self.written.to,
        }
    }
}

impl Blank {
    #[inline(always)]
    fn read(self, text: &[u8]) -> Option<(Role, u64, &[u8])> {
        match self {
            Blank::Number(role, offset) => {
                let (number, rest) = leading_number(text)?;
                Some((role, number.checked_add_signed(-offset)?, rest))
            }
            Blank::Letter(role, letters) => {
                let (letter, rest) = text.split_first()?;
                Some((
                    role,
                    letters.iter().position(|known| known == letter)? as u64,
                    rest,
                ))
            }
        }
    }
}

fn blanks(template: &Template) -> impl Iterator<Item = (&[u8], Blank)> {
    let role = |slot| match slot {
        Slot::Piece => Role::Piece,
        Slot::From => Role::From,
        Slot::To => Role::To,
    };
    template.fields().map(move |(before, field)| {
        (
            before,
            match field {
                Field::Step => Blank::Number(Role::Step, 0),
                Field::Number(slot, offset) => Blank::Number(role(slot), offset as i64),
                Field::Letter(slot, letters) => Blank::Letter(role(slot), letters),
            },
        )
    })
}

/// The text of a move, byte for byte, with blanks for its values.
#[derive(PartialEq)]
pub struct Pattern {
    steps: Vec<(Literal, Option<Blank>)>,
    /// The value of each role. A blank replaces it, and otherwise the text itself states it, as it does
    /// a peg by its name.
    values: [u64; 4],
    has_value: [bool; 4],
}

/// Up to eight bytes, which are compared at once.
#[derive(Clone, Copy, PartialEq)]
struct Literal {
    bytes: u64,
    mask: u64,
    length: usize,
}

impl Literal {
    fn new(text: &[u8]) -> Self {
        Self {
            bytes: first_bytes(text),
            mask: first_bytes(&[u8::MAX; 8][..text.len()]),
            length: text.len(),
        }
    }

    #[inline(always)]
    fn skip(self, text: &[u8]) -> Option<&[u8]> {
        text.get(self.length..)
            .filter(|_| first_bytes(text) & self.mask == self.bytes)
    }
}

/// The first eight bytes, with zeros for those that are missing.
#[inline(always)]
fn first_bytes(text: &[u8]) -> u64 {
    match text.first_chunk() {
        Some(&bytes) => u64::from_le_bytes(bytes),
        None => text
            .iter()
            .rfold(0, |bytes, &byte| bytes << 8 | u64::from(byte)),
    }
}

impl Pattern {
    /// Each blank comes with the text before it.
    fn new<'a>(
        blanks: impl Iterator<Item = (&'a [u8], Blank)>,
        end: &'a [u8],
        fixed: Written,
    ) -> Self {
        let mut found = Found {
            written: fixed,
            step: None,
        };
        let mut steps = Vec::new();
        for (mut text, blank) in blanks
            .map(|(before, blank)| (before, Some(blank)))
            .chain([(end, None)])
        {
            while let Some((start, rest)) = text
                .split_at_checked(8)
                .filter(|(_, rest)| !rest.is_empty())
            {
                steps.push((Literal::new(start), None));
                text = rest;
            }
            if let Some(Blank::Number(role, _) | Blank::Letter(role, _)) = blank {
                *found.value(role) = Some(0);
            }
            steps.extend(
                (blank.is_some() || !text.is_empty()).then_some((Literal::new(text), blank)),
            );
        }
        let values = ROLES.map(|role| *found.value(role));
        Self {
            steps,
            values: values.map(Option::unwrap_or_default),
            has_value: values.map(|value| value.is_some()),
        }
    }

    pub fn of_template(template: &Template) -> Self {
        Self::new(blanks(template), template.end(), Written::default())
    }

    /// The pattern of `text`, whose only record states the move `written`.
    pub fn of_record(
        text: &str,
        record: &Record,
        columns: Columns,
        written: Written,
        naming: &Naming,
        has_plain_letters: bool,
    ) -> Option<Self> {
        let offset = text.find(&record.text)?;
        let roles = [
            (Role::Step, columns.step),
            (Role::Piece, columns.piece),
            (Role::From, columns.from),
            (Role::To, columns.to),
        ];
        let blank = |(role, index): (Role, Option<usize>)| {
            let field = &record.fields[index?];
            let is_place = matches!(role, Role::From | Role::To);
            let blank = match field.value {
                Value::Number(_)
                    if !record.text[field.span.clone()]
                        .starts_with(|c: char| c.is_ascii_digit()) =>
                {
                    return None;
                }
                Value::Number(_) if is_place => naming
                    .has_plain_numbers()
                    .then_some(Blank::Number(role, naming.first_place as i64))?,
                Value::Number(_) => Blank::Number(
                    role,
                    if role == Role::Piece {
                        -(naming.piece_offset as i64)
                    } else {
                        0
                    },
                ),
                Value::Letter('A'..='Z') if is_place && has_plain_letters => {
                    Blank::Letter(role, CAPITALS)
                }
                Value::Letter('a'..='z') if is_place && has_plain_letters => {
                    Blank::Letter(role, SMALL_LETTERS)
                }
                _ => return None,
            };
            Some((field.span.clone(), blank))
        };
        let label = record
            .label
            .as_ref()
            .filter(|_| columns.step.is_none())
            .map(|(_, span)| (span.clone(), Blank::Number(Role::Step, 0)));
        let mut spans: Vec<_> = roles.into_iter().filter_map(blank).chain(label).collect();
        spans.sort_by_key(|(span, _)| span.start);
        let (bytes, mut done) = (text.as_bytes(), 0);
        let end = spans.last().map_or(0, |(span, _)| offset + span.end);
        let blanks = spans.into_iter().map(|(span, blank)| {
            let start = std::mem::replace(&mut done, offset + span.end);
            (&bytes[start..offset + span.start], blank)
        });
        Some(Self::new(blanks, &bytes[end..], written))
    }

    /// Whether it is the judges' usual line, `1 3`.
    pub fn is_plain_pair(&self) -> bool {
        let first_to_third = Written {
            piece: None,
            from: Some(0),
            to: Some(2),
        };
        self.steps.len() == 2
            && matches!(self.read(b"1 3"), Some((Found { written, step: None }, [])) if written == first_to_third)
    }

    /// Reads a move from the start of `text`, and gives what follows.
    // Left as a call, it takes half of the checker's time, in handing back its result.
    #[inline(always)]
    pub fn read<'a>(&self, mut text: &'a [u8]) -> Option<(Found, &'a [u8])> {
        let mut values = self.values;
        for (literal, blank) in &self.steps {
            text = literal.skip(text)?;
            if let Some(blank) = blank {
                let (role, value, rest) = blank.read(text)?;
                (values[role as usize], text) = (value, rest);
            }
        }
        let value = |role: Role| self.has_value[role as usize].then_some(values[role as usize]);
        let written = Written {
            piece: value(Role::Piece),
            from: value(Role::From),
            to: value(Role::To),
        };
        Some((
            Found {
                written,
                step: value(Role::Step),
            },
            text,
        ))
    }
}

/// A template in which any white space, or none, may stand between two tokens.
#[derive(Clone)]
pub struct SpacedPattern {
    parts: Vec<Part>,
    /// The user's names for the places.
    names: Vec<String>,
}

#[derive(Clone)]
enum Part {
    Token(String),
    Blank(Blank),
    /// A number that another follows at once, as in `{from}{to}`.
    Digit(Blank),
}

impl SpacedPattern {
    pub fn new(template: &Template, names: &[String]) -> Self {
        let literal = |text: &[u8]| {
            tokens(&String::from_utf8_lossy(text))
                .map(|token| Part::Token(token.text.to_owned()))
                .collect::<Vec<_>>()
        };
        let mut parts = Vec::new();
        for (before, blank) in blanks(template) {
            if let (Some(last), [], Blank::Number(..)) = (parts.last_mut(), before, blank)
                && let Part::Blank(number @ Blank::Number(..)) = *last
            {
                *last = Part::Digit(number);
            }
            parts.extend(literal(before));
            parts.push(Part::Blank(blank));
        }
        parts.extend(literal(template.end()));
        Self {
            parts,
            names: names.to_vec(),
        }
    }

    /// Reads a move from the start of `text`, with the number of its step, and gives what follows.
    pub fn read<'a>(&self, mut text: &'a str) -> Option<(Written, Option<u64>, &'a str)> {
        let mut found = Found::default();
        for part in &self.parts {
            text = text.trim_start_matches(is_space);
            let (role, value, length) = match *part {
                Part::Token(ref token) => {
                    text = text.strip_prefix(token.as_str())?;
                    continue;
                }
                Part::Blank(Blank::Number(role, _) | Blank::Letter(role, _))
                | Part::Digit(Blank::Number(role, _))
                    if matches!(role, Role::From | Role::To) && !self.names.is_empty() =>
                {
                    let named = (0..)
                        .zip(&self.names)
                        .filter(|(_, name)| text.starts_with(name.as_str()));
                    named
                        .map(|(place, name)| (role, place, name.len()))
                        .max_by_key(|&(.., length)| length)?
                }
                Part::Blank(blank) => blank
                    .read(text.as_bytes())
                    .map(|(role, value, rest)| (role, value, text.len() - rest.len()))?,
                Part::Digit(blank) => blank
                    .read(text.as_bytes().get(..1)?)
                    .map(|(role, value, _)| (role, value, 1))?,
            };
            // A value that stands twice must be the same.
            if found
                .value(role)
                .replace(value)
                .is_some_and(|earlier| earlier != value)
            {
                return None;
            }
            text = &text[length..];
        }
        Some((found.written, found.step, text))
    }
}
