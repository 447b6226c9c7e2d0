//! Tiles the few small staircases that the induction starts from, by backtracking.

use super::{cells, placements};
use crate::grid::{Cell, Cutting};

/// A tiling of the staircase of 2, 6 or 9 rows, in the letters `a` to `f`.
pub(super) fn tile(rows: usize) -> Cutting {
    let mut labels: Vec<Vec<u32>> = (1..=rows).map(|length| vec![EMPTY; length]).collect();
    let tiled = fill(&mut labels, &placements(rows).collect::<Vec<_>>(), 0);
    assert!(tiled, "the staircase of {rows} rows is no base case");
    Cutting::from_label_rows(&labels)
}

const EMPTY: u32 = u32::MAX;

fn fill(labels: &mut [Vec<u32>], placements: &[[Cell; 3]], label: u32) -> bool {
    let is_empty = |labels: &[Vec<u32>], cell: &Cell| labels[cell.row][cell.column] == EMPTY;
    let Some(first) = cells(labels.len()).find(|cell| is_empty(labels, cell)) else {
        return true;
    };
    for tromino in placements.iter().filter(|tromino| tromino[0] == first) {
        if tromino.iter().all(|cell| is_empty(labels, cell)) {
            paint(labels, tromino, label);
            if fill(labels, placements, label + 1) {
                return true;
            }
            paint(labels, tromino, EMPTY);
        }
    }
    false
}

fn paint(labels: &mut [Vec<u32>], tromino: &[Cell; 3], label: u32) {
    for cell in tromino {
        labels[cell.row][cell.column] = label;
    }
}
