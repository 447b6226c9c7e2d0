//! Counts work and memory. Both counts are the same on every machine and for any number of threads.

use std::collections::TryReserveError;

use crate::hanoi::Limits;
use crate::hanoi::limits::{Bounds, Stop};

/// Work is counted in steps of one block. A quick search may take this many.
const QUICK_WORK: u64 = 6_000_000;

/// Keeps the searches for one puzzle within its limits.
pub(super) struct Budget {
    pub(super) limits: Limits,
    pub(super) work: u64,
    bounds: Bounds,
}

impl Budget {
    pub(super) fn new(limits: Limits) -> Self {
        Self {
            limits,
            work: 0,
            bounds: Bounds::default(),
        }
    }

    /// Notes that no solution is shorter than this.
    pub(super) fn proves(&mut self, at_least: u32) {
        self.bounds.at_least = self.bounds.at_least.max(at_least.into());
    }

    /// Notes the shortest solution so far. One below the lower bound is for a part of the puzzle.
    pub(super) fn finds(&mut self, length: u32) {
        if u64::from(length) >= self.bounds.at_least {
            self.bounds.at_most = Some(length.into());
        }
    }

    /// Allows `work` more steps, during which the search holds `bytes`.
    pub(super) fn spend(&mut self, work: usize, bytes: u64) -> Result<(), Stop> {
        let (limit, bounds) = (self.limits.memory, self.bounds);
        self.work += work as u64;
        if bytes > limit {
            Err(Stop::Memory { limit, bounds })
        } else if self.limits.is_quick && self.work > QUICK_WORK {
            Err(Stop::Steps(bounds))
        } else {
            Ok(())
        }
    }

    /// Gives the error for memory that the system refused.
    pub(super) fn allocated<T>(&self, outcome: Result<T, TryReserveError>) -> Result<T, Stop> {
        outcome.map_err(|_| Stop::Allocation(self.bounds))
    }
}
