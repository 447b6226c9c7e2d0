//! The moves of a solution, one at a time or in runs.

use super::Side;
use super::sweeps::{Sweep, Sweeps};

/// Runs end where the gap passes a multiple of this, so that later sweeps repeat them.
const CELLS_PER_RUN: u64 = 256;

/// One frog going into the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Whose frog it is.
    pub frog: Side,
    /// The cell that it leaves, from 0.
    pub from: u64,
    /// The cell that it lands on, from 0.
    pub to: u64,
}

impl Move {
    /// Whether it is a jump, and not a slide.
    pub fn is_jump(self) -> bool {
        self.from.abs_diff(self.to) == 2
    }
}

/// A slide, or consecutive jumps by one side.
///
/// A long solution repeats its runs, and equal runs have equal moves, so a writer can format each
/// once and then copy the text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    frog: Side,
    gap: u64,
    stride: u64,
    length: u64,
}

impl Iterator for Run {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.length = self.length.checked_sub(1)?;
        let to = self.gap;
        self.gap = self.frog.behind(to, self.stride);
        Some(Move {
            frog: self.frog,
            from: self.gap,
            to,
        })
    }
}

/// The moves of a [`Solution`](super::Solution).
#[derive(Clone, Debug)]
pub struct Moves {
    sweeps: Sweeps,
    sweep: Sweep,
    remaining: u128,
}

impl Moves {
    pub(super) fn new(sweeps: Sweeps, sweep: Sweep, remaining: u128) -> Self {
        Self {
            sweeps,
            sweep,
            remaining,
        }
    }

    /// Takes the next run of at most `most` moves, but at least one, and gives it with its length.
    #[doc(hidden)]
    pub fn next_run(&mut self, most: u64) -> Option<(Run, u64)> {
        if self.remaining == 0 {
            return None;
        }
        let gap = self.sweep.gap();
        let run = if self.sweep.jumps_left == 0 {
            self.sweep = self.sweeps.sweep(self.sweep.index + 1);
            let frog = if self.sweep.gap() < gap {
                Side::Left
            } else {
                Side::Right
            };
            Run {
                frog,
                gap,
                stride: 1,
                length: 1,
            }
        } else {
            let frog = self.sweep.side;
            let cells_to_boundary = match frog {
                Side::Left => gap % CELLS_PER_RUN,
                Side::Right => CELLS_PER_RUN - 1 - gap % CELLS_PER_RUN,
            };
            let length = (cells_to_boundary / 2 + 1)
                .min(self.sweep.jumps_left)
                .min(most.max(1));
            self.sweep.jumps_left -= length;
            Run {
                frog,
                gap,
                stride: 2,
                length,
            }
        };
        let length = run.length;
        self.remaining -= u128::from(length);
        Some((run, length))
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.next_run(1)?.0.next()
    }
}
