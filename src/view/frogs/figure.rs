//! What a picture of a row of frogs shows.

use puzzles::check::Report;
use puzzles::frogs::{Attempt, Move, Puzzle, Row, Side};

use crate::view::palette;

/// A frog that stands out.
#[derive(Clone, Copy)]
pub enum Mark {
    Moved(Move),
    /// The one on this cell.
    AtFault(u64),
}

/// The row during a solution.
pub struct RowFigure {
    pub row: Row,
    /// The moves made so far.
    pub step: u128,
    pub mark: Option<Mark>,
}

/// A row with the words on either side of it.
pub struct LabelledRow {
    pub(super) row: Row,
    /// As wide in every line of one figure.
    pub(super) label: String,
    pub(super) mark: Option<Mark>,
    pub(super) remark: String,
}

impl RowFigure {
    pub(super) fn line(&self) -> LabelledRow {
        let width = self.row.puzzle().length().to_string().len();
        let remark = match self.mark {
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
        };
        LabelledRow {
            row: self.row.clone(),
            label: format!("{:>width$}", self.step),
            mark: self.mark,
            remark,
        }
    }
}

impl LabelledRow {
    pub(super) fn marked_cell(&self) -> Option<u64> {
        self.mark.map(|mark| match mark {
            Mark::Moved(step) => step.to,
            Mark::AtFault(cell) => cell,
        })
    }
}

pub(super) fn hue(frog: Side) -> palette::Hue {
    palette::hue(frog as usize)
}

/// The start and the goal. They have no numbers, whose width would hint at the answer.
pub fn blank(puzzle: Puzzle) -> [LabelledRow; 2] {
    let goal = puzzle.solve(Side::Left).row_after(puzzle.length());
    let goal = goal.expect("a solution has as many moves as its puzzle says");
    [("Start", Row::new(puzzle)), (" Goal", goal)].map(|(label, row)| LabelledRow {
        row,
        label: label.to_owned(),
        mark: None,
        remark: String::new(),
    })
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
