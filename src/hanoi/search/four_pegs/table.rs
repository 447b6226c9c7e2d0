//! Lower bounds on the distance to a frontier, from the largest disks alone.
//!
//! Take the small disks away, and any list of moves stays legal. So a position is at least as far
//! from a frontier as its large disks are from the nearest placing that they have in that frontier.
//! One more breadth-first search, over just those disks, finds that distance for every placing.

use std::collections::TryReserveError;
use std::num::NonZeroUsize;

use super::block::{self, Block, WORDS};
use super::frontier::Frontier;
use super::shard::{self, GROUP_BLOCKS};
use super::threads;

/// How many binary digits a bound has.
const DIGITS: usize = 7;
const WORDS_PER_BLOCK: usize = DIGITS * WORDS;
/// No bound is higher.
pub(super) const FARTHEST: u32 = (1 << DIGITS) - 1;

#[derive(Default)]
pub(super) struct Table {
    /// How many low bits of a key belong to disks that the table leaves out.
    shift: u32,
    /// The bound for the placings that its search did not reach.
    beyond: u32,
    /// How far each bound lies below `beyond`. Each binary digit has a block of its own, so that
    /// the search can write a whole block of placings at a time.
    digits: Vec<u64>,
}

impl Table {
    /// The memory that the table for so many disks holds.
    pub(super) fn bytes(disks: u32) -> u64 {
        (WORDS_PER_BLOCK as u64 * 8) << (2 * (disks - block::DISKS))
    }

    /// The memory that it holds.
    pub(super) fn size(&self) -> u64 {
        size_of_val(self.digits.as_slice()) as u64
    }

    /// Empties the table, for the largest `disks` disks and bounds up to `beyond`. Gives the search
    /// that has to [`fill`](Self::fill) it.
    pub(super) fn restart(
        &mut self,
        target: &Frontier,
        disks: u32,
        beyond: u32,
        threads: Option<NonZeroUsize>,
    ) -> Result<Frontier, TryReserveError> {
        self.shift = 2 * (target.disks - block::DISKS - disks);
        self.beyond = beyond.min(FARTHEST);
        let words = Self::bytes(disks) as usize / size_of::<u64>();
        self.digits.clear();
        self.digits.try_reserve_exact(words)?;
        self.digits.resize(words, 0);

        let mut placings = Vec::new();
        for placing in target.keys().map(|key| key >> self.shift) {
            if placings.last() != Some(&placing) {
                placings.try_reserve(1)?;
                placings.push(placing);
            }
        }
        placings.sort_unstable();
        let key_of = |placing: &u32| block::locate((*placing).into()).0;
        let blocks = placings
            .chunk_by(|a, b| key_of(a) == key_of(b))
            .map(|placings| {
                let mut block = Block::EMPTY;
                for &placing in placings {
                    let (_, word, bit) = block::locate(placing.into());
                    block.0[word] |= 1 << bit;
                }
                (key_of(&placings[0]), block)
            });
        Frontier::new(disks, blocks, threads)
    }

    /// Writes down the current layer of its search, and tells whether it needs the next.
    pub(super) fn fill(&mut self, search: &Frontier) -> bool {
        let value = self.beyond - search.depth;
        // Each shard gets the parts of the table that belong to its groups.
        let mut parts: Vec<Vec<(u32, &mut [u64])>> = search.layers().map(|_| Vec::new()).collect();
        for (part, group) in self
            .digits
            .chunks_mut(GROUP_BLOCKS * WORDS_PER_BLOCK)
            .zip(0..)
        {
            parts[search.shard_of(group * GROUP_BLOCKS as u32)].push((group, part));
        }
        let shards = search.layers().zip(parts);
        threads::for_each(
            &mut vec![(); search.threads()],
            shards,
            |(), (layer, mut parts)| {
                let mut part = 0;
                for (key, block) in layer.iter() {
                    while parts[part].0 != shard::group_of(key) {
                        part += 1;
                    }
                    let words = &mut parts[part].1[key as usize % GROUP_BLOCKS * WORDS_PER_BLOCK..];
                    for digit in (0..DIGITS).filter(|digit| value >> digit & 1 == 1) {
                        for (word, bits) in words[digit * WORDS..][..WORDS].iter_mut().zip(block.0)
                        {
                            *word |= bits;
                        }
                    }
                }
            },
        );
        value > 1 && search.len() > 0
    }

    /// A function from a key to the fewest moves that its positions can be from the frontier. It is
    /// fastest when keys come in order.
    pub(super) fn bounds(&self) -> impl FnMut(u32) -> u32 {
        let mut last = (u32::MAX, 0);
        move |key| {
            let placing = key >> self.shift;
            if placing != last.0 {
                last = (placing, self.bound_of_placing(placing));
            }
            last.1
        }
    }

    pub(super) fn bound(&self, key: u32) -> u32 {
        self.bound_of_placing(key >> self.shift)
    }

    fn bound_of_placing(&self, placing: u32) -> u32 {
        let (key, word, bit) = block::locate(placing.into());
        let words = &self.digits[key as usize * WORDS_PER_BLOCK..][..WORDS_PER_BLOCK];
        let digit = |digit| (words[digit * WORDS + word] >> bit & 1) << digit;
        self.beyond - (0..DIGITS).map(digit).sum::<u64>() as u32
    }
}
