//! Writes long lists of moves at the speed of a memory copy.
//!
//! A solution repeats a few runs of moves over and over: on three pegs, the six ways to carry a
//! small tower. Each run is formatted once, and copied from then on.

use std::hash::Hash;
use std::io::{self, Write};

use crate::Count;
use rustc_hash::FxHashMap;

use super::template::{RawMove, Template};

/// Long enough to make the look-up free, short enough for all runs to stay in the processor's cache.
pub(crate) const RUN_BYTES: usize = 32 << 10;
pub(crate) const CACHE_BYTES: usize = 2 << 20;
/// Shorter runs are formatted faster than they are looked up.
const SHORTEST_CACHED: u64 = 4;

/// Moves that come in runs, where equal runs have equal moves.
pub trait Runs {
    type Run: IntoIterator<Item: Into<RawMove>> + Clone + Eq + Hash;

    /// The next run of at most `most` moves, with its length.
    fn next_run(&mut self, most: u64) -> Option<(Self::Run, u64)>;
}

/// How to write each move of a listing.
pub struct Listing<'a> {
    template: Template,
    separator: &'a str,
    /// The decimal digits of the last move's number, if the template shows it. It has any size.
    step: Option<Vec<u8>>,
}

impl<'a> Listing<'a> {
    pub fn new(template: Template, separator: &'a str, skipped: &Count) -> Self {
        let step = template.numbers_steps().then(|| skipped.to_string().into());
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
        let Some((first, _)) = moves.next_run(1).filter(|_| limit > 0) else {
            return Ok(());
        };
        let mut text = Vec::new();
        self.format(first, &mut text);
        out.write_all(&text[self.separator.len()..])?;

        let longest_run = (RUN_BYTES / text.len()) as u128;
        let mut cache = FxHashMap::<M::Run, Vec<u8>>::default();
        let mut cached_bytes = 0;
        let mut written = 1;
        while written < limit
            && let Some((run, length)) = moves.next_run(longest_run.min(limit - written) as u64)
        {
            if self.step.is_some() || length < SHORTEST_CACHED {
                self.format(run, &mut text);
                out.write_all(&text)?;
            } else if let Some(known) = cache.get(&run) {
                out.write_all(known)?;
            } else {
                self.format(run.clone(), &mut text);
                out.write_all(&text)?;
                cached_bytes += text.len();
                if cached_bytes > CACHE_BYTES {
                    cache.clear();
                    cached_bytes = text.len();
                }
                cache.insert(run, text.clone());
            }
            written += u128::from(length);
            progress(written);
        }
        Ok(())
    }

    fn format(&mut self, run: impl IntoIterator<Item: Into<RawMove>>, text: &mut Vec<u8>) {
        text.clear();
        for step in run {
            if let Some(digits) = &mut self.step {
                increment(digits);
            }
            text.extend_from_slice(self.separator.as_bytes());
            self.template
                .write(step.into(), self.step.as_deref().unwrap_or_default(), text);
        }
    }
}

fn increment(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}
