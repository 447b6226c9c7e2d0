use std::ops::ControlFlow;

use puzzles::loyd::{Board, Budget, MAX_SIDE, Solution};

use crate::{
    ALL_RULES, CHESS, FLIP, FLIP_PLAIN, JUDGE_OPTIMA, assert_meets_bound, board, checked_pieces,
    optimum,
};

#[test]
fn every_size_of_the_judge_is_optimal_on_any_seed() {
    for (side, expected) in (1..).zip(JUDGE_OPTIMA) {
        for seed in (0..10).chain([u64::MAX]) {
            assert_eq!(optimum(board(side, side, CHESS), seed), expected, "{side}");
        }
    }
}

#[test]
fn plain_squares_with_flips_match_oeis_a144876() {
    let terms = [1, 2, 4, 5, 8, 10, 13, 16, 19, 22, 26, 30, 34, 38];
    for (side, term) in (1..).zip(terms) {
        assert_eq!(optimum(board(side, side, FLIP_PLAIN), 0), term, "{side}");
    }
}

/// The entry conjectures that the count by area alone is always reached.
#[test]
fn side_65_refutes_the_conjecture_of_oeis_a144876() {
    let board = board(65, 65, FLIP_PLAIN);
    let (mut cells, mut by_area) = (65 * 65, 0);
    for class in board.bound().sizes() {
        let taken = class.available.min(cells / class.cells);
        (cells, by_area) = (cells - taken * class.cells, by_area + taken);
    }
    assert_eq!((by_area, optimum(board, 0)), (557, 556));
}

#[test]
fn squares_and_rectangles_meet_the_bound_under_every_rule() {
    let squares = (4..=30).map(|side| (side, side));
    for (height, width) in squares.chain([(10, 11), (37, 12), (10, 360), (360, 10), (45, 80)]) {
        for rules in ALL_RULES {
            assert_meets_bound(board(height, width, rules), 0);
        }
    }
}

/// These lie on either side of where a size is used up, and need pieces with holes.
#[test]
fn the_tightest_boards_meet_the_bound() {
    for side in [60, 61, 120, 121, 241, 242] {
        assert_meets_bound(board(side, side, CHESS), 0);
    }
}

/// Every piece without a hole and one with a hole: only one of the two has the right colours.
#[test]
fn a_piece_with_a_hole_is_chosen_for_its_colours() {
    for board in [board(13, 157, FLIP), board(21, 173, CHESS)] {
        let bound = board.bound();
        let top = bound.sizes()[6];
        assert_eq!((top.used, bound.slack()), (top.usable - 1, 0));
        assert_eq!(optimum(board, 0), bound.pieces());
    }
}

#[test]
fn strips_meet_the_bound() {
    for length in (1..=120).chain([MAX_SIDE]) {
        for rules in ALL_RULES {
            for board in [board(1, length, rules), board(length, 1, rules)] {
                assert_meets_bound(board, 0);
            }
        }
    }
}

#[test]
fn the_seed_decides_the_cutting() {
    let board = board(12, 12, CHESS);
    assert_eq!(board.solve(7), board.solve(7));
    assert_ne!(board.solve(7).cutting(), board.solve(8).cutting());
}

#[test]
fn a_cutting_is_the_same_on_every_machine() {
    let rows = [
        "aaabbccc", "cabbdcbb", "ccdddaba", "cbbbbabc", "aadccacc", "addccbbb", "adaabccc",
        "bbaccccc",
    ];
    assert_eq!(board(8, 8, CHESS).solve(0).cutting().rows(), rows);
}

fn break_off(board: Board, last_call: usize) -> Solution {
    let mut calls = 0;
    let solution = board.search(0, Budget::Unlimited, |_| {
        calls += 1;
        if calls < last_call {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert_eq!(calls, last_call, "{board:?}");
    solution
}

#[test]
fn breaking_off_at_once_leaves_a_valid_cutting() {
    for (height, width) in [(2, 2), (3, 3), (8, 8), (2, 1000), (200, 200)] {
        for rules in ALL_RULES {
            let board = board(height, width, rules);
            let solution = break_off(board, 1);
            assert!(checked_pieces(board, &solution) >= 1);
            assert_eq!(solution.upper_bound(), board.bound().pieces());
        }
    }
}

#[test]
fn breaking_off_later_leaves_most_of_the_pieces() {
    for board in [board(200, 200, CHESS), board(2, 1000, CHESS)] {
        for last_call in [2, 5, 10] {
            let solution = break_off(board, last_call);
            assert!(!solution.is_optimal());
            assert!(checked_pieces(board, &solution) * 2 > solution.upper_bound());
        }
    }
}

#[test]
fn progress_rises_and_observing_changes_nothing() {
    let board = board(100, 100, CHESS);
    let mut reports = Vec::new();
    let solution = board.search(3, Budget::Unlimited, |progress| {
        reports.push(progress);
        ControlFlow::Continue(())
    });
    assert_eq!(solution, board.solve(3));
    assert!(reports.is_sorted_by_key(|progress| progress.pieces));
    assert!(reports[0].pieces < reports[reports.len() - 1].pieces);
    assert!(reports.iter().all(|progress| progress.upper_bound == 1350));
}

#[test]
fn a_solution_keeps_its_bound() {
    for board in [board(1, 9, CHESS), board(8, 8, FLIP)] {
        assert_eq!(board.solve(0).bound(), &board.bound());
    }
}
