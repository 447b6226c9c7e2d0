//! `puzzles hanoi`, and what its subcommands share.

mod args;
mod check;
mod distance;
mod judges_input;
mod locate;
mod positions;
mod solve;
mod state;

use anyhow::Result;
use clap::{Args, Subcommand};
use puzzles::Count;
use puzzles::hanoi::{Position, Puzzle, Solution, Towers};
use serde_json::{Value, json};

pub use check::Check;

use super::Execute;
use super::context::Context;
use super::format::Format;
use crate::view;
use crate::view::hanoi::TowersFigure;
use puzzles::text::{abridged, plural};

/// The Tower of Hanoi, between any two positions
///
/// Move disks between pegs, one at a time, and never a larger disk onto a smaller one.
/// A position has one letter a disk, smallest disk first, that names its peg.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles hanoi solve 3
  puzzles hanoi distance BCCBABC
  puzzles hanoi state 64 --after 1000000000000
  puzzles hanoi locate CCA --to B")]
pub struct Solve {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::ListMoves),
    Distance(distance::Distance),
    State(state::State),
    Locate(locate::Locate),
}

impl Execute for Solve {
    fn execute(&self, context: &mut Context) -> Result<()> {
        match &self.command {
            Command::Solve(command) => command.execute(context),
            Command::Distance(command) => command.execute(context),
            Command::State(command) => command.execute(context),
            Command::Locate(command) => command.execute(context),
        }
    }
}

/// Solves the cases of one run, and says once if an answer is not proven.
#[derive(Default)]
struct Solver {
    has_warned: bool,
}

impl Solver {
    fn solve(&mut self, puzzle: &Puzzle, context: &mut Context) -> Result<Solution> {
        let mut progress = context.progress("searching");
        let solution =
            puzzle.solve_with_progress(|seen, positions| progress.set(seen, positions))?;
        if !solution.is_optimal()
            && context.format != Format::Json
            && !std::mem::replace(&mut self.has_warned, true)
        {
            context.note("on five or more pegs, Frame-Stewart is the best known solution, but is not proven optimal")?;
        }
        Ok(solution)
    }
}

fn summary(solution: &Solution) -> Value {
    let puzzle = solution.puzzle();
    json!({
        "from": puzzle.start().to_string(),
        "to": puzzle.goal().to_string(),
        "pegs": puzzle.pegs(),
        "distance": solution.length().to_string(),
        "optimal": solution.is_optimal(),
    })
}

fn title(solution: &Solution) -> String {
    let puzzle = solution.puzzle();
    let (start, goal) = (abridged(puzzle.start()), abridged(puzzle.goal()));
    format!(
        "Tower of Hanoi: {} from {start} to {goal}",
        plural(solution.length(), "move")
    )
}

fn after_move(moves: &Count, solution: &Solution) -> String {
    let (moves, length) = (abridged(moves), abridged(solution.length()));
    format!("After move {moves} of {length}")
}

fn picture(caption: String, position: &Position, puzzle: &Puzzle) -> TowersFigure {
    TowersFigure::new(caption, Towers::at(position, puzzle.pegs()))
}

/// Draws the start and the goal.
fn show_ends(solution: &Solution, context: &mut Context) -> Result<()> {
    let puzzle = solution.puzzle();
    let away = format!("Goal, {} away", plural(solution.length(), "move"));
    context.show(
        &title(solution),
        [
            picture("Start".to_owned(), puzzle.start(), puzzle),
            picture(away, puzzle.goal(), puzzle),
        ],
    )
}

fn print_distance(solution: &Solution, context: &mut Context) -> Result<()> {
    match context.format {
        Format::Raw => context.line(solution.length()),
        Format::Json => context.line(summary(solution)),
        Format::Pretty | Format::Svg => show_ends(solution, context),
    }
}

fn explain(solution: &Solution, context: &mut Context) -> Result<()> {
    context.illustrate(|context| {
        show_ends(solution, context)?;
        context.line("")
    })?;
    context.explanation(&view::hanoi::explain(solution), summary(solution))
}
