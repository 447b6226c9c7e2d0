//! Brings the two ends of the search together.
//!
//! Once the search has grown, the ends take turns, each as long as all the work before it. A turn
//! has three parts.
//!
//! 1. A [`Table`] gives each block a lower bound on its distance to the other end's frontier.
//! 2. A *beam* follows only the blocks with the lowest bounds. It soon finds a good solution.
//! 3. The end moves on, but drops each block whose bound shows that it lies on no shorter solution.
//!
//! No position of a shorter solution is ever dropped. So either the ends meet in a shortest
//! solution, or one of them runs out and the beam's solution is proven shortest.

use std::collections::TryReserveError;

use super::block::{self, Block};
use super::budget::Budget;
use super::frontier::Frontier;
use super::shard::Layer;
use super::table::{self, Table};
use crate::hanoi::limits::Stop;

/// A search that is over by now would gain nothing from tables.
const WORK_BEFORE_TABLES: u64 = 4000;
/// A table gets one block for this much of a turn. Each block takes about 11 steps to fill.
const WORK_PER_TABLE_BLOCK: u64 = 24;
/// This table holds 224 MB.
const MOST_TABLE_DISKS: u32 = 14;
/// A beam gets one block of width for this much of its work, as it may have to go a long way.
const WORK_PER_BEAM_BLOCK: u64 = 250;

/// A position on a solution, with how many moves come before it and after it.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub(super) position: u64,
    pub(super) moves: [u32; 2],
}

impl Meeting {
    pub(super) fn length(&self) -> u32 {
        self.moves[0] + self.moves[1]
    }
}

struct Search<'a> {
    ends: [Frontier; 2],
    /// The shortest solution that a beam has found.
    best: Option<Meeting>,
    budget: &'a mut Budget,
    progress: &'a mut dyn FnMut(f64),
}

/// Finds a position on a shortest solution. It is neither end, unless they are one move apart.
/// `progress` hears what share of the search is done.
pub(super) fn meet(
    positions: [u64; 2],
    budget: &mut Budget,
    progress: &mut dyn FnMut(f64),
) -> Result<Meeting, Stop> {
    let disks = ((positions[0] ^ positions[1]).ilog2() / 2 + 1).max(block::DISKS);
    // The larger disks are in place, and stay there.
    let settled = positions[0] >> (2 * disks) << (2 * disks);
    let [start, goal] = positions.map(|position| {
        let (key, word, bit) = block::locate(position - settled);
        let mut block = Block::EMPTY;
        block.0[word] = 1 << bit;
        budget.allocated(Frontier::new(disks, [(key, block)], budget.limits.threads))
    });
    let mut search = Search {
        ends: [start?, goal?],
        best: None,
        budget,
        progress,
    };
    let mut meeting = search.run()?;
    meeting.position += settled;
    Ok(meeting)
}

