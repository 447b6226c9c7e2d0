//! Whether a row can still reach the goal.

use super::{Puzzle, Row, Side};

impl Row {
    /// The moves from here to the goal; `None` if the frogs are bound to get stuck. Linear in the
    /// cells touched.
    pub fn remaining(&self) -> Option<u128> {
        let Puzzle { left, right } = self.puzzle;
        let alive = match (left, right) {
            (0, _) | (_, 0) => true,
            // A lone frog is lost only once the gap lies ahead of it and out of its reach.
            (1, _) => self.lone_frog(Side::Left) + 2 >= self.gap,
            (_, 1) => self.lone_frog(Side::Right) <= self.gap + 2,
            // Otherwise there are just two solutions, one for each side that may start.
            _ => [Side::Left, Side::Right].into_iter().any(|first| {
                self.puzzle
                    .solve(first)
                    .row_after(self.moves)
                    .is_some_and(|row| self.same_frogs(&row))
            }),
        };
        alive.then(|| self.puzzle.length() - self.moves)
    }

    /// The cell of the only frog of `side`.
    fn lone_frog(&self, side: Side) -> u64 {
        let untouched = side.behind(self.puzzle.left, 1);
        self.touched_cells()
            .find(|&cell| self.frog_at(cell) == Some(side))
            .unwrap_or(untouched)
    }

    fn same_frogs(&self, other: &Row) -> bool {
        self.touched_cells()
            .chain(other.touched_cells())
            .all(|cell| self.frog_at(cell) == other.frog_at(cell))
    }
}
