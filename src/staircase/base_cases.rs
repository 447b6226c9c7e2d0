//! Tiles the few small staircases that the induction starts from, by backtracking.

use super::Staircase;
use crate::grid::{Cell, Cutting, NO_LABEL as EMPTY, Region};
use crate::tromino::{Tromino, trominoes_from};

/// A tiling of the staircase of 2, 6 or 9 rows, in the letters `a` to `f`.
pub(super) fn tile(rows: u64) -> Cutting {
    let region = Staircase { rows }.small_region();
    let lengths = 1..=region.height();
    let mut labels: Vec<Vec<u32>> = lengths.map(|length| vec![EMPTY; length]).collect();
    let tiled = fill(&mut labels, &region, 0);
    assert!(tiled, "the staircase of {rows} rows is no base case");
    Cutting::from_label_rows(&labels)
}

fn fill(labels: &mut [Vec<u32>], region: &Region, label: u32) -> bool {
    let is_empty = |labels: &[Vec<u32>], cell: Cell| {
        region.contains(cell) && labels[cell.row][cell.column] == EMPTY
    };
    let Some(first) = region.cells().find(|&cell| is_empty(labels, cell)) else {
        return true;
    };
    for tromino in trominoes_from(first) {
        if tromino.iter().all(|&cell| is_empty(labels, cell)) {
            paint(labels, tromino, label);
            if fill(labels, region, label + 1) {
                return true;
            }
            paint(labels, tromino, EMPTY);
        }
    }
    false
}

fn paint(labels: &mut [Vec<u32>], tromino: Tromino, label: u32) {
    for cell in tromino {
        labels[cell.row][cell.column] = label;
    }
}
