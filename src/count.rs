//! Whole numbers of any size.

use std::{fmt, ops::Add, str::FromStr};

use dashu_int::UBig;

/// A number of moves, of any size. It reads and prints as plain decimal digits.
///
/// ```
/// use puzzles::Count;
///
/// let past_u64 = &Count::from(u64::MAX) + &Count::from(1_u64);
/// assert_eq!(past_u64.to_string(), "18446744073709551616");
/// ```
// A wrapper, so that the big-integer crate and its version stay out of the public interface.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) UBig);

impl Count {
    /// No moves.
    pub const ZERO: Count = Count(UBig::ZERO);

    /// The difference, unless `other` is the larger.
    pub fn checked_sub(&self, other: &Count) -> Option<Count> {
        (self >= other).then(|| Count(&self.0 - &other.0))
    }

    /// The value, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl From<u128> for Count {
    fn from(value: u128) -> Self {
        Self(value.into())
    }
}

impl Add for &Count {
    type Output = Count;

    fn add(self, other: &Count) -> Count {
        Count(&self.0 + &other.0)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u64::try_from(&self.0) {
            Ok(small) => small.fmt(f),
            Err(_) => self.0.fmt(f),
        }
    }
}

/// The text is empty, or holds something other than the digits 0 to 9.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number in decimal digits")]
#[non_exhaustive]
pub struct ParseCountError;

impl FromStr for Count {
    type Err = ParseCountError;

    fn from_str(text: &str) -> Result<Self, ParseCountError> {
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParseCountError);
        }
        text.parse().map(Self).map_err(|_| ParseCountError)
    }
}
