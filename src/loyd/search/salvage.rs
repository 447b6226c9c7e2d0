//! Makes a valid cutting out of any layout.
//!
//! Each empty region becomes a piece. Whenever a piece repeats another, it swallows its smallest
//! neighbour. That ends, at worst with one piece. After a successful search there is nothing to
//! swallow: at most one region is empty, and it is larger than every piece.

use std::collections::HashSet;

use super::layout::Layout;
use crate::grid::Cell;
use crate::loyd::Board;
use crate::loyd::verify::Form;

/// A valid cutting: its cells, row by row, numbered by piece.
pub(super) struct Draft {
    pub labels: Vec<u32>,
    pub pieces: usize,
}

const UNLABELLED: u32 = u32::MAX;

pub(super) fn salvage(board: &Board, layout: &Layout) -> Draft {
    let index = |cell: Cell| cell.row * board.width() + cell.column;
    let owner = |cell: Cell| layout.owner(layout.spot(cell.row, cell.column));
    let neighbours = |cell: Cell| {
        cell.neighbours()
            .into_iter()
            .filter(|next| next.row < board.height() && next.column < board.width())
    };
    let mut labels = vec![UNLABELLED; board.area()];
    let mut pieces: Vec<Vec<Cell>> = Vec::new();
    for start in 0..board.area() {
        if labels[start] != UNLABELLED {
            continue;
        }
        labels[start] = pieces.len() as u32;
        let mut cells = vec![Cell {
            row: start / board.width(),
            column: start % board.width(),
        }];
        let mut expanded = 0;
        while let Some(&cell) = cells.get(expanded) {
            for next in neighbours(cell) {
                if labels[index(next)] == UNLABELLED && owner(next) == owner(cell) {
                    labels[index(next)] = labels[start];
                    cells.push(next);
                }
            }
            expanded += 1;
        }
        pieces.push(cells);
    }
    let mut forms = HashSet::new();
    for label in 0..pieces.len() {
        while !pieces[label].is_empty() && !forms.insert(Form::of(&pieces[label], board.rules())) {
            let other = pieces[label]
                .iter()
                .flat_map(|&cell| neighbours(cell))
                .map(|next| labels[index(next)] as usize)
                .filter(|&other| other != label)
                .min_by_key(|&other| pieces[other].len())
                .expect("a piece that repeats another is not the whole board");
            let swallowed = std::mem::take(&mut pieces[other]);
            if other < label {
                forms.remove(&Form::of(&swallowed, board.rules()));
            }
            swallowed
                .iter()
                .for_each(|&cell| labels[index(cell)] = label as u32);
            pieces[label].extend(swallowed);
        }
    }
    Draft {
        labels,
        pieces: forms.len(),
    }
}
