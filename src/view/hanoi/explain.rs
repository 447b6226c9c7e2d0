//! The text of `--explain`.

use puzzles::Count;
use puzzles::hanoi::{Method, Peg, Position, Puzzle, Solution};

use super::calls::tower_peg;
use super::{explain_routes, explain_tower};
use crate::view::explanation::{Explanation, shortened};
use puzzles::text::{abridged, plural};

pub fn explain(solution: &Solution) -> String {
    let puzzle = solution.puzzle();
    let mut explanation = Explanation::default();
    let (start, goal) = (abridged(puzzle.start()), abridged(puzzle.goal()));
    let ends = if puzzle.disks() == 0 {
        "With no disks".to_owned()
    } else {
        format!("From {start} to {goal}")
    };
    let claim = if solution.is_optimal() {
        "shortest way"
    } else {
        "best way known"
    };
    explanation.say(format!(
        "{ends} on {} pegs, the {claim} takes {}. {}",
        puzzle.pegs(),
        plural(solution.length(), "move"),
        explain_routes::allowed(puzzle)
    ));
    match solution.method() {
        Method::ThreePegs {
            largest,
            once,
            twice,
        } => three_pegs(&mut explanation, puzzle, largest, &once, &twice),
        Method::Routed {
            largest,
            once,
            twice,
        } => {
            explanation.say(settled(puzzle, largest));
            explain_routes::three_pegs(&mut explanation, puzzle, largest, [once, twice]);
        }
        Method::FrameStewart { largest, parked } => {
            let settled = settled(puzzle, largest);
            explain_tower::frame_stewart(&mut explanation, solution, &settled, largest, parked)
        }
        Method::Search { largest } => searched(&mut explanation, solution, largest),
        Method::AlreadySolved => explanation.say("Every disk is in place already."),
    }
    explanation.finish()
}

fn settled(puzzle: &Puzzle, largest: usize) -> String {
    if largest < puzzle.disks() {
        format!("The disks larger than {largest} are in place and never move.")
    } else {
        String::new()
    }
}

fn power_of_two(exponent: usize) -> String {
    if exponent < 40 {
        (1_u64 << exponent).to_string()
    } else {
        format!("2^{exponent}")
    }
}

fn three_pegs(
    explanation: &mut Explanation,
    puzzle: &Puzzle,
    largest: usize,
    once: &Count,
    twice: &Count,
) {
    let (from, to) = (
        puzzle.start().pegs()[largest - 1],
        puzzle.goal().pegs()[largest - 1],
    );
    let spare = [Peg::A, Peg::B, Peg::C]
        .into_iter()
        .find(|peg| ![from, to].contains(peg))
        .unwrap_or(from);
    let is_tower = |position: &Position| tower_peg(&position.pegs()[..largest]).is_some();
    let settled = settled(puzzle, largest);
    if is_tower(puzzle.start()) && is_tower(puzzle.goal()) {
        explanation.say(settled);
        explain_tower::three_pegs(explanation, largest, [from, spare, to]);
    } else if is_tower(puzzle.goal()) {
        explanation.say(settled);
        gathering(explanation, puzzle.start(), largest, to);
    } else if is_tower(puzzle.start()) {
        explanation.say(format!("{settled} Moves can be undone, so count backwards, from the goal to the tower on {from}."));
        gathering(explanation, puzzle.goal(), largest, from);
    } else {
        explanation.say(format!(
            "{settled} Disk {largest} has to get from {from} to {to}. It can go once, with the smaller disks gathered on \
             {spare}: {}. Or twice, by way of {spare}, while they gather on {to} and cross to {from}: {}. Moving it more often never pays.",
            plural(once, "move"),
            plural(twice, "move"),
        ));
        if twice < once {
            let middle = format!(
                "Disk {largest} adds 2 moves, and the crossing {} - 1.",
                power_of_two(largest - 1)
            );
            crossing(
                explanation,
                puzzle,
                largest,
                (to, from),
                &format!("Twice is shorter. {middle}"),
            );
        } else {
            let outcome = if once == twice {
                "They tie, so take once."
            } else {
                "Once is shorter."
            };
            crossing(
                explanation,
                puzzle,
                largest,
                (spare, spare),
                &format!("{outcome} Disk {largest} adds 1 move."),
            );
        }
    }
}

/// For each of the smallest `disks` disks, largest first: its peg, and where it has to go.
fn targets(
    position: &Position,
    disks: usize,
    target: Peg,
) -> impl Iterator<Item = (usize, Peg, Peg)> {
    let mut misplaced = position.misplaced(disks, target).peekable();
    (1..=disks).rev().map(move |disk| {
        let peg = position.pegs()[disk - 1];
        (
            disk,
            peg,
            misplaced
                .next_if(|step| step.disk == disk)
                .map_or(peg, |step| step.to),
        )
    })
}

fn cost((disk, peg, target): (usize, Peg, Peg)) -> String {
    if peg == target {
        "0".to_owned()
    } else {
        power_of_two(disk - 1)
    }
}

fn gathering(explanation: &mut Explanation, position: &Position, disks: usize, target: Peg) {
    explanation.say(format!(
        "The largest disk is wanted on {target}. A disk that is where it is wanted adds nothing. Disk d elsewhere adds \
         2^(d-1): its own move, and 2^(d-1) - 1 to bring the smaller ones after it. Those are first wanted on the third peg."
    ));
    let row = |step @ (disk, peg, target): (usize, Peg, Peg)| {
        [
            disk.to_string(),
            peg.to_string(),
            target.to_string(),
            cost(step),
        ]
    };
    explanation.table(
        ["disk", "is on", "wanted on", "adds"],
        shortened(targets(position, disks, target), row),
    );
}

fn crossing(
    explanation: &mut Explanation,
    puzzle: &Puzzle,
    largest: usize,
    (gathered, spread): (Peg, Peg),
    outcome: &str,
) {
    explanation.say(format!(
        "{outcome} A smaller disk d adds 2^(d-1) each time that it is out of place:"
    ));
    let both = targets(puzzle.start(), largest - 1, gathered).zip(targets(
        puzzle.goal(),
        largest - 1,
        spread,
    ));
    let row =
        |(before, after): ((usize, Peg, Peg), _)| [before.0.to_string(), cost(before), cost(after)];
    explanation.table(
        [
            "disk",
            &format!("to gather on {gathered}"),
            &format!("to spread from {spread}"),
        ],
        shortened(both, row),
    );
}

fn searched(explanation: &mut Explanation, solution: &Solution, largest: usize) {
    let puzzle = solution.puzzle();
    let reason = match puzzle.restriction() {
        Some(_) => "The recurrence for routes holds on three pegs only.",
        None => "No formula is known for such positions.",
    };
    explanation.say(format!(
        "{} {reason} A breadth-first search from both ends, among the {}^{largest} \
         positions, met no shorter way. In this one, each disk adds:",
        settled(puzzle, largest),
        puzzle.pegs()
    ));
    let row = |disk: usize| {
        [
            disk.to_string(),
            solution
                .moves()
                .filter(|step| step.disk == disk)
                .count()
                .to_string(),
        ]
    };
    explanation.table(["disk", "moves"], (1..=largest).rev().map(row));
}
