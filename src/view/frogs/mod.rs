//! The jumping frogs, as people see them.

mod explain;
mod figure;
mod play;
mod pond;
mod svg;
mod terminal;

use anyhow::Result;

pub use explain::explain;
pub use figure::{Mark, RowFigure, after_answer};
pub use play::PondScene;

use super::svg::Drawing;
use super::{Canvas, Figure, Ink, Look};

impl Figure for RowFigure {
    fn on_full_screen(&self, look: &Look) -> Result<Canvas> {
        self.in_pond(look).map_or_else(|| self.canvas(look), Ok)
    }

    fn canvas(&self, look: &Look) -> Result<Canvas> {
        self.in_terminal(look)
    }

    fn drawing(&self, ink: Ink) -> Result<Drawing> {
        svg::draw(self, ink)
    }
}
