//! What the caller knows about how an answer is written.

use crate::text::notation::Notation;
use crate::text::template::Template;

/// How to read an answer. By default, as people and language models write it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Takes only the solver's own tokens, as a judge does.
    pub is_strict: bool,
    #[doc(hidden)]
    pub notation: Option<Notation>,
    #[doc(hidden)]
    pub template: Option<Template>,
    /// The names that the answer gives the pegs, in order. If there are none, they are inferred.
    pub place_names: Vec<String>,
    #[doc(hidden)]
    pub tuning: Tuning,
}

/// How the work is divided. Tests change it, to show that the verdict does not depend on it.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// How much of a text is held whole, to choose the answer in it. This covers any model's answer.
    pub head_bytes: usize,
    /// How many lines or list items show the shape of the moves.
    pub sample_entries: usize,
    pub has_fast_lane: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            head_bytes: 2 << 20,
            sample_entries: 1 << 13,
            has_fast_lane: true,
        }
    }
}

impl Options {
    /// Takes only the solver's own tokens, as a judge does.
    pub fn strict() -> Self {
        Self {
            is_strict: true,
            ..Self::default()
        }
    }
}
