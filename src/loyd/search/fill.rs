//! Fills the board greedily, and lifts pieces again where nothing fits.

use std::ops::ControlFlow;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::knob;
use super::layout::{Layout, Spot};
use super::meter::Meter;
use super::plan::Plan;
use super::stock::{Placement, Stock};
use crate::loyd::growth::MAX_CELLS;

#[derive(Clone, Copy)]
struct Record {
    seen: f32,
    shape: f32,
    imbalance: i8,
    perimeter: u8,
}

pub(super) struct Filler {
    random: Xoshiro256PlusPlus,
    records: Vec<Record>,
    snug: [f32; 64],
    chance: [f32; 64],
    plain: bool,
}

fn powers(base: f32) -> [f32; 64] {
    let mut t = [1.0; 64];
    for i in 1..64 {
        t[i] = t[i - 1] * base;
    }
    let m = t[32];
    t.map(|x| x / m)
}

impl Filler {
    pub fn new(seed: u64, plain: bool) -> Self {
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            records: Vec::new(),
            snug: powers(knob(0, 1.3)),
            chance: powers(knob(1, 1.3)),
            plain,
        }
    }

    pub fn fill(
        &mut self,
        stock: &mut Stock,
        layout: &mut Layout,
        mut placed: usize,
        patience: u64,
        meter: &mut Meter,
    ) -> ControlFlow<()> {
        let mut least_empty = usize::MAX;
        let mut stalls = 0;
        let mut total = 0;
        let mut next = layout.empty();
        while let Some(anchor) = layout.first_empty() {
            let plan = Plan::new(stock, layout);
            if plan.slack > stock.shelves().len() && stock.shelves().len() < MAX_CELLS {
                stock.add_shelf();
                continue;
            }
            if plan.pieces == 0 || plan.pieces == 1 && plan.slack > 0 {
                break;
            }
            if self.records.len() < stock.len() {
                for p in stock
                    .shelves()
                    .iter()
                    .flat_map(|s| s.pieces())
                    .skip(self.records.len())
                {
                    self.records.push(Record {
                        seen: knob(2, 0.1),
                        shape: 1.0,
                        imbalance: stock[p].imbalance as i8,
                        perimeter: stock[p].shape.perimeter() as u8,
                    });
                }
            }
            if knob(31, 0.0) > 0.0 && (layout.empty() <= next || stalls == patience) {
                next = layout.empty() * 2 / 3;
                eprintln!(
                    "empty {} stalls {total} steps {}k quota {} imb {} {:?}",
                    layout.empty(),
                    meter.steps() / 1000,
                    plan.quota,
                    plan.imbalance,
                    stock
                        .shelves()
                        .iter()
                        .map(|s| s.stocked)
                        .collect::<Vec<_>>()
                );
            }
            let (choice, steps) = self.choose(stock, layout, anchor, plan, stalls);
            meter.spend(steps + 50)?;
            if let Some(placement) = choice {
                stock.place(layout, placement);
                placed += 1;
                meter.record(placed);
                if layout.empty() < least_empty {
                    least_empty = layout.empty();
                    stalls = 0;
                }
                continue;
            }
            stalls += 1;
            total += 1;
            if stalls > patience {
                stalls = 0;
                least_empty = usize::MAX;
                let mut left: Vec<_> = stock.shelves()[..plan.top]
                    .iter()
                    .flat_map(|s| s.pieces())
                    .filter(|&p| {
                        stock[p].is_stocked
                            && (stock[p].size < plan.top
                                || plan.quota == stock.shelves()[plan.top - 1].stocked)
                    })
                    .collect();
                if left.is_empty() {
                    break;
                }
                left.sort_by(|a, b| {
                    self.records[a.index()]
                        .seen
                        .total_cmp(&self.records[b.index()].seen)
                });
                for &p in &left[..left.len().div_ceil(8)] {
                    stock.take(p);
                }
            }
            let count = 1
                + (self.random.next_u32() % knob(3, 3.0) as u32) as usize
                + (stalls.trailing_zeros().min(20) as f32 * knob(4, 1.0)) as usize;
            placed -= self.lift(stock, layout, anchor, count);
        }
        ControlFlow::Continue(())
    }

    fn lift(
        &mut self,
        stock: &mut Stock,
        layout: &mut Layout,
        anchor: Spot,
        count: usize,
    ) -> usize {
        let mut lifted = 0;
        let mut spot = anchor;
        for _ in 0..count * 100 {
            let next = layout.sides(spot)[(self.random.next_u32() % 4) as usize];
            if let Some(p) = stock.lift(layout, next) {
                self.records[p.index()].seen *= knob(5, 1.05);
                lifted += 1;
                if lifted == count {
                    break;
                }
                spot = anchor;
            } else if layout.is_empty(next) {
                spot = next;
            }
        }
        lifted
    }

    fn choose(
        &mut self,
        stock: &Stock,
        layout: &Layout,
        anchor: Spot,
        plan: Plan,
        stalls: u64,
    ) -> (Option<Placement>, u64) {
        let mut best = None;
        let mut best_score = 0.0;
        let mut steps = 0;
        let noise = knob(6, 0.3);
        let mut smaller = layout.empty() - plan.slack - plan.top * plan.quota;
        let mut bonus = 1.0;
        for shelf in stock.shelves()[..plan.top].iter().rev() {
            let is_top = shelf.size == plan.top;
            let mut factor = bonus;
            bonus *= knob(7, 0.7);
            if is_top {
                let quota = plan.quota - usize::from(plan.slack > 0);
                if quota == 0 {
                    continue;
                }
                factor *= quota as f32 / shelf.stocked as f32;
                if plan.quota < shelf.stocked {
                    let f = 1.0 - plan.quota as f32 / shelf.stocked as f32;
                    factor *= 1.0 - f + f * knob(8, 0.3);
                }
            } else {
                let share = smaller;
                smaller -= shelf.stocked * shelf.size;
                if shelf.stocked == 0 {
                    continue;
                }
                if share as f32 * (knob(9, 4.0) + stalls as f32 * knob(10, 0.1))
                    < layout.empty() as f32
                {
                    break;
                }
            }
            let tolerance = 2 * (plan.quota as isize - 1);
            let check =
                is_top && !self.plain && plan.quota < shelf.stocked + usize::from(plan.slack > 0);
            let least = [0; MAX_CELLS];
            steps += shelf.trie(layout.colour(anchor)).walk(
                layout,
                anchor,
                &least,
                |piece, leaf, touch| {
                    if touch.seals_a_pocket() {
                        return;
                    }
                    let record = &mut self.records[piece.index()];
                    let gain = 32 + 2 * touch.edges() - usize::from(record.perimeter);
                    record.seen += self.chance[gain];
                    let score = factor * self.snug[gain] * record.shape / record.seen;
                    if score * (1.0 + noise) > best_score {
                        let after = (plan.imbalance - isize::from(record.imbalance)).abs();
                        if check
                            && after > tolerance
                            && (tolerance == 0 || after >= plan.imbalance.abs())
                        {
                            return;
                        }
                        let score = score
                            * (1.0
                                + noise * (self.random.next_u32() >> 8) as f32 / (1 << 24) as f32);
                        if score > best_score {
                            best_score = score;
                            best = Some(Placement {
                                piece,
                                leaf,
                                anchor,
                            });
                        }
                    }
                },
            );
        }
        (best, steps)
    }
}
