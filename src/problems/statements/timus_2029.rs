//! Timus 2029: the fewest moves from the tower on A to a position.

use super::prelude::*;

const MAX_DISKS: usize = 50;

pub struct Timus2029;

impl Statement for Timus2029 {
    type Case = [Position; 1];

    const ABOUT: About = About {
        name: "timus-2029",
        summary: "moves from the tower on A to a position of 1 to 50 disks",
        limits: Limits::of_judge(1, 64),
    };
    const SAMPLES: &[&str] = &["7 BCCBABC"];

    fn cases() -> impl Cases<Case = Self::Case> {
        Positions {
            max_disks: MAX_DISKS,
        }
    }

    fn read(input: &mut Input) -> Result<Self::Case, InputError> {
        let disks = input.number("the number of disks", 1..=MAX_DISKS)?;
        Ok([input.peg_letters(disks..=disks)?])
    }

    fn write([position]: &Self::Case) -> String {
        format!("{}\n{position}", position.disks())
    }

    fn solve([position]: &Self::Case) -> String {
        moves_to_tower(position, Peg::A).to_string()
    }

    fn fits(mistake: Mistake, [position]: &Self::Case, answer: &str) -> bool {
        let is_from = |peg| answer == moves_to_tower(position, peg).to_string();
        match mistake {
            Mistake::Backwards => answer == Self::solve(&[backwards(position)]),
            Mistake::WrongPeg => is_from(Peg::B) || is_from(Peg::C),
            _ => false,
        }
    }

    fn scenes([position]: &Self::Case) -> Vec<Scene> {
        start_and_goal(&three_pegs(
            &Position::tower(position.disks(), Peg::A),
            position,
        ))
    }
}
