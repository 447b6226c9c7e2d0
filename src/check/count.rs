//! The lines of an answer that state how many moves or pieces it has, or `-1`.

use super::fault::StatedCount;
use super::words::{Kind, is_one_of, tokens, without_full_stop};
use crate::text::is_space;

/// At least one of these shows that a number is the count.
const NAMES: &[&str] = &[
    "answer",
    "boxed",
    "count",
    "moves",
    "output",
    "pieces",
    "result",
    "steps",
    "tiles",
    "total",
    "trominoes",
    "trominos",
];
/// Words for moves and for a total, in the other languages that answers most often have.
#[rustfmt::skip]
const FOREIGN_NAMES: &[&str] = &[
    "coups", "déplacements", "mouvements", "mosse", "movimentos", "movimientos", "pasos", "passos",
    "schritte", "züge", "всего", "итого", "ответ", "перемещений", "хода", "ходов", "шага", "шагов",
    "共", "总共", "一共", "总步数", "总移动次数", "移动次数", "合計", "手数",
];
#[rustfmt::skip]
const FOREIGN_FILLERS: &[&str] = &[
    "anzahl", "de", "der", "di", "insgesamt", "nombre", "numero", "número", "totale", "количество",
    "число", "步",
];
/// With any word but these, the number may count something else.
const FILLERS: &[&str] = &[
    "a",
    "all",
    "are",
    "completed",
    "different",
    "distinct",
    "done",
    "final",
    "finished",
    "hence",
    "here",
    "i",
    "in",
    "is",
    "it",
    "l",
    "made",
    "must",
    "be",
    "my",
    "no",
    "number",
    "of",
    "s",
    "so",
    "solution",
    "solved",
    "taken",
    "takes",
    "text",
    "that",
    "the",
    "there",
    "therefore",
    "this",
    "thus",
    "took",
    "used",
    "uses",
    "was",
    "we",
    "were",
];
const CONDITIONS: &[&str] = &[
    "could",
    "either",
    "if",
    "maybe",
    "might",
    "or",
    "otherwise",
    "perhaps",
    "suppose",
    "unless",
    "when",
    "whether",
    "would",
];
const JSON_KEYS: [&str; 6] = [
    "count",
    "distance",
    "move_count",
    "num_moves",
    "total",
    "total_moves",
];
pub const LONGEST_LINE: usize = 400;

fn is_known(word: &str, lists: [&[&str]; 2]) -> bool {
    let lower = (!word.is_ascii()).then(|| word.to_lowercase());
    let word = lower.as_deref().unwrap_or(word);
    lists.iter().any(|known| is_one_of(word, known))
}

/// Whether the word announces an answer or its count.
pub fn is_name(word: &str) -> bool {
    is_known(word, [NAMES, FOREIGN_NAMES])
}

pub fn is_filler(word: &str) -> bool {
    is_known(word, [FILLERS, FOREIGN_FILLERS])
}

/// The digits, or `-1`, of a line such as `7`, `Total moves: 7` or `So the answer is -1.`
pub fn stated(line: &str) -> Option<&str> {
    if crate::text::number::is_digits(line) {
        return Some(line);
    }
    let line = without_full_stop(line);
    // "3 moves:" may head only a part of the answer, but "Solved in 3 moves:" heads all of it.
    let is_heading = line.ends_with(':') && !line.contains(" in ");
    if line.len() > LONGEST_LINE || line.ends_with('?') || is_heading {
        return None;
    }
    if let Some((_, boxed)) = line.rsplit_once("\\boxed{")
        && let Some((digits, _)) = boxed.split_once('}')
        && crate::text::number::is_digits(digits)
    {
        return Some(digits);
    }
    let sentence = line.rsplit(". ").next()?;
    let clause = sentence.rsplit([',', ';']).next()?;
    if tokens(sentence).any(|token| is_one_of(token.text, CONDITIONS)) {
        return None;
    }
    let (mut number, mut has_name, mut has_words) = (None, false, false);
    for token in tokens(clause) {
        match token.kind {
            Kind::Number(_) if number.is_none() => {
                number = Some(match clause[..token.start].chars().next_back() {
                    Some('-' | '−' | '–') if token.text == "1" => "-1",
                    Some('-' | '−' | '–') => return None,
                    _ => token.text,
                });
            }
            Kind::Word if is_name(token.text) => has_name = true,
            Kind::Word if is_filler(token.text) => has_words = true,
            Kind::Sign if !"^+/>→".contains(token.text) => {}
            _ => return None,
        }
    }
    // After other words, a number with no name may be anything, and only -1 is sure to be the answer.
    let is_whole_line = clause.len() == line.len();
    number.filter(|&number| {
        if has_name {
            is_whole_line || number == "-1"
        } else {
            is_whole_line && !has_words
        }
    })
}

/// The counts beside a chosen answer: on the line before or after it, or under a key of its JSON
/// object. Each text comes with the number of the line on which it touches the answer.
pub fn around(
    (before, first_line): (&str, u64),
    (after, last_line): (&str, u64),
) -> Vec<StatedCount> {
    let is_filled = |(line, _): &(&str, u64)| line.contains(char::is_alphanumeric);
    let neighbours = [
        before
            .rsplit('\n')
            .zip((1..=first_line).rev())
            .skip(1)
            .find(is_filled),
        after.split('\n').zip(last_line..).find(is_filled),
    ];
    let on_lines = neighbours
        .into_iter()
        .flatten()
        .filter_map(|(line, number)| Some((stated(line.trim_matches(is_space))?, number)))
        .filter(|&(digits, _)| digits != "-1");
    let under_keys = [(before, first_line), (after, last_line)]
        .into_iter()
        .filter(|(text, _)| text.contains('"'))
        .flat_map(|(text, line)| {
            // The keys of other objects, such as a draft, lie beyond a brace.
            let own = if line == first_line && text.as_ptr() == before.as_ptr() {
                text.rsplit('{').next()
            } else {
                text.split('}').next()
            };
            JSON_KEYS.iter().filter_map(move |key| {
                let (_, rest) = own?.split_once(&format!("\"{key}\""))?;
                let value = rest
                    .trim_start()
                    .strip_prefix(':')?
                    .trim_start()
                    .trim_start_matches('"');
                let digits = &value[..value
                    .find(|c: char| !c.is_ascii_digit())
                    .unwrap_or(value.len())];
                (!digits.is_empty()).then_some((digits, line))
            })
        });
    on_lines
        .chain(under_keys)
        .map(|(digits, line)| StatedCount::new(digits, line))
        .collect()
}
