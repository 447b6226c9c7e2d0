//! Kattis, The End of the World: the moves left on the shortest way from A to B.

use super::prelude::*;

const MAX_DISKS: usize = 63;

pub struct EndOfTheWorld;

impl Statement for EndOfTheWorld {
    type Case = Position;

    const ABOUT: About = About {
        name: "kattis-endoftheworld",
        summary: "moves left on the way from A to B, for 1 to 63 disks; many cases",
        limits: Limits::of_judge(1, 1024),
    };
    const LAYOUT: Layout = Layout::Until("X");
    const SAMPLES: &[&str] = &["AAA BBB X"];

    fn cases() -> impl Cases<Case = Position> {
        Way {
            max_disks: MAX_DISKS,
            goal: Peg::B,
            may_stray: false,
        }
    }

    fn read(input: &mut Input) -> Result<Position, InputError> {
        match input.peg_letters(1..=MAX_DISKS)? {
            position if is_on_way(&position, Peg::B) => Ok(position),
            position => Err(input.error(format_args!(
                "{position} is not on the shortest way from A to B"
            ))),
        }
    }

    fn write(position: &Position) -> String {
        position.to_string()
    }

    fn solve(position: &Position) -> String {
        moves_to_tower(position, Peg::B).to_string()
    }

    fn fits(mistake: Mistake, position: &Position, answer: &str) -> bool {
        let is_to = |peg| answer == moves_to_tower(position, peg).to_string();
        match mistake {
            Mistake::Backwards => answer == Self::solve(&backwards(position)),
            Mistake::WrongPeg => is_to(Peg::C) || is_to(Peg::A),
            _ => false,
        }
    }

    fn scenes(position: &Position) -> Vec<Scene> {
        start_and_goal(&three_pegs(
            position,
            &Position::tower(position.disks(), Peg::B),
        ))
    }
}
