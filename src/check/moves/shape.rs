//! The second step: which records are the moves, and how their values name pieces and places.
//!
//! A program or a model writes every move the same way, so the wording that most records share is that
//! of the moves. A record in another wording is one too if it has only words that are known.

use rustc_hash::FxHashMap;

use super::columns::{Columns, Group, Standing, counts_up};
use super::record::{Record, Role, Value, cued_pair};
use super::vocabulary::{Meaning, meaning};
use crate::check::Options;
use crate::check::move_game::Terms;
use crate::check::words::tokens;
use crate::text::notation::NotationKind;

#[derive(Clone, Default)]
pub struct Shape {
    /// How to read each wording that moves have.
    pub wordings: FxHashMap<u64, Wording>,
    /// A record of the commonest wording of moves.
    pub example: Option<(Record, Columns)>,
}

impl Shape {
    pub fn of_one_wording(example: &Record, columns: Columns) -> Self {
        let wordings = [(
            example.wording,
            Wording {
                columns,
                needs_numbering: false,
            },
        )];
        Self {
            wordings: wordings.into_iter().collect(),
            example: Some((example.clone(), columns)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Wording {
    pub columns: Columns,
    /// Whether only its numbering makes it a move.
    pub needs_numbering: bool,
}

struct Candidate<'a> {
    wording: u64,
    example: &'a Record,
    count: usize,
    columns: Columns,
    others: Vec<(Columns, Standing)>,
    is_cued: bool,
}

impl Candidate<'_> {
    fn place(&self) -> Value {
        self.example.fields[self.columns.last_place()].value
    }

    fn is_plan(&self) -> bool {
        self.example.fields[self.columns.last_place()].is_after_several
    }

    /// Whether a third place follows from and to, as in "From A to C with B as helper", and no piece is named.
    fn names_a_helper(&self) -> bool {
        let [from, to, third, ..] = &self.example.fields[..] else {
            return false;
        };
        self.is_cued
            && self.columns.last_place() == 1
            && third.cue.is_none()
            && third.value.is_like(to.value)
            && ![from.value, to.value].contains(&third.value)
            && self.example.text[to.span.end..third.span.start]
                .split(|c: char| !c.is_alphabetic())
                .any(|word| ["with", "using", "via"].contains(&word))
    }

    /// Whether it reads as a move without help from other records.
    fn is_plain(&self) -> bool {
        let has_both = self.columns.from.is_some() && self.columns.to.is_some();
        let is_sentence = self.example.words > 0 && !self.is_cued && self.example.unknown > 0;
        has_both
            && self.example.fields[self.columns.last_place()].unknown_before == 0
            && !self.is_plan()
            && !is_sentence
    }
}

/// Decides whether labels such as `3:` number the steps. If not, they are values like any other.
pub fn settle_labels(records: &mut [&mut Record]) -> bool {
    let label = |record: &Record| {
        record
            .fields
            .first()
            .filter(|field| field.cue == Some(Role::Step) && record.fields.len() > 1)?
            .value
            .number()
    };
    let labels: Vec<u64> = records.iter().filter_map(|record| label(record)).collect();
    let are_steps = labels == [1] || counts_up(&labels);
    records
        .iter_mut()
        .for_each(|record| apply_labels(record, are_steps));
    are_steps
}

pub fn apply_labels(record: &mut Record, are_steps: bool) {
    let has_more = record.fields.len() > 1;
    if let Some(field) = record
        .fields
        .first_mut()
        .filter(|field| field.cue == Some(Role::Step) && has_more && !are_steps)
    {
        field.cue = None;
        record.update_wording();
    }
}

/// The shape of the records, and the other shapes that they could have.
pub fn infer(
    records: &[&Record],
    has_positions: bool,
    terms: Terms,
    options: &Options,
) -> (Shape, Vec<(Shape, Standing)>) {
    let candidates = candidates(records, terms, options);
    let is_alone = !has_positions
        && records
            .iter()
            .filter(|record| record.words > 0 || record.fields.len() > 1)
            .count()
            == 1;
    let plain: usize = candidates
        .iter()
        .filter(|one| one.is_plain())
        .map(|one| one.count)
        .sum();
    let can_lead = |one: &&Candidate| match one.count {
        1 if has_positions && one.example.names_ends => false,
        _ if one.is_plain() => true,
        1 => {
            is_alone
                && !one.is_plan()
                && one.example.unknown <= 6
                && (one.is_cued || one.example.fields.len() <= 4)
        }
        count => count > plain && (!one.is_plan() || count >= 3 && plain == 0),
    };
    let Some(main) = candidates
        .iter()
        .filter(can_lead)
        .rev()
        .max_by_key(|one| one.count)
    else {
        return (numbered(records, &candidates, Shape::default()), Vec::new());
    };

    let with_columns = |columns: Columns| {
        let mut shape = Shape {
            example: Some((main.example.clone(), columns)),
            ..Shape::default()
        };
        for record in records
            .iter()
            .filter(|record| {
                record.wording != main.wording && is_worded_alike(record, main.example)
            })
            .chain([&main.example])
        {
            shape.wordings.insert(
                record.wording,
                Wording {
                    columns,
                    needs_numbering: false,
                },
            );
        }
        for one in candidates.iter().filter(|one| one.is_plain()) {
            // Among `1 1 3`, the line `1 3` has lost a value.
            let is_damaged = one.example.is_bare()
                && main.example.is_bare()
                && one
                    .example
                    .fields
                    .iter()
                    .filter(|field| field.cue.is_none())
                    .count()
                    != main
                        .example
                        .fields
                        .iter()
                        .filter(|field| field.cue.is_none())
                        .count();
            // Among moves in other words or with other names, a few values on their own are no move.
            let is_stray = !one.is_cued
                && (!one.example.has_verb && !main.is_plain()
                    || !one.place().is_like(main.place()));
            let is_task = one.example.names_ends && !main.example.names_ends
                || one.count == 1 && one.names_a_helper();
            if !is_damaged && !is_stray && !is_task {
                shape.wordings.entry(one.wording).or_insert(Wording {
                    columns: one.columns,
                    needs_numbering: false,
                });
            }
        }
        numbered(records, &candidates, shape)
    };
    let others = main
        .others
        .iter()
        .map(|&(columns, standing)| (with_columns(columns), standing));
    (with_columns(main.columns), others.collect())
}

/// Adds the wordings of a numbered list in which each move is put in other words.
fn numbered(records: &[&Record], candidates: &[Candidate], mut shape: Shape) -> Shape {
    let cued: FxHashMap<u64, &Candidate> = candidates
        .iter()
        .filter(|one| one.is_cued && !one.is_plan())
        .map(|one| (one.wording, one))
        .collect();
    let labelled: Vec<(u64, &Candidate)> = records
        .iter()
        .filter(|record| !record.is_heading())
        .filter_map(|record| Some((record.label.as_ref()?.0, *cued.get(&record.wording)?)))
        .collect();
    for pair in labelled
        .windows(2)
        .filter(|pair| pair[0].0.checked_add(1) == Some(pair[1].0))
    {
        for (_, one) in pair {
            shape.wordings.entry(one.wording).or_insert(Wording {
                columns: one.columns,
                needs_numbering: true,
            });
            shape
                .example
                .get_or_insert_with(|| (one.example.clone(), one.columns));
        }
    }
    shape
}

/// The wordings that could be moves, in order of their first use.
fn candidates<'a>(records: &[&'a Record], terms: Terms, options: &Options) -> Vec<Candidate<'a>> {
    let mut places: FxHashMap<u64, usize> = FxHashMap::default();
    let mut groups: Vec<(u64, Vec<&Record>, Option<&Record>)> = Vec::new();
    for (index, &record) in records.iter().enumerate().filter(|(_, record)| {
        !record.fields.is_empty() && !record.is_negated && !record.is_cut_off()
    }) {
        let wording = record.wording;
        let place = *places.entry(wording).or_insert_with(|| {
            groups.push((
                wording,
                Vec::new(),
                index.checked_sub(1).map(|before| records[before]),
            ));
            groups.len() - 1
        });
        groups[place].1.push(record);
    }
    let is_place_number = |number: u64| match &options.place_names[..] {
        [] => number <= terms.places,
        names => names.contains(&number.to_string()),
    };
    let kind = options.notation.map(|notation| notation.kind);
    let read = |(wording, records, before): (u64, Vec<&'a Record>, Option<&Record>)| {
        let example = records[0];
        let mut fields = example.fields.clone();
        if let Some(header) = before
            .filter(|_| example.cued_pair().is_none())
            .and_then(|before| header(before, fields.len()))
        {
            fields
                .iter_mut()
                .zip(header)
                .for_each(|(field, cue)| field.cue = cue);
        }
        let (count, cued_pair) = (records.len(), cued_pair(&fields));
        let cues = fields.iter().map(|field| field.cue).collect();
        let (columns, others) = Group {
            records,
            cues,
            cued_pair,
            terms,
            kind,
            is_place_number: &is_place_number,
        }
        .read()?;
        let is_cued = cued_pair.is_some() && cued_pair == columns.from.zip(columns.to);
        let is_wanted = kind.is_none_or(|kind| {
            kind == kind_of(example, columns)
                || kind == NotationKind::List && kind_of(example, columns) != NotationKind::Sentence
        });
        is_wanted.then_some(Candidate {
            wording,
            example,
            count,
            columns,
            others,
            is_cued,
        })
    };
    groups.into_iter().filter_map(read).collect()
}

