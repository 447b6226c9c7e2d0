//! Asks the solvers for the best answers, and remembers the costly ones for the rest of a batch.

use std::ops::ControlFlow;

use puzzles::{hanoi, loyd};
use rustc_hash::FxHashMap;

use super::report::Best;

/// Hears how far a search has come, and how far it has to go.
type Watcher = Box<dyn FnMut(u64, u64)>;

pub struct Optima {
    /// Called at the start of each search.
    watch: fn() -> Watcher,
    searched: FxHashMap<hanoi::Puzzle, Best>,
    bounds: FxHashMap<loyd::Board, usize>,
    cuttings: FxHashMap<loyd::Board, (usize, usize)>,
}

impl Optima {
    pub fn new(watch: fn() -> Watcher) -> Self {
        Self {
            watch,
            searched: FxHashMap::default(),
            bounds: FxHashMap::default(),
            cuttings: FxHashMap::default(),
        }
    }

    /// `None` if the puzzle is too large to search.
    pub(super) fn hanoi(&mut self, puzzle: &hanoi::Puzzle) -> Option<Best> {
        if let Some(best) = self.searched.get(puzzle) {
            return Some(best.clone());
        }
        let solution = puzzle.solve_with_progress((self.watch)()).ok()?;
        let best = Best {
            count: solution.length().clone(),
            is_proven: solution.is_optimal(),
        };
        if matches!(solution.method(), hanoi::Method::Search { .. }) {
            self.searched.insert(puzzle.clone(), best.clone());
        }
        Some(best)
    }

    /// The best cutting known, given that there is one into `pieces` pieces.
    pub(super) fn loyd(&mut self, board: loyd::Board, pieces: usize) -> Best {
        let bound = *self
            .bounds
            .entry(board)
            .or_insert_with(|| board.bound().pieces());
        let search = || {
            let mut watcher = (self.watch)();
            let solution = board.search(0, loyd::Budget::Steps, |progress| {
                watcher(progress.pieces as u64, progress.upper_bound as u64);
                ControlFlow::Continue(())
            });
            (solution.pieces(), solution.upper_bound())
        };
        let (found, bound) = if pieces == bound {
            (pieces, bound)
        } else {
            *self.cuttings.entry(board).or_insert_with(search)
        };
        let best = found.max(pieces);
        Best {
            count: (best as u64).into(),
            is_proven: best == bound,
        }
    }
}
