//! The jumping frogs, as people see them.

mod explain;
mod figure;
mod svg;
mod terminal;

use anyhow::Result;

pub use explain::explain;
pub use figure::{Mark, RowFigure, after_answer};

use super::svg::Drawing;
use super::{Canvas, Figure, Look};

impl Figure for RowFigure {
    fn canvas(&self, look: &Look) -> Result<Canvas> {
        self.in_terminal(look)
    }

    fn drawing(&self) -> Result<Drawing> {
        svg::draw(self)
    }
}
