//! Signs that a record which is not read as a move was meant as one, and so must not be skipped.
//!
//! `main` is always a record in the commonest wording of the moves.

use super::columns::Columns;
use super::record::{Record, Role, Value};
use crate::check::move_game::Terms;

/// From and to, if the record is a move like `main` with other words before it.
pub fn places_as_in(main: &Record, columns: Columns, record: &Record) -> Option<(Value, Value)> {
    let (from, to) = columns.from.zip(columns.to)?;
    // A few numbers after a word may be anything.
    let is_telling = !main.is_bare() || main.fields[to].value.number().is_none();
    let is_alike = is_telling
        && record.unknown + record.words > main.unknown + main.words
        && record.fields.len() == main.fields.len()
        && record.fields[from].value.is_like(record.fields[to].value)
        && between(record, from, to) == between(main, from, to)
        && record.fields[from].value != record.fields[to].value;
    is_alike.then(|| (record.fields[from].value, record.fields[to].value))
}

fn between(record: &Record, one: usize, other: usize) -> &str {
    let (first, last) = (
        &record.fields[one.min(other)],
        &record.fields[one.max(other)],
    );
    &record.text[first.span.end..last.span.start]
}

/// Whether a record that names a place is a move whose other place is missing or unknown.
pub fn lacks_a_place(record: &Record, main: Option<&Record>) -> bool {
    let is_half_an_arrow = record.fields.len() == 1
        && record.words <= 1
        && ["->", "=>", "→", "<-", "←"]
            .iter()
            .any(|arrow| record.text.contains(arrow));
    let is_half_a_command = (record.has_cue(Role::From)
        || record.has_cue(Role::To) && record.has_cue(Role::Piece))
        && record.is_command();
    let is_like = |main: &Record| {
        // Among names, an unknown one is a word.
        let has_names = main
            .fields
            .iter()
            .any(|field| matches!(field.value, Value::Name(_)));
        record.fields.len() + 1 == main.fields.len()
            && (has_names || !main.is_bare())
            && (main.words..=main.words + usize::from(has_names)).contains(&record.words)
            && (main.is_bare()
                || main.frame.starts_with(&record.frame)
                    && (record.words == 0 || !record.frame.is_empty()))
    };
    is_half_an_arrow || is_half_a_command || main.is_some_and(is_like)
}

/// Whether it is a piece and two places with one word between them, as a move is in most languages.
pub fn is_piece_and_places(record: &Record, terms: Terms) -> bool {
    let [piece, from, to] = &record.fields[..] else {
        return false;
    };
    piece
        .value
        .number()
        .is_some_and(|piece| Some(piece) <= terms.numbered_pieces)
        && from.value.number().is_none()
        && to.unknown_before == from.unknown_before + 1
        && between(record, 1, 2)
            .trim()
            .chars()
            .all(char::is_alphabetic)
}
