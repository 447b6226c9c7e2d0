//! The edge of a breadth-first search.
//!
//! Every move can be undone, so the neighbours of a layer lie in the layer before, in the same
//! layer, or in the next. Only the last two layers are kept.

use std::collections::TryReserveError;
use std::num::NonZeroUsize;

use super::block::{self, Block};
use super::shard::{self, Layer, Shard, Transfer};
use super::threads;

const SHARDS: usize = 16;
/// With fewer disks there are too few groups to share out.
const SHARDED_DISKS: u32 = 12;

pub(super) struct Frontier {
    pub(super) disks: u32,
    /// How many steps it has taken.
    pub(super) depth: u32,
    shards: Vec<Shard>,
    /// One buffer for each thread.
    spares: Vec<Layer>,
    /// The most blocks that a shard has had in a layer. Buffers are passed around, so each may grow
    /// that large.
    most_blocks: usize,
    most_transfers: usize,
    threads: Option<NonZeroUsize>,
}

impl Frontier {
    /// Starts from blocks that come in the order of their keys.
    pub(super) fn new(
        disks: u32,
        blocks: impl IntoIterator<Item = (u32, Block)>,
        threads: Option<NonZeroUsize>,
    ) -> Result<Self, TryReserveError> {
        let count = if disks < SHARDED_DISKS { 1 } else { SHARDS };
        let shards = (0..count).map(|_| Shard::default()).collect();
        let mut frontier = Self::from_shards(disks, 0, shards, threads);
        for (key, block) in blocks {
            let shard = frontier.shard_of(key);
            frontier.shards[shard].push(key, &block, disks - block::DISKS)?;
        }
        frontier.hand_on_transfers()?;
        Ok(frontier)
    }

    fn from_shards(
        disks: u32,
        depth: u32,
        shards: Vec<Shard>,
        threads: Option<NonZeroUsize>,
    ) -> Self {
        Self {
            disks,
            depth,
            shards,
            spares: Vec::new(),
            most_blocks: 0,
            most_transfers: 0,
            threads,
        }
    }

    /// A copy with only the blocks whose keys it `keeps`.
    pub(super) fn filtered(&self, keeps: impl Fn(u32) -> bool) -> Result<Self, TryReserveError> {
        let shards = self.shards.iter().map(|shard| shard.filtered(&keeps));
        let shards = shards.collect::<Result<_, _>>()?;
        let mut copy = Self::from_shards(self.disks, self.depth, shards, self.threads);
        copy.hand_on_transfers()?;
        Ok(copy)
    }

    /// Which of its [`layers`](Self::layers) holds this key.
    pub(super) fn shard_of(&self, key: u32) -> usize {
        let hash = shard::group_of(key).wrapping_mul(0x9e37_79b9);
        (hash >> (u32::BITS - SHARDS.ilog2())) as usize & (self.shards.len() - 1)
    }

    /// The current layer, in its shards.
    pub(super) fn layers(&self) -> impl ExactSizeIterator<Item = &Layer> + Send {
        self.shards.iter().map(|shard| &shard.current)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = u32> {
        self.layers().flat_map(Layer::iter).map(|(key, _)| key)
    }

    /// How many blocks the current layer has.
    pub(super) fn len(&self) -> usize {
        self.layers().map(Layer::len).sum()
    }

    /// How many threads the current layer is worth.
    pub(super) fn threads(&self) -> usize {
        threads::count(self.len(), self.threads)
    }

    /// The memory that it holds after one more step, which adds less than a quarter to a large
    /// layer. This counts buffers for the most threads, so that it is the same for any number.
    pub(super) fn bytes(&self) -> u64 {
        let shards = self.shards.len();
        let layers = (2 * shards + threads::MOST.min(shards)) * self.most_blocks;
        let transfers = 2 * shards * self.most_transfers;
        (layers as u64 * Layer::BYTES_PER_BLOCK as u64 + (transfers * size_of::<Transfer>()) as u64)
            * 5
            / 4
    }

    /// Moves on to the next layer, but only in the blocks whose keys pass a test. Each shard gets
    /// a test of its own from `filter`, and gives it rising keys.
    pub(super) fn step<F: FnMut(u32) -> bool>(
        &mut self,
        filter: impl Fn() -> F + Sync,
    ) -> Result<(), TryReserveError> {
        let threads = self.threads().min(self.shards.len());
        self.spares.resize_with(threads, Layer::default);
        let key_disks = self.disks - block::DISKS;
        let mut outcomes = [const { Ok(()) }; SHARDS];
        let busy = self.shards.iter_mut().zip(&mut outcomes);
        threads::for_each(&mut self.spares, busy, |spare, (shard, outcome)| {
            *outcome = shard.step(spare, key_disks, filter());
        });
        outcomes.into_iter().collect::<Result<(), _>>()?;
        self.depth += 1;
        self.hand_on_transfers()
    }

    fn hand_on_transfers(&mut self) -> Result<(), TryReserveError> {
        for source in 0..self.shards.len() {
            let mut outgoing = std::mem::take(&mut self.shards[source].outgoing);
            self.most_transfers = self.most_transfers.max(outgoing.len());
            self.most_blocks = self.most_blocks.max(self.shards[source].current.len());
            for transfer in outgoing.drain(..) {
                let target = self.shard_of(transfer.key);
                self.shards[target].incoming.try_reserve(1)?;
                self.shards[target].incoming.push(transfer);
            }
            self.shards[source].outgoing = outgoing;
        }
        Ok(())
    }

    /// A position in both current layers. Only keys that `may_meet` are looked up.
    pub(super) fn meeting(
        &self,
        other: &Self,
        mut may_meet: impl FnMut(u32) -> bool,
    ) -> Option<u64> {
        self.layers().zip(other.layers()).find_map(|(own, other)| {
            own.iter()
                .filter(|&(key, _)| may_meet(key))
                .find_map(|(key, block)| block.common_position(other.get(key)?, key))
        })
    }
}
