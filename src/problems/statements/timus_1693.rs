//! Timus 1693: cut a square chessboard into the most different pieces.

use super::prelude::*;
use crate::check::Report;
use crate::grid::Cutting;
use crate::loyd::{Board, Rules};

const MAX_SIDE: usize = 30;

pub struct Timus1693;

impl Statement for Timus1693 {
    type Case = usize;

    const ABOUT: About = About {
        name: "timus-1693",
        summary: "Loyd's cutting of a chessboard with a side of 1 to 30",
        limits: Limits::of_judge(1, 64),
    };
    const HAS_MANY_ANSWERS: bool = true;
    const SAMPLES: &[&str] = &["8"];

    fn cases() -> impl Cases<Case = usize> {
        EverySize(1..=MAX_SIDE)
    }

    fn read(input: &mut Input) -> Result<usize, InputError> {
        input.number("the side", 1..=MAX_SIDE)
    }

    fn write(side: &usize) -> String {
        side.to_string()
    }

    fn solve(&side: &usize) -> String {
        let solution = board(side, Rules::default()).solve(0);
        let rows = solution.cutting().rows().join("\n");
        format!("{}\n{rows}", solution.pieces())
    }

    fn replay(&side: &usize, answer: &str) -> Option<Report> {
        replay(&board(side, Rules::default()), answer)
    }

    /// Such a program finds the best cutting under other rules.
    fn fits(mistake: Mistake, &side: &usize, answer: &str) -> bool {
        let (flip, plain) = match mistake {
            Mistake::MirrorImages => (true, false),
            Mistake::Colours => (false, true),
            Mistake::MirrorImagesAndColours => (true, true),
            _ => return false,
        };
        let board = board(side, Rules { flip, plain });
        Cutting::from_rows(answer.split(' ').skip(1))
            .is_ok_and(|cutting| board.verify(&cutting) == Ok(board.solve(0).pieces()))
    }

    fn scenes(&side: &usize) -> Vec<Scene> {
        let solution = board(side, Rules::default()).solve(0);
        vec![Scene::Board {
            solved: Some(solution.cutting().clone()),
            is_chequered: true,
        }]
    }
}

fn board(side: usize, rules: Rules) -> Board {
    Board::new(side, side, rules).expect("a case is valid")
}
