//! Finds `moves = [...]` lists in prose, and plays the last one as its lines arrive.

use std::fmt;

use super::fault::StatedCount;
use super::move_game::MoveGame;
use super::replay::Replay;
use crate::check::phrase::{self, Atom, is_quote, split_token};
use crate::text::is_space;

/// In characters. It bounds the look ahead for a digit.
const LONGEST_ITEM: usize = 80;

/// How surely a list is the answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opening {
    /// Any other list of lists.
    Loose,
    /// `moves = [`
    Named,
}

pub struct List<G> {
    pub opening: Opening,
    pub replay: Replay<G>,
    /// The move that is being read.
    item: Option<Item>,
    has_items: bool,
    /// `...` stands for more moves.
    is_elided: bool,
    pub first_line: u64,
    last_line: u64,
    /// It has had its closing bracket.
    is_closed: bool,
    pub is_one_of_several: bool,
}

#[derive(Default)]
struct Item(Vec<Atom>);

pub struct Lists<G> {
    start: G,
    open: Option<List<G>>,
    last: Option<List<G>>,
    /// The previous line ended in `moves =`.
    is_announced: bool,
}

impl<G: MoveGame> Lists<G> {
    pub fn new(start: G) -> Self {
        Self {
            start,
            open: None,
            last: None,
            is_announced: false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// The legal moves in the longest list at hand.
    pub fn moves(&self) -> u64 {
        self.open
            .iter()
            .chain(&self.last)
            .map(|list| list.replay.moves)
            .max()
            .unwrap_or(0)
    }

    /// Tells if any of the line belongs to a list. `count` is what the line before stated.
    pub fn feed(&mut self, line: u64, text: &str, mut count: Option<StatedCount>) -> bool {
        let is_announced = std::mem::replace(&mut self.is_announced, ends_in_name(text));
        if self.open.is_none() {
            if text.starts_with("# ") || text.starts_with("//") {
                return false;
            }
            self.reject_stray_item(line, text);
        }
        let (mut rest, mut belongs) = (text, false);
        loop {
            if let Some(list) = &mut self.open {
                let (ending, after) = list.feed(line, rest, rest.len() == text.len());
                belongs |= after.len() < text.len();
                rest = after;
                match ending {
                    Ending::NotYet => return belongs,
                    Ending::Here => self.close(),
                    Ending::NoList => self.open = None,
                }
            }
            let Some((opening, after)) = find_opening(rest, rest.len() == text.len(), is_announced)
            else {
                return belongs;
            };
            let mut replay = Replay::new(self.start.clone());
            replay.count = count.take();
            self.open = Some(List {
                opening,
                replay,
                item: None,
                has_items: false,
                is_elided: false,
                first_line: line,
                last_line: line,
                is_closed: false,
                is_one_of_several: false,
            });
            rest = after;
        }
    }

    pub fn finish(mut self) -> Option<List<G>> {
        self.close();
        self.last
    }

    /// A move after prose shows that the prose did not end the list, as it seemed to.
    fn reject_stray_item(&mut self, line: u64, text: &str) {
        let is_item = text
            .strip_prefix('[')
            .is_some_and(|item| item.starts_with(|c: char| c.is_ascii_digit() || is_quote(c)));
        if let Some(list) = self
            .last
            .as_mut()
            .filter(|list| is_item && !list.is_closed && !list.is_elided)
        {
            list.replay
                .reject(line, text, "continues a list that has prose in it");
        }
    }

    fn close(&mut self) {
        let Some(mut list) = self
            .open
            .take()
            .filter(|list| list.opening == Opening::Named || list.has_items)
        else {
            return;
        };
        if (list.is_elided || list.item.is_some()) && list.replay.game.is_solved() {
            list.replay.reject(
                list.last_line,
                "...",
                "stands for more moves, after the goal is reached",
            );
        }
        list.is_one_of_several = self.last.is_some();
        match &mut self.last {
            Some(last) if last.opening > list.opening && last.has_items => {
                last.is_one_of_several = true
            }
            last => *last = Some(list),
        }
    }
}

/// Whether `text` ends in `moves =`, but not in `num_moves =`.
fn ends_in_name(text: &str) -> bool {
    let is_padding = |c: char| is_space(c) || is_quote(c) || "*}".contains(c);
    let name = text
        .trim_end_matches(is_padding)
        .strip_suffix('=')
        .map(|name| name.trim_end_matches(is_padding));
    let word = name.and_then(|name| {
        name.rsplit(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
    });
    word.is_some_and(|word| word.eq_ignore_ascii_case("moves"))
}

/// The first opening in `text`, and what follows its bracket.
fn find_opening(text: &str, at_line_start: bool, is_announced: bool) -> Option<(Opening, &str)> {
    text.match_indices('[').find_map(|(at, _)| {
        let (starts_line, after) = (at_line_start && at == 0, &text[at + 1..]);
        if ends_in_name(&text[..at]) || starts_line && is_announced {
            return Some((Opening::Named, after));
        }
        let holds_lists = after
            .trim_start_matches(is_space)
            .chars()
            .next()
            .is_none_or(|next| "[(".contains(next));
        holds_lists.then_some((Opening::Loose, after))
    })
}

enum Ending {
    NotYet,
    Here,
    /// It was only talk of a list, such as `moves = [[disk, from, to], ...]`.
    NoList,
}

impl<G: MoveGame> List<G> {
    /// Reads on until the list or the line ends, and gives the rest of the line.
    fn feed<'a>(
        &mut self,
        line: u64,
        mut text: &'a str,
        mut at_line_start: bool,
    ) -> (Ending, &'a str) {
        self.last_line = line;
        while let Some((token, rest)) = split_token(text) {
            let is_cut_off = text.starts_with("```")
                || ".…#/".contains(token) && phrase::starts_with_ellipsis(text);
            let may_be_talk = !self.has_numbers();
            match (token, &mut self.item) {
                _ if is_cut_off => {
                    self.is_elided = token != "`";
                    return (self.break_off(), text);
                }
                _ if token.starts_with(|c| is_space(c) || is_quote(c) || c == ',' || c == '\\') => {
                }
                _ if token == "#" || text.starts_with("//") => break,
                ("[" | "(", item @ None) => *item = Some(Item::default()),
                ("]" | ")", Some(_)) => self.play_item(line),
                // As in "we start with moves = [] and add to it".
                ("]", None)
                    if may_be_talk
                        && rest
                            .trim_start_matches(is_quote)
                            .trim_start()
                            .starts_with(char::is_alphabetic) =>
                {
                    return (Ending::NoList, rest);
                }
                ("]", None) => {
                    self.is_closed = true;
                    return (Ending::Here, rest);
                }
                (_, item) => match (phrase::atom(token), item) {
                    (Some(atom), Some(item)) if item.0.len() <= 3 => item.0.push(atom),
                    // Prose resumes after a list that was never closed.
                    _ if at_line_start && token.starts_with(char::is_alphabetic) => {
                        return (self.break_off(), text);
                    }
                    _ if may_be_talk
                        && !text
                            .chars()
                            .take(LONGEST_ITEM)
                            .take_while(|&c| c != ']')
                            .any(|c| c.is_ascii_digit()) =>
                    {
                        return (Ending::NoList, text);
                    }
                    _ => {
                        self.replay
                            .reject(line, text, "cannot be read as part of a list of moves");
                        return (Ending::Here, text);
                    }
                },
            }
            at_line_start = false;
            text = rest;
        }
        (Ending::NotYet, "")
    }

    fn has_numbers(&self) -> bool {
        self.has_items
            || self
                .item
                .iter()
                .flat_map(|item| &item.0)
                .any(|atom| matches!(atom, Atom::Number(_)))
    }

    fn break_off(&self) -> Ending {
        if self.has_numbers() {
            Ending::Here
        } else {
            Ending::NoList
        }
    }

    fn play_item(&mut self, line: u64) {
        let item = self.item.take().unwrap_or_default();
        let step = match item.0[..] {
            // Two numbers could count from 0 or from 1.
            [Atom::Number(_), _] => Err("needs three entries"),
            _ => phrase::resolve(&item.0, 0, G::ATOMS),
        };
        match step {
            Ok(step) => self.replay.play(step, line, &item),
            Err(problem) => self.replay.reject(line, &item.to_string(), problem),
        }
        self.has_items = true;
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |atom: &Atom| match atom {
            Atom::Number(number) => number.to_string(),
            Atom::Letter(letter) => letter.to_string(),
        };
        write!(
            f,
            "[{}]",
            self.0.iter().map(entry).collect::<Vec<_>>().join(", ")
        )
    }
}
