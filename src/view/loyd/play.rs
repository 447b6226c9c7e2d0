//! Cutting the chessboard by hand.

use std::borrow::Cow;

use puzzles::Game;
use puzzles::grid::{Cell, Cutting, Region};
use puzzles::loyd::{IllegalCut, PartialCutting};

use crate::view::play::board::{self, BoardGame};
use crate::view::play::{self, Playable};

impl Playable for PartialCutting {
    const UNIT: &str = "piece";
    const LOST: &str = "The best count cannot be reached from here.";

    fn title(&self) -> String {
        let board = self.board();
        format!("Loyd's chessboard, {} x {}", board.height(), board.width())
    }

    fn goal(&self) -> String {
        let rules = self.board().rules();
        format!(
            "Goal: cut the board into as many different pieces as you can. Two are the same if {} one gives the other{}.",
            if rules.flip {
                "turning or flipping"
            } else {
                "turning"
            },
            if rules.plain {
                ""
            } else {
                ", colours included"
            },
        )
    }

    fn score(&self, moves: usize) -> String {
        format!("Pieces: {moves}")
    }

    fn target(&self) -> String {
        play::best(self.best().pieces(), self.best().is_optimal())
    }

    fn is_lost(&self) -> bool {
        self.is_solved() && self.pieces().len() < self.best().pieces()
    }

    fn describe(&self, cells: &Vec<Cell>) -> String {
        let cells = puzzles::text::plural(cells.len(), "marked cell");
        format!("cut out the {cells}")
    }

    /// Each part of the board that is left over counts as a piece.
    fn answer(&self, _moves: &[Vec<Cell>]) -> String {
        let rows = board::letters(&self.region(), &BoardGame::pieces(self), 'z');
        let count = Cutting::from_rows(&rows).map_or(0, |cutting| cutting.pieces().len());
        format!("{count}\n{}\n", rows.join("\n"))
    }
}

impl BoardGame for PartialCutting {
    const PIECE_SIZE: Option<usize> = None;
    const PROMPT: &str = "Choose the cells of a piece, or drag the mouse across them.";

    fn region(&self) -> Cow<'_, Region> {
        Cow::Owned(Region::rectangle(
            self.board().height(),
            self.board().width(),
        ))
    }

    fn is_chequered(&self) -> bool {
        !self.board().rules().plain
    }

    fn pieces(&self) -> Vec<&[Cell]> {
        self.pieces().iter().map(Vec::as_slice).collect()
    }

    fn piece_of(cells: Vec<Cell>) -> Vec<Cell> {
        cells
    }

    fn cells_of(cells: &Vec<Cell>) -> &[Cell] {
        cells
    }

    fn twin(&self, cells: &[Cell]) -> Option<Vec<Cell>> {
        match self.check(cells) {
            Err(IllegalCut::EqualPiece { twin }) => Some(twin),
            _ => None,
        }
    }
}
