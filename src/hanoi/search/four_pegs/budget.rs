//! Counts work and memory. Both counts are the same on every machine and for any number of threads.

use std::collections::TryReserveError;

use crate::hanoi::Limits;
use crate::hanoi::limits::Stop;

/// Work is counted in steps of one block. A quick search may take this many.
const QUICK_WORK: u64 = 6_000_000;

/// Keeps the searches for one puzzle within its limits.
pub(super) struct Budget {
    pub(super) limits: Limits,
    pub(super) work: u64,
    /// No solution is shorter.
    at_least: u32,
}

impl Budget {
    pub(super) fn new(limits: Limits) -> Self {
        Self {
            limits,
            work: 0,
            at_least: 0,
        }
    }

    /// Notes that no solution is shorter than this.
    pub(super) fn proves(&mut self, at_least: u32) {
        self.at_least = self.at_least.max(at_least);
    }

    /// Allows `work` more steps, during which the search holds `bytes`.
    pub(super) fn spend(&mut self, work: usize, bytes: u64) -> Result<(), Stop> {
        let (limit, at_least) = (self.limits.memory, self.at_least.into());
        self.work += work as u64;
        if bytes > limit {
            Err(Stop::Memory { limit, at_least })
        } else if self.limits.is_quick && self.work > QUICK_WORK {
            Err(Stop::Steps { at_least })
        } else {
            Ok(())
        }
    }

    /// Gives the error for memory that the system refused.
    pub(super) fn allocated<T>(&self, outcome: Result<T, TryReserveError>) -> Result<T, Stop> {
        let at_least = self.at_least.into();
        outcome.map_err(|_| Stop::Allocation { at_least })
    }
}
