//! The first entries of an answer, and the ways in which they can be read.

use super::columns::{Columns, Standing, counts_up};
use super::entries::{Content, Entry, EntryReader, Run, is_in_run};
use super::layout;
use super::naming::Naming;
use super::pattern::SpacedPattern;
use super::record::{Record, Value};
use super::shape::{self, Shape};
use super::statement::{Reading, Statement};
use crate::check::Options;
use crate::check::move_game::{MoveGame, Terms};
use crate::text::notation::NotationKind;

const BYTES_PER_ENTRY: usize = 64;

pub struct Sample<G: MoveGame> {
    pub entries: Vec<Entry<G>>,
    pub reader: EntryReader<G>,
    /// If the text goes on: how many of its lines are done, and how many pieces of the next.
    pub done: Option<(usize, usize)>,
    pub reading: Reading,
    pub others: Vec<(Reading, Standing)>,
    pub labels_are_steps: bool,
    pub is_list: bool,
    /// Whether the positions are the answer.
    pub plays_positions: bool,
    pub moves: usize,
}

impl<G: MoveGame> Sample<G> {
    pub fn read(start: &G, text: &str, options: &Options) -> Self {
        let sample = Self::with_run(start, text, options, None);
        match sample
            .run(start.terms())
            .filter(|_| options.template.is_none() && !sample.plays_positions)
        {
            Some(run) => Self::with_run(start, text, options, Some(run)),
            None => sample,
        }
    }

    /// Counts the lines from `first_line`, where they were counted from 1.
    pub fn starting_on(mut self, first_line: u64) -> Self {
        self.entries
            .iter_mut()
            .for_each(|entry| entry.line += first_line - 1);
        self
    }

    pub fn holds_an_answer(&self) -> bool {
        self.moves > 0
            || self.plays_positions
                && self
                    .entries
                    .iter()
                    .filter(|entry| matches!(entry.content, Content::Position { .. }))
                    .count()
                    > 1
    }

    fn with_run(start: &G, text: &str, options: &Options, run: Option<Run>) -> Self {
        let mut reader = EntryReader::new(start, text, options, run);
        let (mut entries, mut done, mut last_line) = (Vec::new(), None, 1);
        let mut bytes = 0;
        // Long pieces count for more, so that the sample stays small.
        let is_full = |entries: &[Entry<G>], bytes: usize| {
            entries.len() + bytes / BYTES_PER_ENTRY >= options.tuning.sample_entries
        };
        'lines: for (index, (number, line)) in layout::lines(text, 1).enumerate() {
            last_line = number;

            if is_full(&entries, bytes) {
                done = Some((index, 0));
                break;
            }
            if !reader.read_positions(number, &line, &mut entries) {
                for (pieces, piece) in layout::pieces(&line, &reader.lexicon).enumerate() {
                    if pieces > 0 && is_full(&entries, bytes) {
                        done = Some((index, pieces));
                        break 'lines;
                    }
                    reader.read_piece(number, piece, &mut entries);
                    bytes += piece.len();
                }
            }
        }
        if done.is_none() {
            entries.extend(reader.finish(last_line));
        }

        let positions = entries
            .iter()
            .filter(|entry| matches!(entry.content, Content::Position { .. }))
            .count();
        let mut editable: Vec<&mut Record> = entries
            .iter_mut()
            .filter_map(|entry| match &mut entry.content {
                Content::Record(record) => Some(record),
                _ => None,
            })
            .collect();
        let labels_are_steps = shape::settle_labels(&mut editable);
        let records: Vec<&Record> = editable.into_iter().map(|record| &*record).collect();
        let named_kind = options.notation.map(|notation| notation.kind);
        let shows_positions =
            matches!(named_kind, Some(NotationKind::Words | NotationKind::Towers));
        let (mut shape, other_shapes) = match options.template {
            None if !shows_positions => {
                shape::infer(&records, positions > 3, start.terms(), options)
            }
            _ => Default::default(),
        };
        if run.is_some_and(|run| run.per_move == 1)
            && let Some(&example) = records
                .iter()
                .find(|record| record.is_bare() && record.fields.len() == 1)
        {
            shape = Shape::of_one_wording(
                example,
                Columns {
                    from: Some(0),
                    ..Columns::default()
                },
            );
        }
        let is_list = named_kind == Some(NotationKind::List)
            || shape.example.as_ref().is_some_and(|(record, _)| {
                record
                    .text
                    .trim_start_matches([' ', ','])
                    .starts_with(['[', '{'])
                    && record
                        .text
                        .trim_end_matches([' ', ','])
                        .ends_with([']', '}', '"'])
                    || text.trim_start().starts_with('[') && record.text.contains('(')
            });

