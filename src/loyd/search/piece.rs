//! What the search keeps on each different piece.

use std::num::NonZeroU32;

use crate::loyd::Rules;
use crate::loyd::polyomino::Polyomino;

/// Numbers the pieces, smallest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PieceId(NonZeroU32);

impl PieceId {
    pub fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// What a choice needs to know of a piece. The tries keep copies, which saves a cache miss.
#[derive(Clone, Copy)]
pub(super) struct Features {
    pub perimeter: u8,
    pub gaps: u8,
    /// How many more of its cells are white than black; 0 where colours are ignored.
    pub imbalance: i8,
}

pub(super) struct Piece {
    pub polyomino: Polyomino,
    pub size: usize,
    pub features: Features,
    pub is_stocked: bool,
}

impl Piece {
    pub fn new(polyomino: Polyomino, size: usize, rules: Rules) -> Self {
        let features = Features {
            perimeter: polyomino.perimeter(),
            gaps: polyomino.gaps(),
            imbalance: if rules.plain {
                0
            } else {
                polyomino.imbalance()
            },
        };
        Self {
            polyomino,
            size,
            features,
            is_stocked: false,
        }
    }
}
