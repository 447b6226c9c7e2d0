//! A row of frogs, on one line, so that a solution reads down the page.

use anyhow::Result;
use owo_colors::Style;
use puzzles::frogs::{Move, Row, Side};

use super::palette::{self, ALARM};
use super::{Canvas, Figure, Look, svg};

/// A frog that stands out.
#[derive(Clone, Copy)]
pub enum Mark {
    Moved(Move),
    /// The one on this cell.
    AtFault(u64),
}

pub struct Pond {
    pub row: Row,
    /// The moves made so far.
    pub step: u128,
    pub mark: Option<Mark>,
}

impl Pond {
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

impl Figure for Pond {
    fn canvas(&self, look: &Look) -> Result<Canvas> {
        let (cells, margin) = (self.row.puzzle().cells(), self.step_width() + 2);
        let room = look.columns.saturating_sub(margin) as u64;
        let Some(cell_width) = [3, 1].into_iter().find(|width| cells * width <= room) else {
            return Err(look.too_wide(cells + margin as u64));
        };
        let mut canvas = Canvas::default();
        canvas.put(
            0,
            0,
            &format!("{:>1$}", self.step, self.step_width()),
            Style::new(),
        );
        for cell in 0..cells {
            let (frog, is_marked) = (self.row.frog_at(cell), self.marked_cell() == Some(cell));
            let letter = frog.map_or('_', Side::letter);
            let text = match (cell_width, is_marked) {
                (3, true) => format!("[{letter}]"),
                (3, false) => format!(" {letter} "),
                (_, true) => letter.to_ascii_lowercase().to_string(),
                (_, false) => letter.to_string(),
            };
            let style = match (frog, self.mark) {
                (_, Some(Mark::AtFault(_))) if is_marked => ALARM.dark(),
                (Some(frog), _) if is_marked => hue(frog).dark().bold(),
                (Some(frog), _) => hue(frog).light(),
                (None, _) => Style::new(),
            };
            canvas.put(margin + (cell * cell_width) as usize, 0, &text, style);
        }
        let longest_remark = format!("T slides from {cells} to {cells}");
        if canvas.width() + 2 + longest_remark.len() <= look.columns {
            canvas.put(canvas.width() + 2, 0, &self.remark(), Style::new());
        }
        Ok(canvas)
    }

    fn drawing(&self) -> Result<svg::Drawing> {
        svg::pond(self)
    }
}
