//! What the checker needs of a puzzle that is solved by moves.

use super::phrase::Atoms;
use super::{Best, Optima, Remaining, Rule};
use crate::text::notation::{NotationKind, Notations};
use crate::text::template::RawMove;
use crate::{Count, Game};

pub trait MoveGame: Game + Send + 'static {
    const NOTATIONS: &Notations;
    const ATOMS: &Atoms;

    /// Makes a move as text states it, or names the rule that it breaks and changes nothing.
    fn play_written(&mut self, step: RawMove) -> Result<(), Rule>;

    /// Reads a line of a notation that shows positions. `stacks` keeps the lines of an unfinished one.
    fn read_picture(&self, form: NotationKind, line: &str, stacks: &mut Vec<Vec<usize>>)
    -> Picture;

    /// The position as text.
    fn position(&self) -> String;

    /// The shortest way known from the start, given that there is one of `moves` moves.
    fn best(&self, moves: &Count, optima: &mut Optima) -> Best;

    /// The fewest moves from here to the goal.
    fn remaining(&self, optima: &mut Optima) -> Remaining;
}

/// What a line shows, compared with the position in play.
pub enum Picture {
    None,
    /// More lines have to follow.
    Unfinished,
    TooShort,
    Malformed(String),
    /// No single move leads there, for this reason.
    Unreachable(String),
    Unchanged,
    After(RawMove),
}
