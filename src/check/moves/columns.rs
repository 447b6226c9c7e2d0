//! Which field is which, among records that are worded alike.
//!
//! Words, arrows or a header may say so. Otherwise the two columns that hold places are from and to,
//! one that counts 1, 2, 3 is the step, and one more is the piece.

use super::record::{Record, Role, Value};
use crate::check::move_game::Terms;
use crate::text::notation::NotationKind;

/// The index of the field for each role.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Columns {
    pub step: Option<usize>,
    pub piece: Option<usize>,
    pub from: Option<usize>,
    pub to: Option<usize>,
}

impl Columns {
    pub fn last_place(self) -> usize {
        self.from.max(self.to).unwrap_or(0)
    }
}

/// How another reading of the same text counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It is as likely, so the two must agree.
    Equal,
    /// It is less likely, but if it finds the moves legal, they cannot be called illegal.
    Lesser,
}

/// Records with the same wording.
pub struct Group<'a> {
    pub records: Vec<&'a Record>,
    /// What each field is said to be, by the records' own words or by a header.
    pub cues: Vec<Option<Role>>,
    pub cued_pair: Option<(usize, usize)>,
    pub terms: Terms,
    /// The notation that the user named.
    pub kind: Option<NotationKind>,
    /// Whether a number can be a place.
    pub is_place_number: &'a dyn Fn(u64) -> bool,
}

