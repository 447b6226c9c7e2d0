//! States a puzzle for a language model.

#![allow(missing_docs)]

use super::Staircase;
use crate::generate::{Question, Solved};
use crate::text::plural;
use crate::tromino::prompt::prompt;

/// The puzzle in words, and its tiling.
pub fn question(staircase: Staircase) -> Question {
    let board = format!(
        "The board is a staircase of square cells, with {}. Counted from 1 at the top, row k has \
         k cells. All rows start at the left edge.",
        plural(staircase.rows(), "row")
    );
    let solved = staircase
        .tiling()
        .map_or_else(Solved::impossible, |tiling| {
            Solved::board(tiling.trominoes(), staircase.area(), || tiling.rows())
        });
    Question {
        prompt: prompt(&board, false),
        solved: Some(solved),
    }
}
