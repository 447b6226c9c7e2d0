//! Tries every cutting of a small board, to find one with a given count or prove that none exists.
//!
//! Some piece covers the first empty cell, so trying all that fit there misses nothing. Pieces with
//! holes and placements that seal pockets count too. The only pruning is the bound itself, on the
//! cells and pieces that are left.

use std::ops::ControlFlow::{self, Break, Continue};

use super::layout::Layout;
use super::meter::Meter;
use super::stock::{Holes, Stock};
use crate::loyd::Board;
use crate::loyd::growth::MAX_CELLS;

pub(super) enum Verdict {
    Found(Layout),
    Impossible,
    /// The steps ran out, or a piece could be too large to list.
    Unknown,
}

/// Looks for a cutting into exactly `pieces` pieces, for about `steps` steps.
pub(super) fn exhaust(board: Board, pieces: usize, steps: u64, meter: &mut Meter) -> Verdict {
    let mut search = Search {
        stock: Stock::new(board, Holes::Included),
        layout: Layout::new(board),
        pieces,
        deadline: meter.steps().saturating_add(steps),
    };
    match search.run(meter) {
        Continue(true) => Verdict::Found(search.layout),
        Continue(false) => Verdict::Impossible,
        Break(()) => Verdict::Unknown,
    }
}

struct Search {
    stock: Stock,
    layout: Layout,
    pieces: usize,
    deadline: u64,
}

impl Search {
    fn run(&mut self, meter: &mut Meter) -> ControlFlow<(), bool> {
        while self
            .largest_size()
            .is_none_or(|size| size > self.stock.shelves().len())
        {
            if self.stock.shelves().len() == MAX_CELLS {
                return Break(());
            }
            self.stock.add_shelf(meter)?;
        }
        self.complete(meter)
    }

    /// The cells that one piece can have when all the other missing ones are as small as can be.
    fn largest_size(&self) -> Option<usize> {
        let mut others = (self.pieces - self.layout.pieces()).checked_sub(1)?;
        let mut cells = self.layout.empty();
        for shelf in self.stock.shelves() {
            let taken = others.min(shelf.stocked);
            others -= taken;
            cells = cells.saturating_sub(taken * shelf.size);
        }
        (others == 0).then_some(cells)
    }

    fn complete(&mut self, meter: &mut Meter) -> ControlFlow<(), bool> {
        let Some(anchor) = self.layout.first_empty() else {
            return Continue(self.layout.pieces() == self.pieces);
        };
        let mut placements = Vec::new();
        let mut steps = Meter::MOVE;
        for shelf in self
            .stock
            .shelves()
            .iter()
            .take(self.largest_size().unwrap_or(0))
        {
            steps += shelf.walk(&self.layout, anchor, &[0; MAX_CELLS], |placement, _, _| {
                placements.push(placement)
            });
        }
        meter.spend(steps)?;
        if meter.steps() > self.deadline {
            return Break(());
        }
        for placement in placements.into_iter().rev() {
            self.stock.place(&mut self.layout, placement);
            if self.complete(meter)? {
                return Continue(true);
            }
            self.stock.lift(&mut self.layout, anchor);
        }
        Continue(false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::loyd::Rules;

    fn verdict(board: Board, pieces: usize, steps: u64) -> Verdict {
        let mut observer = |_| Continue(());
        exhaust(
            board,
            pieces,
            steps,
            &mut Meter::new(u64::MAX, pieces, &mut observer),
        )
    }

    #[test]
    fn finds_each_count_up_to_the_bound_and_refutes_the_next() {
        for (height, width) in [(2, 2), (2, 3), (3, 3), (2, 6), (4, 3)] {
            let board = Board::new(height, width, Rules::default()).unwrap();
            let bound = board.bound().pieces();
            for pieces in 1..=bound {
                let Verdict::Found(layout) = verdict(board, pieces, u64::MAX) else {
                    panic!("no cutting of {board:?} into {pieces} pieces");
                };
                assert_eq!((layout.pieces(), layout.empty()), (pieces, 0));
            }
            assert!(matches!(
                verdict(board, bound + 1, u64::MAX),
                Verdict::Impossible
            ));
        }
    }

    #[test]
    fn proves_nothing_when_cut_short_or_when_a_piece_could_be_too_large() {
        let board = Board::new(2, 10, Rules::default()).unwrap();
        assert!(matches!(
            verdict(board, board.bound().pieces(), 0),
            Verdict::Unknown
        ));
        assert!(matches!(verdict(board, 2, u64::MAX), Verdict::Unknown));
    }
}
