//! The pieces that are still to be had, on a shelf for each size.

use std::num::NonZeroU32;
use std::ops::{Index, Range};

use rustc_hash::FxHashMap;

use super::layout::{Layout, Spot};
use super::trie::{Leaf, Trie};
use crate::loyd::Board;
use crate::loyd::growth::grow;
use crate::loyd::shape::{Colour, Shape};

/// Numbers the pieces, smallest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PieceId(NonZeroU32);

impl PieceId {
    fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A piece, turned one way, with its first cell at `anchor`.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub piece: PieceId,
    pub leaf: Leaf,
    pub anchor: Spot,
}

pub(super) struct Piece {
    pub shape: Shape,
    pub size: usize,
    /// How many more of its cells are white than black; 0 where colours are ignored.
    pub imbalance: isize,
    pub is_stocked: bool,
    /// Its orientations, by the colour of their first cell. A piece with a hole has none.
    leaves: Vec<(Colour, Leaf)>,
}

/// The pieces of one size.
pub(super) struct Shelf {
    pub size: usize,
    /// How many are in stock.
    pub stocked: usize,
    /// The sum of their imbalances.
    pub imbalance: isize,
    pieces: Range<usize>,
    tries: [Trie; 2],
}

impl Shelf {
    /// The trie for a first cell of this colour.
    pub fn trie(&self, colour: Colour) -> &Trie {
        &self.tries[colour as usize]
    }

    /// All its pieces, in stock or not.
    pub fn pieces(&self) -> impl Iterator<Item = PieceId> + use<> {
        self.pieces.clone().map(PieceId::new)
    }
}

pub(super) struct Stock {
    board: Board,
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
    pub fn new(board: Board) -> Self {
        Self {
            board,
            pieces: Vec::new(),
            shelves: Vec::new(),
        }
    }

    /// The shelves, from size 1 upwards.
    pub fn shelves(&self) -> &[Shelf] {
        &self.shelves
    }

    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    /// Lists the pieces of the next size, and stocks those without a hole.
    pub fn add_shelf(&mut self) {
        let (board, size, first) = (self.board, self.shelves.len() + 1, self.pieces.len());
        let mut tries = [Trie::default(), Trie::default()];
        let mut ids = FxHashMap::default();
        grow(&board, size, |cells, frame| {
            let solid = (cells.len() == size).then(|| Shape::new(cells, frame, Colour::White));
            for (colour, trie) in Colour::BOTH.into_iter().zip(&mut tries) {
                let Some(shape) = solid else {
                    trie.push(&board, cells, None);
                    continue;
                };
                let shape = if colour == Colour::White {
                    shape
                } else {
                    shape.recoloured()
                };
                let shape = shape.canonical(board.rules());
                let id = *ids.entry(shape).or_insert_with(|| {
                    let signs = cells
                        .iter()
                        .map(|cell| colour.swapped_if(cell.is_odd()).sign());
                    let imbalance = if board.rules().plain { 0 } else { signs.sum() };
                    self.pieces.push(Piece {
                        shape,
                        size,
                        imbalance,
                        is_stocked: false,
                        leaves: Vec::new(),
                    });
                    PieceId::new(self.pieces.len() - 1)
                });
                if !shape.has_hole() {
                    self.pieces[id.index()]
                        .leaves
                        .push((colour, trie.push(&board, cells, Some(id))));
                }
            }
        });
        let shelf = Shelf {
            size,
            stocked: 0,
            imbalance: 0,
            pieces: first..self.pieces.len(),
            tries,
        };
        let pieces = shelf.pieces();
        self.shelves.push(shelf);
        pieces.for_each(|piece| self.put_back(piece));
    }

    /// Stocks every piece without a hole again.
    pub fn refill(&mut self) {
        (0..self.pieces.len()).for_each(|index| self.put_back(PieceId::new(index)));
    }

    pub fn take(&mut self, piece: PieceId) {
        if self[piece].is_stocked {
            self.restock(piece, -1);
        }
    }

    pub fn put_back(&mut self, piece: PieceId) {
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
        let trie = self.shelves[self[piece].size - 1].trie(layout.colour(anchor));
        trie.spots(leaf, anchor)
            .for_each(|spot| layout.fill(spot, piece));
        self.take(piece);
    }

    /// Moves the piece at `spot` back into stock. Walls and pieces with a hole stay where they are.
    pub fn lift(&mut self, layout: &mut Layout, spot: Spot) -> Option<PieceId> {
        let piece = layout
            .owner(spot)
            .filter(|&piece| !self[piece].leaves.is_empty())?;
        layout.clear_piece(spot);
        self.put_back(piece);
        Some(piece)
    }

    fn restock(&mut self, piece: PieceId, change: i32) {
        let piece = &mut self.pieces[piece.index()];
        piece.is_stocked = change > 0;
        let shelf = &mut self.shelves[piece.size - 1];
        shelf.stocked = shelf.stocked.wrapping_add_signed(change as isize);
        shelf.imbalance += change as isize * piece.imbalance;
        for &(colour, leaf) in &piece.leaves {
            shelf.tries[colour as usize].restock(leaf, change);
        }
    }
}
