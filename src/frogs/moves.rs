//! The moves of a solution, one at a time.

use super::Side;
use super::sweeps::{Sweep, Sweeps};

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

/// The moves of a [`Solution`](super::Solution).
#[derive(Clone, Debug)]
pub struct Moves {
    pub(super) sweeps: Sweeps,
    pub(super) sweep: Sweep,
    pub(super) remaining: u128,
}

impl Moves {
    pub(super) fn new(sweeps: Sweeps, sweep: Sweep, remaining: u128) -> Self {
        Self {
            sweeps,
            sweep,
            remaining,
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.remaining = self.remaining.checked_sub(1)?;
        let to = self.sweep.gap();
        if self.sweep.jumps_left == 0 {
            self.sweep = self.sweeps.sweep(self.sweep.index + 1);
        } else {
            self.sweep.jumps_left -= 1;
        }
        let from = self.sweep.gap();
        let frog = if from < to { Side::Left } else { Side::Right };
        Some(Move { frog, from, to })
    }
}
