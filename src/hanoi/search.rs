//! Exact search for four or more pegs, where no formula is known.
//!
//! Breadth-first search runs from both ends until the two meet. A position is a number in base
//! `pegs`, and each end keeps only its distance modulo 3, in two bits. That is enough to walk back,
//! since a neighbour is one step nearer, as near, or one step further.

use super::{Move, Peg};

const MAX_POSITIONS: u32 = 1 << 28;
const POSITIONS_PER_REPORT: usize = 1 << 14;

/// The puzzle needs a search, and has too many positions for one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{disks} disks on {pegs} pegs have {pegs}^{disks} positions, and the exact search stops at 2^28 \
     ({} disks on {pegs} pegs); only tower to tower works at any size",
    MAX_POSITIONS.ilog(*.pegs as u32)
)]
pub struct TooManyPositions {
    disks: usize,
    pegs: usize,
}

/// All positions, numbered.
struct Space {
    pegs: u32,
    /// What each disk's digit is worth.
    weights: Vec<u32>,
}

impl Space {
    fn number(&self, position: &[Peg]) -> u32 {
        position
            .iter()
            .zip(&self.weights)
            .map(|(peg, weight)| u32::from(peg.0) * weight)
            .sum()
    }

    fn for_each_neighbour(&self, position: u32, mut visit: impl FnMut(u32, Move)) {
        let every_peg = (1_u32 << self.pegs) - 1;
        // The pegs that hold no smaller disk: only there can a disk leave or land.
        let mut open = every_peg;
        let mut digits = position;
        for (index, weight) in self.weights.iter().enumerate() {
            let from = digits % self.pegs;
            digits /= self.pegs;
            if open & 1 << from == 0 {
                continue;
            }
            open &= !(1 << from);
            let mut targets = open;
            while targets != 0 {
                let to = targets.trailing_zeros();
                targets &= targets - 1;
                let step = Move {
                    disk: index + 1,
                    from: Peg(from as u8),
                    to: Peg(to as u8),
                };
                visit(position - from * weight + to * weight, step);
            }
            if open.count_ones() < 2 {
                break;
            }
        }
    }
}

/// Two bits for each position and end: 0 if unseen, else 1 + its distance modulo 3. Both ends
/// share a byte, so that a visit costs one cache miss.
struct Marks(Vec<u8>);

impl Marks {
    fn shift(position: u32, end: usize) -> usize {
        position as usize % 2 * 4 + end * 2
    }

    fn for_distance(distance: usize) -> u8 {
        (distance % 3 + 1) as u8
    }

    fn get(&self, position: u32, end: usize) -> u8 {
        self.0[position as usize / 2] >> Self::shift(position, end) & 3
    }

    fn set(&mut self, position: u32, end: usize, distance: usize) {
        self.0[position as usize / 2] |= Self::for_distance(distance) << Self::shift(position, end);
    }
}

/// A shortest list of moves between two different positions.
pub(super) fn shortest_path(
    (start, goal): (&[Peg], &[Peg]),
    pegs: usize,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<Vec<Move>, TooManyPositions> {
    let (disks, base) = (start.len() as u32, pegs as u32);
    let size = base
        .checked_pow(disks)
        .filter(|&size| size <= MAX_POSITIONS);
    let size = size.ok_or(TooManyPositions {
        disks: start.len(),
        pegs,
    })?;
    let space = Space {
        pegs: base,
        weights: (0..disks).map(|disk| base.pow(disk)).collect(),
    };

    let mut marks = Marks(vec![0; (size as usize).div_ceil(2)]);
    let mut frontiers = [start, goal].map(|position| vec![space.number(position)]);
    let mut distances = [0, 0];
    for (end, frontier) in frontiers.iter().enumerate() {
        marks.set(frontier[0], end, 0);
    }
    let mut seen = 0;
    let meeting = 'search: loop {
        let end = usize::from(frontiers[1].len() < frontiers[0].len());
        distances[end] += 1;
        let mut layer = std::mem::take(&mut frontiers[end]);
        // In order, neighbours lie near each other in memory.
        layer.sort_unstable();
        for batch in layer.chunks(POSITIONS_PER_REPORT) {
            let mut met = None;
            for &position in batch {
                space.for_each_neighbour(position, |next, _| {
                    if marks.get(next, end) == 0 {
                        marks.set(next, end, distances[end]);
                        frontiers[end].push(next);
                        if marks.get(next, 1 - end) != 0 {
                            met = Some(next);
                        }
                    }
                });
            }
            if let Some(meeting) = met {
                break 'search meeting;
            }
            seen += batch.len() as u64;
            progress(seen, size.into());
        }
    };

    let walk_back = |end: usize| {
        let mut position = meeting;
        let nearer = |distance| {
            let mut found = None;
            space.for_each_neighbour(position, |next, step| {
                if marks.get(next, end) == Marks::for_distance(distance) {
                    found = Some((next, step));
                }
            });
            let step;
            (position, step) = found.expect("a seen position was reached from a nearer one");
            step
        };
        (0..distances[end]).rev().map(nearer).collect::<Vec<Move>>()
    };
    let undone = |Move { disk, from, to }| Move {
        disk,
        from: to,
        to: from,
    };
    Ok(walk_back(0)
        .into_iter()
        .rev()
        .map(undone)
        .chain(walk_back(1))
        .collect())
}
