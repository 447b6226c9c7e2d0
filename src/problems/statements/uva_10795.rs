//! UVa 10795: the fewest moves between two positions.

use std::time::Duration;

use super::prelude::*;
use crate::hanoi::Method;

const MAX_DISKS: usize = 60;

pub struct Uva10795;

impl Statement for Uva10795 {
    type Case = [Position; 2];

    const ABOUT: About = About {
        name: "uva-10795",
        summary: "moves between two positions of 1 to 60 disks; many cases",
        limits: Limits {
            time: Some(Duration::from_secs(3)),
            ..Limits::UNKNOWN
        },
    };
    const LAYOUT: Layout = Layout::Until("0");
    const SAMPLES: &[&str] = &["3  1 1 1  2 2 2  3  1 2 3  3 2 1  0"];
    /// The largest disk has to move twice.
    const TRAPS: &[&str] = &["3  3 3 1  1 1 3  0"];

    fn cases() -> impl Cases<Case = Self::Case> {
        Positions {
            max_disks: MAX_DISKS,
        }
    }

    fn read(input: &mut Input) -> Result<Self::Case, InputError> {
        let disks = input.number("the number of disks", 1..=MAX_DISKS)?;
        Ok([input.peg_numbers(disks)?, input.peg_numbers(disks)?])
    }

    fn write(case: &Self::Case) -> String {
        let [start, goal] = case.each_ref().map(|position| peg_numbers(position, ' '));
        format!("{}\n{start}\n{goal}", case[0].disks())
    }

    fn solve([start, goal]: &Self::Case) -> String {
        length(&three_pegs(start, goal)).to_string()
    }

    fn label(number: usize) -> String {
        format!("Case {number}: ")
    }

    fn fits(mistake: Mistake, case @ [start, goal]: &Self::Case, answer: &str) -> bool {
        match mistake {
            Mistake::Backwards => answer == Self::solve(&case.each_ref().map(backwards)),
            Mistake::LargestDiskOnce => match three_pegs(start, goal).solve().map(|s| s.method()) {
                Ok(Method::ThreePegs { once, .. }) => answer == once.to_string(),
                _ => answer == Self::solve(case),
            },
            _ => false,
        }
    }

    fn scenes([start, goal]: &Self::Case) -> Vec<Scene> {
        start_and_goal(&three_pegs(start, goal))
    }
}
