//! The text of `--explain`.

use puzzles::frogs::Puzzle;

use crate::view::explanation::Explanation;
use puzzles::text::plural;

pub fn explain(puzzle: Puzzle) -> String {
    let (left, right, jumps) = (puzzle.left(), puzzle.right(), puzzle.jumps());
    let travel = 2 * jumps + puzzle.slides();
    let mut explanation = Explanation::default();
    explanation.say(format!(
        "With {} T on the left and {} F on the right, every solution takes {}.",
        plural(left, "frog"),
        plural(right, "frog"),
        plural(puzzle.length(), "move")
    ));
    explanation.say(format!(
        "Jumps. Each T must pass each F. Only a jump takes one frog past another, it passes one pair, and no frog \
         turns back. That makes {left} x {right} = {}.",
        plural(jumps, "jump")
    ));
    explanation.say(format!(
        "Slides. Frogs of one side keep their order, so each T travels {} and each F {}: {left} x {} + {right} x {} = \
         {travel} in all. The jumps cover 2 x {jumps} = {}, which leaves {} of one cell.",
        plural(right + 1, "cell"),
        left + 1,
        right + 1,
        left + 1,
        2 * jumps,
        plural(puzzle.slides(), "slide")
    ));
    explanation.say(format!(
        "Together, {jumps} + {} = {}.",
        puzzle.slides(),
        puzzle.length()
    ));
    if jumps > 0 {
        explanation.say(format!(
            "It can be done. The sides take turns to jump, with one slide between turns. The turns grow from 0 to {}, \
             and shrink back to 0.",
            plural(left.min(right), "jump")
        ));
    }
    explanation.finish()
}
