//! One cell of a board, as the terminal shows it.

use crate::view::palette::{self, ALARM, BLACK, Hue, WOOD};

/// A line runs between two cells whose contents differ.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// Its letter, from `a`, chooses the hue.
    Piece(u8),
    Uncovered,
    Hole,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Plain,
    White,
    Black,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub content: Content,
    pub shade: Shade,
    pub is_marked: bool,
}

impl Tile {
    fn hue(self) -> Hue {
        match self.content {
            _ if self.is_marked => ALARM,
            Content::Piece(letter) => palette::hue((letter - b'a').into()),
            Content::Uncovered | Content::Hole => WOOD,
        }
    }

    /// Its colour where lines part the pieces.
    pub fn colour(self) -> u8 {
        match self.shade {
            _ if self.content == Content::Hole => BLACK,
            Shade::Plain => self.hue().light,
            Shade::White => self.hue().white_square,
            Shade::Black => self.hue().black_square,
        }
    }

    /// Its colour where lines are faint or missing.
    pub(super) fn strong_colour(self) -> u8 {
        match (self.content, self.shade) {
            (Content::Piece(_), Shade::White) => self.hue().light,
            (Content::Piece(_), Shade::Plain) => self.hue().dark,
            _ => self.colour(),
        }
    }
}
