//! The jumping frogs as a [`Game`].

use puzzles::Count;
use puzzles::frogs::{Puzzle, Row, Side};

use super::Optima;
use super::game::{Game, Picture, Remaining};
use super::report::{Best, Evidence};
use crate::text::notation::{Dialect, FROGS, Form};
use crate::text::picture;
use crate::text::template::RawMove;

/// Of a longer row, a report shows only this many cells on each side of the gap.
const REACH: u64 = 25;

#[derive(Clone)]
pub struct Frogs {
    row: Row,
    /// The side that has to make the next move, which is only ever the first.
    first: Option<Side>,
}

impl Frogs {
    pub fn new(puzzle: Puzzle, first: Option<Side>) -> Self {
        Self {
            row: Row::new(puzzle),
            first: first.filter(|_| puzzle.jumps() > 0),
        }
    }
}

impl Game for Frogs {
    const DIALECT: &'static Dialect = &FROGS;

    #[inline]
    fn play(&mut self, step: RawMove) -> Result<(), String> {
        if let Some(named) = step.piece
            && let Some(frog) = self
                .row
                .frog_at(step.from)
                .filter(|&frog| frog as u64 != named)
        {
            let kind = if frog == Side::Left {
                "left (T or R)"
            } else {
                "right (F or B)"
            };
            return Err(format!("the frog on that cell is from the {kind}"));
        }
        if self.first.is_some()
            && self
                .row
                .frog_at(step.from)
                .is_some_and(|frog| Some(frog) != self.first)
        {
            return Err("the other side has to start".to_owned());
        }
        self.row
            .play(step.from, step.to)
            .map_err(|rule| rule.to_string())?;
        self.first = None;
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.row.is_solved()
    }

    fn read_picture(&self, _form: Form, line: &str, _stacks: &mut Vec<Vec<usize>>) -> Picture {
        let Some(shown) = picture::read_row(line) else {
            return Picture::None;
        };
        let cells = self.row.puzzle().cells();
        if (shown.len() as u64) < cells {
            return Picture::TooShort;
        } else if shown.len() as u64 > cells {
            return Picture::Malformed(format!("has {} cells, for a row of {cells}", shown.len()));
        }
        let changed: Vec<u64> = (0..cells)
            .filter(|&cell| shown[cell as usize] != self.row.frog_at(cell))
            .take(3)
            .collect();
        let to = self.row.gap();
        match changed[..] {
            [] => Picture::Unchanged,
            [from, gap] | [gap, from] if gap == to && shown[from as usize].is_none() => {
                Picture::After(RawMove {
                    piece: shown[to as usize].map(|frog| frog as u64),
                    from,
                    to,
                })
            }
            _ => Picture::Unreachable(
                "a move takes one frog into the gap, and changes nothing else".to_owned(),
            ),
        }
    }

    fn position(&self) -> String {
        let cells = self.row.puzzle().cells();
        if cells <= 2 * REACH + 1 {
            return self.row.to_string();
        }
        let (start, end) = (
            self.row.gap().saturating_sub(REACH),
            cells.min(self.row.gap() + REACH + 1),
        );
        let near: String = (start..end)
            .map(|cell| self.row.frog_at(cell).map_or('_', Side::letter))
            .collect();
        format!(
            "{}{near}{}",
            if start > 0 { "..." } else { "" },
            if end < cells { "..." } else { "" }
        )
    }

    fn best(&self, _moves: &Count, _optima: &mut Optima) -> Best {
        Best {
            count: self.row.puzzle().length().into(),
            is_proven: true,
        }
    }

    fn remaining(&self, _optima: &mut Optima) -> Remaining {
        self.row
            .remaining()
            .map_or(Remaining::NoWay, |moves| Remaining::Moves(moves.into()))
    }

    fn evidence(self, moves: u64, refused: Option<RawMove>) -> Evidence {
        Evidence::Frogs {
            row: self.row,
            moves,
            cell: refused.map(|step| step.from),
        }
    }
}
