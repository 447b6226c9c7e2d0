//! Our own problem: any tiling of the staircase by L-trominoes, or -1.

use super::prelude::*;
use crate::check::Report;
use crate::grid::Cutting;
use crate::staircase;

const MAX_ROWS: usize = 100;

pub struct Staircase;

impl Statement for Staircase {
    type Case = usize;

    const ABOUT: About = About {
        name: "staircase",
        summary: "a tiling of the staircase with 1 to 100 rows, or -1",
        limits: Limits::UNKNOWN,
    };
    const HAS_MANY_ANSWERS: bool = true;
    const SAMPLES: &[&str] = &["2", "3"];
    /// With the edges, these cover each remainder by 6 that has a tiling, at two sizes.
    const TRAPS: &[&str] = &["9", "11", "12", "14"];

    fn cases() -> impl Cases<Case = usize> {
        Sizes(1..=MAX_ROWS)
    }

    fn read(input: &mut Input) -> Result<usize, InputError> {
        input.number("the number of rows", 1..=MAX_ROWS)
    }

    fn write(rows: &usize) -> String {
        rows.to_string()
    }

    fn solve(&rows: &usize) -> String {
        let Some(tiling) = puzzle(rows).tiling() else {
            return "-1".to_owned();
        };
        let rows: Vec<String> = tiling.rows().collect();
        format!("{}\n{}", tiling.trominoes(), rows.join("\n"))
    }

    fn replay(&rows: &usize, answer: &str) -> Option<Report> {
        replay(&puzzle(rows), answer)
    }

    fn scenes(&rows: &usize) -> Vec<Scene> {
        let tiling = puzzle(rows).tiling();
        vec![Scene::Board {
            solved: tiling.and_then(|tiling| Cutting::from_rows(tiling.rows()).ok()),
            is_chequered: false,
        }]
    }
}

fn puzzle(rows: usize) -> staircase::Staircase {
    staircase::Staircase::new(rows as u64).expect("a case is valid")
}
