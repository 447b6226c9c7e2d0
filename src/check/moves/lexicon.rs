//! What one answer's words can name.

use crate::check::words::{Kind, Token};

pub struct Lexicon {
    /// The words that can be names, unless the user has given others. Both are in lower case.
    pub usual_names: &'static [&'static str],
    pub given_names: Vec<String>,
    /// Words such as "largest", with the piece that they mean before "disk".
    pub sizes: Vec<(&'static str, u64)>,
    /// How many places have letters, so that `AC` is two of them.
    pub lettered_places: u64,
}

impl Lexicon {
    pub fn name(&self, index: usize) -> &str {
        self.given_names
            .get(index)
            .map_or_else(|| self.usual_names[index], String::as_str)
    }

    /// The longest name that starts with `token`, and its length. A given name may take several tokens.
    pub fn name_at(&self, token: &Token, text: &str) -> Option<(usize, usize)> {
        if self.given_names.is_empty() {
            let is_same = |name: &&str| name.eq_ignore_ascii_case(token.text);
            let index = (token.kind == Kind::Word && token.text.len() > 2)
                .then(|| self.usual_names.iter().position(is_same))??;
            return Some((index, token.text.len()));
        }
        let starts_here = |name: &str| {
            text[token.start..]
                .split_at_checked(name.len())
                .is_some_and(|(start, after)| {
                    (start.eq_ignore_ascii_case(name)
                        || !start.is_ascii() && start.to_lowercase() == name)
                        && (name.len() == token.text.len()
                            || name.len() > token.text.len()
                                && !after.starts_with(char::is_alphanumeric))
                })
        };
        let found = self
            .given_names
            .iter()
            .enumerate()
            .filter(|(_, name)| starts_here(name));
        found
            .map(|(index, name)| (index, name.len()))
            .max_by_key(|&(_, length)| length)
    }
}
