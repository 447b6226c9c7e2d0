//! Loyd's chessboard, as people see it. Its picture is a [`board`](super::board).

mod explain;
mod play;

use puzzles::grid::Region;
use puzzles::loyd::Board;

pub use explain::explain;

use super::board::{BoardFigure, Squares};

/// `8 x 8 board`
pub fn name(board: Board) -> String {
    format!("{} x {} board", board.height(), board.width())
}

pub fn squares(board: Board) -> Squares {
    if board.rules().plain {
        Squares::Plain
    } else {
        Squares::Chequered
    }
}

/// The uncut board.
pub fn blank(board: Board) -> BoardFigure {
    let mirror_images = if board.rules().flip {
        " Mirror images count as the same."
    } else {
        ""
    };
    BoardFigure::blank(
        format!(
            "{}: how many different pieces can you cut?{mirror_images}",
            name(board)
        ),
        &Region::rectangle(board.height(), board.width()),
        squares(board),
    )
}
