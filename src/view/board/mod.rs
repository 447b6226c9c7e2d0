//! A board cut into pieces, for every puzzle that has one.

mod figure;
mod svg;
mod tiles;

use anyhow::Result;
use puzzles::grid::Cell;

pub use figure::{BoardFigure, Squares};
pub use svg::ensure_svg_fits;

use super::svg::Drawing;
use super::{Canvas, Figure, Look};
use tiles::Tiles;

impl Figure for BoardFigure {
    fn canvas(&self, look: &Look) -> Result<Canvas> {
        let (height, width) = (self.cutting.rows().len(), self.width());
        Self::ensure_fits(width, look)?;
        let picture = Tiles {
            height,
            width,
            at: |row, column| self.tile(Cell { row, column }),
        }
        .draw(look);
        let mut canvas = Canvas::captioned(&self.caption, look);
        canvas.paste(0, canvas.height(), &picture);
        Ok(canvas)
    }

    fn drawing(&self) -> Result<Drawing> {
        Ok(svg::draw(self)?.captioned(&self.caption))
    }
}
