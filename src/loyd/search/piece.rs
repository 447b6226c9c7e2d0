//! What the search keeps on each different piece.

use std::num::NonZeroU32;

use super::trie::Leaf;
use crate::loyd::Rules;
use crate::loyd::shape::{Colour, Shape};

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

/// What a choice needs to know of a piece. Each leaf has a copy, which saves a cache miss.
#[derive(Clone, Copy)]
pub(super) struct Traits {
    pub perimeter: u8,
    pub gaps: u8,
    /// How many more of its cells are white than black; 0 where colours are ignored.
    pub imbalance: i8,
}

pub(super) struct Piece {
    pub shape: Shape,
    pub size: usize,
    pub traits: Traits,
    pub is_stocked: bool,
    /// Its orientations, by the colour of their first cell. None if it is never stocked.
    pub leaves: Vec<(Colour, Leaf)>,
}

impl Piece {
    pub fn new(shape: Shape, size: usize, rules: Rules) -> Self {
        let traits = Traits {
            perimeter: shape.perimeter(),
            gaps: shape.gaps(),
            imbalance: if rules.plain { 0 } else { shape.imbalance() },
        };
        Self {
            shape,
            size,
            traits,
            is_stocked: false,
            leaves: Vec::new(),
        }
    }
}
