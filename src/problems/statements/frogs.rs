//! Our own problem: any solution of the jumping frogs.

use super::prelude::*;
use crate::check::Report;
use crate::frogs::{Puzzle, Side};

const MAX_FROGS: usize = 100;

pub struct Frogs;

impl Statement for Frogs {
    type Case = [usize; 2];

    const ABOUT: About = About {
        name: "frogs",
        summary: "the count and the moves for M and N frogs, each from 0 to 100",
        limits: Limits::UNKNOWN,
    };
    const HAS_MANY_ANSWERS: bool = true;
    const SAMPLES: &[&str] = &["2 2", "3 5"];

    fn cases() -> impl Cases<Case = Self::Case> {
        SizePairs(Sizes(0..=MAX_FROGS))
    }

    fn read(input: &mut Input) -> Result<Self::Case, InputError> {
        let left = input.number("the number of frogs on the left", 0..=MAX_FROGS)?;
        let right = input.number("the number of frogs on the right", 0..=MAX_FROGS)?;
        Ok([left, right])
    }

    fn write([left, right]: &Self::Case) -> String {
        format!("{left} {right}")
    }

    fn solve(&case: &Self::Case) -> String {
        let moves = puzzle(case).solve(Side::Left).moves();
        let lines = moves.map(|step| format!("\n{} {}", step.from + 1, step.to + 1));
        puzzle(case).length().to_string() + &lines.collect::<String>()
    }

    fn replay(&case: &Self::Case, answer: &str) -> Option<Report> {
        replay(&puzzle(case), answer)
    }

    fn scenes(&case: &Self::Case) -> Vec<Scene> {
        vec![Scene::Frogs(puzzle(case))]
    }
}

pub fn puzzle([left, right]: [usize; 2]) -> Puzzle {
    Puzzle::new(left as u64, right as u64).expect("a case is valid")
}
