//! The pieces that are still to be had, on a shelf for each size.

use std::ops::{ControlFlow, Index, Range};

use rustc_hash::FxHashMap;

use super::layout::{Layout, Spot};
use super::meter::Meter;
use super::piece::{Piece, PieceId, Traits};
use super::touch::Touch;
use super::trie::{Leaf, LeastContact, Trie};
use crate::loyd::Board;
use crate::loyd::growth::grow;
use crate::loyd::shape::{Colour, Shape};

/// A piece, turned one way, with its first cell at `anchor`.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub piece: PieceId,
    pub leaf: Leaf,
    pub anchor: Spot,
}

/// The pieces of one size.
pub(super) struct Shelf {
    pub size: usize,
    /// How many are in stock.
    pub stocked: usize,
    /// The sum of their imbalances.
    pub imbalance: isize,
    pieces: Range<usize>,
    tries: [Trie<(PieceId, Traits)>; 2],
}

impl Shelf {
    /// Visits the placements at `anchor`, as [`Trie::walk`] does. Returns the steps taken.
    pub fn walk(
        &self,
        layout: &Layout,
        anchor: Spot,
        least_contact: &LeastContact,
        mut visit: impl FnMut(Placement, Traits, Touch),
    ) -> u64 {
        let trie = &self.tries[layout.colour(anchor) as usize];
        let on_leaf = |(piece, traits), leaf, touch| {
            let placement = Placement {
                piece,
                leaf,
                anchor,
            };
            visit(placement, traits, touch);
        };
        trie.walk(layout, anchor, least_contact, on_leaf)
    }

    /// All its pieces, in stock or not.
    pub fn pieces(&self) -> impl Iterator<Item = PieceId> + use<> {
        self.pieces.clone().map(PieceId::new)
    }
}

/// Whether pieces with a hole are stocked. They are listed either way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holes {
    Included,
    Excluded,
}

pub(super) struct Stock {
    board: Board,
    holes: Holes,
    pieces: Vec<Piece>,
    shelves: Vec<Shelf>,
}

impl Index<PieceId> for Stock {
    type Output = Piece;

    fn index(&self, piece: PieceId) -> &Piece {
        &self.pieces[piece.index()]
    }
}

impl Stock {
    pub fn new(board: Board, holes: Holes) -> Self {
        Self {
            board,
            holes,
            pieces: Vec::new(),
            shelves: Vec::new(),
        }
    }

    /// The shelves, from size 1 upwards.
    pub fn shelves(&self) -> &[Shelf] {
        &self.shelves
    }

    /// How many pieces have a number.
    pub fn listed(&self) -> usize {
        self.pieces.len()
    }

    /// Lists and stocks the pieces of the next size. After a break the stock is of no more use.
    pub fn add_shelf(&mut self, meter: &mut Meter) -> ControlFlow<()> {
        let (board, size, first) = (self.board, self.shelves.len() + 1, self.pieces.len());
        let mut tries = Colour::BOTH.map(|_| Trie::new(size));
        let mut ids = FxHashMap::default();
        grow(&board, size, |cells, frame| {
            if meter.spend(Meter::CELL).is_break() {
                return;
            }

            if cells.len() < size {
                tries.iter_mut().for_each(|trie| trie.push(&board, cells));
                return;
            }
            let on_white = Shape::new(cells, frame, Colour::White);
            let is_wanted = self.holes == Holes::Included || !on_white.has_hole();
            let shapes = [on_white, on_white.recoloured()];
            for (colour, shape) in Colour::BOTH.into_iter().zip(shapes) {
                let shape = shape.canonical(board.rules());
                let id = *ids.entry(shape).or_insert_with(|| {
                    self.pieces.push(Piece::new(shape, size, board.rules()));
                    PieceId::new(self.pieces.len() - 1)
                });
                if is_wanted {
                    let leaf =
                        tries[colour as usize].push_leaf(&board, cells, (id, self[id].traits));
                    self.pieces[id.index()].leaves.push((colour, leaf));
                }
            }
        });
        // The listing cannot be left early; after a break it only runs on idle.
        meter.spend(0)?;
        let shelf = Shelf {
            size,
            stocked: 0,
            imbalance: 0,
            pieces: first..self.pieces.len(),
            tries,
        };
        let pieces = shelf.pieces();
        self.shelves.push(shelf);
        for piece in pieces {
            self.put_back(piece);
            meter.spend(Meter::CELL)?;
        }
        ControlFlow::Continue(())
    }

    /// Puts back every piece that has been taken.
    pub fn refill(&mut self) {
        (0..self.pieces.len()).for_each(|index| self.put_back(PieceId::new(index)));
    }

    pub fn take(&mut self, piece: PieceId) {
        if self[piece].is_stocked {
            self.restock(piece, -1);
        }
    }

    fn put_back(&mut self, piece: PieceId) {
        if !self[piece].is_stocked && !self[piece].leaves.is_empty() {
            self.restock(piece, 1);
        }
    }

    /// Moves a piece from the stock onto the board.
    pub fn place(&mut self, layout: &mut Layout, placement: Placement) {
        let Placement {
            piece,
            leaf,
            anchor,
        } = placement;
        let trie = &self.shelves[self[piece].size - 1].tries[layout.colour(anchor) as usize];
        layout.add_piece(piece, trie.spots(leaf, anchor));
        self.take(piece);
    }

    /// Moves the piece at `spot` back into stock, if there is one that is not pinned.
    pub fn lift(&mut self, layout: &mut Layout, spot: Spot) {
        if let Some(piece) = layout.remove_piece(spot) {
            self.put_back(piece);
        }
    }

    fn restock(&mut self, piece: PieceId, change: i8) {
        let piece = &mut self.pieces[piece.index()];
        piece.is_stocked = change > 0;
        let shelf = &mut self.shelves[piece.size - 1];
        shelf.stocked = shelf.stocked.wrapping_add_signed(change.into());
        shelf.imbalance += isize::from(change * piece.traits.imbalance);
        for &(colour, leaf) in &piece.leaves {
            shelf.tries[colour as usize].restock(leaf, change);
        }
    }
}
