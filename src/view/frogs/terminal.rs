//! A row of frogs, on one line, so that a solution reads down the page.

use anyhow::Result;
use owo_colors::Style;
use puzzles::frogs::Side;

use super::figure::{Mark, RowFigure, hue};
use crate::view::palette::ALARM;
use crate::view::{Canvas, Look};

impl RowFigure {
    pub(super) fn in_terminal(&self, look: &Look) -> Result<Canvas> {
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
}
