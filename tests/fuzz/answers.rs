//! Feeds arbitrary bytes to every reader of answers. The first two bytes pick the puzzle and the
//! notation.

#![no_main]

use puzzles::check::{self, Checkable, Options, Verdict};
use puzzles::text::notation::Notation;
use puzzles::text::template::Template;
use puzzles::{frogs, hanoi, loyd, staircase};

fn puzzle(choice: u8) -> (Box<dyn Checkable>, &'static [Notation]) {
    let size = usize::from(choice / 4 % 4);
    let tower = |peg| hanoi::Position::tower(size, peg);
    match choice % 4 {
        0 => {
            let pegs = 3 + usize::from(choice / 16 % 2);
            let puzzle = hanoi::Puzzle::new(tower(hanoi::Peg::A), tower(hanoi::Peg::C), pegs);
            (Box::new(puzzle.unwrap()), hanoi::notation::NOTATIONS.all)
        }
        1 => {
            let puzzle = frogs::Puzzle::new(size as u64, u64::from(choice / 16 % 3));
            (Box::new(puzzle.unwrap()), frogs::notation::NOTATIONS.all)
        }
        2 => {
            let staircase = staircase::Staircase::new([1, 2, 3, 6][size]);
            (Box::new(staircase.unwrap()), &[])
        }
        _ => {
            let board = loyd::Board::new(size + 1, 2, loyd::Rules::default());
            (Box::new(board.unwrap()), &[])
        }
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, notation, answer @ ..] = data else {
        return;
    };
    let (puzzle, notations) = puzzle(*choice);
    let [strict, lenient] = [Options::strict(), Options::default()].map(|mut options| {
        options.notation = notations.get(usize::from(notation % 12)).copied();
        let report = check::judge(&*puzzle, answer, &options).unwrap();
        assert!(!report.reason().contains(char::is_control), "{report}");
        report
    });
    // Leniency must never cost an answer that a judge would accept.
    if matches!(strict.verdict(), Verdict::Optimal | Verdict::Suboptimal) {
        assert_eq!(strict.verdict(), lenient.verdict(), "{lenient}");
    }

    if let Ok(pattern) = str::from_utf8(answer) {
        let _ = Template::parse(pattern, hanoi::notation::NOTATIONS.placeholders);
    }
});
