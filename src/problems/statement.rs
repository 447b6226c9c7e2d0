//! What the file of one problem has to say.

use super::cases::Cases;
use super::input::{Input, InputError};
use super::{About, Mistake, Scene};
use crate::Count;
use crate::check::{self, Checkable, Fault, Options, Report};
use crate::hanoi::{Peg, Position, Puzzle};

pub trait Statement: Sync + 'static {
    type Case: Clone + Send + Sync;

    const ABOUT: About;
    const LAYOUT: Layout = Layout::OneCase;
    /// Whether a case can have several right answers. Then [`replay`](Self::replay) decides.
    const HAS_MANY_ANSWERS: bool = false;
    /// The tokens, other than numbers, that an answer may have.
    const WORDS: &[&str] = &[];
    /// Input files, as the statement shows them.
    const SAMPLES: &[&str];
    /// Input files on which known mistakes show.
    const TRAPS: &[&str] = &[];

    /// The set of valid cases, which generates and shrinks them.
    fn cases() -> impl Cases<Case = Self::Case>;

    fn read(input: &mut Input) -> Result<Self::Case, InputError>;

    /// The case as input, without the last line break.
    fn write(case: &Self::Case) -> String;

    /// The answer, without its label and the last line break.
    fn solve(case: &Self::Case) -> String;

    /// What stands before the answer to the case with this number, from 1.
    fn label(_number: usize) -> String {
        String::new()
    }

    /// Judges an answer by the puzzle's rules.
    fn replay(_case: &Self::Case, _answer: &str) -> Option<Report> {
        None
    }

    /// Whether a program with this mistake gives `answer`, whose tokens are parted by one space.
    /// Overflow and floats need no mention.
    fn fits(_mistake: Mistake, _case: &Self::Case, _answer: &str) -> bool {
        false
    }

    fn has_no_disks(_case: &Self::Case) -> bool {
        false
    }

    fn scenes(_case: &Self::Case) -> Vec<Scene> {
        Vec::new()
    }
}

/// How an input file holds its cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    OneCase,
    UntilEndOfFile,
    /// Until this token.
    Until(&'static str),
}

/// Judges an answer as strictly as a judge does.
pub fn replay(puzzle: &dyn Checkable, answer: &str) -> Option<Report> {
    let report = check::judge(puzzle, answer.as_bytes(), &Options::strict());
    Some(report.unwrap_or_else(|too_much| Fault::unreadable(None, too_much).into()))
}

/// The puzzle on three pegs, between two valid positions of one size.
pub fn three_pegs(start: &Position, goal: &Position) -> Puzzle {
    Puzzle::new(start.clone(), goal.clone(), 3).expect("a case is valid")
}

/// The puzzle of moving a whole tower.
pub fn tower_puzzle(disks: usize, goal: Peg, pegs: usize) -> Puzzle {
    let [start, goal] = [Peg::A, goal].map(|peg| Position::tower(disks, peg));
    Puzzle::new(start, goal, pegs).expect("a case is valid")
}

pub fn length(puzzle: &Puzzle) -> Count {
    let solution = puzzle.solve().expect("no problem needs a search");
    solution.length().clone()
}

/// The fewest moves between a position and the tower on `peg`.
pub fn moves_to_tower(position: &Position, peg: Peg) -> Count {
    let tower = Position::tower(position.disks(), peg);
    length(&three_pegs(position, &tower))
}

/// Whether the shortest way from the tower on A to the tower on `goal` passes through `position`.
pub fn is_on_way(position: &Position, goal: Peg) -> bool {
    &moves_to_tower(position, Peg::A) + &moves_to_tower(position, goal)
        == length(&tower_puzzle(position.disks(), goal, 3))
}

/// The position as a program sees it that takes the first disk for the largest.
pub fn backwards(position: &Position) -> Position {
    let pegs = position.pegs().iter().rev();
    pegs.copied().collect::<Vec<_>>().into()
}

pub fn peg_number(peg: Peg) -> char {
    char::from(b'1' + peg.index() as u8)
}

pub fn peg_numbers(position: &Position, separator: char) -> String {
    let pegs = position.pegs().iter();
    pegs.flat_map(|&peg| [separator, peg_number(peg)])
        .skip(1)
        .collect()
}

pub fn towers(caption: &'static str, position: &Position) -> Scene {
    Scene::Towers {
        caption,
        position: position.clone(),
        pegs: 3,
    }
}

pub fn start_and_goal(puzzle: &Puzzle) -> Vec<Scene> {
    let scene = |(caption, position): (_, &Position)| Scene::Towers {
        caption,
        position: position.clone(),
        pegs: puzzle.pegs(),
    };
    [("Start", puzzle.start()), ("Goal", puzzle.goal())]
        .map(scene)
        .into()
}
