//! Seeded regions, for the tests and the benchmark.

use puzzles::grid::{Cell, Region};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }
}

/// A rectangle with this many holes at random, and up to two more so that three divides its area.
pub fn scattered(height: usize, width: usize, holes: usize, random: &mut Random) -> Region {
    let mut region = Region::rectangle(height, width);
    while region.area() > (height * width - holes) / 3 * 3 {
        let (row, column) = (random.below(height), random.below(width));
        region.remove(Cell { row, column });
    }
    region
}

/// A region that has a tiling: trominoes are laid at random in reading order. A cell becomes a hole
/// if none fits, and otherwise with this chance in a hundred.
pub fn planted(height: usize, width: usize, percent: usize, random: &mut Random) -> Region {
    let mut region = Region::rectangle(height, width);
    let mut free = region.clone();
    for first in region.clone().cells() {
        if !free.remove(first) {
            continue;
        }
        let step = |(down, right): (usize, isize)| Cell {
            row: first.row + down,
            column: first.column.wrapping_add_signed(right),
        };
        let partners = [
            [(0, 1), (1, 0)],
            [(0, 1), (1, 1)],
            [(1, 0), (1, 1)],
            [(1, 0), (1, -1)],
        ];
        let mut fitting = partners.map(|pair| pair.map(step)).to_vec();
        fitting.retain(|pair| pair.iter().all(|&cell| free.contains(cell)));
        if fitting.is_empty() || random.below(100) < percent {
            region.remove(first);
        } else {
            for cell in fitting[random.below(fitting.len())] {
                free.remove(cell);
            }
        }
    }
    region
}
