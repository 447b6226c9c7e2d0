//! One line or list item, as the values in it and the frame of words around them.
//!
//! `3. Carry hoop 1 off stake A onto stake C!` has the label 3, the fields 1, A and C, and the frame
//! "carry hoop _ off stake _ onto stake _".

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::FxHasher;

use super::vocabulary::{Meaning, meaning};
use crate::check::words::{Kind, is_one_of, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(u64),
    Letter(char),
    /// An index into the names of the lexicon.
    Name(usize),
}

impl Value {
    pub fn is_like(self, other: Value) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    pub fn number(self) -> Option<u64> {
        match self {
            Value::Number(number) => Some(number),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Step,
    Piece,
    From,
    To,
}

#[derive(Clone)]
pub struct Field {
    pub value: Value,
    /// What the words or signs before it say that it is.
    pub cue: Option<Role>,
    pub span: Range<usize>,
    /// How many unknown words and signs stand before it in the record.
    pub unknown_before: usize,
    /// Whether a word for several pieces does.
    pub is_after_several: bool,
}

#[derive(Clone, Default)]
pub struct Record {
    pub text: String,
    /// The number in `3.` or `Step 3:`.
    pub label: Option<(u64, Range<usize>)>,
    pub fields: Vec<Field>,
    /// Hashes of the words and of the signs that are not layout, up to the last field.
    pub frame: Vec<u64>,
    /// Equal for records that are worded alike.
    pub wording: u64,
    /// How many words it has, and how many words and signs are unknown.
    pub words: usize,
    pub unknown: usize,
    pub has_verb: bool,
    pub has_several: bool,
    pub is_negated: bool,
    /// Whether it explains a notation, as "A -> B means …" does.
    pub is_legend: bool,
    /// Whether it has a key such as `target:` and no verb, as the statement of a task does.
    pub names_ends: bool,
}

impl Record {
    pub fn update_wording(&mut self) {
        let mut hasher = FxHasher::default();
        self.frame.hash(&mut hasher);
        for field in &self.fields {
            (std::mem::discriminant(&field.value), field.cue).hash(&mut hasher);
        }
        self.wording = hasher.finish();
    }

    /// Notes that none of its values so far belongs to a single move.
    pub fn make_plan(&mut self) {
        self.has_several = true;
        for field in &mut self.fields {
            field.is_after_several = true;
        }
    }

    pub fn has_cue(&self, role: Role) -> bool {
        self.fields.iter().any(|field| field.cue == Some(role))
    }

    /// How many unknown words and signs follow its last value.
    pub fn unknown_at_end(&self) -> usize {
        self.unknown - self.fields.last().map_or(0, |field| field.unknown_before)
    }

    /// Whether this field has brackets to itself, as the step and the disk have in `[1] 1 3 (2)`.
    pub fn is_bracketed(&self, field: usize) -> bool {
        let span = &self.fields[field].span;
        self.text[..span.start].ends_with(['[', '('])
            && self.text[span.end..].starts_with([']', ')'])
    }

    /// Whether it holds nothing but values and layout.
    pub fn is_bare(&self) -> bool {
        self.words == 0 && self.frame.is_empty()
    }

    /// Whether it introduces what follows.
    pub fn is_heading(&self) -> bool {
        let text = self.text.trim();
        let is_bold =
            text.len() > 4 && text.starts_with("**") && text.ends_with("**") && self.words > 0;
        is_bold || text.starts_with("##") || text.trim_end_matches('*').ends_with(':')
    }

    /// Whether it tells to do something, as "Move it back" does.
    pub fn is_command(&self) -> bool {
        let body = &self.text[self.label.as_ref().map_or(0, |label| label.1.end)..];
        tokens(body)
            .find(|token| token.kind == Kind::Word && meaning(token.text) != Meaning::Filler)
            .is_some_and(|word| {
                is_one_of(
                    word.text,
                    &["move", "put", "undo", "repeat", "reverse", "swap"],
                )
            })
    }

    /// Whether it ends inside brackets that it opened.
    pub fn is_cut_off(&self) -> bool {
        let first = self.fields.first().map_or(0, |field| field.span.start);
        let (before, rest) = self.text.split_at(first);
        !rest.ends_with([']', ')'])
            && before.trim_end().ends_with(['[', '('])
            && !rest.contains([']', ')'])
            && !rest.trim_end().ends_with(',')
    }

    /// The fields that words or an arrow mark as from and to.
    pub fn cued_pair(&self) -> Option<(usize, usize)> {
        cued_pair(&self.fields)
    }
}

pub fn cued_pair(fields: &[Field]) -> Option<(usize, usize)> {
    let all = 0..fields.len();
    let has = |index: usize, cue, like: usize| {
        index != like && fields[index].cue == cue && fields[index].value.is_like(fields[like].value)
    };
    let by_to = all
        .clone()
        .filter(|&to| fields[to].cue == Some(Role::To))
        .find_map(|to| {
            let from = (0..to).rfind(|&from| has(from, Some(Role::From), to));
            let from =
                from.or_else(|| (to..fields.len()).find(|&from| has(from, Some(Role::From), to)));
            Some((
                from.or_else(|| (0..to).rfind(|&from| has(from, None, to)))?,
                to,
            ))
        });
    by_to.or_else(|| {
        let from = all
            .clone()
            .rfind(|&from| fields[from].cue == Some(Role::From))?;
        let to = (from..fields.len()).find(|&to| has(to, None, from));
        Some((
            from,
            to.or_else(|| (0..from).rfind(|&to| has(to, None, from)))?,
        ))
    })
}
