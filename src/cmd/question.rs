//! What a puzzle's command file gives to `generate`.

use anyhow::Result;
use dashu_int::UBig;
use puzzles::generate::Question;

/// One case.
pub struct Posed {
    /// What `check` needs after the puzzle's name.
    pub args: Vec<String>,
    pub question: Question,
}

/// The arguments of one puzzle's `generate`.
pub trait GenerateArgs {
    /// Refuses a size that does not go with the arguments, and otherwise tells how many cases
    /// `--scramble` has to draw from. It is quick, and what it says of two sizes holds between them.
    fn cases(&self, size: u64, is_scrambled: bool) -> Result<UBig>;

    /// The usual case of this size, or the one with this index among the scrambled ones.
    fn pose(&self, size: u64, index: Option<&UBig>) -> Result<Posed>;
}

/// An option with its value, as words; none if there is no value.
pub fn option(name: &str, value: Option<impl ToString>) -> Vec<String> {
    value.map_or(Vec::new(), |value| vec![name.to_owned(), value.to_string()])
}
