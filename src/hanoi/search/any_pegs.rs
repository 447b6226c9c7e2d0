//! Breadth-first search, one position at a time, for any pegs and routes.
//!
//! It runs from both ends until the two meet; the far end follows the routes backwards. A position
//! is a number in base `pegs`, and each end keeps only its distance modulo 3, in two bits. Where
//! every move can be undone, that is enough to walk back, since a neighbour is one step nearer, as
//! near, or one step further. With one-way routes, each position also keeps the move that reached it.

use std::collections::TryReserveError;

use crate::hanoi::limits::{Bounds, Stop};
use crate::hanoi::{Limits, Move, PEGS, Peg, Puzzle, Routes};

const MAX_POSITIONS: u32 = 1 << 28;
const POSITIONS_PER_REPORT: usize = 1 << 14;
/// How many moves a quick search with routes may try.
const QUICK_STEPS: u64 = 1 << 26;

/// All positions, numbered.
struct Space {
    pegs: u32,
    /// What each disk's digit is worth.
    weights: Vec<u32>,
    /// For each end and peg, one bit for each peg that the search may take a disk to.
    targets: [[u32; *PEGS.end()]; 2],
}

impl Space {
    fn new(disks: usize, pegs: usize, routes: Option<&Routes>) -> Self {
        let targets = |routes: Routes| std::array::from_fn(|peg| routes.targets(Peg(peg as u8)));
        let pegs = pegs as u32;
        Self {
            pegs,
            weights: (0..disks as u32).map(|disk| pegs.pow(disk)).collect(),
            targets: match routes {
                Some(routes) => [*routes, routes.reversed()].map(targets),
                None => [[u32::MAX; *PEGS.end()]; 2],
            },
        }
    }

    fn number(&self, position: &[Peg]) -> u32 {
        position
            .iter()
            .zip(&self.weights)
            .map(|(peg, weight)| u32::from(peg.0) * weight)
            .sum()
    }

