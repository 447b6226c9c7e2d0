//! Counts the tilings, by a broken profile.
//!
//! Cover the cells in a fixed order, always the first that is still empty. All that matters of the
//! past is which of the next few cells are covered, so count the ways to reach each such profile.
//! The order runs along the diagonals that cross the steps, which are only half as long as the rows.

use super::{Staircase, cells, placements};

/// The most rows for [`Staircase::count_tilings`].
pub const MAX_COUNTED_ROWS: u64 = 27;

/// Bit i is set if the i-th cell from the current one is covered.
type Profile = u32;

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
        mut progress: impl FnMut(u64, u64),
    ) -> Result<u128, TooManyToCount> {
        if self.rows > MAX_COUNTED_ROWS {
            return Err(TooManyToCount(self.rows));
        }
        if self.obstacle().is_some() {
            return Ok(0);
        }
        let trominoes = trominoes_by_first_cell(self.rows as usize);
        let mut ways: Vec<(Profile, u128)> = vec![(0, 1)];
        let mut next = Vec::new();
        for (done, trominoes) in (0..).zip(&trominoes) {
            progress(done, self.area() as u64);
            next.extend(
                ways.iter()
                    .filter(|(profile, _)| profile & 1 == 1)
                    .map(|&(profile, count)| (profile >> 1, count)),
            );
            for tromino in trominoes {
                let fitting = ways.iter().filter(|(profile, _)| profile & tromino == 0);
                next.extend(fitting.map(|&(profile, count)| ((profile | tromino) >> 1, count)));
            }
            // Each pass above keeps the order, so the stable sort only has to merge a few runs.
            next.sort_by_key(|&(profile, _)| profile);
            ways.clear();
            ways.extend(
                next.chunk_by(|a, b| a.0 == b.0)
                    .map(|same| (same[0].0, same.iter().map(|way| way.1).sum::<u128>())),
            );
            next.clear();
        }
        Ok(ways.iter().map(|&(_, count)| count).sum())
    }
}

/// For each cell in the order of covering, the trominoes that have no earlier cell.
fn trominoes_by_first_cell(rows: usize) -> Vec<Vec<Profile>> {
    let mut order: Vec<_> = cells(rows).collect();
    order.sort_by_key(|cell| (cell.row + cell.column, cell.row));
    let mut trominoes = vec![Vec::new(); order.len()];
    for tromino in placements(rows) {
        let places = (0..order.len())
            .filter(|&place| tromino.contains(&order[place]))
            .collect::<Vec<_>>();
        trominoes[places[0]].push(places.iter().map(|place| 1 << (place - places[0])).sum());
    }
    trominoes
}
