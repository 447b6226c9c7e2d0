//! What a picture of disks on pegs shows.

use puzzles::hanoi::Towers;

/// Taller towers are listed rather than drawn.
pub(super) const MAX_DRAWN_DISKS: usize = 32;

/// A disk that stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Moved(usize),
    AtFault(usize),
}

pub struct TowersFigure {
    pub caption: String,
    pub towers: Towers,
    pub mark: Option<Mark>,
}

impl TowersFigure {
    pub fn new(caption: String, towers: Towers) -> Self {
        Self {
            caption,
            towers,
            mark: None,
        }
    }
}
