//! The best answers, and a memory for those that took a search.

use rustc_hash::FxHashMap;

use crate::Count;

/// The best answer known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// Its moves or pieces.
    pub count: Count,
    /// Whether nothing can be better.
    pub is_proven: bool,
}

/// The fewest moves from a position to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remaining {
    /// So many, by proof.
    Moves(Count),
    /// The goal cannot be reached.
    NoWay,
    /// No number is proven, or the puzzle has no moves.
    Unknown,
}

/// Hears how far a search has come, and how far it has to go.
type Watcher = Box<dyn FnMut(u64, u64)>;

/// Remembers what searches have found, from one answer to the next.
#[derive(Default)]
pub struct Optima {
    watch: Option<Box<dyn Fn() -> Watcher>>,
    found: FxHashMap<String, Option<Best>>,
}

impl Optima {
    /// Calls `watch` at the start of each search, and drops its result at the end.
    #[doc(hidden)]
    pub fn watched(watch: impl Fn() -> Watcher + 'static) -> Self {
        Self {
            watch: Some(Box::new(watch)),
            ..Self::default()
        }
    }

    /// The result of `search`, which runs only the first time that `question` is asked.
    pub(crate) fn search(
        &mut self,
        question: String,
        search: impl FnOnce(Watcher) -> Option<Best>,
    ) -> Option<Best> {
        let watcher = || {
            self.watch
                .as_ref()
                .map_or_else(|| Box::new(|_, _| {}) as Watcher, |watch| watch())
        };
        self.found
            .entry(question)
            .or_insert_with(|| search(watcher()))
            .clone()
    }
}
