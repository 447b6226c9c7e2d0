//! The lines that take an answer back, by giving up or by saying that there is no solution.

use super::Fault;
use super::count;
use super::words::{Kind, tokens, without_full_stop};
use crate::text::is_space;

pub const TAKES_BACK: &str = "takes the answer back";

const DENIALS: &[&str] = &[
    "give up",
    "no solution",
    "no solution exists",
    "no tiling",
    "no tiling exists",
    "cannot solve it",
    "cannot solve this",
];
/// These may reply to a question such as "Can it be shorter?", unless they are called the answer.
const SHORT_DENIALS: &[&str] = &["impossible", "unsolvable", "don t know", "do not know"];
const OPENERS: &[&str] = &["actually", "but", "hmm", "sorry", "wait"];

/// Whether the line ends in such a sentence, with nothing in it that narrows the claim.
pub fn is_denial(line: &str) -> bool {
    let line = without_full_stop(line);
    if line.len() > count::LONGEST_LINE || line.ends_with(['?', ':']) || line.contains("? ") {
        return false;
    }
    let sentence = line.rsplit(". ").next().unwrap_or(line).to_lowercase();
    let words: Vec<&str> = tokens(&sentence)
        .filter(|token| token.kind != Kind::Sign)
        .map(|token| token.text)
        .collect();
    let is_idle =
        |word: &&str| count::is_name(word) || count::is_filler(word) || OPENERS.contains(word);
    let longest_lead = words.iter().copied().take_while(is_idle).count();
    let denies_after = |length: usize| {
        let (lead, claim) = words.split_at(length);
        let is_claim = |phrase: &&str| phrase.split(' ').eq(claim.iter().copied());
        DENIALS.iter().any(is_claim)
            || SHORT_DENIALS.iter().any(is_claim) && lead.iter().copied().any(count::is_name)
    };
    (0..=longest_lead).any(denies_after) || count::stated(line) == Some("-1")
}

/// The fault, if the text after a marked answer takes it back. It starts on `first_line`.
pub fn after_answer(text: &str, first_line: u64) -> Option<Fault> {
    text.split('\n')
        .map(|line| line.trim_matches(is_space))
        .zip(first_line..)
        .find(|(line, _)| is_denial(line))
        .map(|(line, number)| Fault::at(number, line, TAKES_BACK))
}
