//! Cutting by hand, and the hints.

use puzzles::grid::Cell;
use puzzles::loyd::{Board, IllegalCut, PartialCutting};
use puzzles::{Game, Hint};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::brute_force::{kinds, most_pieces};
use crate::verifier::normal_form;
use crate::{ALL_RULES, CHESS, FLIP, PLAIN, board};

fn cells(places: &[(usize, usize)]) -> Vec<Cell> {
    Vec::from_iter(places.iter().map(|&(row, column)| Cell { row, column }))
}

#[test]
fn an_illegal_cut_names_its_rule_and_changes_nothing() {
    let mut game = PartialCutting::new(board(3, 4, CHESS));
    game.play(cells(&[(0, 1), (0, 0), (0, 1)])).unwrap();
    let domino = cells(&[(0, 0), (0, 1)]);
    let cell = |row, column| Cell { row, column };
    let twin = domino.clone();
    for (piece, rule) in [
        (&[][..], IllegalCut::NoCells),
        (&[(2, 0), (3, 0)], IllegalCut::OffBoard(cell(3, 0))),
        (&[(0, 4)], IllegalCut::OffBoard(cell(0, 4))),
        (&[(0, 1), (0, 2)], IllegalCut::AlreadyCut(cell(0, 1))),
        (&[(1, 1), (2, 2)], IllegalCut::NotConnected),
        (&[(1, 3), (2, 3)], IllegalCut::EqualPiece { twin }),
    ] {
        assert_eq!(game.check(&cells(piece)), Err(rule.clone()));
        assert_eq!(game.play(cells(piece)), Err(rule));
        assert_eq!(game.pieces(), std::slice::from_ref(&domino));
    }
    assert_eq!(game.piece_at(cell(0, 1)), Some(0));
    assert_eq!(game.piece_at(cell(0, 2)), None);
}

#[test]
fn the_rules_decide_what_is_a_twin() {
    let accepts = |rules, first: &[_], second: &[_]| {
        let mut game = PartialCutting::new(board(3, 5, rules));
        game.play(cells(first)).unwrap();
        game.play(cells(second)).is_ok()
    };
    let left = [(0, 0), (1, 0), (2, 0), (2, 1)];
    let right = [(0, 4), (1, 4), (2, 4), (2, 3)];
    assert!(accepts(CHESS, &left, &right) && !accepts(FLIP, &left, &right));
    assert!(accepts(CHESS, &[(0, 0)], &[(0, 1)]) && !accepts(PLAIN, &[(0, 0)], &[(0, 1)]));
}

/// Follows the hints to the end, which has to be an optimal cutting.
fn assert_hints_end_well(mut game: PartialCutting) {
    while let Hint::Next(piece) = game.hint() {
        game.play(piece).unwrap();
    }
    assert_eq!(game.hint(), Hint::Solved, "{game:?}");
    let board = game.board();
    let form = |piece: &Vec<Cell>| {
        let cells = Vec::from_iter(piece.iter().map(|c| (c.row as i32, c.column as i32)));
        normal_form(&cells, board.rules().flip, board.rules().plain)
    };
    let forms: std::collections::HashSet<_> = game.pieces().iter().map(form).collect();
    assert_eq!(forms.len(), board.bound().pieces(), "{game:?}");
}

#[test]
fn hints_from_the_start_end_in_an_optimal_cutting() {
    for (height, width) in [(1, 1), (1, 30), (2, 2), (3, 38), (8, 8), (20, 7), (22, 38)] {
        for rules in ALL_RULES {
            assert_hints_end_well(PartialCutting::new(board(height, width, rules)));
        }
    }
}

/// Cuts out a random piece of up to `largest` cells, if a few tries find one.
fn cut_at_random(game: &mut PartialCutting, largest: usize, random: &mut SplitMix64) -> bool {
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let (height, width) = (game.board().height(), game.board().width());
    let uncut: Vec<Cell> = (0..height * width)
        .map(|index| cells(&[(index / width, index % width)])[0])
        .filter(|&cell| game.piece_at(cell).is_none())
        .collect();
    !uncut.is_empty()
        && (0..20).any(|_| {
            // Half of the pieces go where a tidy player would put them.
            let mut piece = vec![uncut[below(uncut.len()) * below(2)]];
            for _ in 0..below(largest) {
                let touches =
                    |a: &Cell, b: &Cell| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1;
                let next: Vec<&Cell> = uncut
                    .iter()
                    .filter(|a| !piece.contains(a) && piece.iter().any(|b| touches(a, b)))
                    .collect();
                piece.extend(next.get(below(next.len().max(1))).copied());
            }
            game.play(piece).is_ok()
        })
}

#[test]
fn hints_agree_with_brute_force() {
    let mut random = SplitMix64::seed_from_u64(13);
    let (mut won, mut lost) = (0, 0);
    for (height, width) in [(1, 12), (2, 3), (3, 3), (2, 7), (4, 3), (3, 5), (4, 4)] {
        for rules in ALL_RULES {
            let board = board(height, width, rules);
            let kinds = kinds(board);
            let can_win = |game: &PartialCutting| {
                let mask = |piece: &Vec<Cell>| -> usize {
                    piece.iter().map(|c| 1 << (c.row * width + c.column)).sum()
                };
                let masks = game.pieces().iter().map(mask);
                let mut used = Vec::from_iter(masks.clone().map(|mask| kinds[mask].unwrap()));
                let empty = kinds.len() - 1 - masks.sum::<usize>();
                most_pieces(&kinds, empty, &mut used, 0) == board.bound().pieces()
            };
            let start = PartialCutting::new(board);
            for _ in 0..40 {
                let mut game = start.clone();
                while cut_at_random(&mut game, 5, &mut random) && !game.is_solved() {
                    if let Hint::Next(piece) = game.hint() {
                        let mut next = game.clone();
                        next.play(piece).unwrap();
                        assert!(can_win(&next), "{game:?}");
                        won += 1;
                    } else {
                        assert_eq!((game.hint(), can_win(&game)), (Hint::Lost, false));
                        lost += 1;
                    }
                }
            }
        }
    }
    assert!(won > 500 && lost > 500, "{won} {lost}");
}

/// Plays like someone who cuts at random, and undoes each piece that a hint calls lost.
fn assert_hints_always_know(board: Board, seed: u64) {
    let mut random = SplitMix64::seed_from_u64(seed);
    let mut game = PartialCutting::new(board);
    for _ in 0..seed % 8 * 10 + 2 {
        let mut next = game.clone();
        cut_at_random(&mut next, 7, &mut random);
        match next.hint() {
            Hint::Next(_) => game = next,
            Hint::Unknown => panic!("{next:?}"),
            Hint::Lost | Hint::Solved => {}
        }
    }
    assert_hints_end_well(game);
}

#[test]
fn hints_never_give_up_on_the_chessboard() {
    for rules in ALL_RULES {
        for seed in 0..4 {
            assert_hints_always_know(board(8, 8, rules), seed);
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn hints_never_give_up_on_boards_up_to_8_by_8() {
    for rules in ALL_RULES {
        for height in 1..=8 {
            for width in height..=8 {
                for seed in 0..160 {
                    assert_hints_always_know(board(height, width, rules), seed);
                }
            }
        }
    }
}
