//! The first step: which part of a text is the answer. The text alone decides, before any move is played.
//!
//! Reasoning is struck out. Of the rest, the last `<answer>` block counts; and within that, the last
//! "final answer", `\boxed{}` or named list that holds an answer.

use std::ops::Range;

use super::fault::{Fault, StatedCount};
use super::{count, denial};
use crate::text::{Lines, ReadError, is_space};

pub const TOO_LATE: &str =
    "marks an answer, but comes after the first 2 MB, in which the answer is chosen";
const REASONING: [&str; 5] = ["think", "thinking", "thought", "reasoning", "scratchpad"];
/// How some models open and close their reasoning instead.
const OTHER_REASONING: [[&str; 2]; 2] = [
    ["[THINK]", "[/THINK]"],
    ["<|channel|>analysis", "<|channel|>final<|message|>"],
];

/// The part of a text that is graded.
pub struct Chosen<'a> {
    pub text: &'a str,
    pub first_line: u64,
    /// What marks it as the answer, if it is not the whole text.
    pub marker: Option<Marker>,
    /// Whether it runs to the end of the text, and so may go on.
    pub is_open: bool,
    has_other_lines: bool,
    /// The counts that stand right beside it.
    pub counts: Vec<StatedCount>,
    /// What follows it, if it is marked, and the line on which that starts.
    sequel: (&'a str, u64),
    /// Whether the text has a list that is named as the answer and is empty.
    pub has_empty_list: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Marker {
    #[strum(to_string = "<answer> block")]
    Tags,
    #[strum(to_string = "final answer")]
    FinalAnswer,
    #[strum(to_string = "boxed answer")]
    Boxed,
    #[strum(to_string = "list")]
    List,
}

impl Chosen<'_> {
    /// The fault, if a later line takes it back.
    pub fn denial(&self) -> Option<Fault> {
        denial::after_answer(self.sequel.0, self.sequel.1)
    }

    pub fn remark(&self) -> Option<String> {
        let marker = self.marker.filter(|_| self.has_other_lines)?;
        Some(format!(
            "this is the {marker} that starts on line {}",
            self.first_line
        ))
    }
}

/// The first `bytes` or so of a text, in which the answer is chosen.
pub fn head(lines: &mut Lines, bytes: usize) -> Result<String, ReadError> {
    Ok(without_reasoning(narrowed(lines.take_head(bytes)?)))
}

/// Replaces the full-width letters and digits of East Asian keyboards, such as `Ａ` and `１`.
fn narrowed(text: String) -> String {
    let narrow = |wide: char| {
        let ascii = u8::try_from(u32::from(wide).checked_sub('Ａ' as u32 - 'A' as u32)?).ok()?;
        ascii.is_ascii_alphanumeric().then_some(char::from(ascii))
    };
    if text.is_ascii() || !text.contains(|character| narrow(character).is_some()) {
        return text;
    }
    text.chars()
        .map(|character| narrow(character).unwrap_or(character))
        .collect()
}

/// The text without its reasoning. Every line keeps its number.
fn without_reasoning(text: String) -> String {
    let mut struck: Vec<Range<usize>> = Vec::new();
    let mut open = None;
    for tag in reasoning_tags(&text) {
        match (tag.is_closing, open) {
            (false, None) => open = Some(tag.span.start),
            (false, Some(_)) => {}
            (true, Some(start)) => {
                struck.push(start..tag.span.end);
                open = None;
            }
            (true, None) => {
                struck.clear();
                struck.push(0..tag.span.end);
            }
        }
    }
    struck.extend(open.map(|start| start..text.len()));
    if struck.is_empty() {
        return text;
    }
    let (mut kept, mut done) = (String::new(), 0);
    for range in struck {
        kept.extend([&text[done..range.start], " "]);
        kept.extend(text[range.clone()].matches('\n'));
        done = range.end;
    }
    kept + &text[done..]
}