impl Group<'_> {
    /// The likeliest reading, and the others. `None` if these records cannot be moves.
    pub fn read(&self) -> Option<(Columns, Vec<(Columns, Standing)>)> {
        let count = self.records.len();
        let first = self.records[0];
        // A step, a piece and two places are all that a move has.
        if first.is_bare() && first.fields.len() > 4 && count < 3 {
            return None;
        }
        if let Some(columns) = self.step_and_origin() {
            return Some((columns, Vec::new()));
        }
        let mut pairs = self.possible_pairs();
        let fits = |&pair: &(usize, usize)| {
            first.is_bare() && first.fields.len() <= 3
                || 4 * self.misfits(pair) <= count.max(if count > 2 { 4 } else { 0 })
        };
        pairs.retain(fits);
        let cued = self.cued_pair.filter(|&pair| {
            self.can_be_place(pair.0)
                && (pairs.is_empty() || count < 3 || 2 * self.misfits(pair) <= count)
        });
        let Some((from, to)) = cued.or(pairs.first().copied()) else {
            return Some((self.with_one_place()?, Vec::new()));
        };
        let (columns, mut others) = self.around(from, to)?;
        if cued.is_none() && self.kind.is_none() {
            let swapped = (first.unknown > 0).then_some((to, from));
            let lesser = pairs[1..]
                .iter()
                .copied()
                .filter(|_| count >= 3)
                .take(2)
                .chain(swapped);
            others.extend(
                lesser.filter_map(|(from, to)| Some((self.around(from, to)?.0, Standing::Lesser))),
            );
        }
        Some((columns, others))
    }

    fn column(&self, index: usize) -> impl Iterator<Item = Value> {
        self.records
            .iter()
            .map(move |record| record.fields[index].value)
    }

    fn is_number(&self, index: usize) -> bool {
        self.records[0].fields[index].value.number().is_some()
    }

    fn varies(&self, index: usize) -> bool {
        self.column(index)
            .any(|value| value != self.records[0].fields[index].value)
    }

    fn counts_up(&self, index: usize) -> bool {
        counts_up(
            &self
                .column(index)
                .filter_map(Value::number)
                .collect::<Vec<_>>(),
        )
    }

    fn can_be_place(&self, index: usize) -> bool {
        self.terms.numbered_pieces.is_some() || self.is_number(index)
    }

    /// In how many records these two fields cannot be a move.
    fn misfits(&self, (from, to): (usize, usize)) -> usize {
        let is_place = |value: Value| value.number().is_none_or(self.is_place_number);
        let is_far = |a: Value, b: Value| {
            self.terms.numbered_pieces.is_none()
                && a.number()
                    .zip(b.number())
                    .is_some_and(|(a, b)| a.abs_diff(b) > 2)
        };
        self.column(from)
            .zip(self.column(to))
            .filter(|&(a, b)| a == b || !is_place(a) || !is_place(b) || is_far(a, b))
            .count()
    }

    /// The likeliest first. Of equals, the last two fields win, as in `disk from to`.
    fn possible_pairs(&self) -> Vec<(usize, usize)> {
        let fields = &self.records[0].fields;
        let is_free = |&index: &usize| {
            self.can_be_place(index)
                && !matches!(self.cues[index], Some(Role::Step))
                && (self.cues[index] != Some(Role::Piece) || self.terms.numbered_pieces.is_none())
        };
        let free: Vec<usize> = (0..fields.len().min(8)).filter(is_free).collect();
        let all = free.iter().flat_map(|&to| {
            free.iter()
                .take_while(move |&&from| from < to)
                .map(move |&from| (from, to))
        });
        let mut pairs: Vec<_> = all
            .filter(|&(from, to)| fields[from].value.is_like(fields[to].value))
            .collect();
        let has_statistics = self.records.len() >= 3;
        pairs.sort_by_cached_key(|&(from, to)| {
            let constant = if has_statistics {
                usize::from(!self.varies(from)) + usize::from(!self.varies(to))
            } else {
                0
            };
            // One wrong move must not change the reading.
            let misfits = if has_statistics && self.kind.is_none() {
                self.misfits((from, to)).max(1)
            } else {
                0
            };
            (
                constant == 2,
                self.is_number(from) && constant == 0,
                constant,
                misfits,
                self.records[0].is_bracketed(from) != self.records[0].is_bracketed(to),
                fields[from..to]
                    .iter()
                    .filter(|field| field.value.is_like(fields[to].value))
                    .count(),
                std::cmp::Reverse(to),
            )
        });
        pairs
    }

    /// Gives roles to the fields beside from and to. `None` if one is left that may matter.
    fn around(&self, from: usize, to: usize) -> Option<(Columns, Vec<(Columns, Standing)>)> {
        let (first, count) = (self.records[0], self.records.len());
        let mut columns = Columns {
            from: Some(from),
            to: Some(to),
            ..Columns::default()
        };
        let mut others = Vec::new();
        let last = columns.last_place();
        let unknown_since = |index: usize| {
            first.fields[index]
                .unknown_before
                .saturating_sub(first.fields[last].unknown_before)
        };
        let mut rest: Vec<usize> = (0..first.fields.len())
            .filter(|index| ![from, to].contains(index))
            .collect();
        // `A -> B -> C` and `A to B and back to A` are no single move.
        let is_further_place = |&index: &usize| {
            first.fields[index].value.is_like(first.fields[to].value)
                && if index > last {
                    unknown_since(index) == 0
                        && (!self.is_number(index)
                            || matches!(self.cues[index], Some(Role::To | Role::From)))
                } else {
                    !self.is_number(index) && self.is_worded_like_a_place(index, from.min(to))
                }
        };
        if rest.iter().any(is_further_place) {
            return None;
        }
        // What follows a move in words of its own is a remark.
        rest.retain(|&index| {
            index < last || unknown_since(index) <= if count >= 3 { 8 } else { 0 }
        });
        columns.step = rest
            .iter()
            .copied()
            .find(|&index| self.cues[index] == Some(Role::Step));
        rest.retain(|&index| self.cues[index] != Some(Role::Step));

        let Some(pieces) = self.terms.numbered_pieces else {
            columns.piece = rest.iter().copied().find(|&index| {
                !self.is_number(index) && (self.varies(index) || count < 3 || first.unknown == 0)
            });
            let numbers: Vec<usize> = rest
                .into_iter()
                .filter(|&index| self.is_number(index) && self.varies(index))
                .collect();
            columns.step = columns
                .step
                .or(numbers.into_iter().find(|&index| self.counts_up(index)));
            return Some((columns, others));
        };
        rest.retain(|&index| self.is_number(index));
        columns.piece = rest
            .iter()
            .copied()
            .find(|&index| self.cues[index] == Some(Role::Piece));
        rest.retain(|&index| Some(index) != columns.piece);
        match (columns.piece, &rest[..]) {
            (Some(_), _) => {
                columns.step = columns
                    .step
                    .or(rest.into_iter().find(|&index| self.counts_up(index)))
            }
            (None, []) => {}
            (None, &[only]) => {
                let (as_step, as_piece) = (
                    Columns {
                        step: columns.step.or(Some(only)),
                        ..columns
                    },
                    Columns {
                        piece: Some(only),
                        ..columns
                    },
                );
                let largest = self
                    .column(only)
                    .filter_map(Value::number)
                    .max()
                    .unwrap_or(0);
                let is_worded = !first.is_bare();
                columns = match self.kind {
                    Some(NotationKind::Pairs)
                        if columns.step.is_none() && (count == 1 || self.counts_up(only)) =>
                    {
                        as_step
                    }
                    Some(_) => as_piece,
                    None if self.counts_up(only) && columns.step.is_none() => {
                        if largest <= pieces.max(if is_worded { 0 } else { 3 }) {
                            others.push((as_step, Standing::Equal));
                            as_piece
                        } else {
                            as_step
                        }
                    }
                    None if count >= 3 && is_worded && !self.varies(only) && largest > pieces => {
                        columns
                    }
                    None => {
                        others.extend(
                            (first.unknown > 0 && !self.varies(only))
                                .then_some((columns, Standing::Lesser)),
                        );
                        as_piece
                    }
                };
            }
            (None, _) => {
                let constant: Vec<usize> = rest
                    .extract_if(.., |index| count >= 3 && !self.varies(*index))
                    .collect();
                let step = rest
                    .iter()
                    .copied()
                    .find(|&index| count == 1 || self.counts_up(index))
                    .filter(|_| columns.step.is_none());
                rest.retain(|&index| Some(index) != step);
                columns.step = columns.step.or(step);
                columns.piece = rest.first().copied();
                if rest.len() > 1 {
                    return None;
                }
                // A column that never changes may name the same piece every time.
                if let (None, &[only]) = (columns.piece, &constant[..])
                    && first.fields[only]
                        .value
                        .number()
                        .is_some_and(|piece| (1..=pieces).contains(&piece))
                {
                    others.push((columns, Standing::Lesser));
                    columns.piece = Some(only);
                }
            }
        }
        Some((columns, others))
    }

    /// Whether a name before the pair is a third place, and no article or initial.
    fn is_worded_like_a_place(&self, index: usize, pair: usize) -> bool {
        let fields = &self.records[0].fields;
        fields[index].unknown_before == fields[pair].unknown_before
            && self.cues[pair] != Some(Role::From)
            && (self.varies(index)
                || self.records[0].words == 0
                || self.cued_pair.is_none() && self.records.len() < 3)
    }

    /// `1 2`, `2 4`, `3 5`: the step, and the place that a piece leaves.
    fn step_and_origin(&self) -> Option<Columns> {
        let is_one = self.terms.numbered_pieces.is_none()
            && self.cues.len() == 2
            && self.records.len() >= 3
            && self.cued_pair.is_none();
        // Each move ends where the one before it started.
        let is_chain = || {
            self.column(0)
                .zip(self.column(1).skip(1))
                .all(|(from, next_to)| from == next_to)
        };
        (is_one && self.is_number(1) && self.counts_up(0) && !is_chain()).then_some(Columns {
            step: Some(0),
            from: Some(1),
            ..Columns::default()
        })
    }

    /// `Move disk 1 to C`, or the place that a piece leaves. Only a whole list of these is a reading.
    fn with_one_place(&self) -> Option<Columns> {
        let role = |role| self.cues.iter().position(|&cue| cue == Some(role));
        let free: Vec<usize> = (0..self.cues.len())
            .filter(|&index| self.varies(index) && self.cues[index] != Some(Role::Step))
            .collect();
        let columns = Columns {
            step: role(Role::Step),
            ..Columns::default()
        };
        match (self.terms.numbered_pieces, &free[..]) {
            _ if self.records.len() < 3 => None,
            (Some(_), &[piece, to])
                if role(Role::Piece) == Some(piece) && role(Role::To) == Some(to) =>
            {
                Some(Columns {
                    piece: Some(piece),
                    to: Some(to),
                    ..columns
                })
            }
            (None, &[from]) | (None, &[_, from])
                if self.is_number(from)
                    && self.cues[from] != Some(Role::To)
                    && !self.counts_up(from) | self.records[0].is_bare() =>
            {
                Some(Columns {
                    from: Some(from),
                    piece: free
                        .first()
                        .copied()
                        .filter(|&piece| !self.is_number(piece)),
                    ..columns
                })
            }
            _ => None,
        }
    }
}

/// Whether most of these numbers are one more than the one before.
pub fn counts_up(numbers: &[u64]) -> bool {
    let rises = numbers
        .windows(2)
        .filter(|pair| pair[0].checked_add(1) == Some(pair[1]))
        .count();
    numbers.len() >= 2 && 2 * rises > numbers.len() - 1
}
