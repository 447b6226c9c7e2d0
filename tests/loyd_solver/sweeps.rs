//! The ranges that `docs/loyd-method.md` claims. They take about half an hour, in release mode.

use puzzles::loyd::MAX_SIDE;

use crate::{ALL_RULES, CHESS, assert_meets_bound, board, checked_pieces};

#[test]
#[ignore = "a long sweep"]
fn squares_to_241_on_ten_seeds() {
    for side in 1..=241 {
        let board = board(side, side, CHESS);
        for seed in 0..10 {
            assert_meets_bound(board, seed);
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn squares_from_242_to_the_largest() {
    for side in 242..=MAX_SIDE {
        assert_meets_bound(board(side, side, CHESS), 0);
    }
}

#[test]
#[ignore = "a long sweep"]
fn squares_to_120_under_every_rule() {
    for rules in ALL_RULES {
        for side in 1..=120 {
            let board = board(side, side, rules);
            for seed in 0..5 {
                assert_meets_bound(board, seed);
            }
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn rectangles_to_3600_cells_under_every_rule() {
    for rules in ALL_RULES {
        for height in 10..=360 {
            for width in 10..=3600 / height {
                assert_meets_bound(board(height, width, rules), 0);
            }
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn all_boards_to_50_by_50_under_every_rule() {
    for rules in ALL_RULES {
        for height in 1..=50 {
            for width in 1..=50 {
                assert_meets_bound(board(height, width, rules), 0);
            }
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn large_squares_under_every_rule() {
    for rules in ALL_RULES {
        for side in [300, 400, 482, 483, 500, 967, 968, MAX_SIDE] {
            assert_meets_bound(board(side, side, rules), 0);
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn narrow_boards_under_every_rule() {
    for rules in ALL_RULES {
        for height in 2..10 {
            for width in (100..=MAX_SIDE).step_by(100) {
                let board = board(height, width, rules);
                let solution = board.solve(0);
                assert!(
                    checked_pieces(board, &solution) * 100 >= solution.upper_bound() * 80,
                    "{board:?}"
                );
            }
        }
    }
}
