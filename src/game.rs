//! A puzzle in progress, as the checker, hints and play all see it.

/// A puzzle that is solved one move at a time. On a board, a move lays or cuts out one piece.
///
/// To undo, keep a clone from before the move.
pub trait Game: Clone {
    /// What a player chooses.
    type Move: Clone + PartialEq + std::fmt::Debug;
    /// The rule that a move breaks.
    type Illegal: std::error::Error + Clone + Send + Sync + 'static;

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// Names the rule that the move breaks, and changes nothing.
    fn play(&mut self, step: Self::Move) -> Result<(), Self::Illegal>;

    /// Whether the goal is reached.
    fn is_solved(&self) -> bool;

    /// The best way on from here. It repeats on every machine, and gives up rather than search for
    /// long.
    fn hint(&self) -> Hint<Self::Move>;
}

/// The best way on from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint<M> {
    /// The next move of a shortest solution, or a piece after which the best result can still be
    /// reached.
    Next(M),
    /// The goal is reached.
    Solved,
    /// It is proven that the goal, or on a board the best result, cannot be reached from here.
    Lost,
    /// The search gave up.
    Unknown,
}
