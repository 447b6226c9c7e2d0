//! Places the pieces with a hole that the bound counts on, each with its filler inside.
//!
//! There are at most eight. They go first, while there is every choice of piece to build round
//! them, and they are never lifted.

use super::layout::{Layout, Spot, distance};
use super::piece::PieceId;
use super::stock::{Shelf, Stock};
use crate::loyd::growth::{Frame, Offset};
use crate::loyd::shape::Shape;
use crate::loyd::{Board, Bound};

/// How many anti-diagonals to try. Eight nests find room well within them, unless the board is too
/// narrow for a nest anywhere.
const DIAGONALS: usize = 24;

struct Nest {
    piece: PieceId,
    filler: PieceId,
    corner: Spot,
}

pub(super) fn place_nests(bound: &Bound, stock: &mut Stock, layout: &mut Layout) {
    let board = layout.board();
    for (index, class) in bound.sizes().iter().enumerate() {
        let solid = stock.shelves()[index].stocked;
        for _ in solid..class.used {
            let Some(nest) = best_nest(&stock.shelves()[index], stock, layout) else {
                break;
            };
            let shape = stock[nest.piece].shape;
            for (cells, owner) in [
                (shape.cells(), nest.piece),
                (shape.hole_cells(), nest.filler),
            ] {
                let spot = |cell| nest.corner.wrapping_add_signed(distance(&board, cell));
                layout.add_piece(owner, cells.into_iter().map(spot));
                layout.pin(owner);
            }
            stock.take(nest.filler);
        }
    }
}

/// The nest that best evens out the colours. Where the bound uses every other piece and has no
/// slack, nothing else can.
fn best_nest(shelf: &Shelf, stock: &Stock, layout: &Layout) -> Option<Nest> {
    let board = &layout.board();
    let stocked: isize = stock.shelves().iter().map(|shelf| shelf.imbalance).sum();
    let surplus = layout.imbalance() - stocked;
    shelf
        .pieces()
        .filter_map(|piece| {
            let shape = stock[piece].shape;
            let filler = filler(board, stock, shape)?;
            let corner = find_room(board, layout, shape)?;
            Some(Nest {
                piece,
                filler,
                corner,
            })
        })
        .min_by_key(|nest| surplus.abs_diff(stock[nest.piece].traits.imbalance.into()))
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
