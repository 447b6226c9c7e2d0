//! What a pass earns for laying each piece. Pieces that are hard to place pay most, so they go
//! first, while there is still a wide choice of neighbours for them.

use std::cmp::Ordering;

use super::catalogue::Catalogue;
use crate::loyd::SizeClass;
use crate::loyd::search::piece::{Piece, PieceId};
use crate::random::Random;

/// The charge for using one cell more than the bound allows for.
pub(super) const WASTED_CELL: i32 = 1600;

// The first price of a piece has points for each cell, for each gap in it, and for having a pocket.
// It loses points for each edge by which its outline is shorter than a bar's.
const CELL: i32 = 192;
const GAP: i32 = 128;
const POCKET: i32 = 960;
const EDGE: i32 = 128;
/// A piece of *n* cells loses this divided by *n*, which keeps the smallest ones for the end.
const SMALL: i32 = 3200;
/// Where any few pieces of the top size will do, they lose twice this for each twofold choice.
const CHOICE: i32 = 96;
/// In each pass, a piece gains a random number of points below this.
const NOISE: usize = 64;

/// What a piece gains when a pass leaves it over.
const RAISE: i32 = 640;
/// What the first piece of a pass loses. That falls to nothing for the pieces of the second half.
const CUT: i32 = 320;

pub(super) struct Prices {
    first: Vec<i32>,
    /// What the passes so far have added.
    learnt: Vec<i32>,
    /// The last size that the bound uses.
    top: SizeClass,
}

impl Prices {
    pub fn new(catalogue: &Catalogue, top: SizeClass) -> Self {
        let by_size = |size: usize| CELL * size as i32 - SMALL / size as i32;
        let choice = (top.usable.pow(2) / top.used.pow(2)).ilog2() as i32;
        let top_price = by_size(top.cells) - CHOICE * choice;
        // A typical piece pays about nothing, so that a filler is no extra gain for its move.
        let typical = by_size(top.cells) * 5 / 6;
        let price = |piece: &Piece| {
            let missing_edges = 2 * piece.size as i32 + 2 - i32::from(piece.features.perimeter);
            let shape = GAP * i32::from(piece.features.gaps) - EDGE * missing_edges;
            let price = match piece.size.cmp(&top.cells) {
                Ordering::Less => {
                    let has_pocket = !piece.polyomino.pockets(catalogue.window.width).is_empty();
                    by_size(piece.size) + shape + POCKET * i32::from(has_pocket)
                }
                Ordering::Equal => top_price + needed_share(top, shape),
                Ordering::Greater => top_price,
            };
            price - typical
        };
        Self {
            first: catalogue.pieces.iter().map(price).collect(),
            learnt: vec![0; catalogue.pieces.len()],
            top,
        }
    }

    /// The price of each piece for one pass.
    pub fn with_noise(&self, random: &mut Random) -> Vec<i32> {
        let price = |(first, learnt)| first + learnt + random.below(NOISE) as i32;
        self.first.iter().zip(&self.learnt).map(price).collect()
    }

    /// Raises the pieces that a pass left over, and cuts those that it `laid` early.
    pub fn learn(&mut self, catalogue: &Catalogue, laid: &[PieceId]) {
        let top = self.top;
        let mut changes = vec![RAISE; self.first.len()];
        let half = laid.len().div_ceil(2) as i32;
        for (order, piece) in (0..).zip(laid) {
            changes[piece.index()] = -CUT * (half - order).max(0) / half;
        }
        let sizes = || laid.iter().map(|&piece| catalogue.piece(piece).size);
        let lacks_top_pieces = sizes().filter(|&size| size == top.cells).count() + 1 < top.used
            || sizes().filter(|&size| size > top.cells).count() > 1;
        let needs_most_top_pieces = 2 * top.used > top.usable;
        for (index, piece) in catalogue.pieces.iter().enumerate() {
            let change = changes[index];
            let is_needed = if change > 0 {
                lacks_top_pieces
            } else {
                needs_most_top_pieces
            };
            let change = match piece.size.cmp(&top.cells) {
                Ordering::Less => change,
                Ordering::Equal if is_needed => needed_share(top, change),
                _ => continue,
            };
            // A piece that hardly fits must not come to pay far more than the cells that it saves.
            let limit = 2 * WASTED_CELL * (top.cells - piece.size).max(1) as i32;
            self.learnt[index] = (self.learnt[index] + change).clamp(-limit, limit);
        }
    }
}

/// Scales `points` by the share of the pieces of the top size that the bound uses.
fn needed_share(top: SizeClass, points: i32) -> i32 {
    points * top.used as i32 / top.usable as i32
}
