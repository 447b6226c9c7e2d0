//! HDU 2064: the fewest moves from end to end, when disks move between neighbouring pegs only.

use super::prelude::*;
use crate::hanoi::Routes;

const MAX_DISKS: usize = 35;

pub struct Hdu2064;

impl Statement for Hdu2064 {
    type Case = usize;

    const ABOUT: About = About {
        name: "hdu-2064",
        summary: "moves between neighbouring pegs only, for 1 to 35 disks; many cases",
        limits: Limits::of_judge(1, 32),
    };
    const LAYOUT: Layout = Layout::UntilEndOfFile;
    const SAMPLES: &[&str] = &["1 3 12"];

    fn cases() -> impl Cases<Case = usize> {
        EverySize(1..=MAX_DISKS)
    }

    fn read(input: &mut Input) -> Result<usize, InputError> {
        input.number("the number of disks", 1..=MAX_DISKS)
    }

    fn write(disks: &usize) -> String {
        disks.to_string()
    }

    fn solve(&disks: &usize) -> String {
        moves_between_neighbours(disks, Peg::C)
    }

    fn fits(mistake: Mistake, &disks: &usize, answer: &str) -> bool {
        match mistake {
            Mistake::WrongPeg => answer == moves_between_neighbours(disks, Peg::B),
            Mistake::SkippedPeg => answer == length(&tower_puzzle(disks, Peg::C, 3)).to_string(),
            _ => false,
        }
    }

    fn scenes(&disks: &usize) -> Vec<Scene> {
        start_and_goal(&tower_puzzle(disks, Peg::C, 3))
    }
}

fn moves_between_neighbours(disks: usize, goal: Peg) -> String {
    let routes = Routes::adjacent(3).expect("three pegs are allowed");
    let puzzle = tower_puzzle(disks, goal, 3).with_routes(routes);
    length(&puzzle.expect("both have three pegs")).to_string()
}