/// `list_name` is what a list that is the answer is called. `holds` tells whether some text has an
/// answer in it.
pub fn choose<'a>(text: &'a str, list_name: &str, holds: impl Fn(&str) -> bool) -> Chosen<'a> {
    let block = last_block(text, &holds);
    let outer = block.clone().unwrap_or(0..text.len());
    let within = &text[..outer.end];
    let is_json = within[outer.start..].trim_start().starts_with('{');

    let (mut inner, mut has_empty_list, mut limit) = (None, false, outer.end);
    for (marker, start) in markers(&within[outer.start..], list_name).into_iter().rev() {
        let start = outer.start + start;
        // What follows a later marker holds no answer, so no text is looked at twice.
        let bounded = &within[..limit.max(start)];
        let candidate = &bounded[start..end_of(marker, bounded, start)];
        let is_empty_list = marker == Marker::List
            && candidate
                .trim_matches(|c| is_space(c) || "[]".contains(c))
                .is_empty()
            && candidate.ends_with(']');
        has_empty_list |= is_empty_list;
        if if is_empty_list {
            is_json
        } else {
            holds(candidate)
        } {
            inner = Some((marker, start..end_of(marker, within, start)));
            break;
        }
        // A box inside a final answer is part of it.
        limit = start
            + candidate
                .len()
                .min(usize::from(marker == Marker::Boxed) * 64);
        limit = (limit..)
            .find(|&at| text.is_char_boundary(at))
            .unwrap_or(start);
    }

    let range = inner.clone().map_or(outer.clone(), |(_, range)| range);
    let line_at = |at: usize| 1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..at]).count() as u64;
    let first_line = line_at(range.start);
    let (mut counts, mut sequel) = (Vec::new(), ("", first_line));
    if inner.is_some() {
        sequel = (&text[range.end..outer.end], line_at(range.end));
        counts = count::around((&text[outer.start..range.start], first_line), sequel);
    }
    Chosen {
        text: &text[range.clone()],
        first_line,
        marker: inner
            .map(|(marker, _)| marker)
            .or(block.map(|_| Marker::Tags)),
        is_open: range.end == text.len(),
        has_other_lines: first_line > 1 || text[range.end..].trim_end().contains('\n'),
        counts,
        sequel,
        has_empty_list,
    }
}

/// Whether the line would have had a say in the choice, had it been seen in time.
pub fn has_marker(line: &str, list_name: &str) -> bool {
    reasoning_tags(line).next().is_some()
        || tags(line, &["answer"]).any(|tag| !tag.is_closing)
        || !markers(line, list_name).is_empty()
}

/// Reads what follows the head of a text whose answer has ended, in case another is marked there.
pub fn marker_in_rest(lines: &mut Lines, list_name: &str) -> Result<Option<Fault>, ReadError> {
    while let Some(line) = lines.next_line()? {
        if has_marker(line.text, list_name) {
            return Ok(Some(Fault::at(line.number, line.text, TOO_LATE)));
        }
    }
    Ok(None)
}

/// A block that is never closed counts too, unless it is only talk of the tag.
fn last_block(text: &str, holds: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let (mut closed, mut open) = (None, None);
    for tag in tags(text, &["answer"]) {
        if !tag.is_closing {
            open = Some(tag.span.end);
        } else if let Some(start) = open.take() {
            closed = Some(start..tag.span.start);
        }
    }
    open.map(|start| start..text.len())
        .filter(|rest| closed.is_none() || holds(&text[rest.clone()]))
        .or(closed)
}

struct Tag {
    span: Range<usize>,
    is_closing: bool,
}

fn tags<'a>(text: &'a str, names: &'a [&str]) -> impl Iterator<Item = Tag> + 'a {
    memchr::memchr_iter(b'<', text.as_bytes()).filter_map(move |start| tag_at(text, start, names))
}

fn tag_at(text: &str, start: usize, names: &[&str]) -> Option<Tag> {
    let is_closing = text[start..].strip_prefix('<')?.starts_with('/');
    let name = &text[start + 1 + usize::from(is_closing)..];
    let rest = names.iter().find_map(|known| {
        after(name, known)?
            .trim_start_matches(' ')
            .strip_prefix('>')
    })?;
    Some(Tag {
        span: start..text.len() - rest.len(),
        is_closing,
    })
}

