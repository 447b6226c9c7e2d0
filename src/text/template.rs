//! The text of one move, as a template that both writes and reads it.

use super::quoted;

/// A move, as text states it. Places count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RawMove {
    /// What moves, where the text gives it.
    pub piece: Option<u64>,
    pub from: u64,
    pub to: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Piece,
    From,
    To,
}

/// What a placeholder stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// The number of the move.
    Step,
    /// A value plus this offset.
    Number(Slot, u64),
    /// The letter that a value picks.
    Letter(Slot, &'static [u8]),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} in the template is no placeholder: use {known}, and {{{{ or }}}} for a brace", quoted(.written))]
pub struct UnknownPlaceholder {
    written: String,
    known: String,
}

pub type Placeholders = [(&'static str, Field)];

/// Each field with the text before it, and then the closing text.
#[derive(Clone, Debug)]
pub struct Template {
    fields: Vec<(Vec<u8>, Field)>,
    end: Vec<u8>,
}

impl RawMove {
    #[inline]
    fn get(self, slot: Slot) -> u64 {
        match slot {
            Slot::Piece => self.piece.unwrap_or_default(),
            Slot::From => self.from,
            Slot::To => self.to,
        }
    }

    fn set(&mut self, slot: Slot, value: u64) {
        match slot {
            Slot::Piece => self.piece = Some(value),
            Slot::From => self.from = value,
            Slot::To => self.to = value,
        }
    }
}

impl Template {
    /// Reads text such as `{from} -> {to}`, in which `{{` and `}}` stand for braces.
    pub fn parse(mut text: &str, placeholders: &Placeholders) -> Result<Self, UnknownPlaceholder> {
        let (mut fields, mut literal) = (Vec::new(), Vec::new());
        while let Some(at) = text.find(['{', '}']) {
            literal.extend(text[..at].bytes());
            text = &text[at..];
            if text.starts_with("{{") || text.starts_with("}}") {
                literal.push(text.as_bytes()[0]);
                text = &text[2..];
                continue;
            }
            let (written, rest) = text.split_at(text.find('}').map_or(text.len(), |end| end + 1));
            let Some(&(_, field)) = placeholders.iter().find(|(name, _)| *name == written) else {
                let names: Vec<&str> = placeholders.iter().map(|&(name, _)| name).collect();
                return Err(UnknownPlaceholder {
                    written: written.to_owned(),
                    known: names.join(", "),
                });
            };
            fields.push((std::mem::take(&mut literal), field));
            text = rest;
        }
        literal.extend(text.bytes());
        Ok(Self {
            fields,
            end: literal,
        })
    }

    /// The same with a line break at the end.
    pub fn into_line(mut self) -> Self {
        self.end.push(b'\n');
        self
    }

    pub fn numbers_steps(&self) -> bool {
        self.fields
            .iter()
            .any(|(_, field)| matches!(field, Field::Step))
    }

    /// Appends `step`, whose number has the decimal digits `number`, and tells `mark` where in
    /// `text` each field ends.
    #[inline]
    pub fn write(
        &self,
        step: RawMove,
        number: &[u8],
        text: &mut Vec<u8>,
        mut mark: impl FnMut(Field, usize),
    ) {
        for (before, field) in &self.fields {
            append(before, text);
            match *field {
                Field::Step => text.extend_from_slice(number),
                Field::Number(slot, offset) => {
                    text.extend_from_slice(
                        itoa::Buffer::new()
                            .format(step.get(slot) + offset)
                            .as_bytes(),
                    );
                }
                Field::Letter(slot, letters) => text.push(letters[step.get(slot) as usize]),
            }
            mark(*field, text.len());
        }
        append(&self.end, text);
    }

    /// Reads a move from the start of `text`, if it is written exactly so, and gives what follows.
    // Left as a call, it takes half of the checker's time, in handing back its result.
    #[inline(always)]
    pub fn read<'a>(&self, mut text: &'a [u8]) -> Option<(RawMove, &'a [u8])> {
        let mut step = RawMove::default();
        for (before, field) in &self.fields {
            text = skip(before, text)?;
            match *field {
                Field::Step => return None,
                Field::Number(slot, offset) => {
                    let value;
                    (value, text) = leading_number(text)?;
                    step.set(slot, value.checked_sub(offset)?);
                }
                Field::Letter(slot, letters) => {
                    let letter;
                    (letter, text) = text.split_first()?;
                    step.set(
                        slot,
                        letters.iter().position(|known| known == letter)? as u64,
                    );
                }
            }
        }
        Some((step, skip(&self.end, text)?))
    }
}

/// `extend_from_slice`, without its call to `memcpy` for the usual space or line break.
#[inline]
fn append(literal: &[u8], text: &mut Vec<u8>) {
    match *literal {
        [] => {}
        [byte] => text.push(byte),
        _ => text.extend_from_slice(literal),
    }
}

/// `strip_prefix` without its call to `memcmp`, which costs more than the byte or two compared.
#[inline]
fn skip<'a>(expected: &[u8], text: &'a [u8]) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(expected.len())?;
    start
        .iter()
        .zip(expected)
        .all(|(a, b)| a == b)
        .then_some(rest)
}

/// The number that `text` starts with, and what follows it. One too large for any puzzle saturates.
#[inline]
pub fn leading_number(text: &[u8]) -> Option<(u64, &[u8])> {
    let (first, mut rest) = text
        .split_first()
        .filter(|(first, _)| first.is_ascii_digit())?;
    let mut value = u64::from(first - b'0');
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        value = value
            .saturating_mul(10)
            .saturating_add((digit - b'0').into());
        rest = after;
    }
    Some((value, rest))
}
