//! Reads the rows that an answer shows.

use super::Side;
use super::notation::side_of;
use crate::text::is_space;

/// Reads a row such as `TT_FF`, `R R _ B B` or `['R', '_', 'B']`.
pub fn read_row(line: &str) -> Option<Vec<Option<Side>>> {
    let is_padding = |c: char| is_space(c) || "[],'\"".contains(c);
    let cell = |letter| {
        if letter == '_' {
            Some(None)
        } else {
            side_of(letter).map(Some)
        }
    };
    let cells: Vec<_> = line
        .chars()
        .filter(|&c| !is_padding(c))
        .map(cell)
        .collect::<Option<_>>()?;
    cells
        .iter()
        .any(|cell| cell.is_none() || cells.len() > 1)
        .then_some(cells)
}
