use crate::{
    ALL_RULES, CHESS, FLIP, FLIP_PLAIN, PLAIN, assert_close_to_bound, assert_meets_bound, board,
};

#[test]
fn a_board_and_its_turned_twin_get_the_same_count() {
    for (height, width, rules) in [(6, 1000, PLAIN), (3, 400, CHESS), (2, 40, FLIP)] {
        let [one, other] = [(height, width), (width, height)]
            .map(|(height, width)| board(height, width, rules).solve(0).pieces());
        assert_eq!(one, other);
    }
}

/// These need nearly every piece of their top size, also those that hardly fit.
#[test]
fn tight_boards_of_five_rows_and_more_meet_the_bound() {
    for (height, width, rules) in [
        (5, 782, FLIP_PLAIN),
        (5, 371, PLAIN),
        (7, 936, FLIP),
        (7, 1000, PLAIN),
    ] {
        assert_meets_bound(board(height, width, rules), 0);
    }
}

#[test]
fn pockets_let_two_rows_be_proven() {
    for (width, bound) in [(200, 76), (400, 129), (1000, 262)] {
        assert_eq!(board(2, width, CHESS).bound().pieces(), bound);
        assert_meets_bound(board(2, width, CHESS), 0);
    }
}

#[test]
fn two_to_four_rows_come_within_two_percent_of_the_bound() {
    for (height, width) in [(2, 50), (1000, 2), (3, 1000), (4, 700), (5, 1000)] {
        for rules in ALL_RULES {
            assert_close_to_bound(board(height, width, rules), 0);
        }
    }
}
