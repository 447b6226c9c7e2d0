//! What each record says, once the shape of the moves is known.

use super::columns::Columns;
use super::lexicon::Lexicon;
use super::likeness;
use super::naming::Naming;
use super::pattern::SpacedPattern;
use super::record::{Record, Role, Value};
use super::shape::{Shape, kind_of};
use crate::check::move_game::{MoveGame, Written};
use crate::check::{count, denial};
use crate::text::notation::NotationKind;

pub const NO_MOVE: &str = "cannot be read as a move";

#[derive(Clone, Copy)]
pub enum Statement<'a> {
    Move {
        written: Written,
        label: Option<u64>,
        /// Whether it is a move wherever it stands, and not only within a numbered list.
        is_sure: bool,
    },
    Count(&'a str),
    /// Says that there is no solution.
    Denial,
    /// Meant as a move, but unreadable for this reason.
    Garbled(&'static str),
    /// Part of a move, as where the text breaks off.
    Fragment {
        /// Whether it can hardly be anything else.
        is_sure: bool,
    },
    /// Words that name these two places, and are not read as a move.
    Mention {
        places: (u64, u64),
        /// Whether one is said to be from, and the other to.
        is_cued: bool,
    },
    Prose,
    /// A label or layout alone.
    Nothing,
}

/// One way to read the records of an answer.
#[derive(Clone)]
pub struct Reading {
    pub shape: Shape,
    pub naming: Naming,
    /// The user's template, which alone says what a move is.
    pub template: Option<SpacedPattern>,
    pub named_kind: Option<NotationKind>,
    /// Whether labels such as `2.` are the pieces, and number no steps.
    pub labels_are_pieces: bool,
}

impl Reading {
    pub fn columns(&self, record: &Record) -> Option<Columns> {
        let wording = self.shape.wordings.get(&record.wording)?;
        let is_move = !record.is_negated
            && !record.is_cut_off()
            && (record.label.is_some() || !wording.needs_numbering);
        is_move.then_some(wording.columns)
    }

    pub fn statement<'a, G: MoveGame>(
        &self,
        record: &'a Record,
        game: &G,
        lexicon: &Lexicon,
    ) -> Statement<'a> {
        if record.text.contains('\x1b') {
            return Statement::Garbled("holds terminal colour codes");
        }
        if let Some((written, label, _)) = self
            .template
            .as_ref()
            .and_then(|template| template.read(&record.text))
            .filter(|(.., rest)| rest.trim().is_empty())
        {
            return Statement::Move {
                written,
                label,
                is_sure: true,
            };
        }
        if let Some(columns) = self.columns(record) {
            let step = columns
                .step
                .and_then(|index| record.fields[index].value.number());
            return match self.naming.written(record, columns, game, lexicon) {
                Ok(written) if self.labels_are_pieces => Statement::Move {
                    written: Written {
                        piece: record.label.as_ref().map(|label| label.0),
                        ..written
                    },
                    label: None,
                    is_sure: true,
                },
                Ok(written) => Statement::Move {
                    written,
                    label: step.or(record.label.as_ref().map(|label| label.0)),
                    is_sure: !self.shape.wordings[&record.wording].needs_numbering,
                },
                Err(Value::Number(0)) => {
                    Statement::Garbled("has a 0, but in this notation places count from 1")
                }
                Err(_) => Statement::Garbled(
                    "names a place in a way that is not known: give the names, in order, with --peg-names",
                ),
            };
        }
        if let Some(digits) =
            count::stated(&record.text).filter(|digits| *digits != "-1" && record.label.is_none())
        {
            return Statement::Count(digits);
        }
        if denial::is_denial(&record.text) {
            return Statement::Denial;
        }
        self.other_than_move(record, game, lexicon)
    }

    fn other_than_move<G: MoveGame>(
        &self,
        record: &Record,
        game: &G,
        lexicon: &Lexicon,
    ) -> Statement<'static> {
        let terms = game.terms();
        let place = |value| {
            self.naming
                .place(value, game, lexicon)
                .filter(|&place| place < terms.places)
        };
        let main = self.shape.example.as_ref();
        let main_value = main
            .and_then(|(record, columns)| Some(record.fields[columns.from.or(columns.to)?].value));
        let is_like_main = |value: Value| match (value, main_value) {
            (Value::Letter(letter), Some(Value::Letter(main))) => {
                letter.is_uppercase() == main.is_uppercase()
            }
            (_, Some(main)) => value.is_like(main),
            (_, None) => !matches!(value, Value::Letter('a')),
        };
        let is_free = |cue| {
            !matches!(cue, Some(Role::Step))
                && (cue != Some(Role::Piece) || terms.numbered_pieces.is_none())
        };
        let named: Vec<u64> = record
            .fields
            .iter()
            .filter(|field| is_free(field.cue) && is_like_main(field.value))
            .filter_map(|field| place(field.value))
            .collect();
        let shared_words = main.map_or(0, |(main, _)| {
            main.frame
                .iter()
                .filter(|word| record.frame.contains(word))
                .count()
        });
        let is_worded_like_main =
            main.is_some_and(|(main, _)| main.unknown > 0 && 2 * shared_words > main.frame.len());
        let cued = record.cued_pair().map(|(from, to)| {
            [from, to].map(|index| place(record.fields[index].value).unwrap_or(u64::MAX))
        });

        let is_last_item = record.text.trim_start().starts_with(',') && record.text.contains(']');
        if record.fields.is_empty() {
            return match (record.words, record.unknown) {
                (1, _) if is_last_item && !record.text.contains(['[', ':']) => {
                    Statement::Garbled(NO_MOVE)
                }
                (0, 1) if record.text.trim().parse::<f64>().is_ok() => {
                    Statement::Garbled("is no whole number")
                }
                (0, _) => Statement::Nothing,
                _ => Statement::Prose,
            };
        }
        // The line under a picture of the pegs.
        if record.is_bare()
            && named.len() == record.fields.len()
            && named.iter().copied().eq(0..terms.places)
            && main_value.is_some_and(|value| value.number().is_none())
        {
            return Statement::Nothing;
        }
        let may_be_a_move = !record.has_several && !record.is_heading() && !record.is_negated;
        if cued.is_none() && may_be_a_move {
            let pair =
                main.and_then(|(main, columns)| likeness::places_as_in(main, *columns, record));
            if let Some((from, to)) = pair.and_then(|(from, to)| place(from).zip(place(to))) {
                return Statement::Mention {
                    places: (from, to),
                    is_cued: true,
                };
            }
            if !named.is_empty() && likeness::lacks_a_place(record, main.map(|(main, _)| main)) {
                // "Move disk 3 to C once it is free" may only state an aim.
                let is_aim = record.unknown_at_end() >= 2 && !record.has_cue(Role::From);
                return Statement::Fragment { is_sure: !is_aim };
            }
        }
        let is_main_with_signs = record.words == 0
            && main.is_some_and(|(main, _)| {
                main.fields.len() == record.fields.len()
                    && main
                        .fields
                        .iter()
                        .zip(&record.fields)
                        .all(|(a, b)| a.value.is_like(b.value))
            });
        let is_meant = record.unknown == 0
            || is_main_with_signs
            || is_worded_like_main
                && record.unknown <= main.map_or(0, |(main, _)| main.unknown + 1);
        if is_meant && !record.names_ends && may_be_a_move {
            let is_other_notation =
                self.named_kind.is_some() && record.fields.len() >= 2 && !record.is_cut_off();
            let is_sentence = kind_of(record, Columns::default()) == NotationKind::Sentence
                || self.named_kind == Some(NotationKind::Sentence);
            match cued {
                Some([from, to])
                    if is_other_notation && is_sentence
                        || self.template.is_some() && record.words > 0 =>
                {
                    return Statement::Mention {
                        places: (from, to),
                        is_cued: true,
                    };
                }
                _ if is_other_notation && !is_sentence => {
                    return Statement::Garbled("is in another notation");
                }
                Some(_)
                    if !record.is_cut_off()
                        && self.template.is_none()
                        && self.named_kind.is_none() =>
                {
                    return Statement::Garbled(NO_MOVE);
                }
                _ if record.is_bare() && is_last_item => {
                    return Statement::Garbled(NO_MOVE);
                }
                _ if record.words == 0
                    || record.has_verb
                    || is_worded_like_main
                    || record.fields.len() > 1 =>
                {
                    return Statement::Fragment { is_sure: false };
                }
                _ => {}
            }
        }
        match (cued, &named[..]) {
            (Some([from, to]), _) if from.min(to) < u64::MAX => Statement::Mention {
                places: (from, to),
                is_cued: true,
            },
            (_, &[from, to, ..]) => Statement::Mention {
                places: (from, to),
                is_cued: is_worded_like_main || likeness::is_piece_and_places(record, terms),
            },
            _ => Statement::Prose,
        }
    }
}
