//! The time of a hint in `play`, from positions that a player reaches by wandering.

use std::time::Instant;

use puzzles::grid::{Cell, Region};
use puzzles::{Game, Hint, frogs, hanoi, loyd, staircase, tromino};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::measure::header;

const GAMES: usize = 10;
const HINTS_PER_GAME: usize = 20;

type Draw<'a> = &'a mut dyn FnMut(usize) -> usize;

/// Follows the hints, except that every other move is the first legal one from `guess`.
fn row<G: Game>(name: &str, start: &G, guess: impl Fn(Draw) -> G::Move) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |limit: usize| (random.next_u64() % limit as u64) as usize;
    let (mut times, mut unknown) = (Vec::new(), 0);
    for _ in 0..GAMES {
        let mut game = start.clone();
        for _ in 0..HINTS_PER_GAME {
            let mut tried = game.clone();
            (0..100).find(|_| tried.play(guess(&mut below)).is_ok());
            let clock = Instant::now();
            let hint = tried.hint();
            times.push(clock.elapsed().as_secs_f64() * 1000.0);
            match hint {
                Hint::Next(step) => game = tried.play(step).map(|()| tried).unwrap(),
                Hint::Unknown => unknown += 1,
                Hint::Lost => {}
                Hint::Solved => break,
            }
        }
    }
    times.sort_by(f64::total_cmp);
    let (hints, median, slowest) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    println!("| {name} | {hints} | {median:.2} | {slowest:.2} | {unknown} |");
}

/// The cells of a short random walk on a square board.
fn walk(side: usize, cells: usize, below: Draw) -> Vec<Cell> {
    let (mut row, mut column) = (below(side), below(side));
    let mut step = |_| {
        let place = if below(2) == 0 { &mut row } else { &mut column };
        *place = (*place + 2 * below(2)).saturating_sub(1);
        Cell { row, column }
    };
    (0..cells).map(&mut step).collect()
}

pub fn run() {
    header(&["Game", "Hints", "Median, ms", "Slowest, ms", "Cannot tell"]);
    for (disks, pegs) in [(20, 3), (8, 4), (10, 4), (12, 4), (8, 5), (6, 8)] {
        let tower = |peg| hanoi::Position::tower(disks, peg);
        let puzzle = hanoi::Puzzle::new(tower(hanoi::Peg::A), tower(hanoi::Peg::C), pegs);
        let peg = |below: Draw| hanoi::Peg::from_index(below(pegs)).unwrap();
        let name = format!("hanoi {disks} --pegs {pegs}");
        row(&name, &hanoi::Attempt::new(puzzle.unwrap()), |below| {
            (peg(below), peg(below))
        });
    }
    let game = frogs::Attempt::new(frogs::Puzzle::new(5, 5).unwrap(), None);
    row("frogs 5", &game, |below| {
        (below(11) as u64, below(11) as u64)
    });
    for side in [9, 24] {
        let game = staircase::Staircase::new(side as u64)
            .unwrap()
            .start()
            .unwrap();
        row(&format!("staircase {side}"), &game, |below| {
            walk(side, 3, below)
        });
    }
    let board = tromino::Puzzle::new(Region::rectangle(12, 12)).unwrap();
    row("tromino 12", &board.start().unwrap(), |below| {
        walk(12, 3, below)
    });
    for side in [6, 8, 10] {
        let board = loyd::Board::new(side, side, loyd::Rules::default()).unwrap();
        let game = loyd::PartialCutting::new(board);
        game.best();
        row(&format!("loyd {side}"), &game, |below| {
            walk(side, 1 + below(5), below)
        });
    }
}
