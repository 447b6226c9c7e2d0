//! What a picture of a row of frogs shows.

use puzzles::check::Report;
use puzzles::frogs::{Attempt, Move, Row, Side};

use crate::view::palette;

/// A frog that stands out.
#[derive(Clone, Copy)]
pub enum Mark {
    Moved(Move),
    /// The one on this cell.
    AtFault(u64),
}

pub struct RowFigure {
    pub row: Row,
    /// The moves made so far.
    pub step: u128,
    pub mark: Option<Mark>,
}

impl RowFigure {
    pub(super) fn step_width(&self) -> usize {
        self.row.puzzle().length().to_string().len()
    }

    pub(super) fn marked_cell(&self) -> Option<u64> {
        self.mark.map(|mark| match mark {
            Mark::Moved(step) => step.to,
            Mark::AtFault(cell) => cell,
        })
    }

    pub(super) fn remark(&self) -> String {
        match self.mark {
            Some(Mark::Moved(step)) => {
                let verb = if step.is_jump() { "jumps" } else { "slides" };
                format!(
                    "{} {verb} from {} to {}",
                    step.frog.letter(),
                    step.from + 1,
                    step.to + 1
                )
            }
            _ if self.step == 0 => "start".to_owned(),
            _ => String::new(),
        }
    }
}

pub(super) fn hue(frog: Side) -> palette::Hue {
    palette::hue(frog as usize)
}

/// The row after an answer's legal moves, with the frog that the next one could not take.
pub fn after_answer(report: &Report) -> Option<RowFigure> {
    let replayed = report.replayed.as_ref()?;
    Some(RowFigure {
        row: replayed.game::<Attempt>()?.row().clone(),
        step: replayed.valid_prefix.into(),
        mark: replayed.refused.map(|step| Mark::AtFault(step.from)),
    })
}