fn reasoning_tags(text: &str) -> impl Iterator<Item = Tag> {
    memchr::memchr2_iter(b'<', b'[', text.as_bytes()).filter_map(move |start| {
        let rest = &text[start..];
        if rest.as_bytes().get(1).is_some_and(u8::is_ascii_digit) {
            return None;
        }
        let other = OTHER_REASONING.iter().find_map(|marks| {
            let index = marks.iter().position(|mark| rest.starts_with(mark))?;
            Some(Tag {
                span: start..start + marks[index].len(),
                is_closing: index == 1,
            })
        });
        other.or_else(|| tag_at(text, start, &REASONING))
    })
}

/// What follows `prefix`, in either case.
fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Each place where `word` starts a word, with what follows it.
fn occurrences<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    let first = word.as_bytes()[0];
    memchr::memchr2_iter(first, first.to_ascii_uppercase(), text.as_bytes())
        .filter_map(move |at| Some((at, after(&text[at..], word)?)))
        .filter(|&(at, _)| !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_'))
}

/// The markers in order, each with where its content starts.
fn markers(text: &str, list_name: &str) -> Vec<(Marker, usize)> {
    let is_padding = |c: char| is_space(c) || "'\"`“”*}\\".contains(c);
    let final_answers = occurrences(text, "final").filter_map(|(_, rest)| {
        let rest = after(
            rest.trim_start_matches(|c| is_space(c) || c == '_'),
            "answer",
        )?
        .trim_start_matches([' ', '*', '"', '}']);
        let rest = after(rest, "is ").or(after(rest, "is:")).unwrap_or(rest);
        Some((Marker::FinalAnswer, rest.trim_start_matches([':', '*'])))
    });
    let boxes = occurrences(text, "boxed{").map(|(_, rest)| (Marker::Boxed, rest));
    let lists = occurrences(text, list_name).filter_map(|(at, rest)| {
        let list = rest
            .trim_start_matches(is_padding)
            .strip_prefix(['=', ':'])?
            .trim_start_matches(is_padding);
        let before = &text.as_bytes()[at.saturating_sub(200)..at];
        let line = before.rsplit(|&byte| byte == b'\n').next()?;
        let is_comment =
            line.windows(2).any(|pair| pair == b"# " || pair == b"//") && !line.starts_with(b"##");
        // After `Moves:`, a line such as `[1, 0, 2]` is the first move, not the list.
        let is_list = list.starts_with('[')
            && (!rest.starts_with(':')
                || list[1..]
                    .trim_start()
                    .starts_with(['[', '(', '{', '"', '\'']));
        (is_list && !is_comment).then_some((Marker::List, list))
    });
    let mut found: Vec<_> = final_answers
        .chain(boxes)
        .chain(lists)
        .map(|(marker, rest)| (marker, text.len() - rest.len()))
        .collect();
    found.sort_by_key(|&(_, start)| start);
    found
}

/// Where the content of a marker ends.
fn end_of(marker: Marker, text: &str, start: usize) -> usize {
    let (open, close, mut depth) = match marker {
        Marker::Boxed => (b'{', b'}', 1),
        Marker::List => (b'[', b']', 0),
        Marker::Tags | Marker::FinalAnswer => return text.len(),
    };
    let (bytes, mut at) = (text.as_bytes(), start);
    let line_end =
        |from: usize| memchr::memchr(b'\n', &bytes[from..]).map_or(bytes.len(), |end| from + end);
    while let Some(offset) = memchr::memchr3(open, close, b'#', &bytes[at..]) {
        at += offset + 1;
        match bytes[at - 1] {
            b'#' if bytes.get(at) == Some(&b' ') => at = line_end(at),
            b'#' => {}
            byte if byte == open => depth += 1,
            _ if depth > 1 => depth -= 1,
            _ if marker == Marker::Boxed => return at - 1,
            // Moves that are tacked on to the list must not be dropped.
            _ if text[at..]
                .trim_start_matches([' ', ',', '+'])
                .starts_with('[') =>
            {
                return line_end(at);
            }
            _ => return at,
        }
    }
    text.len()
}
