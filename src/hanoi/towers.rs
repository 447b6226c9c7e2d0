//! The rules.

use std::sync::Arc;

use super::{Move, Peg, Position, Puzzle, Routes};

/// Disks on pegs, which can be changed by legal moves only.
///
/// ```
/// use puzzles::hanoi::{Peg, Puzzle, Towers};
///
/// let mut towers = Towers::new(&Puzzle::new("AA".parse()?, "CC".parse()?, 3)?);
/// assert_eq!(towers.play(Peg::A, Peg::C)?.disk, 1);
/// assert!(towers.play(Peg::A, Peg::C).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Towers {
    stacks: Vec<Vec<usize>>,
    routes: Option<Arc<Routes>>,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The peg lies past the last one.
    #[error("there is no peg {0}")]
    NoSuchPeg(Peg),
    /// The move ends where it starts.
    #[error("a disk must go to another peg, not from {0} to {0}")]
    SamePeg(Peg),
    /// There is no disk to take.
    #[error("peg {0} is empty")]
    EmptyPeg(Peg),
    /// A disk would land on a smaller one.
    #[error("disk {disk} cannot go on the smaller disk {below}")]
    LargerOnSmaller {
        /// The disk that moves.
        disk: usize,
        /// The disk that it would land on.
        below: usize,
    },
    /// The puzzle's [`Routes`] do not allow the move.
    #[error("the route {from}{to} is barred: no disk may go straight from {from} to {to}")]
    BarredRoute {
        /// The peg that the disk would leave.
        from: Peg,
        /// The peg that it would land on.
        to: Peg,
    },
}

impl Towers {
    /// The start of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::in_puzzle(puzzle, puzzle.start())
    }

    /// `position`, with the pegs and the routes of `puzzle`.
    pub fn in_puzzle(puzzle: &Puzzle, position: &Position) -> Self {
        Self {
            routes: puzzle.routes.clone(),
            ..Self::at(position, puzzle.pegs())
        }
    }

    /// `position` on at least this many pegs, and on more if it uses more. Every route is open.
    pub fn at(position: &Position, pegs: usize) -> Self {
        let used = position
            .pegs()
            .iter()
            .max()
            .map_or(0, |peg| peg.index() + 1);
        let mut stacks = vec![Vec::new(); pegs.min(*super::PEGS.end()).max(used)];
        for (index, peg) in position.pegs().iter().enumerate().rev() {
            stacks[peg.index()].push(index + 1);
        }
        Self {
            stacks,
            routes: None,
        }
    }

    /// Moves the top disk of `from` to `to`, in constant time.
    ///
    /// # Errors
    ///
    /// Names the rule that the move breaks, and changes nothing.
    #[inline(always)]
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        let top = |peg: Peg| match self.stacks.get(peg.index()) {
            Some(stack) => Ok(stack.last().copied()),
            None => Err(IllegalMove::NoSuchPeg(peg)),
        };
        match (top(from)?, top(to)?) {
            _ if from == to => Err(IllegalMove::SamePeg(from)),
            (None, _) => Err(IllegalMove::EmptyPeg(from)),
            _ if self.routes().is_some_and(|routes| !routes.allows(from, to)) => {
                Err(IllegalMove::BarredRoute { from, to })
            }
            (Some(disk), Some(below)) if below < disk => {
                Err(IllegalMove::LargerOnSmaller { disk, below })
            }
            (Some(disk), _) => {
                self.stacks[from.index()].pop();
                self.stacks[to.index()].push(disk);
                Ok(Move { disk, from, to })
            }
        }
    }

    /// The routes of its puzzle, if that has any.
    #[inline]
    pub fn routes(&self) -> Option<&Routes> {
        self.routes.as_deref()
    }

    /// The top disk of a peg, if it has one.
    #[inline]
    pub fn top(&self, peg: Peg) -> Option<usize> {
        self.stacks.get(peg.index())?.last().copied()
    }

    /// Each peg with its disks, bottom first. The smallest disk is 1.
    pub fn stacks(&self) -> impl ExactSizeIterator<Item = (Peg, &[usize])> {
        self.stacks
            .iter()
            .enumerate()
            .map(|(index, stack)| (Peg(index as u8), stack.as_slice()))
    }

    /// How many disks there are.
    pub fn disks(&self) -> usize {
        self.stacks.iter().map(Vec::len).sum()
    }

    /// Where each disk stands now.
    pub fn position(&self) -> Position {
        let mut pegs = vec![Peg::A; self.disks()];
        for (peg, stack) in self.stacks() {
            for disk in stack {
                pegs[disk - 1] = peg;
            }
        }
        Position(pegs)
    }
}
