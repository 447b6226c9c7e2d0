//! Names of pegs that have an evident order.

use std::sync::LazyLock;

use super::{Peg, Puzzle};

type Names = [&'static [&'static str]; 3];

/// From left to right.
const BY_PLACE: [Names; 5] = [
    [
        &["left", "l"],
        &["middle", "centre", "center", "mid", "m", "c"],
        &["right", "r"],
    ],
    [&["first"], &["second"], &["third"]],
    [&["x"], &["y"], &["z"]],
    [&["p"], &["q"], &["r"]],
    [&["а"], &["б"], &["в"]],
];

const SOURCES: &[&str] = &[
    "source", "src", "start", "origin", "origen", "origem", "beg", "begin", "initial", "s",
];
const HELPERS: &[&str] = &[
    "helper",
    "auxiliar",
    "aux",
    "auxiliary",
    "spare",
    "temp",
    "tmp",
    "temporary",
    "buffer",
    "intermediate",
    "middle",
    "mid",
    "a",
    "h",
    "i",
    "m",
];
const TARGETS: &[&str] = &[
    "target",
    "destino",
    "dst",
    "dest",
    "destination",
    "goal",
    "end",
    "d",
    "g",
    "e",
];

/// Every name of more than one letter.
pub static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let lists = BY_PLACE
        .into_iter()
        .flatten()
        .chain([SOURCES, HELPERS, TARGETS]);
    let names = lists.flatten().copied();
    names.filter(|name| name.chars().count() > 1).collect()
});

/// The index of the peg that `name` stands for, in an answer that names its pegs with `all`.
pub fn peg(name: &str, all: &[String], puzzle: &Puzzle) -> Option<usize> {
    let letter = |name: &str| name.parse().ok().and_then(Peg::from_letter).map(Peg::index);
    let strangers = all
        .iter()
        .filter(|name| letter(name).is_none_or(|index| index >= puzzle.pegs()))
        .count();
    if strangers > 0 && puzzle.pegs() == 3 {
        let covers = |index: &dyn Fn(&str) -> Option<usize>| {
            let mut indices: Vec<_> = all.iter().map(|name| index(name)).collect();
            indices.sort_unstable();
            indices.first().is_some_and(Option::is_some)
        };
        let by_place =
            |names: &Names, name: &str| names.iter().position(|names| names.contains(&name));
        if let Some(names) = BY_PLACE
            .iter()
            .find(|names| covers(&|name| by_place(names, name)))
        {
            return by_place(names, name);
        }
        // Without a source, `A` and `D` are just letters.
        let has_words = all
            .iter()
            .any(|name| SOURCES.contains(&name.as_str()) || name.len() > 1);
        if has_words && covers(&|name| by_purpose(name, all, puzzle)) {
            return by_purpose(name, all, puzzle);
        }
    }
    // A few letters past the last peg are wrong moves. Many are another way to name the pegs.
    letter(name).filter(|&index| index < puzzle.pegs() || 2 * strangers <= all.len())
}

/// Source and target are the pegs of the largest disk at the start and in the goal.
fn by_purpose(name: &str, all: &[String], puzzle: &Puzzle) -> Option<usize> {
    let (source, target) = (
        *puzzle.start().pegs().last()?,
        *puzzle.goal().pegs().last()?,
    );
    // `T` is for "temporary" if another name is the target's.
    let has_target = all.iter().any(|name| TARGETS.contains(&name.as_str()));
    let peg = match name {
        _ if source == target => return None,
        _ if SOURCES.contains(&name) => source,
        _ if HELPERS.contains(&name) || name == "t" && has_target => source.third(target),
        _ if TARGETS.contains(&name) || name == "t" => target,
        _ => return None,
    };
    Some(peg.index())
}
