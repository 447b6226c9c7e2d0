//! A partly filled board.
//!
//! Each cell knows which of its eight neighbours are filled, so a table can tell how a piece would
//! [`Touch`] what is there, one cell at a time.

use super::piece::PieceId;
use super::touch::{AROUND, Corners, Touch};
use crate::loyd::Board;
use crate::loyd::growth::Offset;
use crate::loyd::shape::Colour;

/// The index of a cell on the board, which has a wall of filled cells round it.
pub(super) type Spot = usize;

const FILLED: u16 = 1 << 8;

pub(super) struct Layout {
    board: Board,
    /// [`FILLED`], and a bit for each filled neighbour.
    states: Vec<u16>,
    owners: Vec<Option<PieceId>>,
    /// An anti-diagonal and a row. No empty cell comes earlier in the fill order.
    cursor: (usize, usize),
    pinned: Vec<PieceId>,
    pieces: usize,
    empty: usize,
    imbalance: isize,
}

impl Layout {
    pub fn new(board: Board) -> Self {
        let spots = (board.height() + 2) * stride(&board);
        let mut layout = Self {
            board,
            states: vec![FILLED | 0xff; spots],
            owners: vec![None; spots],
            cursor: (0, 0),
            pinned: Vec::new(),
            pieces: 0,
            empty: 0,
            imbalance: 0,
        };
        for row in 0..board.height() {
            for column in 0..board.width() {
                layout.toggle(layout.spot(row, column));
            }
        }
        layout
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn spot(&self, row: usize, column: usize) -> Spot {
        (row + 1) * stride(&self.board) + column + 1
    }

    pub fn colour(&self, spot: Spot) -> Colour {
        Colour::White.swapped_if(spot % 2 == 1)
    }

    /// The cells of the board that are at most `radius` rows and columns from `centre`.
    pub fn square(&self, centre: Spot, radius: usize) -> impl Iterator<Item = Spot> + use<> {
        let stride = stride(&self.board);
        let near =
            |at: usize, last: usize| at.saturating_sub(radius).max(1)..=last.min(at + radius);
        let columns = near(centre % stride, self.board.width());
        near(centre / stride, self.board.height())
            .flat_map(move |row| columns.clone().map(move |column| row * stride + column))
    }

    /// Keeps a piece from being lifted.
    pub fn pin(&mut self, piece: PieceId) {
        self.pinned.push(piece);
    }

    fn is_empty(&self, spot: Spot) -> bool {
        self.states[spot] & FILLED == 0
    }

    pub fn owner(&self, spot: Spot) -> Option<PieceId> {
        self.owners[spot]
    }

    /// How many pieces lie on the board.
    pub fn pieces(&self) -> usize {
        self.pieces
    }

    /// How many cells are empty.
    pub fn empty(&self) -> usize {
        self.empty
    }

    /// How many more of the empty cells are white than black.
    pub fn imbalance(&self) -> isize {
        self.imbalance
    }

    /// What a cell and its `corners` add to the touch of a piece, unless the cell is filled.
    pub fn touch(&self, spot: Spot, corners: Corners) -> Option<Touch> {
        let state = self.states[spot];
        (state < FILLED).then(|| Touch::of_cell(corners, state as u8))
    }

    /// The touch of a piece whose offsets count from `origin`, unless it covers a filled cell.
    pub fn touch_of(&self, origin: Spot, cells: &[Offset]) -> Option<Touch> {
        cells
            .iter()
            .enumerate()
            .try_fold(Touch::default(), |sum, (index, &cell)| {
                let spot = origin.wrapping_add_signed(distance(&self.board, cell));
                Some(sum + self.touch(spot, Corners::added_by(cell, &cells[..index]))?)
            })
    }

    /// The first empty cell, along the anti-diagonals from the top left. That order leaves a
    /// compact corner for the end, not a long strip.
    pub fn first_empty(&mut self) -> Option<Spot> {
        while self.empty > 0 {
            let (diagonal, row) = self.cursor;
            let spot = self.spot(row, diagonal - row);
            if self.is_empty(spot) {
                return Some(spot);
            }
            let top_of_next = (diagonal + 2).saturating_sub(self.board.width());
            self.cursor = if row < diagonal.min(self.board.height() - 1) {
                (diagonal, row + 1)
            } else {
                (diagonal + 1, top_of_next)
            };
        }
        None
    }

    pub fn add_piece(&mut self, piece: PieceId, spots: impl Iterator<Item = Spot>) {
        self.pieces += 1;
        for spot in spots {
            self.owners[spot] = Some(piece);
            self.toggle(spot);
        }
    }

    /// Removes the piece at `spot`, if there is one and it is not pinned.
    pub fn remove_piece(&mut self, spot: Spot) -> Option<PieceId> {
        let piece = self.owners[spot].filter(|piece| !self.pinned.contains(piece))?;
        self.pieces -= 1;
        self.clear_from(spot);
        Some(piece)
    }

    fn clear_from(&mut self, spot: Spot) {
        let piece = self.owners[spot].take();
        self.toggle(spot);
        let stride = stride(&self.board);
        let (row, column) = (spot / stride - 1, spot % stride - 1);
        self.cursor = self.cursor.min((row + column, row));
        for next in [spot - stride, spot - 1, spot + 1, spot + stride] {
            if self.owners[next] == piece {
                self.clear_from(next);
            }
        }
    }

    fn toggle(&mut self, spot: Spot) {
        self.states[spot] ^= FILLED;
        for (place, step) in AROUND.into_iter().enumerate() {
            let neighbour = spot.wrapping_add_signed(-distance(&self.board, step));
            self.states[neighbour] ^= 1 << place;
        }
        let change = if self.is_empty(spot) { 1 } else { -1 };
        self.empty = self.empty.wrapping_add_signed(change);
        self.imbalance += change * isize::from(self.colour(spot).sign());
    }
}

/// The spots from one row to the next. It is odd, so that even spots are white.
fn stride(board: &Board) -> usize {
    (board.width() + 2) | 1
}

/// The difference between the spots of two cells that lie `offset` apart.
pub(super) fn distance(board: &Board, offset: Offset) -> isize {
    isize::from(offset.down) * stride(board) as isize + isize::from(offset.right)
}
