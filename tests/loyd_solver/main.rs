//! Tests of the Loyd library. The long sweeps are ignored by default:
//! `cargo test --release --test loyd_solver -- --ignored`.

mod bound;
mod brute_force;
mod narrow;
mod play;
mod pockets;
mod rules;
mod search;
mod sweeps;
#[path = "../verifier/mod.rs"]
mod verifier;

use std::ops::ControlFlow;

use puzzles::loyd::{Board, Budget, Rules, Solution};

const CHESS: Rules = Rules {
    flip: false,
    plain: false,
};
const FLIP: Rules = Rules {
    flip: true,
    plain: false,
};
const PLAIN: Rules = Rules {
    flip: false,
    plain: true,
};
const FLIP_PLAIN: Rules = Rules {
    flip: true,
    plain: true,
};
const ALL_RULES: [Rules; 4] = [CHESS, FLIP, PLAIN, FLIP_PLAIN];

/// The answers to Timus 1693 for sides 1 to 30.
const JUDGE_OPTIMA: [usize; 30] = [
    1, 3, 4, 7, 9, 12, 15, 18, 22, 25, 30, 34, 39, 45, 50, 56, 61, 67, 73, 80, 87, 94, 101, 109,
    117, 126, 135, 144, 153, 163,
];

fn board(height: usize, width: usize, rules: Rules) -> Board {
    Board::new(height, width, rules).unwrap()
}

/// Checks a solution with the independent verifier, and returns its count.
fn checked_pieces(board: Board, solution: &Solution) -> usize {
    let rows = solution.cutting().rows();
    let Rules { flip, plain } = board.rules();
    assert_eq!((rows.len(), rows[0].len()), (board.height(), board.width()));
    assert_eq!(
        verifier::count_pieces(rows, flip, plain),
        Ok(solution.pieces()),
        "{board:?}"
    );
    assert!(solution.pieces() <= solution.upper_bound(), "{board:?}");
    solution.pieces()
}

/// Solves a board, and returns its count, which has to be proven optimal.
fn optimum(board: Board, seed: u64) -> usize {
    let solution = board.solve(seed);
    assert!(solution.is_optimal(), "{board:?}, seed {seed}");
    checked_pieces(board, &solution)
}

#[track_caller]
fn assert_meets_bound(board: Board, seed: u64) {
    assert_eq!(
        optimum(board, seed),
        board.bound().pieces(),
        "{board:?}, seed {seed}"
    );
}

/// Searches until the count is within 2% or one piece of the bound, which has to happen within the
/// default budget, and returns the count.
#[track_caller]
fn assert_close_to_bound(board: Board, seed: u64) -> usize {
    let bound = board.bound().pieces();
    let enough = bound - 1.max(bound / 50);
    let mut solution = board.search(seed, Budget::Steps, |progress| {
        if progress.pieces < enough {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    // Finishing a board that was broken off can merge some pieces.
    if solution.pieces() < enough {
        solution = board.solve(seed);
    }
    let pieces = checked_pieces(board, &solution);
    assert!(pieces >= enough, "{board:?}, seed {seed}: {pieces}");
    pieces
}
