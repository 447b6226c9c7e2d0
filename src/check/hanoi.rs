//! The Tower of Hanoi as a [`Game`].

use std::collections::BTreeSet;

use puzzles::Count;
use puzzles::hanoi::{IllegalMove, Move, Peg, Position, Puzzle, Towers};

use super::Optima;
use super::game::{Game, Picture, Remaining};
use super::report::{Best, Evidence};
use crate::text::notation::{Dialect, Form, HANOI};
use crate::text::picture::{self, StackFault};
use crate::text::plural;
use crate::text::template::RawMove;

#[derive(Clone)]
pub struct Hanoi<'a> {
    puzzle: &'a Puzzle,
    towers: Towers,
}

impl<'a> Hanoi<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            towers: Towers::new(puzzle),
        }
    }

    fn top_disk(&self, peg: u64) -> Option<usize> {
        self.towers.top(Peg::from_index(peg.try_into().ok()?)?)
    }

    #[cold]
    fn no_such_peg(&self) -> String {
        let pegs = self.puzzle.pegs();
        format!("there is no such peg: the {pegs} pegs count from 1, or in a list from 0")
    }

    fn compare(&self, shown: &Position) -> Picture {
        let now = self.towers.position();
        let places = now.pegs().iter().zip(shown.pegs()).zip(1..);
        let mut changes = places
            .filter(|((from, to), _)| from != to)
            .map(|((&from, &to), disk)| Move { disk, from, to });
        match (changes.next(), changes.next()) {
            (None, _) => Picture::Unchanged,
            (Some(step), None) => Picture::After(step.into()),
            (Some(one), Some(other)) => Picture::Unreachable(format!(
                "disks {} and {} move at once",
                one.disk, other.disk
            )),
        }
    }

    fn read_stack(&self, line: &str, stacks: &mut Vec<Vec<usize>>) -> Picture {
        let disks = self.puzzle.disks();
        match picture::read_stack(line) {
            Some(stack) if stack.len() == disks => stacks.push(stack),
            Some(stack) if stack.len() > 1 => return self.wrong_length(stack.len()),
            _ => return Picture::None,
        }
        if stacks.len() < self.puzzle.pegs() {
            return Picture::Unfinished;
        }
        match picture::stacks_to_position(&std::mem::take(stacks), disks) {
            Ok(position) => self.compare(&position),
            Err(StackFault::NotEachDiskOnce) => {
                Picture::Malformed("ends a position that does not show each disk once".to_owned())
            }
            Err(StackFault::Upon(disk, 0)) => {
                Picture::Unreachable(format!("disk {disk} floats above an empty place"))
            }
            Err(StackFault::Upon(disk, below)) => {
                Picture::Unreachable(IllegalMove::LargerOnSmaller { disk, below }.to_string())
            }
        }
    }

    fn wrong_length(&self, shown: usize) -> Picture {
        match self.puzzle.disks() {
            disks if shown < disks => Picture::TooShort,
            disks => {
                Picture::Malformed(format!("has {shown} places, for {}", plural(disks, "disk")))
            }
        }
    }
}

impl Game for Hanoi<'_> {
    const DIALECT: &'static Dialect = &HANOI;

    #[inline(always)]
    fn play(&mut self, step: RawMove) -> Result<(), String> {
        let peg = |index: u64| {
            Peg::from_index(index as usize).filter(|_| index < self.puzzle.pegs() as u64)
        };
        let (Some(from), Some(to)) = (peg(step.from), peg(step.to)) else {
            return Err(self.no_such_peg());
        };
        if let Some(named) = step.piece
            && let Some(top) = self.towers.top(from).filter(|&top| top as u64 != named)
        {
            return Err(format!(
                "the top disk of peg {from} is disk {top}, not disk {named}"
            ));
        }
        self.towers
            .play(from, to)
            .map(drop)
            .map_err(|rule| rule.to_string())
    }

    fn is_solved(&self) -> bool {
        self.towers.position() == *self.puzzle.goal()
    }

    fn read_picture(&self, form: Form, line: &str, stacks: &mut Vec<Vec<usize>>) -> Picture {
        if form == Form::Towers {
            return self.read_stack(line, stacks);
        }
        match picture::read_position(line, self.puzzle.pegs()) {
            Some(position) if position.disks() == self.puzzle.disks() => self.compare(&position),
            Some(position) => self.wrong_length(position.disks()),
            None => Picture::None,
        }
    }

    fn position(&self) -> String {
        self.towers.position().to_string()
    }

    fn best(&self, moves: &Count, optima: &mut Optima) -> Best {
        optima.hanoi(self.puzzle).unwrap_or_else(|| {
            // Too large to search. Still, three pegs may serve, and each misplaced disk has to move.
            let count = length_on_three_pegs(self.puzzle)
                .into_iter()
                .fold(moves.clone(), Count::min);
            let ends = self
                .puzzle
                .start()
                .pegs()
                .iter()
                .zip(self.puzzle.goal().pegs());
            let misplaced = ends.filter(|(from, to)| from != to).count() as u64;
            Best {
                is_proven: count == misplaced.into(),
                count,
            }
        })
    }

    fn remaining(&self, optima: &mut Optima) -> Remaining {
        let rest = Puzzle::new(
            self.towers.position(),
            self.puzzle.goal().clone(),
            self.puzzle.pegs(),
        );
        match rest.ok().and_then(|rest| optima.hanoi(&rest)) {
            Some(Best {
                count,
                is_proven: true,
            }) => Remaining::Moves(count),
            _ => Remaining::Unknown,
        }
    }

    fn evidence(self, _moves: u64, refused: Option<RawMove>) -> Evidence {
        let disk = refused.and_then(|step| self.top_disk(step.from));
        Evidence::Towers {
            towers: self.towers,
            disk,
        }
    }
}

/// The shortest way that keeps to three pegs, if the start and the goal use no more.
fn length_on_three_pegs(puzzle: &Puzzle) -> Option<Count> {
    let used: BTreeSet<Peg> = [puzzle.start(), puzzle.goal()]
        .into_iter()
        .flat_map(Position::pegs)
        .copied()
        .collect();
    let renamed = |position: &Position| {
        let rename = |peg| Peg::from_index(used.range(..peg).count());
        position
            .pegs()
            .iter()
            .copied()
            .map(rename)
            .collect::<Option<Vec<_>>>()
            .map(Position::from)
    };
    let smaller = Puzzle::new(renamed(puzzle.start())?, renamed(puzzle.goal())?, 3).ok()?;
    Some(smaller.solve().ok()?.length().clone())
}
