//! The listings that are copied from a cache, against the same moves formatted one by one.

use puzzles::{Count, frogs, hanoi};

use crate::answer;

#[track_caller]
fn assert_windows(arguments: &str, expected: &[String]) {
    assert!(
        answer(arguments, "") == expected.concat(),
        "puzzles {arguments}"
    );
    for (skip, take) in [
        (1, 0),
        (0, 9000),
        (4097, 12345),
        (expected.len() - 5, 99),
        (expected.len(), 1),
    ] {
        let window: String = expected
            .iter()
            .skip(skip)
            .take(take)
            .map(String::as_str)
            .collect();
        let arguments = format!("{arguments} --skip {skip} --take {take}");
        assert!(answer(&arguments, "") == window, "puzzles {arguments}");
    }
}

fn textbook(disks: usize, [from, to, spare]: [u8; 3], lines: &mut Vec<String>) {
    if disks > 0 {
        textbook(disks - 1, [from, spare, to], lines);
        lines.push(format!("Move disk {disks} from Peg {from} to Peg {to}\n"));
        textbook(disks - 1, [spare, to, from], lines);
    }
}

#[test]
fn a_tower_matches_the_textbook_recursion() {
    let mut expected = Vec::new();
    textbook(17, [1, 3, 2], &mut expected);
    assert_windows("hanoi solve 17 --notation sentence", &expected);
}

#[test]
fn other_hanoi_listings_match_the_plain_solver() {
    let tower = |letter: &str| letter.repeat(300);
    for (start, goal, pegs) in [
        ("BACCABBCABACCBCCA".into(), "CBAABCACBBACBAAAC".into(), 3),
        (tower("A"), tower("B"), 5),
    ] {
        let solution = hanoi::Puzzle::new(start.parse().unwrap(), goal.parse().unwrap(), pegs)
            .unwrap()
            .solve()
            .unwrap();
        let json = answer(
            &format!("hanoi solve {start} {goal} --pegs {pegs} --json"),
            "",
        );
        let item = |step: hanoi::Move| {
            format!(
                r#"{{"disk":{},"from":"{}","to":"{}"}}"#,
                step.disk, step.from, step.to
            )
        };
        assert!(json.ends_with(&format!(
            "[{}]}}\n",
            solution.moves().map(item).collect::<Vec<_>>().join(",")
        )));
        if pegs == 3 {
            let line =
                |step: hanoi::Move| format!("{} {}\n", step.from.index() + 1, step.to.index() + 1);
            assert_windows(
                &format!("hanoi solve {start} {goal} --no-header"),
                &solution.moves().map(line).collect::<Vec<_>>(),
            );
        }
    }
}

#[test]
fn frog_listings_match_the_plain_solver() {
    let moves = || {
        frogs::Puzzle::new(700, 450)
            .unwrap()
            .solve(frogs::Side::Right)
            .moves()
    };
    let plain: Vec<_> = moves()
        .map(|step| format!("{} {}\n", step.from + 1, step.to + 1))
        .collect();
    assert_windows("frogs 700 450 --first right --no-header", &plain);
    let numbered: Vec<_> = moves()
        .zip(1..)
        .map(|(step, number)| format!("{number}{}\n", step.frog.letter()))
        .collect();
    assert_windows(
        "frogs 700 450 --first right --template {step}{frog}",
        &numbered,
    );
}

/// Compares `take` moves after `skip`, written with every placeholder, with the plain solver's.
#[track_caller]
fn assert_frog_window((left, right): (u64, u64), first: &str, skip: u128, take: usize) {
    let side = if first == "left" {
        frogs::Side::Left
    } else {
        frogs::Side::Right
    };
    let solution = frogs::Puzzle::new(left, right).unwrap().solve(side);
    let (mut plain, mut numbered) = (String::new(), String::new());
    let moves = solution.moves_after(skip).unwrap().take(take);
    for (frogs::Move { frog, from, to }, number) in moves.zip(skip + 1..) {
        let (frog, from1, to1) = (frog.letter(), from + 1, to + 1);
        plain += &format!("{from1} {to1}\n");
        numbered += &format!("{number}{from}{frog}{to1}:{from1}{to}{number}\n");
    }
    let window = format!("frogs {left} {right} --first {first} --skip {skip} --take {take}");
    assert!(answer(&window, "") == plain, "puzzles {window}");
    let window = window + " --template {step}{from0}{frog}{to}:{from}{to0}{step}";
    assert!(answer(&window, "") == numbered, "puzzles {window}");
}

#[test]
fn lopsided_frogs_match_the_plain_solver() {
    for (few, many) in [
        (0, 120_000),
        (1, 101_000),
        (2, 12_000),
        (7, 11_000),
        (128, 1300),
        (129, 1300),
    ] {
        assert_frog_window((few, many), "left", 0, 250_000);
        assert_frog_window((many, few), "right", 0, 250_000);
        assert_frog_window((many, few), "left", 1001, 20_001);
    }
}

#[test]
fn cells_roll_over_at_every_length() {
    let many = frogs::MAX_FROGS;
    let powers = (4..18).map(|digits| 10_u128.pow(digits));
    for cell in powers.chain([200_000_000, 123_400_000_000]) {
        // Every four moves carry the gap one cell on.
        assert_frog_window((3, many), "left", 4 * (cell - 5000), 40_000);
        let rest = u128::from(many) - cell;
        assert_frog_window((many, 1), "left", 2 * (rest - 9000), 40_000);
    }
}

#[test]
fn sweeps_too_long_to_keep_match_the_plain_solver() {
    assert_frog_window((100_000, 100_000), "left", 5_000_000_000, 250_000);
    let most = frogs::MAX_FROGS;
    assert_frog_window((most, most), "right", 10_u128.pow(35) - 9000, 30_000);
    assert_frog_window((70_000, most), "left", 70_001 * 99_965_000, 150_000);
}

#[test]
fn step_numbers_roll_over_at_any_size() {
    let mut lines = Vec::new();
    textbook(17, [1, 3, 2], &mut lines);
    let numbered: Vec<_> = (1..)
        .zip(lines)
        .map(|(number, line)| format!("{number}.{line}"))
        .collect();
    let template = "--template '{step}.Move disk {disk} from Peg {from} to Peg {to}'";
    assert_windows(&format!("hanoi solve 17 {template}"), &numbered);

    let tower = |letter: &str| letter.repeat(300).parse().unwrap();
    let puzzle = hanoi::Puzzle::new(tower("A"), tower("C"), 3).unwrap();
    let solution = puzzle.solve().unwrap();
    let nines = [2, 3, 4, 5, 15, 16, 35, 80].map(|digits| "9".repeat(digits));
    for high in nines.iter().map(String::as_str).chain(["19999", "70000"]) {
        let mut number: Count = format!("{high}0000").parse().unwrap();
        let window = format!("hanoi solve 300 --skip {number} --take 30000");
        let mut expected = String::new();
        for step in solution.moves_after(&number).unwrap().take(30_000) {
            number = &number + &1_u64.into();
            expected += &format!("{}{number}{}\n", step.disk, step.to);
        }
        let window = window + " --template {disk}{step}{to_letter}";
        assert!(answer(&window, "") == expected, "puzzles {window}");
    }
}
