//! Feeds arbitrary bytes to every reader of answers. The first two bytes pick the puzzle and the
//! notation.

#![no_main]
#![allow(dead_code, unused_imports)]

// The readers belong to the binary, so they are compiled in from its sources.
#[path = "../../src/check/mod.rs"]
mod check;
#[path = "../../src/text/mod.rs"]
mod text;

use check::{Manner, Optima, Strictness, Task, Verdict};
use puzzles::{frogs, hanoi, loyd, staircase};
use text::notation::{FROGS, HANOI, Notation};

fn task(choice: u8) -> (Task, &'static [Notation]) {
    let size = usize::from(choice / 4 % 4);
    let tower = |peg| hanoi::Position::tower(size, peg);
    match choice % 4 {
        0 => {
            let pegs = 3 + usize::from(choice / 16 % 2);
            let puzzle = hanoi::Puzzle::new(tower(hanoi::Peg::A), tower(hanoi::Peg::C), pegs);
            (Task::Hanoi(puzzle.unwrap()), HANOI.notations)
        }
        1 => {
            let puzzle = frogs::Puzzle::new(size as u64, u64::from(choice / 16 % 3));
            (Task::Frogs(puzzle.unwrap(), None), FROGS.notations)
        }
        2 => {
            let staircase = staircase::Staircase::new([1, 2, 3, 6][size]);
            (Task::Staircase(staircase.unwrap()), &[])
        }
        _ => {
            let board = loyd::Board::new(size + 1, 2, loyd::Rules::default());
            (Task::Loyd(board.unwrap()), &[])
        }
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [puzzle, notation, answer @ ..] = data else {
        return;
    };
    let (task, notations) = task(*puzzle);
    let notation = notations.get(usize::from(notation % 12)).copied();
    let mut optima = Optima::new(|| Box::new(|_, _| {}));
    let [strict, lenient] = [Strictness::Strict, Strictness::Lenient].map(|strictness| {
        let manner = Manner {
            notation,
            strictness,
        };
        let report = check::judge(&task, answer, manner, &mut optima).unwrap();
        assert!(!report.reason.contains(char::is_control), "{report}");
        report
    });
    // Leniency must never cost an answer that a judge would accept.
    if matches!(strict.verdict, Verdict::Optimal | Verdict::Suboptimal) {
        assert_eq!(strict.verdict, lenient.verdict, "{lenient}");
    }

    if let Ok(pattern) = str::from_utf8(answer) {
        let _ = text::template::Template::parse(pattern, HANOI.placeholders);
    }
});
