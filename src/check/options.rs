//! What the caller knows about how an answer is written.

use crate::text::notation::Notation;

/// How to read an answer. By default, as people and language models write it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Takes only the solver's own tokens, as a judge does.
    pub is_strict: bool,
    #[doc(hidden)]
    pub notation: Option<Notation>,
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
