//! The search for a cutting that meets the bound.

mod fill;
mod layout;
mod meter;
mod nests;
mod plan;
mod salvage;
mod stock;
mod strip;
mod trie;

use std::ops::ControlFlow;

pub use meter::{Budget, Progress};

use super::{Board, Bound, Solution};
use fill::Filler;
use layout::Layout;
use meter::Meter;
use salvage::{Draft, salvage};
use stock::Stock;

fn knob(i: usize, default: f32) -> f32 {
    static K: std::sync::LazyLock<Vec<Option<f32>>> = std::sync::LazyLock::new(|| {
        (0..32)
            .map(|i| {
                std::env::var(format!("K{i}"))
                    .ok()
                    .map(|v| v.parse().unwrap())
            })
            .collect()
    });
    K[i].unwrap_or(default)
}

impl Board {
    /// Searches within the default budget, for a cutting that depends only on the board and `seed`.
    pub fn solve(&self, seed: u64) -> Solution {
        self.search(seed, Budget::Steps, |_| ControlFlow::Continue(()))
    }

    /// Searches until the cutting is proven optimal, the budget is spent, or `observer` breaks.
    pub fn search(
        &self,
        seed: u64,
        budget: Budget,
        mut observer: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Solution {
        let bound = self.bound();
        if self.is_strip() {
            return Solution::new(self, &strip::cut(&bound), bound.pieces());
        }
        let limit = match budget {
            Budget::Steps => 50_000_000 + 10_000 * self.area() as u64,
            Budget::Unlimited => u64::MAX,
        };
        let mut meter = Meter::new(limit, bound.pieces(), &mut observer);
        let best = rounds(self, &bound, seed, &mut meter);
        Solution::new(self, &best.labels, meter.progress.upper_bound)
    }
}

fn rounds(board: &Board, bound: &Bound, seed: u64, meter: &mut Meter) -> Draft {
    let mut stock = Stock::new(*board);
    bound.sizes().iter().for_each(|_| stock.add_shelf());
    let mut filler = Filler::new(seed, board.rules().plain);
    let mut best = Draft {
        labels: vec![0; board.area()],
        pieces: 1,
    };
    let mut patience = knob(30, 3000.0) as u64;
    loop {
        let mut layout = Layout::new(*board);
        let placed = nests::place_nests(board, bound, &mut stock, &mut layout);
        let flow = filler.fill(&mut stock, &mut layout, placed, patience, meter);
        let draft = salvage(board, &layout);
        if draft.pieces > best.pieces {
            best = draft;
        }
        meter.record(best.pieces);
        if flow.is_break()
            || best.pieces == meter.progress.upper_bound
            || meter.spend(1000).is_break()
        {
            return best;
        }
        patience += patience / 2;
        stock.refill();
    }
}
