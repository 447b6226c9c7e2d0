//! The staircase, as people see it. Its picture is a [`board`](super::board).

pub mod bands;
mod explain;

use puzzles::grid::Region;
use puzzles::staircase::Staircase;
use puzzles::text::plural;

pub use explain::explain;

use super::board::{BoardFigure, Squares};

/// The empty staircase. It looks the same whether there is a tiling or not.
pub fn blank(staircase: Staircase) -> BoardFigure {
    let side = staircase.rows() as usize;
    BoardFigure::blank(
        format!(
            "Staircase of {}: can L-trominoes tile it?",
            plural(side, "row")
        ),
        &Region::from_fn(side, side, |cell| cell.column <= cell.row),
        Squares::Plain,
    )
}
