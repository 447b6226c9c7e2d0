//! The pieces of a board, taken apart.

use puzzles::grid::Cell;

use super::figure::BoardFigure;
use super::tiles::Tiles;
use crate::view::{Canvas, Look};

impl BoardFigure {
    /// The pieces, each on its own, smallest first, in as many rows as they need.
    pub fn gallery(&self, most: usize, look: &Look) -> Canvas {
        let mut pieces = self.cutting.pieces();
        pieces.sort_by_key(Vec::len);
        let caption = match pieces.len() {
            count if count > most => format!("The {most} smallest of the {count} pieces"),
            _ => "The pieces".to_owned(),
        };
        let mut gallery = Canvas::captioned(&caption, look);
        let (mut x, mut y) = (0, gallery.height());
        for piece in pieces.iter().take(most) {
            let top = piece[0].row;
            let left = piece.iter().map(|cell| cell.column).min().unwrap_or(0);
            let width = piece
                .iter()
                .map(|cell| cell.column - left + 1)
                .max()
                .unwrap_or(0);
            let at = |row, column| {
                let cell = Cell {
                    row: top + row,
                    column: left + column,
                };
                piece.contains(&cell).then(|| self.tile(cell))?
            };
            let height = piece[piece.len() - 1].row - top + 1;
            let picture = Tiles {
                height,
                width,
                at,
                is_ruled: false,
            }
            .draw(look);
            if x > 0 && x + picture.width() > look.columns.min(100) {
                (x, y) = (0, gallery.height());
            }
            gallery.paste(x, y, &picture);
            x += picture.width() + 1;
        }
        gallery.crop(look.columns, look.rows);
        gallery
    }
}
