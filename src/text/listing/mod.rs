//! Writes long lists of moves at nearly the speed of a memory copy.
//!
//! A solution repeats a few runs of moves over and over: on three pegs, the six ways to carry a
//! small tower. Each run is formatted once, and copied from then on. Where a run comes back with
//! other numbers, because the moves are numbered or the frogs have moved on, only those digits are
//! written anew.

mod blanks;
mod step_number;

use std::hash::Hash;
use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::template::{Field, RawMove, Slot, Template};
use crate::Count;
use blanks::{Band, Blanks};
use step_number::StepNumber;

/// Long enough to make the look-up free, short enough for all runs to stay in the processor's cache.
pub(crate) const RUN_BYTES: usize = 32 << 10;
/// The text that may come between a run and its next use, if it is to be still in the cache.
pub(crate) const KEPT_BYTES: usize = 2 << 20;
/// Leaves room for the blanks, and for runs that are used less often.
const CACHE_BYTES: usize = 2 * KEPT_BYTES;
/// Shorter runs are formatted faster than they are looked up.
const SHORTEST_CACHED: u64 = 4;

/// Moves that come in runs.
pub trait Runs {
    /// Equal shapes have equal moves.
    type Shape: IntoIterator<Item: Into<RawMove>> + Clone + Eq + Hash;

    /// The next run, which has at least one move.
    fn next_run(&mut self, room: Room) -> Option<Run<Self::Shape>>;
}

/// Consecutive moves.
pub struct Run<Shape> {
    pub shape: Shape,
    pub length: u64,
    /// What to add to every place in `shape`, if the shape comes back in other places. Such places
    /// must be written as numbers.
    pub origin: Option<u64>,
}

/// How many moves fit.
#[derive(Clone, Copy)]
pub struct Room {
    /// At least 1.
    pub in_run: u64,
    pub in_cache: u64,
}

/// The text of a run, and where the numbers stand that change from one use to the next.
#[derive(Clone, Default)]
struct Form {
    text: Vec<u8>,
    steps: Blanks,
    places: Blanks,
}

impl Form {
    fn bytes(&self) -> usize {
        self.text.len() + self.steps.bytes() + self.places.bytes()
    }
}

/// How to write each move of a listing.
pub struct Listing<'a> {
    template: Template,
    separator: &'a str,
    /// The next move's number, if the template shows it.
    step: Option<StepNumber>,
}

impl<'a> Listing<'a> {
    pub fn new(template: Template, separator: &'a str, skipped: &Count) -> Self {
        let step = template.numbers_steps().then(|| StepNumber::after(skipped));
        Self {
            template,
            separator,
            step,
        }
    }

    /// Writes up to `limit` moves, and tells `progress` how many are done.
    pub fn write<M: Runs>(
        mut self,
        mut moves: M,
        limit: u128,
        out: &mut impl Write,
        mut progress: impl FnMut(u128),
    ) -> io::Result<()> {
        let mut cache = FxHashMap::<(M::Shape, Option<Band>), Form>::default();
        let mut cached_bytes = 0;
        let (mut fresh, mut scratch) = (Form::default(), Vec::new());
        let mut room = Room {
            in_run: 1,
            in_cache: 1,
        };
        let (mut written, mut move_bytes) = (0, 0);
        while written < limit {
            room.in_run = (limit - written).min(room.in_run.into()) as u64;
            let Some(run) = moves.next_run(room) else {
                break;
            };
            let Run { length, origin, .. } = run;
            let keeps_band = self.step.as_ref().is_none_or(|step| step.has_room(length));
            if !keeps_band {
                cache.clear();
                cached_bytes = 0;
            }
            let key = (keeps_band && length >= SHORTEST_CACHED)
                .then(|| (run.shape.clone(), origin.map(Band::of)));
            let fits = |form: &Form| origin.is_none_or(|origin| form.places.can_take(origin));
            match key.as_ref().and_then(|key| cache.get_mut(key)) {
                Some(form) if fits(form) => {
                    self.refill(form, &run, &mut scratch);
                    out.write_all(&form.text)?;
                }
                _ => {
                    self.format(run, &mut fresh);
                    let start = if written == 0 {
                        self.separator.len()
                    } else {
                        0
                    };
                    out.write_all(&fresh.text[start..])?;
                    if let Some(key) = key.filter(|_| fits(&fresh)) {
                        cached_bytes += fresh.bytes();
                        if cached_bytes > CACHE_BYTES {
                            cache.clear();
                            cached_bytes = fresh.bytes();
                        }
                        cache.insert(key, fresh.clone());
                    }
                    // Lines grow with their numbers.
                    let is_typical = written == 0 || length >= SHORTEST_CACHED;
                    if is_typical && fresh.text.len() >= (move_bytes + 1) * length as usize {
                        move_bytes = fresh.text.len() / length as usize;
                        room = Room {
                            in_run: (RUN_BYTES / move_bytes).max(1) as u64,
                            in_cache: (KEPT_BYTES / move_bytes) as u64,
                        };
                    }
                }
            }
            written += u128::from(length);
            progress(written);
        }
        Ok(())
    }

    /// Writes the moves of `run` one by one into `form`.
    fn format(&mut self, run: Run<impl IntoIterator<Item: Into<RawMove>>>, form: &mut Form) {
        form.text.clear();
        form.steps.clear();
        form.places.clear();
        for (index, step) in (0..).zip(run.shape) {
            let step: RawMove = step.into();
            let origin = run.origin.unwrap_or(0);
            let placed = RawMove {
                from: origin + step.from,
                to: origin + step.to,
                ..step
            };
            let number = self.step.as_ref().map_or(&[][..], StepNumber::digits);
            if !self.separator.is_empty() {
                form.text.extend_from_slice(self.separator.as_bytes());
            }
            let mark = |field, end| match (field, run.origin) {
                (Field::Step, _) => form.steps.push(end, index),
                (Field::Number(Slot::From, add), Some(_)) => form.places.push(end, step.from + add),
                (Field::Number(Slot::To, add), Some(_)) => form.places.push(end, step.to + add),
                _ => {}
            };
            self.template.write(placed, number, &mut form.text, mark);
            if let Some(number) = &mut self.step {
                number.increment();
            }
        }
    }

    /// Turns the text of an earlier run of the same shape into the text of `run`.
    fn refill<Shape>(&mut self, form: &mut Form, run: &Run<Shape>, scratch: &mut Vec<u64>) {
        if let Some(origin) = run.origin {
            form.places.fill(&mut form.text, origin, scratch);
        }
        if let Some(step) = &mut self.step {
            form.steps.fill(&mut form.text, step.short(), scratch);
            step.advance(run.length);
        }
    }
}
