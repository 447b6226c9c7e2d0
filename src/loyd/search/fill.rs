//! One attempt at the board: lay pieces greedily, and lift some again wherever nothing fits.
//!
//! No placement may seal off a pocket, so the empty cells stay connected, and the last of them can
//! form the piece that takes up the slack. An attempt that stalls for too long gives up the pieces
//! that do not fit for larger ones, and so still ends near the bound.

use std::ops::ControlFlow;

use super::choose::{Chooser, Temper, Vacancy};
use super::dice::Dice;
use super::layout::{Layout, Spot};
use super::meter::Meter;
use super::piece::PieceId;
use super::plan::Plan;
use super::stock::{Shelf, Stock};
use crate::loyd::growth::MAX_CELLS;

/// A stall clears a square round the cell, with a random radius of up to this.
const RADIUS: usize = 3;
/// One stall in so many clears a wider square, one in twice as many a wider one still, and so on.
const WIDENING_PERIOD: usize = 8;
/// What each widening adds to the radius.
const WIDENING: usize = 3;
/// Where all the pieces left have fitted somewhere, a concession gives up one in so many.
const CONCESSION: usize = 8;
/// An attempt may take so many steps for each cell and each stall of its patience. One that has
/// conceded the wrong pieces can flounder for ever, where a new one would do better.
const STAMINA: u64 = 50;

pub(super) struct Attempt<'a> {
    pub stock: &'a mut Stock,
    pub layout: &'a mut Layout,
    pub dice: &'a mut Dice,
    pub temper: Temper,
    /// How many stalls in a row lead to a concession.
    pub patience: usize,
    /// The attempt is dropped once it cannot have more pieces than this.
    pub to_beat: usize,
}

impl Attempt<'_> {
    /// Fills the layout, but for the cells of the slack piece.
    pub fn run(mut self, meter: &mut Meter) -> ControlFlow<()> {
        let mut chooser = Chooser::new(self.temper);
        let (mut stalls, mut least_empty) = (0, usize::MAX);
        let allowance = (STAMINA * self.layout.empty() as u64).saturating_mul(self.patience as u64);
        let deadline = meter.steps().saturating_add(allowance);
        while let Some(anchor) = self.layout.first_empty() {
            let plan = self.plan(meter)?;
            let only_slack_is_left = plan.pieces <= usize::from(plan.slack > 0);
            let is_beaten = self.layout.pieces() + plan.pieces <= self.to_beat;
            if only_slack_is_left || is_beaten || meter.steps() > deadline {
                break;
            }
            let vacancy = Vacancy {
                stock: self.stock,
                layout: self.layout,
                anchor,
                plan,
                stalls,
            };
            if let Some(placement) = chooser.choose(vacancy, self.dice, meter)? {
                self.stock.place(self.layout, placement);
                meter.record(self.layout.pieces());
                if self.layout.empty() < least_empty {
                    (stalls, least_empty) = (0, self.layout.empty());
                }
            } else if stalls < self.patience {
                stalls += 1;
                self.clear_round(anchor, stalls);
            } else if self.concede(plan, &chooser) {
                (stalls, least_empty) = (0, usize::MAX);
            } else {
                break;
            }
            meter.spend(Meter::MOVE)?;
        }
        ControlFlow::Continue(())
    }

    /// The plan, with larger pieces added to the stock if concessions have made room for them.
    fn plan(&mut self, meter: &mut Meter) -> ControlFlow<(), Plan> {
        loop {
            let plan = Plan::new(self.stock, self.layout);
            let largest = self.stock.shelves().len();
            if plan.slack <= largest || largest == MAX_CELLS {
                return ControlFlow::Continue(plan);
            }
            self.stock.add_shelf(meter)?;
        }
    }

    fn clear_round(&mut self, centre: Spot, stalls: usize) {
        let widenings = (stalls.trailing_zeros() + 1).saturating_sub(WIDENING_PERIOD.ilog2());
        let radius = 1 + self.dice.below(RADIUS) + WIDENING * widenings as usize;
        for spot in self.layout.square(centre, radius) {
            self.stock.lift(self.layout, spot);
        }
    }

    /// Discards some of the pieces that the plan counts on, and says whether there were any.
    fn concede(&mut self, plan: Plan, chooser: &Chooser) -> bool {
        let mut doomed = self.stocked_up_to(plan.top - usize::from(!plan.needs_top_shelf()));
        doomed.retain(|&piece| !chooser.has_fitted(piece));
        if doomed.is_empty() {
            doomed = self.largest_needed(plan);
        }
        doomed.iter().for_each(|&piece| self.stock.take(piece));
        !doomed.is_empty()
    }

    /// A share of the pieces that have no spares, or failing those, of the top size.
    fn largest_needed(&self, plan: Plan) -> Vec<PieceId> {
        let has_spares = plan.quota < self.stock.shelves()[plan.top - 1].stocked;
        let mut needed = self.stocked_up_to(plan.top - usize::from(has_spares));
        if needed.is_empty() {
            needed = self.stocked_up_to(plan.top);
        }
        needed.split_off(needed.len() - needed.len().div_ceil(CONCESSION))
    }

    fn stocked_up_to(&self, size: usize) -> Vec<PieceId> {
        let pieces = self.stock.shelves()[..size].iter().flat_map(Shelf::pieces);
        pieces
            .filter(|&piece| self.stock[piece].is_stocked)
            .collect()
    }
}
