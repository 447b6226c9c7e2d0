//! How answers are judged.

use super::notation::NOTATIONS;
use super::positions_in_text::{self as picture, StackFault};
use super::{Attempt, IllegalMove, Move, Peg, Position, Puzzle, optimum};
use crate::check::move_game::{MoveGame, Picture};
use crate::check::phrase::{Atom, Atoms};
use crate::check::{Best, Checkable, Optima, Options, Remaining, Report, Rule, moves};
use crate::text::notation::{NotationKind, Notations};
use crate::text::template::RawMove;
use crate::text::{Lines, ReadError, plural};
use crate::{Count, Game};

impl Checkable for Puzzle {
    fn judge_lines(
        &self,
        answer: &mut Lines,
        options: &Options,
        optima: &mut Optima,
    ) -> Result<Report, ReadError> {
        moves::judge(Attempt::new(self.clone()), answer, options, optima)
    }
}

impl Attempt {
    #[cold]
    fn no_such_peg(&self) -> String {
        let pegs = self.puzzle().pegs();
        format!("there is no such peg: the {pegs} pegs count from 1, or in a list from 0")
    }

    fn compare(&self, shown: &Position) -> Picture {
        let now = self.towers().position();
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
        let disks = self.puzzle().disks();
        match picture::read_stack(line) {
            Some(stack) if stack.len() == disks => stacks.push(stack),
            Some(stack) if stack.len() > 1 => return self.wrong_length(stack.len()),
            _ => return Picture::None,
        }
        if stacks.len() < self.puzzle().pegs() {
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
        match self.puzzle().disks() {
            disks if shown < disks => Picture::TooShort,
            disks => {
                Picture::Malformed(format!("has {shown} places, for {}", plural(disks, "disk")))
            }
        }
    }
}

impl MoveGame for Attempt {
    const NOTATIONS: &Notations = &NOTATIONS;
    const ATOMS: &Atoms = &Atoms {
        piece: |atom| match atom {
            Atom::Number(size) => Some(size),
            Atom::Letter(_) => None,
        },
        lettered_place: |letter| Peg::from_letter(letter).map(|peg| peg.index() as u64),
    };

    #[inline(always)]
    fn play_written(&mut self, step: RawMove) -> Result<(), Rule> {
        let peg = |index: u64| {
            Peg::from_index(index as usize).filter(|_| index < self.puzzle().pegs() as u64)
        };
        let (Some(from), Some(to)) = (peg(step.from), peg(step.to)) else {
            return Err(self.no_such_peg().into());
        };
        if let Some(named) = step.piece
            && let Some(top) = self.towers().top(from).filter(|&top| top as u64 != named)
        {
            return Err(
                format!("the top disk of peg {from} is disk {top}, not disk {named}").into(),
            );
        }
        Ok(self.play((from, to))?)
    }

    fn read_picture(
        &self,
        form: NotationKind,
        line: &str,
        stacks: &mut Vec<Vec<usize>>,
    ) -> Picture {
        if form == NotationKind::Towers {
            return self.read_stack(line, stacks);
        }
        match picture::read_position(line, self.puzzle().pegs()) {
            Some(position) if position.disks() == self.puzzle().disks() => self.compare(&position),
            Some(position) => self.wrong_length(position.disks()),
            None => Picture::None,
        }
    }

    fn position(&self) -> String {
        self.towers().position().to_string()
    }

    fn best(&self, moves: &Count, optima: &mut Optima) -> Best {
        optimum::best(self.puzzle(), moves, optima)
    }

    fn remaining(&self, optima: &mut Optima) -> Remaining {
        optimum::remaining(self, optima)
    }
}
