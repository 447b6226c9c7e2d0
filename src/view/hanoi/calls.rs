//! Finds the recursive calls behind a list of moves, so that they cannot disagree with it.
//!
//! On three pegs, a call moves its largest disk once or twice, and what lies between those moves is
//! a call for the smaller disks. In `1 2 1 3 1 2 1`, the moves of disk 3 leave two calls `1 2 1`.
//! On more pegs, a call parks the top of its tower, moves the rest, and brings the top back.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use puzzles::hanoi::{Method, Move, Peg, Position, Puzzle, Solution};
use puzzles::text::{abridged, plural};

/// A tower of 16 disks on three pegs.
const MAX_MOVES: u128 = 65_535;

pub struct Call {
    pub disks: RangeInclusive<usize>,
    /// The pegs of those disks before and after it, smallest disk first.
    pub from: Vec<Peg>,
    pub to: Vec<Peg>,
    /// The pegs that it may use.
    pub pegs: Vec<Peg>,
    pub steps: Vec<Step>,
}

pub enum Step {
    Call(Call),
    /// With its number in the whole solution, from 1.
    Move(usize, Move),
}

/// The peg on which all these disks stand, if there is one.
pub(super) fn tower_peg(pegs: &[Peg]) -> Option<Peg> {
    let first = *pegs.first()?;
    pegs.iter().all(|&peg| peg == first).then_some(first)
}

/// Refuses, before it begins, a puzzle that takes a search.
pub fn ensure_recursive(puzzle: &Puzzle) -> Result<()> {
    let (start, goal) = (puzzle.start().pegs(), puzzle.goal().pegs());
    let Some(largest) = start.iter().zip(goal).rposition(|(a, b)| a != b) else {
        return Ok(());
    };
    let are_towers = [start, goal]
        .iter()
        .all(|pegs| tower_peg(&pegs[..=largest]).is_some());
    ensure!(
        puzzle.pegs() == 3 || are_towers && puzzle.restriction().is_none(),
        "this puzzle is solved by a search, which has no calls to trace: on four or more pegs, --trace needs a tower at both ends and all routes open"
    );
    Ok(())
}

/// The outermost call; none if there is no move. The puzzle has passed [`ensure_recursive`].
pub fn outermost(solution: &Solution) -> Result<Option<Call>> {
    let length = solution.length();
    ensure!(
        length.to_u128().is_some_and(|moves| moves <= MAX_MOVES),
        "--trace shows up to {}, a tower of 16 disks, and this solution has {}: use fewer disks, or --explain",
        plural(MAX_MOVES, "move"),
        abridged(length)
    );
    let puzzle = solution.puzzle();
    let moves: Vec<Move> = solution.moves().collect();
    let pegs: Vec<Peg> = (0..puzzle.pegs()).filter_map(Peg::from_index).collect();
    let mut finder = CallFinder {
        position: puzzle.start().pegs().to_vec(),
        moves_made: 0,
    };
    Ok(finder.call(&moves, 1, &pegs))
}

struct CallFinder {
    position: Vec<Peg>,
    moves_made: usize,
}

impl CallFinder {
    /// The call that makes `moves`, with no disk under `smallest`.
    fn call(&mut self, moves: &[Move], smallest: usize, pegs: &[Peg]) -> Option<Call> {
        let largest = moves.iter().map(|step| step.disk).max()?;
        let from = self.position[smallest - 1..largest].to_vec();
        let parked = parked(from.len(), pegs.len());
        let is_top = |step: &Move| step.disk < smallest + parked;
        let mut steps = Vec::new();
        // Stretches of the top disks take turns with stretches of the rest.
        for part in moves.chunk_by(|a, b| is_top(a) == is_top(b)) {
            if is_top(&part[0]) {
                steps.extend(self.call(part, smallest, pegs).map(Step::Call));
            } else if smallest + parked == largest {
                steps.extend(part.iter().map(|&step| self.play(step)));
            } else {
                let parking = self.position[smallest - 1];
                let free: Vec<Peg> = pegs.iter().copied().filter(|&peg| peg != parking).collect();
                steps.extend(self.call(part, smallest + parked, &free).map(Step::Call));
            }
        }
        Some(Call {
            disks: smallest..=largest,
            from,
            to: self.position[smallest - 1..largest].to_vec(),
            pegs: pegs.to_vec(),
            steps,
        })
    }

    fn play(&mut self, step: Move) -> Step {
        self.position[step.disk - 1] = step.to;
        self.moves_made += 1;
        Step::Move(self.moves_made, step)
    }
}

/// The solution for a tower of so many disks.
pub(super) fn solve_tower(disks: usize, pegs: usize) -> Option<Solution> {
    let [start, goal] = [Peg::A, Peg::B].map(|peg| Position::tower(disks, peg));
    Puzzle::new(start, goal, pegs).ok()?.solve().ok()
}

/// How many of the smallest disks the solver gets out of the way.
fn parked(disks: usize, pegs: usize) -> usize {
    let tower = (pegs > 3).then(|| solve_tower(disks, pegs)).flatten();
    match tower.map(|tower| tower.method()) {
        Some(Method::FrameStewart { parked, .. }) => parked,
        _ => disks - 1,
    }
}