        let reading = |shape: Shape| {
            let template = options
                .template
                .as_ref()
                .map(|template| SpacedPattern::new(template, &options.place_names));
            let mut reading = Reading {
                shape,
                naming: Naming::default(),
                template,
                named_kind,
                labels_are_pieces: false,
            };
            let moves: Vec<_> = records
                .iter()
                .filter_map(|&record| Some((record, reading.columns(record)?)))
                .collect();
            reading.naming = Naming::infer(
                &moves,
                start.terms().places,
                is_list,
                &reader.lexicon,
                options,
            );
            (reading, moves.len())
        };
        let (main, mut moves) = reading(shape);
        let mut others: Vec<_> = other_shapes
            .into_iter()
            .map(|(shape, standing)| (reading(shape).0, standing))
            .collect();
        // The rest of a long answer could have shown the first or the last place.
        if main.naming.is_first_place_open
            || (done.is_some() || text.len() >= options.tuning.head_bytes) && named_kind.is_none()
        {
            let mut other = main.clone();
            other.naming.first_place ^= 1;
            others.push((
                other,
                if main.naming.is_first_place_open {
                    Standing::Equal
                } else {
                    Standing::Lesser
                },
            ));
        }
        let labels = records
            .iter()
            .filter(|record| {
                main.columns(record)
                    .is_some_and(|columns| columns.piece.is_none())
            })
            .filter_map(|record| Some(record.label.as_ref()?.0));
        let labels: Vec<u64> = labels.collect();
        let are_odd = labels.len() == moves
            && !counts_up(&labels)
            && labels.windows(2).any(|pair| pair[0] != pair[1]);
        if are_odd && moves >= 3 && start.terms().numbered_pieces.is_some() {
            others.push((
                Reading {
                    labels_are_pieces: true,
                    ..main.clone()
                },
                Standing::Equal,
            ));
        }
        if main.template.is_some() {
            moves = records
                .iter()
                .filter(|record| {
                    matches!(
                        main.statement(record, start, &reader.lexicon),
                        Statement::Move { .. }
                    )
                })
                .count();
        }
        let plays_positions = (named_kind.is_none() || shows_positions)
            && positions > 0
            && (moves == 0 || positions > 2 * moves + 2);
        Self {
            entries,
            reader,
            done,
            reading: main,
            others,
            labels_are_steps,
            is_list,
            plays_positions,
            moves,
        }
    }

    /// Whether the answer is one long run of values, and how many of them make a move.
    fn run(&self, terms: Terms) -> Option<Run> {
        let mut bare: Vec<&Record> = self
            .entries
            .iter()
            .filter_map(|entry| match &entry.content {
                Content::Record(record) if is_in_run(record) => Some(record),
                _ => None,
            })
            .collect();
        // The numbers above a picture of the places are no moves.
        let is_ruler = |record: &Record| {
            record.fields.len() > 3
                && record
                    .fields
                    .iter()
                    .map(|field| field.value)
                    .eq((1..=terms.places).map(Value::Number))
        };
        bare.retain(|record| {
            !is_ruler(record)
                && (terms.numbered_pieces.is_some()
                    || record
                        .fields
                        .iter()
                        .any(|field| field.value.number().is_some()))
        });
        let longest = bare.iter().max_by_key(|record| record.fields.len())?;
        let several = bare.iter().filter(|record| record.fields.len() > 1).count();
        let is_known_from_origin = terms.numbered_pieces.is_none();
        let is_of_one_kind = longest
            .fields
            .iter()
            .all(|field| field.value.is_like(longest.fields[0].value));
        let is_run = match longest.fields.len() {
            1 => is_known_from_origin && bare.len() > 1 && self.moves == 0,
            2 => false,
            3 => is_known_from_origin && several == 1 && self.moves <= 1 && is_of_one_kind,
            4..=6 => {
                several == 1 && self.moves <= 1 && (is_of_one_kind || longest.fields.len() == 6)
            }
            _ => self.moves <= bare.len(),
        };
        let values: Vec<Value> = bare
            .iter()
            .flat_map(|record| &record.fields)
            .map(|field| field.value)
            .collect();
        let misfits = |run: &Run| {
            let moves = &values[usize::from(run.starts_with_count)..];
            let is_wrong = |(index, step): &(usize, &[Value])| match **step {
                [_] => false,
                // Each move ends where the one before it started.
                [_, to] if is_known_from_origin => *index > 0 && to != moves[2 * index - 2],
                [.., from, to] => {
                    from == to
                        || !from.is_like(to)
                        || [from, to]
                            .iter()
                            .any(|value| value.number().is_some_and(|number| number > terms.places))
                }
                [] => true,
            };
            moves
                .chunks_exact(run.per_move)
                .enumerate()
                .filter(is_wrong)
                .count()
        };
        let has_count = |per_move: usize| {
            let is_apart = bare[0].fields.len() == 1 && longest.fields.len() > 1;
            values[0].number().is_some_and(|first| {
                is_apart
                    || first > terms.places.max(terms.numbered_pieces.unwrap_or(0))
                    || first.saturating_mul(per_move as u64) == values.len() as u64 - 1
            })
        };
        let widths: &[usize] = if is_known_from_origin {
            &[2, 1]
        } else {
            &[2, 3]
        };
        let runs = widths.iter().map(|&per_move| Run {
            per_move,
            starts_with_count: has_count(per_move),
        });
        let is_whole = |run: &Run| {
            self.done.is_some()
                || (values.len() - usize::from(run.starts_with_count)).is_multiple_of(run.per_move)
        };
        runs.filter(|run| is_run && (run.per_move == 1 || longest.fields.len() > 1))
            .min_by_key(|run| {
                (
                    misfits(run) * 4 > values.len() / run.per_move,
                    !is_whole(run),
                )
            })
    }
}
