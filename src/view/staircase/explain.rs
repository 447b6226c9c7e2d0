//! The text of `--explain`.

use puzzles::staircase::{Obstacle, Staircase, Tiling};

use crate::view::explanation::{Explanation, dots};
use puzzles::text::plural;

pub fn explain(staircase: Staircase) -> String {
    let (rows, area) = (staircase.rows(), staircase.area());
    let mut explanation = Explanation::default();
    let opening = format!(
        "A staircase of {} has {rows} x {} / 2 = {}, and an L-tromino covers 3.",
        plural(rows, "row"),
        rows + 1,
        plural(area, "cell")
    );
    if staircase.obstacle() == Some(Obstacle::Area) {
        explanation.say(format!(
            "{opening} As {area} = 3 x {} + {}, there is no tiling.",
            area / 3,
            area % 3
        ));
    } else {
        explanation.say(format!(
            "{opening} So a tiling has {}.",
            plural(area / 3, "tromino")
        ));
    }
    if let Some(Obstacle::LoneCells(lone)) = staircase.obstacle() {
        let cell = |row: u64, column: u64| {
            if row % 2 == 1 && column % 2 == 1 {
                " X"
            } else {
                " ."
            }
        };
        explanation
            .figure((1..=rows).map(|row| {
                (1..=row).fold(" ".to_owned(), |line, column| line + cell(row, column))
            }));
        explanation.say(format!(
            "A tromino lies within a 2 x 2 square, so it covers at most one X. There are {lone} of them, and only {} \
             trominoes: there is no tiling.",
            area / 3
        ));
    }
    if let Some(tiling) = staircase.tiling() {
        induction(&mut explanation, tiling);
    }
    explanation.finish()
}

fn induction(explanation: &mut Explanation, tiling: Tiling) {
    explanation.say(
        "One is built by induction, in bands from the top. Two trominoes make a 2 x 3 brick. A band of h rows under w \
         others is an h x w rectangle of bricks, and then a staircase of h rows. Those of 2, 6 and 9 rows are tiled by trial.",
    );
    let (mut above, mut table) = (0, Vec::new());
    for (height, repeats) in tiling.bands() {
        let row = |band: u64| {
            let width = above + band * height;
            let rectangle = if width == 0 {
                "none".to_owned()
            } else {
                format!("{height} x {width}")
            };
            let trominoes = (height * width + height * (height + 1) / 2) / 3;
            [
                format!("{}-{}", width + 1, width + height),
                rectangle,
                height.to_string(),
                trominoes.to_string(),
            ]
        };
        const SHOWN: u64 = 6;
        table.extend((0..(repeats - 1).min(SHOWN)).map(row));
        if repeats - 1 > SHOWN {
            table.push(dots());
        }
        table.push(row(repeats - 1));
        above += height * repeats;
    }
    explanation.table(["rows", "rectangle", "staircase", "trominoes"], table);
}
