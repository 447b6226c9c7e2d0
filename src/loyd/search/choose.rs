//! Picks the piece to lay at the first empty cell: the hardest to place that sits well there.
//!
//! Large pieces are harder to place than small ones, so the shelves are tried from the largest size
//! down, and the first that has a fitting piece supplies it. The small pieces that this leaves over
//! make the end easy. Within a shelf, straggling pieces go before compact ones.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::dice::Dice;
use super::layout::{Layout, Spot};
use super::meter::Meter;
use super::piece::{PieceId, Traits};
use super::plan::Plan;
use super::stock::{Placement, Shelf, Stock};
use super::trie::LeastContact;
use crate::loyd::growth::MAX_CELLS;

// The merit of a placement: points for each edge in contact, for each edge of the piece, for each
// gap in it and for each cell of surplus colour, and a random number of points below `NOISE`.
const CONTACT: usize = 4;
const PERIMETER: usize = 6;
const GAP: usize = 5;
const IMBALANCE: usize = 3;
const NOISE: usize = 7;

/// Small pieces are held back until they and all smaller ones make up one part in so many of the
/// empty cells. Each stall adds one, so that they are released when nothing else helps.
const RESERVE: usize = 16;

/// How many stalls make a rut, for a restless chooser.
const RUT: usize = 16;
/// In a rut, one shelf in so many is passed over.
const SKIP: usize = 3;

/// How a chooser answers stall after stall.
#[derive(Clone, Copy)]
pub(super) enum Temper {
    /// It keeps to its ranking, which saves the small pieces for the end.
    Steady,
    /// It chooses ever more at random. That wastes small pieces, but on a narrow board the best
    /// piece can fit every time and lead nowhere every time.
    Restless,
}

/// What one attempt learns as it chooses.
pub(super) struct Chooser {
    temper: Temper,
    fussiness: [Fussiness; MAX_CELLS + 1],
    /// By piece: whether it has ever been a candidate.
    has_fitted: Vec<bool>,
}

/// The place to be filled, and the state of the search.
#[derive(Clone, Copy)]
pub(super) struct Vacancy<'a> {
    pub stock: &'a Stock,
    pub layout: &'a Layout,
    pub anchor: Spot,
    pub plan: Plan,
    /// How often nothing has fitted since the board was last at its fullest.
    pub stalls: usize,
}

impl Chooser {
    pub fn new(temper: Temper) -> Self {
        Self {
            temper,
            fussiness: Default::default(),
            has_fitted: Vec::new(),
        }
    }

    pub fn choose(
        &mut self,
        vacancy: Vacancy,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> ControlFlow<(), Option<Placement>> {
        self.has_fitted.resize(vacancy.stock.listed(), false);
        for shelf in vacancy.open_shelves() {
            if self.unrest(vacancy) >= RUT && dice.below(SKIP) == 0 {
                continue;
            }
            if let Some(placement) = self.best_on(shelf, vacancy, dice, meter)? {
                return ControlFlow::Continue(Some(placement));
            }
        }
        ControlFlow::Continue(None)
    }

    pub fn has_fitted(&self, piece: PieceId) -> bool {
        self.has_fitted[piece.index()]
    }

    fn unrest(&self, vacancy: Vacancy) -> usize {
        match self.temper {
            Temper::Steady => 0,
            Temper::Restless => vacancy.stalls,
        }
    }

    fn best_on(
        &mut self,
        shelf: &Shelf,
        vacancy: Vacancy,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> ControlFlow<(), Option<Placement>> {
        let Vacancy {
            layout,
            anchor,
            plan,
            ..
        } = vacancy;
        let noise = NOISE + self.unrest(vacancy);
        let fussiness = &mut self.fussiness[shelf.size];
        let minds_colours =
            shelf.size == plan.top && plan.has_choice(shelf) && !layout.board().rules().plain;
        let (mut best, mut best_merit, mut candidates) = (None, 0, 0);
        let steps = shelf.walk(
            layout,
            anchor,
            &fussiness.least_contact(),
            |placement, piece, touch| {
                if touch.seals_a_pocket() || minds_colours && !plan.can_balance(piece) {
                    return;
                }
                candidates += 1;
                self.has_fitted[placement.piece.index()] = true;
                let merit = CONTACT * touch.edges() + awkwardness(piece) + dice.below(noise);
                if merit > best_merit {
                    (best, best_merit) = (Some(placement), merit);
                }
            },
        );
        fussiness.adapt(candidates);
        meter.spend(steps)?;
        ControlFlow::Continue(best)
    }
}

fn awkwardness(piece: Traits) -> usize {
    PERIMETER * usize::from(piece.perimeter)
        + GAP * usize::from(piece.gaps)
        + IMBALANCE * usize::from(piece.imbalance.unsigned_abs())
}

impl<'a> Vacancy<'a> {
    /// The shelves that may supply the piece, in the order to try them.
    fn open_shelves(self) -> Vec<&'a Shelf> {
        let Self { plan, .. } = self;
        let (top, compulsory) = self.stock.shelves()[..plan.top]
            .split_last()
            .expect("the plan has a piece");
        let mut area = 0;
        let is_open = |shelf: &&Shelf| {
            area += shelf.stocked * shelf.size;
            shelf.stocked > 0 && (RESERVE + self.stalls).saturating_mul(area) >= self.layout.empty()
        };
        let mut shelves: Vec<&Shelf> = compulsory.iter().filter(is_open).collect();
        if plan.needs_top_shelf() {
            shelves.push(top);
        }
        // Where any piece of the top size will do, they are as easy to place as smaller pieces: one
        // size smaller for each fourfold choice. Ranking them so paces their quota to the end.
        let discount = (top.stocked / plan.quota).ilog(4) as usize;
        shelves.sort_by_key(|shelf| {
            Reverse(
                shelf
                    .size
                    .saturating_sub(if shelf.size == plan.top { discount } else { 0 }),
            )
        });
        shelves
    }
}

/// The edges in contact that a walk demands for each cell of a piece, in steps of 1 / `SCALE`.
///
/// Thousands of large pieces fit at a cell, nearly all of them loosely. Cutting off those branches
/// until only a handful of candidates is left makes the cost of a placement nearly constant.
#[derive(Clone, Copy, Default)]
struct Fussiness(usize);

impl Fussiness {
    const SCALE: usize = 32;
    const CANDIDATES: usize = 4;
    /// It falls faster than it rises, since each walk that finds nothing costs a smaller piece.
    const FALL: usize = 3;

    /// The demand as a piece grows, with half a cell's grace.
    fn least_contact(self) -> LeastContact {
        std::array::from_fn(|earlier| self.0 * (2 * earlier + 1) / (2 * Self::SCALE))
    }

    fn adapt(&mut self, candidates: usize) {
        self.0 = if candidates > Self::CANDIDATES {
            self.0 + 1
        } else {
            self.0.saturating_sub(Self::FALL)
        };
    }
}
