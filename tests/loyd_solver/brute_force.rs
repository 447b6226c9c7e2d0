//! The solver against a search of every cutting, on sets of cells as bit masks.

use std::collections::HashMap;

use puzzles::loyd::{Board, Rules};

use crate::verifier::normal_form;
use crate::{ALL_RULES, board, optimum};

const MAX_AREA: usize = 16;

#[test]
fn tiny_boards_get_their_true_optimum() {
    for rules in ALL_RULES {
        for height in 1..=MAX_AREA {
            for width in 1..=MAX_AREA / height {
                let board = board(height, width, rules);
                let all_cells = (1 << (height * width)) - 1;
                let expected = most_pieces(&kinds(board), all_cells, &mut Vec::new(), 0);
                for seed in 0..3 {
                    assert_eq!(optimum(board, seed), expected, "{board:?}");
                }
            }
        }
    }
}

/// Numbers the connected sets of cells, with one number for those that are the same piece.
pub fn kinds(board: Board) -> Vec<Option<usize>> {
    let Rules { flip, plain } = board.rules();
    let (area, width) = (board.height() * board.width(), board.width() as i32);
    let mut numbers = HashMap::new();
    (0..1_usize << area)
        .map(|set| {
            let cells: Vec<_> = (0..area as i32)
                .filter(|i| set >> i & 1 == 1)
                .map(|i| (i / width, i % width))
                .collect();
            let next = numbers.len();
            is_connected(&cells).then(|| {
                *numbers
                    .entry(normal_form(&cells, flip, plain))
                    .or_insert(next)
            })
        })
        .collect()
}

pub fn is_connected(cells: &[(i32, i32)]) -> bool {
    let mut rest = cells.to_vec();
    let mut reached = Vec::from_iter(rest.pop());
    while let Some((r, c)) = reached.pop() {
        reached.extend(rest.extract_if(.., |other| (other.0 - r).abs() + (other.1 - c).abs() == 1));
    }
    !cells.is_empty() && rest.is_empty()
}

/// The most pieces in a cutting that goes on from `used`, or `best` if that is more.
pub fn most_pieces(
    kinds: &[Option<usize>],
    empty: usize,
    used: &mut Vec<usize>,
    mut best: usize,
) -> usize {
    if empty == 0 {
        return best.max(used.len());
    }
    // At most two pieces are single cells.
    let room = empty.count_ones() as usize / 2 + 1;
    if used.len() + room <= best {
        return best;
    }
    let first = 1 << empty.trailing_zeros();
    let others = empty ^ first;
    let mut subset: usize = 0;
    loop {
        if let Some(kind) = kinds[first | subset].filter(|kind| !used.contains(kind)) {
            used.push(kind);
            best = most_pieces(kinds, others ^ subset, used, best);
            used.pop();
        }
        if subset == others {
            return best;
        }
        subset = subset.wrapping_sub(others) & others;
    }
}
