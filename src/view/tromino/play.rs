//! Laying trominoes by hand, on a staircase or any other region.

use std::borrow::Cow;

use crossterm::event::KeyCode;
use puzzles::grid::{Cell, Region};
use puzzles::tromino::{IllegalPiece, PartialTiling};
use puzzles::{Game, Hint};

use crate::view::play::board::{self, BoardGame};
use crate::view::play::{self, Key, Playable};

/// How an answer writes the rows.
#[derive(Clone, Copy)]
pub enum Rows {
    /// Each ends at its last cell.
    Ragged,
    Padded,
}

/// A board that has no tiling is solved by saying so.
#[derive(Clone)]
pub struct TilingGame {
    title: String,
    rows: Rows,
    tiling: PartialTiling,
    is_declared_impossible: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TilingMove {
    Lay(Vec<Cell>),
    /// Offered only where it is proven.
    DeclareImpossible,
}

impl TilingGame {
    pub fn new(title: String, tiling: PartialTiling, rows: Rows) -> Self {
        Self {
            title,
            rows,
            tiling,
            is_declared_impossible: false,
        }
    }

    fn is_impossible(&self) -> bool {
        self.tiling.has_tiling() == Some(false)
    }
}

impl Game for TilingGame {
    type Move = TilingMove;
    type Illegal = IllegalPiece;

    fn play(&mut self, step: TilingMove) -> Result<(), IllegalPiece> {
        match step {
            TilingMove::Lay(cells) => self.tiling.play(cells)?,
            TilingMove::DeclareImpossible => self.is_declared_impossible = true,
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.is_declared_impossible || self.tiling.is_solved()
    }

    fn hint(&self) -> Hint<TilingMove> {
        match self.tiling.hint() {
            _ if self.is_solved() => Hint::Solved,
            _ if self.is_impossible() => Hint::Next(TilingMove::DeclareImpossible),
            Hint::Next(cells) => Hint::Next(TilingMove::Lay(cells)),
            Hint::Lost => Hint::Lost,
            Hint::Solved | Hint::Unknown => Hint::Unknown,
        }
    }
}

impl Playable for TilingGame {
    const UNIT: &str = "tromino";
    const LOST: &str = "The cells that are left have no tiling.";

    fn title(&self) -> String {
        self.title.clone()
    }

    fn goal(&self) -> String {
        let goal = if self.is_impossible() {
            "L-shaped pieces of three cells cannot cover this board. See why, then press x."
        } else {
            "Goal: cover every cell with trominoes, the L-shaped pieces of three cells."
        };
        goal.to_owned()
    }

    fn score(&self, _moves: usize) -> String {
        format!("Pieces: {}", self.tiling.pieces().len())
    }

    fn target(&self) -> String {
        match self.tiling.has_tiling() {
            Some(true) => play::best(self.region().area() / 3, true),
            Some(false) => "No tiling exists".to_owned(),
            None => play::best("unknown", true),
        }
    }

    fn describe(&self, step: &TilingMove) -> String {
        let advice = match step {
            TilingMove::Lay(_) => "lay a tromino on the marked cells",
            TilingMove::DeclareImpossible => "answer that there is no tiling",
        };
        advice.to_owned()
    }

    fn answer(&self, _moves: &[TilingMove]) -> String {
        if self.is_declared_impossible {
            return "-1\n".to_owned();
        }
        let mut rows = board::letters(&self.region(), &self.pieces(), '.');
        if let Rows::Ragged = self.rows {
            let mut lengths = vec![0; rows.len()];
            self.region()
                .cells()
                .for_each(|cell| lengths[cell.row] += 1);
            (rows.iter_mut().zip(lengths)).for_each(|(row, length)| row.truncate(length));
        }
        format!("{}\n{}\n", self.tiling.pieces().len(), rows.join("\n"))
    }
}

impl BoardGame for TilingGame {
    const PIECE_SIZE: Option<usize> = Some(3);
    const PROMPT: &str = "Choose three cells that form an L, or drag the mouse across them.";

    fn region(&self) -> Cow<'_, Region> {
        Cow::Borrowed(self.tiling.region())
    }

    fn pieces(&self) -> Vec<&[Cell]> {
        self.tiling
            .pieces()
            .iter()
            .map(|piece| &piece[..])
            .collect()
    }

    fn piece_of(cells: Vec<Cell>) -> TilingMove {
        TilingMove::Lay(cells)
    }

    fn cells_of(step: &TilingMove) -> &[Cell] {
        match step {
            TilingMove::Lay(cells) => cells,
            TilingMove::DeclareImpossible => &[],
        }
    }

    fn other_move(&self) -> Option<(Key, TilingMove)> {
        let key = Key::new("x", "no tiling", Some(KeyCode::Char('x')));
        self.is_impossible()
            .then_some((key, TilingMove::DeclareImpossible))
    }
}
