//! Solutions, ways to spoil them, and a replay that shares no code with the checker.

use puzzles::check::{Checkable, Verdict};
use puzzles::{frogs, hanoi};

use crate::Random;

/// The disk, or 0 for a frog from the left and 1 for one from the right; then from and to, from 0.
pub type Step = (usize, usize, usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Disks(usize),
    Frogs(usize, usize),
}

pub struct Case {
    pub size: Size,
    pub moves: Vec<Step>,
    shortest: usize,
}

fn tower(disks: usize, [from, to, spare]: [usize; 3]) -> Vec<Step> {
    match disks {
        0 => Vec::new(),
        _ => [
            tower(disks - 1, [from, spare, to]),
            vec![(disks, from, to)],
            tower(disks - 1, [spare, to, from]),
        ]
        .concat(),
    }
}

impl Case {
    pub fn new(random: &mut Random) -> Self {
        if random.one_in(4) {
            let size = Size::Frogs(2 + random.below(3), 2 + random.below(3));
            return Self::of(size);
        }
        Self::of(Size::Disks(2 + random.below(4)))
    }

    pub fn of(size: Size) -> Self {
        let moves: Vec<Step> = match size {
            Size::Disks(disks) => tower(disks, [0, 2, 1]),
            Size::Frogs(left, right) => {
                let solution = frogs::Puzzle::new(left as u64, right as u64)
                    .unwrap()
                    .solve(frogs::Side::Left);
                solution
                    .moves()
                    .map(|step| (step.frog as usize, step.from as usize, step.to as usize))
                    .collect()
            }
        };
        Self {
            size,
            shortest: moves.len(),
            moves,
        }
    }

    pub fn puzzle(&self) -> Box<dyn Checkable> {
        match self.size {
            Size::Disks(disks) => {
                let [start, goal] =
                    [hanoi::Peg::A, hanoi::Peg::C].map(|peg| hanoi::Position::tower(disks, peg));
                Box::new(hanoi::Puzzle::new(start, goal, 3).unwrap())
            }
            Size::Frogs(left, right) => {
                Box::new(frogs::Puzzle::new(left as u64, right as u64).unwrap())
            }
        }
    }

    pub fn spoil(&mut self, shows_piece: bool, random: &mut Random) {
        let (places, pieces) = match self.size {
            Size::Disks(disks) => (3, 1..disks + 1),
            Size::Frogs(left, right) => (left + right + 1, 0..2),
        };
        let (at, moves) = (random.below(self.moves.len()), &mut self.moves);
        let (piece, from, to) = moves[at];
        match random.below(7) {
            0 => moves[at].1 = random.below(places),
            1 => moves[at].2 = random.below(places),
            2 if shows_piece => moves[at].0 = pieces.start + random.below(pieces.len()),
            3 => drop(moves.remove(at)),
            4 => drop(moves.splice(at..at, [(piece, from, to), (piece, to, from)])),
            5 => moves.push((pieces.start, random.below(places), random.below(places))),
            _ => moves.truncate(at.max(2)),
        }
    }

    pub fn verdict(&self, shows_piece: bool) -> Verdict {
        let is_solved = match self.size {
            Size::Disks(disks) => self.play_disks(vec![0; disks], shows_piece),
            Size::Frogs(left, right) => {
                self.play_frogs("T".repeat(left) + "_" + &"F".repeat(right), shows_piece)
            }
        };
        match is_solved {
            None => Verdict::Illegal,
            Some(false) => Verdict::Unfinished,
            Some(true) if self.moves.len() > self.shortest => Verdict::Suboptimal,
            Some(true) => Verdict::Optimal,
        }
    }

    fn play_disks(&self, mut pegs: Vec<usize>, shows_piece: bool) -> Option<bool> {
        for &(named, from, to) in &self.moves {
            let disk = pegs.iter().position(|&peg| peg == from)?;
            if pegs[..=disk].contains(&to) || shows_piece && named != disk + 1 {
                return None;
            }
            pegs[disk] = to;
        }
        Some(pegs.iter().all(|&peg| peg == 2))
    }

    fn play_frogs(&self, start: String, shows_piece: bool) -> Option<bool> {
        let mut row = start.clone().into_bytes();
        for &(named, from, to) in &self.moves {
            let legal: [&[u8]; 2] = if from < to {
                [b"T_", b"TF_"]
            } else {
                [b"_F", b"_TF"]
            };
            if !legal.contains(&&row[from.min(to)..=from.max(to)])
                || shows_piece && b"TF"[named] != row[from]
            {
                return None;
            }
            row.swap(from, to);
        }
        Some(row.into_iter().eq(start.bytes().rev()))
    }
}
