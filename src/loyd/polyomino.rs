//! Small pieces as bitmaps, for comparing them and finding their holes in a few instructions.
//!
//! Stood upright, a piece of 13 cells is at most 13 high and 7 wide. So it fits into 128 bits at a
//! byte a row, with a spare column that stops a shift from running into the next row.

use std::iter::successors;

use super::Rules;
use super::growth::{BoundingBox, MAX_PIECE, Offset};

const ROW: u32 = 8;

const _: () = assert!(MAX_PIECE as u32 * ROW <= u128::BITS && (MAX_PIECE as u32).div_ceil(2) < ROW);

/// The colour of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Colour {
    White,
    Black,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// What a cell adds to a surplus of white over black.
    pub fn sign(self) -> i8 {
        match self {
            Self::White => 1,
            Self::Black => -1,
        }
    }

    pub fn swapped_if(self, condition: bool) -> Self {
        Self::BOTH[self as usize ^ usize::from(condition)]
    }
}

/// A coloured polyomino that is at least as high as it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Polyomino {
    bits: u128,
    height: u32,
    width: u32,
    /// The colour of the top left corner of the bounding box.
    corner: Colour,
}

impl Polyomino {
    /// Stands `cells` upright. `origin` is the colour of the cell that their offsets count from.
    pub fn new(cells: &[Offset], bounds: BoundingBox, origin: Colour) -> Self {
        let (height, width) = (bounds.height() as u32, bounds.width() as u32);
        let is_lying = width > height;
        let bit = |cell: &Offset| {
            let row = (cell.down - bounds.first.down) as u32;
            let column = (cell.right - bounds.first.right) as u32;
            if is_lying {
                column * ROW + (height - 1 - row)
            } else {
                row * ROW + column
            }
        };
        Self {
            bits: cells.iter().fold(0, |bits, cell| bits | 1 << bit(cell)),
            height: height.max(width),
            width: height.min(width),
            corner: origin.swapped_if(bounds.first.is_odd() ^ (is_lying && height % 2 == 0)),
        }
    }

    /// The same polyomino on the opposite colours.
    pub fn recoloured(self) -> Self {
        Self {
            corner: self.corner.swapped_if(true),
            ..self
        }
    }

    /// The one polyomino that stands for all those that the rules make the same as this one.
    pub fn canonical(self, rules: Rules) -> Self {
        let mut least = self.least_rotation();
        if rules.flip {
            least = least.min(self.upside_down().least_rotation());
        }
        if rules.plain {
            least.corner = Colour::White;
        }
        least
    }

    /// Whether the polyomino is its own [`canonical`](Self::canonical) one. Most are ruled out early.
    pub fn is_canonical(self, rules: Rules) -> bool {
        (!rules.plain || self.corner == Colour::White)
            && self.half_turned().bits >= self.bits
            && self.canonical(rules) == self
    }

    fn least_rotation(self) -> Self {
        let least = self.min(self.half_turned());
        if self.height > self.width {
            return least;
        }
        let turned = self.upside_down().transposed();
        least.min(turned).min(turned.half_turned())
    }

    fn half_turned(self) -> Self {
        let span = (self.height - 1) * ROW + self.width;
        Self {
            bits: self.bits.reverse_bits() >> (u128::BITS - span),
            corner: self.corner.swapped_if((self.height + self.width) % 2 == 1),
            ..self
        }
    }

    fn upside_down(self) -> Self {
        Self {
            bits: self.bits.swap_bytes() >> (u128::BITS - self.height * ROW),
            corner: self.corner.swapped_if(self.height.is_multiple_of(2)),
            ..self
        }
    }

    /// Mirrors a square polyomino in its diagonal, by swapping ever larger blocks across it.
    fn transposed(self) -> Self {
        let mut bits = self.bits as u64;
        for (distance, blocks) in [
            (7, 0x00aa_00aa_00aa_00aa),
            (14, 0x0000_cccc_0000_cccc),
            (28, 0x0000_0000_f0f0_f0f0),
        ] {
            let differing = (bits ^ bits >> distance) & blocks;
            bits ^= differing ^ differing << distance;
        }
        Self {
            bits: bits.into(),
            ..self
        }
    }

    /// Whether the piece cuts any cell off from the outside. Touching at a corner is enough.
    pub fn has_hole(self) -> bool {
        self.enclosed() != 0
    }

    /// Every piece that fits into a hole of this one, at this one's offsets.
    pub fn fillers(self) -> impl Iterator<Item = Vec<Offset>> {
        let holes = self.enclosed();
        // The proof of the bound needs this: no hole has room for another piece with a hole.
        debug_assert!(holes.count_ones() < 7);
        successors(Some(holes), move |part| Some(part.checked_sub(1)? & holes))
            .filter(|&part| part != 0 && flood(1 << part.trailing_zeros(), part) == part)
            .map(offsets)
    }

    /// How many more of its cells are white than black.
    pub fn imbalance(self) -> i8 {
        const LIKE_THE_CORNER: u128 = u128::MAX / 0xffff * 0xaa55;
        let count = |bits: u128| bits.count_ones() as i8;
        self.corner.sign()
            * (count(self.bits & LIKE_THE_CORNER) - count(self.bits & !LIKE_THE_CORNER))
    }

    /// The edges of its outline.
    pub fn perimeter(self) -> u8 {
        let joints =
            (self.bits & self.bits << 1).count_ones() + (self.bits & self.bits << ROW).count_ones();
        (4 * self.bits.count_ones() - 2 * joints) as u8
    }

    /// How many empty cells lie between two opposite cells of the piece.
    pub fn gaps(self) -> u8 {
        let bits = self.bits;
        ((bits << 1 & bits >> 1 | bits << ROW & bits >> ROW) & !bits).count_ones() as u8
    }

    /// The cells of the piece, counted from the corner of its bounding box.
    pub fn cells(self) -> Vec<Offset> {
        offsets(self.bits)
    }

    /// The cells of its holes, counted from the same corner.
    pub fn hole_cells(self) -> Vec<Offset> {
        offsets(self.enclosed())
    }

    /// The colour of that corner.
    pub fn corner(self) -> Colour {
        self.corner
    }

    fn enclosed(self) -> u128 {
        let first_column = (u128::MAX / 0xff) >> (u128::BITS - self.height * ROW);
        let bounds = first_column * ((1 << self.width) - 1);
        let inside = bounds & bounds << 1 & bounds >> 1 & bounds << ROW & bounds >> ROW;
        let empty = bounds & !self.bits;
        empty & !flood(empty & !inside, empty)
    }
}

/// The cells of `within` that can be reached from `reached`.
fn flood(mut reached: u128, within: u128) -> u128 {
    loop {
        let next =
            (reached | reached << 1 | reached >> 1 | reached << ROW | reached >> ROW) & within;
        if next == reached {
            return reached;
        }
        reached = next;
    }
}

fn offsets(bits: u128) -> Vec<Offset> {
    successors(Some(bits), |rest| Some(rest & rest.checked_sub(1)?))
        .take_while(|&rest| rest != 0)
        .map(u128::trailing_zeros)
        .map(|bit| Offset {
            down: (bit / ROW) as i8,
            right: (bit % ROW) as i8,
        })
        .collect()
}
