//! The bound again, for the cells that are still empty and the pieces still in stock.

use super::layout::Layout;
use super::stock::Stock;

/// To fit the most pieces, use all in stock below the `top` size, and any `quota` of that size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub pieces: usize,
    pub top: usize,
    pub quota: usize,
    /// The cells left over. They join the last piece of the quota, which may then have any form.
    pub slack: usize,
    /// The surplus of white cells that the pieces of the quota have to cover.
    pub imbalance: isize,
}

impl Plan {
    pub fn new(stock: &Stock, layout: &Layout) -> Self {
        let mut plan = Self {
            pieces: 0,
            top: 0,
            quota: 0,
            slack: layout.empty(),
            imbalance: 0,
        };
        let mut imbalance = layout.imbalance();
        for shelf in stock.shelves() {
            let quota = shelf.stocked.min(plan.slack / shelf.size);
            if quota > 0 {
                let (pieces, slack) = (plan.pieces + quota, plan.slack - quota * shelf.size);
                plan = Self {
                    pieces,
                    top: shelf.size,
                    quota,
                    slack,
                    imbalance,
                };
            }
            imbalance -= shelf.imbalance;
        }
        plan
    }
}
