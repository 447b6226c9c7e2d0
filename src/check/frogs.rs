//! The jumping frogs as a [`Game`].

use puzzles::frogs::{Row, Side};

use super::Optima;
use super::game::{Game, Picture, Remaining};
use super::report::{Best, Evidence};
use crate::text::notation::{Dialect, FROGS, Form};
use crate::text::picture;
use crate::text::template::RawMove;

/// Of a longer row, a report shows only this many cells on each side of the gap.
const REACH: u64 = 25;

impl Game for Row {
    const DIALECT: &'static Dialect = &FROGS;

    #[inline]
    fn play(&mut self, step: RawMove) -> Result<(), String> {
        if let Some(named) = step.piece
            && let Some(frog) = self.frog_at(step.from).filter(|&frog| frog as u64 != named)
        {
            let kind = if frog == Side::Left {
                "left (T or R)"
            } else {
                "right (F or B)"
            };
            return Err(format!("the frog on that cell is from the {kind}"));
        }
        Row::play(self, step.from, step.to)
            .map(drop)
            .map_err(|rule| rule.to_string())
    }

    fn is_solved(&self) -> bool {
        Row::is_solved(self)
    }

    fn read_picture(&self, _form: Form, line: &str, _stacks: &mut Vec<Vec<usize>>) -> Picture {
        let Some(shown) = picture::read_row(line) else {
            return Picture::None;
        };
        let cells = self.puzzle().cells();
        if (shown.len() as u64) < cells {
            return Picture::TooShort;
        } else if shown.len() as u64 > cells {
            return Picture::Malformed(format!("has {} cells, for a row of {cells}", shown.len()));
        }
        let changed: Vec<u64> = (0..cells)
            .filter(|&cell| shown[cell as usize] != self.frog_at(cell))
            .take(3)
            .collect();
        let to = self.gap();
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
        let cells = self.puzzle().cells();
        if cells <= 2 * REACH + 1 {
            return self.to_string();
        }
        let (start, end) = (
            self.gap().saturating_sub(REACH),
            cells.min(self.gap() + REACH + 1),
        );
        let near: String = (start..end)
            .map(|cell| self.frog_at(cell).map_or('_', Side::letter))
            .collect();
        format!(
            "{}{near}{}",
            if start > 0 { "..." } else { "" },
            if end < cells { "..." } else { "" }
        )
    }

    fn best(&self, _optima: &mut Optima) -> Option<Best> {
        Some(Best {
            count: self.puzzle().length().into(),
            is_proven: true,
        })
    }

    fn remaining(&self, _optima: &mut Optima) -> Remaining {
        Row::remaining(self).map_or(Remaining::NoWay, |moves| Remaining::Moves(moves.into()))
    }

    fn evidence(self, moves: u64, refused: Option<RawMove>) -> Evidence {
        Evidence::Frogs {
            row: self,
            moves,
            cell: refused.map(|step| step.from),
        }
    }
}
