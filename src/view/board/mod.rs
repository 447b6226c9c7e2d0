//! A board cut into pieces, for every puzzle that has one.

mod figure;
mod gallery;
mod outline;
mod svg;
mod tile;
mod tiles;

use anyhow::Result;
use puzzles::grid::Cell;

pub use figure::{BoardFigure, Squares};
pub use svg::ensure_svg_fits;
pub use tile::{Content, Shade, Tile};
pub use tiles::Tiles;

use super::svg::Drawing;
use super::{Canvas, Figure, Ink, Look};

impl Figure for BoardFigure {
    fn canvas(&self, look: &Look) -> Result<Canvas> {
        Self::ensure_fits(self.width(), look)?;
        let mut canvas = Canvas::captioned(&self.caption, look);
        let tiles = Tiles {
            height: self.height(),
            width: self.width(),
            at: |row, column| self.tile(Cell { row, column }),
            is_ruled: self.is_blank(),
        };
        let rows = look.rows.saturating_sub(canvas.height());
        canvas.paste(0, canvas.height(), &tiles.draw(&Look { rows, ..*look }));
        Ok(canvas)
    }

    fn drawing(&self, ink: Ink) -> Result<Drawing> {
        Ok(svg::draw(self, ink)?.captioned(&self.caption))
    }
}
