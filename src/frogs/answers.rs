//! How answers are judged.

use super::notation::{NOTATIONS, side_of};
use super::rows_in_text as picture;
use super::{Attempt, Puzzle, Side};
use crate::check::move_game::{MoveGame, Picture};
use crate::check::phrase::{Atom, Atoms};
use crate::check::{Best, Checkable, Optima, Options, Remaining, Report, Rule, moves};
use crate::text::notation::{NotationKind, Notations};
use crate::text::template::RawMove;
use crate::text::{Lines, ReadError};
use crate::{Count, Game};

/// Of a longer row, a report shows only this many cells on each side of the gap.
const REACH: u64 = 25;

impl Checkable for Puzzle {
    fn judge_lines(
        &self,
        answer: &mut Lines,
        options: &Options,
        optima: &mut Optima,
    ) -> Result<Report, ReadError> {
        Attempt::new(*self, None).judge_lines(answer, options, optima)
    }
}

/// The answer goes on from the position in hand.
impl Checkable for Attempt {
    fn judge_lines(
        &self,
        answer: &mut Lines,
        options: &Options,
        optima: &mut Optima,
    ) -> Result<Report, ReadError> {
        moves::judge(self.clone(), answer, options, optima)
    }
}

impl MoveGame for Attempt {
    const NOTATIONS: &Notations = &NOTATIONS;
    const ATOMS: &Atoms = &Atoms {
        piece: |atom| match atom {
            Atom::Letter(letter) => side_of(letter).map(|side| side as u64),
            Atom::Number(_) => None,
        },
        lettered_place: |_| None,
    };

    #[inline]
    fn play_written(&mut self, step: RawMove) -> Result<(), Rule> {
        if let Some(named) = step.piece
            && let Some(frog) = self
                .row()
                .frog_at(step.from)
                .filter(|&frog| frog as u64 != named)
        {
            let kind = if frog == Side::Left {
                "left (T or R)"
            } else {
                "right (F or B)"
            };
            return Err(format!("the frog on that cell is from the {kind}").into());
        }
        Ok(self.play((step.from, step.to))?)
    }

    fn read_picture(
        &self,
        _form: NotationKind,
        line: &str,
        _stacks: &mut Vec<Vec<usize>>,
    ) -> Picture {
        let Some(shown) = picture::read_row(line) else {
            return Picture::None;
        };
        let cells = self.row().puzzle().cells();
        if (shown.len() as u64) < cells {
            return Picture::TooShort;
        } else if shown.len() as u64 > cells {
            return Picture::Malformed(format!("has {} cells, for a row of {cells}", shown.len()));
        }
        let changed: Vec<u64> = (0..cells)
            .filter(|&cell| shown[cell as usize] != self.row().frog_at(cell))
            .take(3)
            .collect();
        let to = self.row().gap();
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
        let cells = self.row().puzzle().cells();
        if cells <= 2 * REACH + 1 {
            return self.row().to_string();
        }
        let (start, end) = (
            self.row().gap().saturating_sub(REACH),
            cells.min(self.row().gap() + REACH + 1),
        );
        let near: String = (start..end)
            .map(|cell| self.row().frog_at(cell).map_or('_', Side::letter))
            .collect();
        format!(
            "{}{near}{}",
            if start > 0 { "..." } else { "" },
            if end < cells { "..." } else { "" }
        )
    }

    fn best(&self, _moves: &Count, _optima: &mut Optima) -> Best {
        Best {
            count: self.row().puzzle().length().into(),
            is_proven: true,
        }
    }

    fn remaining(&self, _optima: &mut Optima) -> Remaining {
        self.row()
            .remaining()
            .map_or(Remaining::NoWay, |moves| Remaining::Moves(moves.into()))
    }
}
