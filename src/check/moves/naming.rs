//! How the values of an answer's moves name pieces and places.

use super::columns::Columns;
use super::lexicon::Lexicon;
use super::record::{Record, Value};
use crate::check::Options;
use crate::check::move_game::{MoveGame, Written};
use crate::text::notation::NotationKind;

#[derive(Clone, Default)]
pub struct Naming {
    /// The number of the first place.
    pub first_place: u64,
    /// Whether the text leaves that open.
    pub is_first_place_open: bool,
    /// What the number of a piece lacks, if they count from 0.
    pub piece_offset: u64,
    /// The names that the user gave the places, in lower case.
    given: Vec<String>,
    place_names: Vec<String>,
    piece_names: Vec<String>,
}

fn name(value: Value, lexicon: &Lexicon) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Letter(letter) => letter.to_lowercase().collect(),
        Value::Name(index) => lexicon.name(index).to_owned(),
    }
}

impl Naming {
    /// Numbers count from 0 if a 0 appears, from 1 if the last place's number does, and otherwise from
    /// 0 in a list only.
    pub fn infer(
        moves: &[(&Record, Columns)],
        places: u64,
        is_list: bool,
        lexicon: &Lexicon,
        options: &Options,
    ) -> Self {
        let (mut places_used, mut pieces_used) = (Vec::with_capacity(2 * moves.len()), Vec::new());
        for (record, columns) in moves {
            let value = |index: Option<usize>| index.map(|index| record.fields[index].value);
            places_used.extend(value(columns.from));
            places_used.extend(value(columns.to));
            pieces_used.extend(value(columns.piece));
        }
        let (place_values, piece_values) = (
            || places_used.iter().copied(),
            || pieces_used.iter().copied(),
        );
        let names = |values: &mut dyn Iterator<Item = Value>| {
            let mut distinct = Vec::new();
            values
                .filter(|value| value.number().is_none())
                .for_each(|value| {
                    if !distinct.contains(&value) {
                        distinct.push(value)
                    }
                });
            let mut names: Vec<String> = distinct
                .into_iter()
                .map(|value| name(value, lexicon))
                .collect();
            names.sort();
            names.dedup();
            names
        };
        let has = |number| place_values().any(|value| value == Value::Number(number));
        let stated = match options.notation {
            Some(notation) => Some(u64::from(notation.kind != NotationKind::List)),
            None if has(0) => Some(0),
            None => has(places).then_some(1),
        };
        let is_worded = moves.iter().all(|(record, _)| record.words > 0)
            && !is_list
            && options.notation.is_none();
        let is_solvers_list = moves
            .iter()
            .all(|(record, columns)| record.is_bare() && columns.piece.is_some());
        Self {
            first_place: stated.unwrap_or(u64::from(!is_list)),
            is_first_place_open: stated.is_none() && is_list && !is_solvers_list,
            piece_offset: u64::from(
                is_worded && piece_values().any(|value| value == Value::Number(0)),
            ),
            given: options
                .place_names
                .iter()
                .map(|name| name.to_lowercase())
                .collect(),
            place_names: names(&mut place_values()),
            piece_names: names(&mut piece_values()),
        }
    }

    /// `None` if the value names no place in a way that is known. A place past the last is no failure to read.
    pub fn place<G: MoveGame>(&self, value: Value, game: &G, lexicon: &Lexicon) -> Option<u64> {
        match value {
            _ if !self.given.is_empty() => {
                let name = name(value, lexicon);
                self.given
                    .iter()
                    .position(|given| *given == name)
                    .map(|index| index as u64)
            }
            Value::Number(number) => number.checked_sub(self.first_place),
            _ => game.place_named(&name(value, lexicon), &self.place_names),
        }
    }

    /// The move in a record, or the value that names no place.
    pub fn written<G: MoveGame>(
        &self,
        record: &Record,
        columns: Columns,
        game: &G,
        lexicon: &Lexicon,
    ) -> Result<Written, Value> {
        let value = |index: Option<usize>| index.map(|index| record.fields[index].value);
        let place = |index| {
            value(index)
                .map(|value| self.place(value, game, lexicon).ok_or(value))
                .transpose()
        };
        let piece = value(columns.piece).and_then(|value| match value {
            Value::Number(number) => Some(number.saturating_add(self.piece_offset)),
            _ => game.piece_named(&name(value, lexicon), &self.piece_names),
        });
        Ok(Written {
            piece,
            from: place(columns.from)?,
            to: place(columns.to)?,
        })
    }

    /// Whether a single letter is the place of that rank in the alphabet.
    pub fn has_plain_letters<G: MoveGame>(&self, game: &G) -> bool {
        self.given.is_empty() && game.place_named("a", &self.place_names) == Some(0)
    }

    pub fn has_plain_numbers(&self) -> bool {
        self.given.is_empty()
    }
}
