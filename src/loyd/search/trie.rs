//! Finds every piece of one size that fits at a cell, in one walk.
//!
//! A path from the root spells out a polyomino cell by cell, so one filled cell rules out a whole
//! branch. So does a count of the pieces in stock under each node, once it reaches zero. The nodes
//! lie in depth-first order, and a walk only ever moves forwards through them.

use super::layout::{Corners, Layout, Spot, Touch, distance};
use super::stock::PieceId;
use crate::loyd::Board;
use crate::loyd::growth::{MAX_CELLS, Offset};

/// The end of a path: one piece in one orientation.
#[derive(Clone, Copy)]
pub(super) struct Leaf(u32);

#[derive(Clone, Copy)]
struct Node {
    /// From the first cell to this one.
    distance: i16,
    /// How many cells come before this one.
    depth: u8,
    corners: Corners,
    /// The node after this one's branch.
    skip: u32,
    /// The leaves of this branch that are in stock.
    stocked: u32,
    piece: Option<PieceId>,
}

#[derive(Default)]
pub(super) struct Trie {
    nodes: Vec<Node>,
    parents: Vec<Option<u32>>,
    /// While the trie is built, the path to the latest node.
    path: Vec<u32>,
}

impl Trie {
    /// Adds a node for the last of `cells`. Polyominoes must come in depth-first order.
    pub fn push(&mut self, board: &Board, cells: &[Offset], piece: Option<PieceId>) -> Leaf {
        let (&cell, earlier) = cells.split_last().expect("a polyomino has a cell");
        let index = self.nodes.len() as u32;
        self.nodes.push(Node {
            distance: distance(board, cell) as i16,
            depth: earlier.len() as u8,
            corners: Corners::added_by(cell, earlier),
            skip: 0,
            stocked: 0,
            piece,
        });
        self.path.truncate(earlier.len());
        self.parents.push(self.path.last().copied());
        self.path.push(index);
        for &open in &self.path {
            self.nodes[open as usize].skip = index + 1;
        }
        Leaf(index)
    }

    /// Counts a leaf into stock (1) or out of it (-1).
    pub fn restock(&mut self, leaf: Leaf, change: i32) {
        let mut next = Some(leaf.0);
        while let Some(index) = next {
            let stocked = &mut self.nodes[index as usize].stocked;
            *stocked = stocked.wrapping_add_signed(change);
            next = self.parents[index as usize];
        }
    }

    /// The cells of a leaf whose first cell lies at `anchor`.
    pub fn spots(&self, leaf: Leaf, anchor: Spot) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(leaf.0), |&index| self.parents[index as usize]).map(
            move |index| anchor.wrapping_add_signed(self.nodes[index as usize].distance.into()),
        )
    }

    /// Visits each stocked leaf that fits with its first cell at `anchor`, and whose first 1, 2, …
    /// cells have the `least_contact` in edges. Returns the steps taken.
    pub fn walk(
        &self,
        layout: &Layout,
        anchor: Spot,
        least_contact: &[usize; MAX_CELLS],
        mut visit: impl FnMut(PieceId, Leaf, Touch),
    ) -> u64 {
        let mut touches = [Touch::default(); MAX_CELLS + 1];
        let mut index = 0;
        let mut steps = 0;
        while let Some(node) = self.nodes.get(index) {
            steps += 1;
            let depth = usize::from(node.depth);
            let spot = anchor.wrapping_add_signed(node.distance.into());
            match layout.touch(spot, node.corners) {
                Some(touch)
                    if node.stocked > 0
                        && (touches[depth] + touch).edges() >= least_contact[depth] =>
                {
                    touches[depth + 1] = touches[depth] + touch;
                    if let Some(piece) = node.piece {
                        visit(piece, Leaf(index as u32), touches[depth + 1]);
                    }
                    index += 1;
                }
                _ => index = node.skip as usize,
            }
        }
        steps
    }
}
