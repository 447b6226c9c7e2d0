//! The search for a cutting that meets the bound.
//!
//! It goes in rounds. Each makes one greedy attempt ([`fill`]), more patient than the last, and the
//! first nearly always succeeds. On a small board, where the bound may be out of reach, a round
//! then spends as long again on an exhaustive search ([`mod@exhaust`]), which can lower the bound.

mod choose;
mod dice;
mod exhaust;
mod fill;
mod layout;
mod meter;
mod nests;
mod piece;
mod plan;
mod salvage;
mod stock;
mod strip;
mod touch;
mod trie;

use std::ops::ControlFlow;

pub use meter::{Budget, Progress};

use super::{Board, Bound, Solution};
use choose::Temper;
use dice::Dice;
use exhaust::{Verdict, exhaust};
use fill::Attempt;
use layout::Layout;
use meter::Meter;
use nests::place_nests;
use salvage::{Draft, salvage};
use stock::{Holes, Stock};

/// The first attempt's patience, in stalls for each cell of the board's shorter side.
const PATIENCE: usize = 10;

/// The attempts take these in turn.
const TEMPERS: [Temper; 4] = [
    Temper::Steady,
    Temper::Steady,
    Temper::Restless,
    Temper::Restless,
];

/// An exhaustive search of more cells than this has no hope of ending.
const EXHAUSTIBLE_AREA: usize = 100;

impl Board {
    /// Searches within the default budget. The cutting depends only on the board and the `seed`.
    ///
    /// Boards that are not narrow meet their [`bound`](Self::bound), in time and memory about
    /// linear in their cells. Ask [`Solution::is_optimal`] whether this one did.
    ///
    /// ```
    /// use puzzles::loyd::{Board, Rules};
    ///
    /// let board = Board::new(30, 30, Rules::default())?;
    /// let (one, other) = (board.solve(1), board.solve(2));
    /// assert_eq!((one.pieces(), other.pieces()), (163, 163));
    /// assert_ne!(one.cutting(), other.cutting());
    /// # Ok::<(), puzzles::loyd::SizeError>(())
    /// ```
    pub fn solve(&self, seed: u64) -> Solution {
        self.search(seed, Budget::Steps, |_| ControlFlow::Continue(()))
    }

    /// Searches until the cutting is proven optimal, the `budget` is spent, or the `observer`
    /// breaks off. The cutting is valid in every case.
    ///
    /// The observer is called once the bound is known, and then every few milliseconds. After a
    /// break it is not called again, and the rest of the board is cut roughly, in one pass. A
    /// single row or column is cut directly, with no call. As long as it continues, the observer
    /// has no effect on the result.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use std::time::{Duration, Instant};
    /// use puzzles::loyd::{Board, Budget, Rules};
    ///
    /// let board = Board::new(3, 200, Rules::default())?;
    /// let deadline = Instant::now() + Duration::from_millis(20);
    /// let solution = board.search(0, Budget::Unlimited, |_progress| {
    ///     if Instant::now() < deadline {
    ///         ControlFlow::Continue(())
    ///     } else {
    ///         ControlFlow::Break(())
    ///     }
    /// });
    /// assert_eq!(board.verify(solution.cutting()), Ok(solution.pieces()));
    /// # Ok::<(), puzzles::loyd::SizeError>(())
    /// ```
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
        let mut search = Search {
            board: *self,
            meter: Meter::new(budget.steps(self), bound.pieces(), &mut observer),
            bound,
            dice: Dice::new(seed),
            best: Draft {
                labels: vec![0; self.area()],
                pieces: 1,
            },
        };
        search.run();
        Solution::new(self, &search.best.labels, search.meter.progress.upper_bound)
    }
}

struct Search<'a> {
    board: Board,
    bound: Bound,
    dice: Dice,
    meter: Meter<'a>,
    best: Draft,
}

impl Search<'_> {
    fn run(&mut self) {
        let mut stock = Stock::new(self.board, Holes::Excluded);
        let mut patience = PATIENCE * self.board.height().min(self.board.width());
        for temper in TEMPERS.into_iter().cycle() {
            let start = self.meter.steps();
            let mut layout = Layout::new(self.board);
            let flow = self.attempt(&mut stock, &mut layout, temper, patience);
            self.keep_if_better(&layout);
            if flow.is_continue() && self.board.area() <= EXHAUSTIBLE_AREA {
                self.close_the_gap(self.meter.steps() - start);
            }
            if self.is_proven()
                || self
                    .meter
                    .spend(self.board.area() as u64 * Meter::CELL)
                    .is_break()
            {
                return;
            }
            patience = patience.saturating_add(patience / 2);
        }
    }

    fn attempt(
        &mut self,
        stock: &mut Stock,
        layout: &mut Layout,
        temper: Temper,
        patience: usize,
    ) -> ControlFlow<()> {
        stock.refill();
        while stock.shelves().len() < self.bound.sizes().len() {
            stock.add_shelf(&mut self.meter)?;
        }
        place_nests(&self.bound, stock, layout);
        let (dice, to_beat) = (&mut self.dice, self.best.pieces);
        Attempt {
            stock,
            layout,
            dice,
            temper,
            patience,
            to_beat,
        }
        .run(&mut self.meter)
    }

    /// Lowers the upper bound until a cutting meets it, or one try takes more than `steps`.
    fn close_the_gap(&mut self, steps: u64) {
        while !self.is_proven() {
            match exhaust(
                self.board,
                self.meter.progress.upper_bound,
                steps,
                &mut self.meter,
            ) {
                Verdict::Found(layout) => self.keep_if_better(&layout),
                Verdict::Impossible => self.meter.progress.upper_bound -= 1,
                Verdict::Unknown => break,
            }
        }
    }

    fn keep_if_better(&mut self, layout: &Layout) {
        let draft = salvage(layout, self.bound.sizes().len(), &mut self.dice);
        self.meter.record(draft.pieces);
        if draft.pieces > self.best.pieces {
            self.best = draft;
        }
    }

    fn is_proven(&self) -> bool {
        self.best.pieces == self.meter.progress.upper_bound
    }
}
