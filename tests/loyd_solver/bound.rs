use puzzles::loyd::{Bound, MAX_SIDE, SizeClass};

use crate::{ALL_RULES, CHESS, FLIP, FLIP_PLAIN, JUDGE_OPTIMA, PLAIN, board};

fn column(bound: &Bound, field: fn(&SizeClass) -> usize) -> Vec<usize> {
    bound.sizes().iter().map(field).collect()
}

#[test]
fn chessboard_pieces_match_oeis_a121198_and_eight_with_holes_are_usable() {
    let bound = board(1000, 1000, CHESS).bound();
    let all = [2, 1, 4, 10, 36, 110, 392, 1371, 5000, 18251, 67792, 253040];
    assert_eq!(column(&bound, |class| class.available), all);
    // Single cells fill two heptominoes, the domino a nonomino, and four trominoes and the square
    // fill five pieces of 11 cells.
    let usable = [
        2,
        1,
        4,
        10,
        36,
        110,
        390 + 2,
        1349,
        4864 + 1,
        17490,
        63936 + 5,
        234510,
    ];
    assert_eq!(column(&bound, |class| class.usable), usable);
    assert_eq!((bound.pieces(), bound.slack()), (93494, 4));
}

#[test]
fn pieces_under_the_other_rules_match_the_oeis() {
    let available =
        |side, rules| column(&board(side, side, rules).bound(), |class| class.available);
    let a001933 = [2, 1, 4, 7, 24, 62, 216, 710];
    assert_eq!(available(80, FLIP), a001933);
    let a000988 = [1, 1, 2, 7, 18, 60, 196, 704, 2500, 9189];
    assert_eq!(available(200, PLAIN), a000988);
    let a000105 = [
        1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655, 17073, 63600, 238591,
    ];
    assert_eq!(available(1000, FLIP_PLAIN), a000105);
}

#[test]
fn bound_equals_the_known_optima() {
    let beyond_the_judge = [(60, 549), (100, 1350), (120, 1900), (200, 4744)];
    for (side, optimum) in (1..).zip(JUDGE_OPTIMA).chain(beyond_the_judge) {
        assert_eq!(board(side, side, CHESS).bound().pieces(), optimum, "{side}");
    }
}

#[test]
fn only_pieces_that_fit_are_counted() {
    let available = |height, width, rules| {
        column(&board(height, width, rules).bound(), |class| {
            class.available
        })
    };
    assert_eq!(available(1, 1, CHESS), [1]);
    assert_eq!(available(1, 20, CHESS), [2, 1, 2, 1, 2]);
    // Of the twelve pentominoes, I, L, N, P, U and Y fit into two rows.
    assert_eq!(available(2, 25, FLIP_PLAIN), [1, 1, 2, 5, 6]);
    assert_eq!(available(25, 2, FLIP_PLAIN), [1, 1, 2, 5, 6]);
}

#[test]
fn the_reckoning_adds_up_and_leaves_no_room_for_another_piece() {
    for rules in ALL_RULES {
        for height in 1..=12 {
            for width in (1..=12).chain([MAX_SIDE]) {
                let bound = board(height, width, rules).bound();
                let covered: usize = column(&bound, |class| class.cells * class.used)
                    .iter()
                    .sum();
                assert_eq!(covered + bound.slack(), height * width);
                assert!(
                    bound
                        .sizes()
                        .iter()
                        .all(|c| 0 < c.used && c.used <= c.usable && c.usable <= c.available)
                );
                match bound.next_size() {
                    Some(cells) => assert!(cells > bound.slack()),
                    None => assert_eq!((height, width), (1, 1)),
                }
            }
        }
    }
}
