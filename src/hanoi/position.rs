//! Pegs, and positions written as one letter per disk.

use std::{fmt, ops::RangeInclusive, str::FromStr};

/// How many pegs a [`Puzzle`](super::Puzzle) may have.
pub const PEGS: RangeInclusive<usize> = 3..=26;

/// Whether all these disks are on one peg.
pub(super) fn is_tower(pegs: &[Peg]) -> bool {
    // With no early exit, many disks are compared at once.
    pegs.iter()
        .zip(pegs.iter().skip(1))
        .fold(true, |is_tower, (a, b)| is_tower & (a == b))
}

/// One of up to 26 pegs. It displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(pub(super) u8);

impl Peg {
    /// The first peg.
    pub const A: Peg = Peg(0);
    /// The second peg.
    pub const B: Peg = Peg(1);
    /// The third peg.
    pub const C: Peg = Peg(2);

    /// The peg with this index, from 0 to 25.
    #[inline]
    pub fn from_index(index: usize) -> Option<Peg> {
        (index < 26).then_some(Peg(index as u8))
    }

    /// The peg with this letter, in either case. Cyrillic А, В and С count as their Latin twins.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Peg> {
        match letter {
            'A'..='Z' | 'a'..='z' => Some(Peg::from_ascii(letter as u8)),
            'А' | 'а' => Some(Peg::A),
            'В' | 'в' => Some(Peg::B),
            'С' | 'с' => Some(Peg::C),
            _ => None,
        }
    }

    fn from_ascii(letter: u8) -> Peg {
        Peg(letter.to_ascii_uppercase() - b'A')
    }

    /// Its place in the row of pegs, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its capital letter.
    #[inline]
    pub fn letter(self) -> char {
        (b'A' + self.0).into()
    }

    /// Of three pegs, the one that is neither this nor `other`.
    pub(super) fn third(self, other: Peg) -> Peg {
        Peg(3 - self.0 - other.0)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The peg of each disk, smallest disk first. Every such list is a legal position, as the disks on
/// a peg can stand in one order only.
///
/// ```
/// use puzzles::hanoi::{Peg, Position};
///
/// let position: Position = "cca".parse().unwrap();
/// assert_eq!(position.pegs(), [Peg::C, Peg::C, Peg::A]);
/// assert_eq!(position.to_string(), "CCA");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) Vec<Peg>);

impl Position {
    /// All the disks on one peg.
    pub fn tower(disks: usize, peg: Peg) -> Self {
        Self(vec![peg; disks])
    }

    /// How many disks there are.
    pub fn disks(&self) -> usize {
        self.0.len()
    }

    /// The peg of each disk, smallest disk first.
    pub fn pegs(&self) -> &[Peg] {
        &self.0
    }
}

impl From<Vec<Peg>> for Position {
    fn from(pegs: Vec<Peg>) -> Self {
        Self(pegs)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(|peg| peg.letter()).collect::<String>())
    }
}

/// A position holds a character that names no peg.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{character:?} at place {place} is not a peg letter")]
pub struct ParsePositionError {
    character: char,
    place: usize,
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        // The usual case, in two loops that the compiler vectorises: batches spend their time here.
        if text
            .bytes()
            .fold(true, |latin, byte| latin & byte.is_ascii_alphabetic())
        {
            return Ok(Self(text.bytes().map(Peg::from_ascii).collect()));
        }
        let peg = |(character, place)| {
            Peg::from_letter(character).ok_or(ParsePositionError { character, place })
        };
        text.chars()
            .zip(1..)
            .map(peg)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}