    #[inline]
    fn for_each_neighbour(&self, position: u32, end: usize, mut visit: impl FnMut(u32, Move)) {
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
            let mut targets = open & self.targets[end][from as usize];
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

    /// A move's disk and the peg that it leaves, in a byte. There are at most 6 × 25 such pairs.
    fn pack(&self, step: Move) -> u8 {
        (step.disk - 1) as u8 * self.pegs as u8 + step.from.0
    }

    /// Takes back the packed move that reached `position`: where that leads, and by which move.
    fn take_back(&self, position: u32, packed: u8) -> (u32, Move) {
        let (index, to) = (packed / self.pegs as u8, packed % self.pegs as u8);
        let weight = self.weights[usize::from(index)];
        let from = position / weight % self.pegs;
        let step = Move {
            disk: usize::from(index) + 1,
            from: Peg(from as u8),
            to: Peg(to),
        };
        (position - from * weight + u32::from(to) * weight, step)
    }
}

/// Two bits for each position and end: 0 if unseen, else 1 + its distance modulo 3. Both ends
/// share a byte, so that a visit costs one cache miss.
struct SeenPositions(Vec<u8>);

impl SeenPositions {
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

/// Zeros that take up memory only where they are written.
fn zeros(bytes: usize) -> Result<Vec<u8>, TryReserveError> {
    // Only `vec!` asks for untouched pages, but it aborts on failure. So try the size first.
    Vec::<u8>::new().try_reserve_exact(bytes)?;
    Ok(vec![0; bytes])
}

/// A search whose ends have met.
struct FinishedSearch {
    space: Space,
    marks: SeenPositions,
    /// The packed move that first reached each position. Empty unless the way back needs it.
    arrivals: Vec<u8>,
    /// For each end, the last position on its side, and how far that lies from it.
    sides: [(u32, usize); 2],
    /// The move from the start's side to the goal's.
    link: Move,
}

fn meet(
    puzzle: &Puzzle,
    wants_moves: bool,
    limits: Limits,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<FinishedSearch, Stop> {
    let ((start, goal), routes) = (puzzle.unsettled(), puzzle.restriction());
    let (disks, pegs) = (start.len(), puzzle.pegs());
    if disks > MAX_POSITIONS.ilog(pegs as u32) as usize {
        return Err(Stop::Size {
            disks,
            pegs,
            most_positions: MAX_POSITIONS.into(),
            has_routes: routes.is_some(),
        });
    }
    let size = pegs.pow(disks as u32);
    let space = Space::new(disks, pegs, routes);
    let keeps_arrivals = wants_moves && space.targets[0] != space.targets[1];
    let table_bytes = [size.div_ceil(2), if keeps_arrivals { size } else { 0 }];

    let misplaced = start.iter().zip(goal).filter(|(a, b)| a != b).count();
    let bounds_at = |moves: usize| Bounds {
        at_least: moves.max(misplaced) as u64,
        at_most: None,
    };
    let check_memory = |listed: usize, bounds| {
        let bytes = table_bytes[0] + table_bytes[1] + listed * size_of::<u32>();
        let limit = limits.memory;
        (bytes as u64 <= limit)
            .then_some(())
            .ok_or(Stop::Memory { limit, bounds })
    };
    let bounds = bounds_at(0);
    check_memory(0, bounds)?;
    let table = |bytes| zeros(bytes).map_err(|_| Stop::Allocation(bounds));
    let (mut marks, mut arrivals) = (
        SeenPositions(table(table_bytes[0])?),
        table(table_bytes[1])?,
    );

    let mut frontiers = [start, goal].map(|position| vec![space.number(position)]);
    let mut distances = [0, 0];
    for (end, frontier) in frontiers.iter().enumerate() {
        marks.set(frontier[0], end, 0);
    }
    let (mut seen, mut steps) = (0, 0);
    loop {
        let end = usize::from(frontiers[1].len() < frontiers[0].len());
        let distance = distances[end] + 1;
        let bounds = bounds_at(distance + distances[1 - end]);
        let mut layer = std::mem::take(&mut frontiers[end]);
        // In order, neighbours lie near each other in memory.
        layer.sort_unstable();
        for batch in layer.chunks(POSITIONS_PER_REPORT) {
            let most_new = batch.len() * (pegs - 1) * disks.min(pegs - 1);
            let listed = layer.len() + frontiers[0].len() + frontiers[1].len();
            check_memory(listed + most_new, bounds)?;
            if limits.is_quick && routes.is_some() && steps > QUICK_STEPS {
                return Err(Stop::Steps(bounds));
            }
            let next_layer = &mut frontiers[end];
            next_layer
                .try_reserve(most_new)
                .map_err(|_| Stop::Allocation(bounds))?;
            let mut met = None;
            for &position in batch {
                space.for_each_neighbour(position, end, |next, step| {
                    steps += 1;
                    if marks.get(next, end) != 0 {
                        return;
                    }
                    if marks.get(next, 1 - end) != 0 {
                        met = Some((position, next, step));
                        return;
                    }
                    marks.set(next, end, distance);
                    next_layer.push(next);
                    if keeps_arrivals {
                        arrivals[next as usize] = space.pack(step);
                    }
                });
            }
            if let Some((near, far, step)) = met {
                let (ends, link) = match end {
                    0 => ([near, far], step),
                    _ => ([far, near], undone(step)),
                };
                return Ok(FinishedSearch {
                    space,
                    marks,
                    arrivals,
                    sides: [0, 1].map(|end| (ends[end], distances[end])),
                    link,
                });
            }
            seen += batch.len() as u64;
            progress(seen, size as u64);
        }
        distances[end] = distance;
    }
}

fn undone(Move { disk, from, to }: Move) -> Move {
    Move {
        disk,
        from: to,
        to: from,
    }
}

impl FinishedSearch {
    /// The moves that take back what the search did from one end, last first.
    fn walk_back(&self, end: usize) -> Vec<Move> {
        let (mut position, distance) = self.sides[end];
        let nearer = |distance| {
            let step;
            (position, step) = match self.arrivals.get(position as usize) {
                Some(&packed) => self.space.take_back(position, packed),
                None => self.neighbour_at(position, end, distance),
            };
            step
        };
        (0..distance).rev().map(nearer).collect()
    }

    fn neighbour_at(&self, position: u32, end: usize, distance: usize) -> (u32, Move) {
        let mut found = None;
        self.space.for_each_neighbour(position, end, |next, step| {
            if self.marks.get(next, end) == SeenPositions::for_distance(distance) {
                found = Some((next, step));
            }
        });
        found.expect("a seen position was reached from a nearer one")
    }
}

pub(super) fn distance(
    puzzle: &Puzzle,
    limits: Limits,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<usize, Stop> {
    let [(_, before), (_, after)] = meet(puzzle, false, limits, progress)?.sides;
    Ok(before + 1 + after)
}

pub(super) fn shortest_path(
    puzzle: &Puzzle,
    limits: Limits,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<Vec<Move>, Stop> {
    let met = meet(puzzle, true, limits, progress)?;
    let before = met.walk_back(0).into_iter().rev().map(undone);
    Ok(before.chain([met.link]).chain(met.walk_back(1)).collect())
}
