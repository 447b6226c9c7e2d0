//! The jumping frogs, as people see them.

mod explain;
mod figure;
mod play;
mod pond;
mod svg;
mod terminal;

use anyhow::Result;

pub use explain::explain;
pub use figure::{Mark, RowFigure, after_answer, blank};
pub use play::PondScene;

use super::svg::Drawing;
use super::{Canvas, Figure, Ink, Look};
use figure::LabelledRow;

impl Figure for LabelledRow {
    fn canvas(&self, look: &Look) -> Result<Canvas> {
        let mut canvas = self.cell_numbers(look)?;
        canvas.paste(0, 1, &self.in_terminal(look)?);
        Ok(canvas)
    }

    fn next_line(&self, look: &Look) -> Option<Result<Canvas>> {
        Some(self.in_terminal(look))
    }

    fn drawing(&self, ink: Ink) -> Result<Drawing> {
        svg::draw(self, ink)
    }
}

impl Figure for RowFigure {
    fn on_full_screen(&self, look: &Look) -> Result<Canvas> {
        self.in_pond(look).map_or_else(|| self.canvas(look), Ok)
    }

    fn canvas(&self, look: &Look) -> Result<Canvas> {
        self.line().canvas(look)
    }

    fn next_line(&self, look: &Look) -> Option<Result<Canvas>> {
        self.line().next_line(look)
    }

    fn drawing(&self, ink: Ink) -> Result<Drawing> {
        self.line().drawing(ink)
    }
}