/// The roles of `columns` columns, if this record is the header of their table.
fn header(record: &Record, columns: usize) -> Option<Vec<Option<Role>>> {
    let role = |cell: &str| {
        tokens(cell).find_map(|token| match meaning(token.text) {
            Meaning::From | Meaning::Source => Some(Role::From),
            Meaning::To | Meaning::Target => Some(Role::To),
            Meaning::Piece => Some(Role::Piece),
            Meaning::Step | Meaning::Verb => Some(Role::Step),
            _ => None,
        })
    };
    let has_separators = record.text.contains([',', ';', '|', '\t']);
    let cells = record
        .text
        .split(|c: char| ",;|\t".contains(c) || c == ' ' && !has_separators);
    let roles: Vec<Option<Role>> = cells
        .filter(|cell| !cell.trim().is_empty())
        .map(role)
        .collect();
    let known: Vec<Option<Role>> = roles.iter().copied().filter(Option::is_some).collect();
    let is_header = [Role::From, Role::To]
        .iter()
        .all(|role| known.contains(&Some(*role)))
        && record.fields.iter().all(|field| match field.value {
            Value::Number(_) => false,
            // "From A" speaks of a place, and names no column.
            Value::Letter(_) => field.cue.is_none(),
            Value::Name(_) => true,
        });
    [roles, known]
        .into_iter()
        .find(|roles| is_header && roles.len() == columns)
}

/// Whether the two differ only in a word or two, as "slides" and "jumps" do.
fn is_worded_alike(record: &Record, main: &Record) -> bool {
    let differing = record
        .frame
        .iter()
        .zip(&main.frame)
        .filter(|(a, b)| a != b)
        .count();
    let has_same_fields = record.fields.len() == main.fields.len()
        && record
            .fields
            .iter()
            .zip(&main.fields)
            .all(|(a, b)| a.value.is_like(b.value) && a.cue == b.cue);
    has_same_fields
        && record.frame.len() == main.frame.len()
        && !record.is_negated
        && (differing == 0
            || main.unknown > 0
                && record.has_several == main.has_several
                && differing <= (main.frame.len() / 2).min(2))
}

/// The solver's notation that a move is most like, apart from a list.
pub fn kind_of(record: &Record, columns: Columns) -> NotationKind {
    match columns.piece {
        _ if record.words > 0
            && (record.has_verb || record.unknown > 0 || columns.piece.is_some()) =>
        {
            NotationKind::Sentence
        }
        Some(_) => NotationKind::Triples,
        None => NotationKind::Pairs,
    }
}
