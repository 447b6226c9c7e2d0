//! Places the pieces with a hole that the bound counts on, each with its filler inside.
//!
//! There are at most eight. They go first, while there is every choice of piece to build round
//! them, and they are never lifted.

use super::layout::{Layout, Spot, distance};
use super::piece::PieceId;
use super::stock::Stock;
use crate::loyd::growth::{Frame, Offset};
use crate::loyd::shape::Shape;
use crate::loyd::{Board, Bound};

/// How many anti-diagonals to try. Eight nests find room well within them, unless the board is too
/// narrow for a nest anywhere.
const DIAGONALS: usize = 24;

pub(super) fn place_nests(bound: &Bound, stock: &mut Stock, layout: &mut Layout) {
    let board = &layout.board();
    for (index, class) in bound.sizes().iter().enumerate() {
        let shelf = &stock.shelves()[index];
        let mut missing = class.used.saturating_sub(shelf.stocked);
        for piece in shelf.pieces() {
            if missing == 0 {
                break;
            }
            let shape = stock[piece].shape;
            let Some(filler) = filler(board, stock, shape) else {
                continue;
            };
            let Some(corner) = find_room(board, layout, shape) else {
                continue;
            };
            for (cells, owner) in [(shape.cells(), piece), (shape.hole_cells(), filler)] {
                let spots = cells
                    .iter()
                    .map(|&cell| corner.wrapping_add_signed(distance(board, cell)));
                layout.add_piece(owner, spots);
                layout.pin(owner);
            }
            stock.take(filler);
            missing -= 1;
        }
    }
}

/// The piece in stock that fills the hole of `shape` exactly.
fn filler(board: &Board, stock: &Stock, shape: Shape) -> Option<PieceId> {
    let hole = shape.hole_cells();
    let shelf = &stock.shelves()[hole.len().checked_sub(1)?];
    let wanted = Shape::new(&hole, Frame::round(&hole), shape.corner()).canonical(board.rules());
    shelf
        .pieces()
        .find(|&piece| stock[piece].is_stocked && stock[piece].shape == wanted)
}

/// The first place for the corner of `shape` where it leans on something and seals no pocket.
fn find_room(board: &Board, layout: &Layout, shape: Shape) -> Option<Spot> {
    let cells: Vec<Offset> = [shape.cells(), shape.hole_cells()].concat();
    let frame = Frame::round(&cells);
    (0..DIAGONALS)
        .flat_map(|diagonal| (0..=diagonal).map(move |row| (row, diagonal - row)))
        .filter(|(row, column)| {
            row + frame.height() <= board.height() && column + frame.width() <= board.width()
        })
        .map(|(row, column)| layout.spot(row, column))
        .filter(|&corner| layout.colour(corner) == shape.corner())
        .find(|&corner| {
            layout
                .touch_of(corner, &cells)
                .is_some_and(|touch| touch.edges() > 0 && !touch.seals_a_pocket())
        })
}
