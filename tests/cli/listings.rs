//! The listings that are copied from a cache, against the same moves formatted one by one.

use puzzles::{frogs, hanoi};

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
