//! The search for a cutting that meets the bound.
//!
//! It makes greedy attempts ([`fill`]), each of which tries for longer than the last before it gives
//! up a piece. The first nearly always succeeds.

mod budget;
mod choose;
mod complete;
mod contact;
mod fill;
mod holed;
mod layout;
mod piece;
mod plan;
mod single_row;
mod stock;
mod trie;

use std::ops::ControlFlow;

pub use budget::{Budget, Progress};

use super::{Board, Bound, Solution};
use crate::random::Random;
use budget::StepCounter;
use choose::Strategy;
use complete::{Labelling, complete};
use fill::Attempt;
use holed::place_holed_pieces;
use layout::Layout;
use stock::Stock;

/// The first attempt's stall limit, for each cell of the board's shorter side.
const STALLS_PER_ROW: usize = 10;

/// The attempts take these in turn.
const STRATEGIES: [Strategy; 4] = [
    Strategy::Ranked,
    Strategy::Ranked,
    Strategy::Randomised,
    Strategy::Randomised,
];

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
        if self.is_single_line() {
            return Solution::new(self, &single_row::cut(&bound), bound);
        }
        let mut search = Search {
            board: *self,
            counter: StepCounter::new(budget.steps(self), bound.pieces(), &mut observer),
            bound,
            random: Random::new(seed),
            best: Labelling {
                labels: vec![0; self.area()],
                pieces: 1,
            },
        };
        search.run();
        Solution::new(self, &search.best.labels, search.bound)
    }
}

struct Search<'a> {
    board: Board,
    bound: Bound,
    random: Random,
    counter: StepCounter<'a>,
    best: Labelling,
}

impl Search<'_> {
    fn run(&mut self) {
        let mut stock = Stock::new(self.board);
        let mut stall_limit = STALLS_PER_ROW * self.board.height().min(self.board.width());
        for strategy in STRATEGIES.into_iter().cycle() {
            let mut layout = Layout::new(self.board);
            // A break is seen below, after the partly filled board has been completed.
            let _ = self.attempt(&mut stock, &mut layout, strategy, stall_limit);
            self.keep_if_better(&layout);
            if self.is_proven()
                || self
                    .counter
                    .spend(self.board.area() as u64 * StepCounter::CELL)
                    .is_break()
            {
                return;
            }
            stall_limit = stall_limit.saturating_add(stall_limit / 2);
        }
    }

    fn attempt(
        &mut self,
        stock: &mut Stock,
        layout: &mut Layout,
        strategy: Strategy,
        stall_limit: usize,
    ) -> ControlFlow<()> {
        stock.refill();
        while stock.groups().len() < self.bound.sizes().len() {
            stock.add_group(&mut self.counter)?;
        }
        place_holed_pieces(&self.bound, stock, layout);
        let (random, to_beat) = (&mut self.random, self.best.pieces);
        Attempt {
            stock,
            layout,
            random,
            strategy,
            stall_limit,
            to_beat,
        }
        .run(&mut self.counter)
    }

    fn keep_if_better(&mut self, layout: &Layout) {
        let labelling = complete(layout, self.bound.sizes().len(), &mut self.random);
        self.counter.record(labelling.pieces);
        if labelling.pieces > self.best.pieces {
            self.best = labelling;
        }
    }

    fn is_proven(&self) -> bool {
        self.best.pieces == self.bound.pieces()
    }
}
