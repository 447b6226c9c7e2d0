//! One thread's share of a step of the search.
//!
//! Blocks are kept in the order of their keys, so a step reads and writes memory from front to back.
//! The 256 blocks that differ only in disks 6 to 9 make a *group*, which lies in one shard, and moves
//! within a group are looked up directly. The few moves of still larger disks are *transfers*: they
//! are noted when a block is made, and handed to the right shard before the next step.

use std::collections::TryReserveError;

use super::block::{self, Block, Exit};

const GROUP_DISKS: u32 = 4;
pub(super) const GROUP_BLOCKS: usize = 1 << (2 * GROUP_DISKS);

/// For each block of a group and each pair of pegs, the block that the move leads to. It is the same
/// block if the move leaves the group.
const NEIGHBOURS: [[u8; 6]; GROUP_BLOCKS] = {
    let mut slots = [[0; 6]; GROUP_BLOCKS];
    let mut index = 0;
    while index < GROUP_BLOCKS * 6 {
        let (slot, pair) = (index / 6, index % 6);
        slots[slot][pair] = match block::key_after(slot as u32, pair, GROUP_DISKS) {
            Some(other) => other as u8,
            None => slot as u8,
        };
        index += 1;
    }
    slots
};

/// For each block of a group, one bit for each pair of pegs whose move leaves the group.
const LEAVING: [u8; GROUP_BLOCKS] = {
    let mut pairs = [0; GROUP_BLOCKS];
    let mut index = 0;
    while index < GROUP_BLOCKS * 6 {
        let (slot, pair) = (index / 6, index % 6);
        pairs[slot] |= ((NEIGHBOURS[slot][pair] as usize == slot) as u8) << pair;
        index += 1;
    }
    pairs
};

pub(super) fn group_of(key: u32) -> u32 {
    key >> (2 * GROUP_DISKS)
}

/// Positions that a move of a large disk takes to the block with this key.
#[derive(Clone, Copy)]
pub(super) struct Transfer {
    pub(super) key: u32,
    pair: u8,
    exit: Exit,
}

/// Blocks that are not empty, in the order of their keys.
#[derive(Default)]
pub(super) struct Layer {
    keys: Vec<u32>,
    blocks: Vec<Block>,
}

impl Layer {
    pub(super) const BYTES_PER_BLOCK: usize = size_of::<u32>() + size_of::<Block>();

    pub(super) fn len(&self) -> usize {
        self.keys.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (u32, &Block)> {
        self.keys.iter().copied().zip(&self.blocks)
    }

    pub(super) fn get(&self, key: u32) -> Option<&Block> {
        let index = self.keys.binary_search(&key);
        Some(&self.blocks[index.ok()?])
    }

    fn reserve(&mut self, blocks: usize) -> Result<(), TryReserveError> {
        self.keys.try_reserve(blocks)?;
        self.blocks.try_reserve(blocks)
    }

    fn filtered(&self, keeps: impl Fn(u32) -> bool) -> Result<Self, TryReserveError> {
        let mut kept = Self::default();
        for (&key, &block) in self.keys.iter().zip(&self.blocks) {
            if keeps(key) {
                kept.reserve(1)?;
                kept.keys.push(key);
                kept.blocks.push(block);
            }
        }
        Ok(kept)
    }
}

/// Some groups of the last two layers of a search.
#[derive(Default)]
pub(super) struct Shard {
    pub(super) current: Layer,
    previous: Layer,
    /// Transfers from the current layer of any shard to this one.
    pub(super) incoming: Vec<Transfer>,
    /// Transfers from this current layer that are yet to be handed on.
    pub(super) outgoing: Vec<Transfer>,
}

impl Shard {
    /// Adds to the current layer a block with a higher key, which has `key_disks` disks.
    #[inline(always)]
    pub(super) fn push(
        &mut self,
        key: u32,
        block: &Block,
        key_disks: u32,
    ) -> Result<(), TryReserveError> {
        self.current.reserve(1)?;
        self.current.keys.push(key);
        self.current.blocks.push(*block);

        let mut leaving = LEAVING[key as usize % GROUP_BLOCKS];
        while leaving != 0 {
            let pair = leaving.trailing_zeros() as usize;
            leaving &= leaving - 1;
            if block.has_exit(pair)
                && let Some(key) = block::key_after(key, pair, key_disks)
            {
                self.outgoing.try_reserve(1)?;
                self.outgoing.push(Transfer {
                    key,
                    pair: pair as u8,
                    exit: block.exit(pair),
                });
            }
        }
        Ok(())
    }

    /// A copy with only the blocks whose keys it `keeps`.
    pub(super) fn filtered(&self, keeps: impl Fn(u32) -> bool) -> Result<Self, TryReserveError> {
        let incoming = self.incoming.iter().filter(|transfer| keeps(transfer.key));
        Ok(Self {
            current: self.current.filtered(&keeps)?,
            previous: self.previous.filtered(&keeps)?,
            incoming: incoming.copied().collect(),
            outgoing: Vec::new(),
        })
    }

