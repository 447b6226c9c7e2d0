//! The few rows of an upright strip in which the next piece can lie, as the bits of one number.
//!
//! Bit `row * width + column` stands for a cell. Row 0 is the first that has an empty cell.

/// A set of cells in the window.
pub(super) type Mask = u128;

/// All that decides which pieces fit next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Outline {
    pub filled: Mask,
    /// The cells of the window that are on the board.
    pub board: Mask,
    /// 1 if the window starts with a black cell, and otherwise 0.
    pub parity: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub width: usize,
    /// The cells that have a neighbour to their right.
    has_right: Mask,
}

/// The first `count` cells.
pub(super) fn first_cells(count: usize) -> Mask {
    !Mask::MAX.unbounded_shl(count as u32)
}

impl Window {
    pub fn new(width: usize) -> Self {
        let has_right = (0..Mask::BITS as usize).filter(|bit| bit % width != width - 1);
        Self {
            width,
            has_right: has_right.map(|bit| 1 << bit).sum(),
        }
    }

    /// The longest piece that fits, with an empty row after it.
    pub fn longest_piece(self) -> usize {
        Mask::BITS as usize / self.width - 1
    }

    /// The length of the border between the `filled` cells and the empty ones.
    pub fn border(self, filled: Mask) -> u32 {
        let above = filled << self.width | first_cells(self.width);
        ((filled ^ filled >> 1) & self.has_right).count_ones() + (filled ^ above).count_ones()
    }

    /// The empty cells that `piece` would cut off from the last empty cell of the board.
    pub fn cut_off(self, outline: Outline, piece: Mask) -> Mask {
        let filled = outline.filled | piece;
        let empty = outline.board & !filled;
        let Some(last) = empty.checked_ilog2() else {
            return 0;
        };
        let mut reached = empty & !first_cells(filled.ilog2() as usize) | 1 << last;
        loop {
            let beside = (reached & self.has_right) << 1 | reached >> 1 & self.has_right;
            let next = (reached | beside | reached << self.width | reached >> self.width) & empty;
            if next == reached {
                return empty & !reached;
            }
            reached = next;
        }
    }
}
