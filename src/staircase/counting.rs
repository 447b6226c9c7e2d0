//! Counts the tilings, with the counter for any region. That sweeps a staircase along the diagonals
//! that cross the steps, which are only half as long as the rows.

use super::Staircase;
use crate::tromino::count_tilings;

/// The most rows for [`Staircase::count_tilings`].
pub const MAX_COUNTED_ROWS: u64 = 27;

/// The staircase has more than [`MAX_COUNTED_ROWS`] rows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("tilings are counted for up to {MAX_COUNTED_ROWS} rows, not {0}")]
pub struct TooManyToCount(u64);

impl Staircase {
    /// The number of different tilings. Time and memory grow exponentially with the rows.
    ///
    /// ```
    /// let staircase = puzzles::staircase::Staircase::new(9).unwrap();
    /// assert_eq!(staircase.count_tilings(), Ok(232));
    /// ```
    ///
    /// # Errors
    ///
    /// Refuses more than [`MAX_COUNTED_ROWS`] rows.
    pub fn count_tilings(self) -> Result<u128, TooManyToCount> {
        self.count_tilings_with_progress(|_, _| {})
    }

    /// As [`count_tilings`](Self::count_tilings), telling `progress` how many cells are done, and
    /// how many there are.
    ///
    /// # Errors
    ///
    /// Refuses more than [`MAX_COUNTED_ROWS`] rows.
    pub fn count_tilings_with_progress(
        self,
        progress: impl FnMut(u64, u64),
    ) -> Result<u128, TooManyToCount> {
        if self.rows > MAX_COUNTED_ROWS {
            return Err(TooManyToCount(self.rows));
        }
        if self.obstacle().is_some() {
            return Ok(0);
        }
        let count = count_tilings(&self.small_region(), None, progress);
        Ok(count
            .and_then(|count| count.to_u128())
            .expect("up to this size, the profile and the count fit"))
    }
}