    /// Makes the next layer, of the blocks whose keys it `keeps`: the neighbours of the current
    /// layer, less those in the last two. It is written to `spare`, which gets the oldest in return.
    pub(super) fn step(
        &mut self,
        spare: &mut Layer,
        key_disks: u32,
        mut keeps: impl FnMut(u32) -> bool,
    ) -> Result<(), TryReserveError> {
        spare.keys.clear();
        spare.blocks.clear();
        let current = std::mem::replace(&mut self.current, std::mem::take(spare));
        *spare = std::mem::take(&mut self.previous);
        let mut incoming = std::mem::take(&mut self.incoming);
        incoming.sort_unstable_by_key(|transfer| transfer.key);

        let (mut now, mut before) = (GroupReader::new(&current), GroupReader::new(spare));
        let mut transfers = incoming.as_slice();
        let first_key = |transfers: &[Transfer]| transfers.first().map(|transfer| transfer.key);
        while let Some(key) = now.next_key().into_iter().chain(first_key(transfers)).min() {
            let group = group_of(key);
            let mut reached = Slots::default();
            for &key in now.move_to(group) {
                let slot = key as u8;
                let block = now.blocks[usize::from(slot)];
                reached.insert(slot, true);
                for (pair, &other) in NEIGHBOURS[usize::from(slot)].iter().enumerate() {
                    reached.insert(other, block.has_exit(pair));
                }
            }
            before.move_to(group);
            let mut arriving = take_while(&mut transfers, |other| group_of(other.key) == group);
            for transfer in arriving {
                reached.insert(transfer.key as u8, true);
            }

            for slot in reached {
                let key = group << (2 * GROUP_DISKS) | slot as u32;
                let arrivals = take_while(&mut arriving, |transfer| transfer.key == key);
                // A puzzle with few disks fills only part of a group.
                if key >> (2 * key_disks) != 0 || !keeps(key) {
                    continue;
                }
                let mut next = Block::EMPTY;
                for (pair, &other) in NEIGHBOURS[slot].iter().enumerate() {
                    next.enter(pair, now.blocks[usize::from(other)].exit(pair));
                }
                for transfer in arrivals {
                    next.enter(transfer.pair.into(), transfer.exit);
                }
                if next.advance(now.blocks[slot], before.blocks[slot]) {
                    self.push(key, &next, key_disks)?;
                }
            }
        }
        incoming.clear();
        (self.previous, self.incoming) = (current, incoming);
        Ok(())
    }
}

/// Splits off the first items that pass `test`.
#[inline(always)]
fn take_while<'a, T>(items: &mut &'a [T], test: impl Fn(&T) -> bool) -> &'a [T] {
    let taken;
    (taken, *items) = items.split_at(items.iter().take_while(|item| test(item)).count());
    taken
}

/// One group of a layer at a time, with its blocks by their place in the group.
struct GroupReader<'a> {
    blocks: [&'a Block; GROUP_BLOCKS],
    shown: &'a [u32],
    ahead: &'a [u32],
    layer: &'a Layer,
}

impl<'a> GroupReader<'a> {
    fn new(layer: &'a Layer) -> Self {
        Self {
            blocks: [&Block::EMPTY; GROUP_BLOCKS],
            shown: &[],
            ahead: &layer.keys,
            layer,
        }
    }

    fn next_key(&self) -> Option<u32> {
        self.ahead.first().copied()
    }

    /// Moves on to a later group, and gives the keys of its blocks.
    fn move_to(&mut self, group: u32) -> &'a [u32] {
        for &key in self.shown {
            self.blocks[key as usize % GROUP_BLOCKS] = &Block::EMPTY;
        }
        take_while(&mut self.ahead, |&key| group_of(key) < group);
        let blocks = &self.layer.blocks[self.layer.len() - self.ahead.len()..];
        self.shown = take_while(&mut self.ahead, |&key| group_of(key) == group);
        for (&key, block) in self.shown.iter().zip(blocks) {
            self.blocks[key as usize % GROUP_BLOCKS] = block;
        }
        self.shown
    }
}

/// A set of places in a group, which iterates in rising order.
#[derive(Default)]
struct Slots {
    bits: [u64; GROUP_BLOCKS / 64],
    word: usize,
}

impl Slots {
    /// Takes the condition, as a branch on it would often be mispredicted.
    #[inline(always)]
    fn insert(&mut self, slot: u8, condition: bool) {
        self.bits[usize::from(slot) / 64] |= u64::from(condition) << (slot % 64);
    }
}

impl Iterator for Slots {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while *self.bits.get(self.word)? == 0 {
            self.word += 1;
        }
        let bits = &mut self.bits[self.word];
        let slot = self.word * 64 + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        Some(slot)
    }
}
