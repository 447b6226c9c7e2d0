//! The number of a move, kept in decimal because it has any size.

use super::blanks::{Band, DIGITS, characters};
use crate::Count;

pub struct StepNumber {
    digits: Vec<u8>,
}

impl StepNumber {
    pub fn after(skipped: &Count) -> Self {
        let mut number = Self {
            digits: skipped.to_string().into(),
        };
        number.increment();
        number
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    #[inline]
    pub fn increment(&mut self) {
        for digit in self.digits.iter_mut().rev() {
            if *digit < b'9' {
                *digit += 1;
                return;
            }
            *digit = b'0';
        }
        self.digits.insert(0, b'1');
    }

    /// The number, with a 1 in place of all that comes before its last [`DIGITS`] digits.
    pub fn short(&self) -> u64 {
        let cut = self.digits.len().saturating_sub(DIGITS);
        self.digits[cut..]
            .iter()
            .fold((cut > 0).into(), |value, digit| {
                value * 10 + u64::from(digit - b'0')
            })
    }

    /// Whether it stays in its [`Band`] for so many moves.
    pub fn has_room(&self, moves: u64) -> bool {
        let short = self.short();
        Band::of(short).contains(short + moves)
    }

    /// Adds `moves`, for which it must have room.
    pub fn advance(&mut self, moves: u64) {
        let word = characters(self.short() + moves).to_le_bytes();
        for (digit, new) in self.digits.iter_mut().rev().zip(word.iter().rev()) {
            *digit = *new;
        }
    }
}