impl Search<'_> {
    fn run(&mut self) -> Result<Meeting, Stop> {
        let first_work = self.budget.work;
        let most_table_disks = (self.ends[0].disks - block::DISKS).min(MOST_TABLE_DISKS);
        let mut work = [0, 0];
        while work[0] + work[1] < WORK_BEFORE_TABLES || most_table_disks < block::DISKS {
            let end = usize::from(work[1] < work[0]);
            work[end] += self.ends[end].len() as u64;
            if let Some(meeting) = self.step(end, None)? {
                return Ok(meeting);
            }
        }
        let (mut end, mut table) = (0, Table::default());
        loop {
            let turn = self.budget.work - first_work;
            let disks = block::DISKS + (turn / WORK_PER_TABLE_BLOCK).ilog(4);
            self.measure(1 - end, &mut table, disks.min(most_table_disks))?;
            self.beam(end, &table, turn / 3)?;
            let turn_ends = self.budget.work + turn;
            loop {
                if self.gap() == 0 || self.ends[end].len() == 0 {
                    return Ok(self.best.expect("only a known solution drops blocks"));
                }
                if self.budget.work >= turn_ends {
                    break;
                }
                if let Some(meeting) = self.step(end, Some(&table))? {
                    return Ok(meeting);
                }
            }
            end = 1 - end;
        }
    }

    fn depth(&self) -> u32 {
        self.ends[0].depth + self.ends[1].depth
    }

    fn bytes(&self) -> u64 {
        self.ends[0].bytes() + self.ends[1].bytes()
    }

    /// The most moves between the frontiers that would beat the best solution.
    fn gap(&self) -> u32 {
        self.best
            .map_or(u32::MAX, |best| best.length() - 1 - self.depth())
    }

    /// Moves one end on by a layer, and tells where it meets the other.
    fn step(&mut self, end: usize, table: Option<&Table>) -> Result<Option<Meeting>, Stop> {
        let gap = self.gap();
        self.budget.proves(self.depth() + 1);
        let bytes = self.bytes() + table.map_or(0, Table::size);
        self.budget.spend(self.ends[end].len(), bytes)?;
        let [own, other] = self
            .ends
            .get_disjoint_mut([end, 1 - end])
            .expect("the ends differ");
        let position = match table {
            Some(table) => self
                .budget
                .allocated(step_within(own, other, table, gap - 1))?,
            None => {
                self.budget.allocated(own.step(|| |_| true))?;
                own.meeting(other, |_| true)
            }
        };
        // Work grows about as the fourth power of the depth.
        let length = self.best.map_or(u32::MAX, |best| best.length());
        let share = f64::from(self.depth()) / f64::from(length);
        (self.progress)(share * share * share * share);
        let moves = self.ends.each_ref().map(|end| end.depth);
        Ok(position.map(|position| Meeting { position, moves }))
    }

    /// Fills `table` with bounds on the distance to one end's frontier.
    fn measure(&mut self, end: usize, table: &mut Table, disks: u32) -> Result<(), Stop> {
        let bytes = self.bytes() + Table::bytes(disks);
        self.budget.spend(0, bytes)?;
        let beyond = self.gap().saturating_add(1);
        let started = table.restart(&self.ends[end], disks, beyond, self.budget.limits.threads);
        let mut search = self.budget.allocated(started)?;
        while table.fill(&search) {
            self.budget.spend(search.len(), bytes + search.bytes())?;
            self.budget.allocated(search.step(|| |_| true))?;
        }
        Ok(())
    }

    /// Looks for a better solution from the blocks of one end that seem nearest to the other.
    fn beam(&mut self, end: usize, table: &Table, work: u64) -> Result<(), Stop> {
        let (own, other) = (&self.ends[end], &self.ends[1 - end]);
        let width = (work / WORK_PER_BEAM_BLOCK) as usize;
        let nearest = own.keys().map(table.bounds()).min().unwrap_or(u32::MAX);
        self.budget
            .proves(self.depth().saturating_add(nearest.min(self.gap())));

        let (bound, blocks) = bound_for_width(own, table, width);
        let bytes = self.bytes() + table.size();
        self.budget
            .spend(0, bytes + (2 * blocks * Layer::BYTES_PER_BLOCK) as u64)?;
        let mut beam = self
            .budget
            .allocated(own.filtered(|key| table.bound(key) <= bound))?;
        let work_ends = self.budget.work + work;
        for gap in (0..self.gap()).rev() {
            if beam.len() == 0 || self.budget.work > work_ends {
                break;
            }
            self.budget.spend(beam.len(), bytes + beam.bytes())?;
            let bound = bound_for_width(&beam, table, width).0.min(gap);
            if let Some(position) = self
                .budget
                .allocated(step_within(&mut beam, other, table, bound))?
            {
                let mut moves = [other.depth; 2];
                moves[end] = beam.depth;
                self.best = Some(Meeting { position, moves });
                self.budget.finds(beam.depth + other.depth);
                break;
            }
        }
        Ok(())
    }
}

/// Moves `own` on in the blocks whose bound is at most `most`, and tells where it meets `other`.
fn step_within(
    own: &mut Frontier,
    other: &Frontier,
    table: &Table,
    most: u32,
) -> Result<Option<u64>, TryReserveError> {
    own.step(|| {
        let mut bound = table.bounds();
        move |key| bound(key) <= most
    })?;
    let mut bound = table.bounds();
    Ok(own.meeting(other, |key| bound(key) == 0))
}

/// The lowest bound that lets more than `width` blocks pass, and how many those are.
fn bound_for_width(frontier: &Frontier, table: &Table, width: usize) -> (u32, usize) {
    let mut counts = [0; table::FARTHEST as usize + 1];
    for bound in frontier.keys().map(table.bounds()) {
        counts[bound as usize] += 1;
    }
    let mut passed = 0;
    let is_enough = |&bound: &u32| {
        passed += counts[bound as usize];
        passed > width
    };
    let bound = (0..=table::FARTHEST).find(is_enough);
    (bound.unwrap_or(table::FARTHEST), passed)
}
