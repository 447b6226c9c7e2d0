//! Cuts a line that holds several moves into one record for each.

use super::lexicon::Lexicon;
use super::record::{Field, Record, Role, cued_pair};
use crate::check::words::split_prompt;

/// The records of a line, which are just one if there is no sign of more.
pub fn records(text: &str, lexicon: &Lexicon) -> Vec<Record> {
    // A list of lists, which is common and long, need not be read as a whole first.
    if let Some(closer) = [("[[", ']'), ("[(", ')'), ("[{", '}')]
        .into_iter()
        .find_map(|(start, closer)| text.starts_with(start).then_some(closer))
    {
        let items = text
            .split_inclusive(closer)
            .filter(|item| item.contains(char::is_alphanumeric));
        return items.map(|item| Record::parse(item, lexicon)).collect();
    }
    if let Some((prompt, rest)) = split_prompt(text) {
        let parts = [prompt, rest].map(|part| Record::parse(part, lexicon));
        if parts[0].fields.iter().all(|field| field.cue.is_none()) && parts[1].fields.len() >= 2 {
            return parts.into();
        }
    }
    let mut whole = Record::parse(text, lexicon);
    if whole.is_legend {
        return vec![whole];
    }
    let mut cuts = Vec::new();
    if whole.fields.len() >= 3 {
        let rules = [after_brackets, after_cued_pairs, at_separators];
        cuts = rules
            .iter()
            .map(|rule| rule(&whole))
            .find(|cuts| !cuts.is_empty())
            .unwrap_or_default();
    }
    let first = whole.fields.first().map_or(0, |field| field.span.start);
    let introduction = match text[..first]
        .find(['['])
        .filter(|&at| text[at + 1..].trim_start().starts_with(['[', '(', '{']))
    {
        None if !cuts.is_empty() && !text[..first].contains(['{', '[']) => {
            text[..first].find(": ").map(|at| at + 1)
        }
        list => list,
    };
    cuts.extend(introduction.filter(|&at| at > 0 && whole.label.is_none()));
    cuts.sort_unstable();
    if cuts.is_empty() {
        return vec![whole];
    }
    let bounds = [&[0], &cuts[..], &[text.len()]].concat();
    let parts: Vec<Record> = bounds
        .windows(2)
        .map(|pair| Record::parse(&text[pair[0]..pair[1]], lexicon))
        .collect();
    // In a sentence about a plan, the clause that happens to read as a move is none.
    let is_plan = |part: &Record| {
        part.cued_pair()
            .is_some_and(|(from, to)| part.fields[from.max(to)].is_after_several)
            || part.has_verb
                && part
                    .fields
                    .iter()
                    .any(|field| field.is_after_several && field.cue == Some(Role::To))
    };
    if parts.iter().any(is_plan) {
        whole.make_plan();
        return vec![whole];
    }
    parts
}

/// `[1, 0, 2], [2, 0, 1]` or `move(A, C) move(A, B)`.
fn after_brackets(whole: &Record) -> Vec<usize> {
    let (mut cuts, mut open, mut items) = (Vec::new(), None, 0);
    let fields_before = |at: usize| whole.fields.partition_point(|field| field.span.start < at);
    for (at, bracket) in whole.text.match_indices(['[', '(', '{', ']', ')', '}']) {
        if "[({".contains(bracket) {
            open = Some(at);
        } else if let Some(start) = open.take()
            && fields_before(at) >= fields_before(start) + 2
        {
            cuts.push(at + 1);
            items += 1;
        }
    }
    // A list may break off in its second item.
    let breaks_off = open.is_some_and(|start| fields_before(start) < whole.fields.len());
    if items + usize::from(breaks_off) < 2 {
        cuts.clear();
    }
    cuts
}

/// `A -> C, then disk 2 from A to B`: at the strongest sign between two pairs.
fn after_cued_pairs(whole: &Record) -> Vec<usize> {
    let (mut pairs, mut start): (Vec<(&Field, &Field)>, _) = (Vec::new(), 0);
    for end in 0..whole.fields.len() {
        start = start.max(end.saturating_sub(4));
        let window = &whole.fields[start..=end];
        if let Some((from, to)) =
            cued_pair(window).filter(|&(_, to)| window[to].cue == Some(Role::To))
        {
            pairs.push((&window[from.min(to)], &window[from.max(to)]));
            start = end + 1;
        }
    }
    let cut = |two: &[(&Field, &Field)]| {
        let (end, next) = (two[0].1.span.end, two[1].0.span.start);
        let between = &whole.text[end..next];
        // The dot of a label such as `2.` parts nothing.
        let stop = between
            .match_indices(['.', '!', '。'])
            .map(|(at, _)| at)
            .find(|&at| !between[..at].ends_with(|c: char| c.is_ascii_digit()));
        let sign = between.find(';').or(stop).or(between.find([',', '，']));
        end + sign.map_or(0, |at| {
            at + between[at..].chars().next().map_or(0, char::len_utf8)
        })
    };
    let mut cuts: Vec<usize> = pairs.windows(2).map(cut).collect();
    // A last move may break off, as in `A -> B, A -> C, B`.
    if let (Some((_, last)), Some(field), false) =
        (pairs.last(), whole.fields.last(), cuts.is_empty())
        && field.span.start > last.span.end
    {
        let sign = &whole.text[..cuts[0]]
            .chars()
            .next_back()
            .filter(|sign| ";,".contains(*sign));
        cuts.extend(
            sign.and_then(|sign| whole.text[last.span.end..field.span.start].find(sign))
                .map(|at| last.span.end + at + 1),
        );
    }
    cuts
}

/// `1 3, 1 2, 3 2`: at a sign between parts that have equally many values.
fn at_separators(whole: &Record) -> Vec<usize> {
    let cuts_at = |sign: &str| {
        let cuts: Vec<usize> = whole
            .text
            .match_indices(sign)
            .map(|(at, _)| at + sign.len())
            .collect();
        let mut sizes = vec![0; cuts.len() + 1];
        for field in &whole.fields {
            sizes[cuts.partition_point(|&cut| cut <= field.span.start)] += 1;
        }
        sizes.retain(|&size| size > 0);
        let (last, others) = sizes.split_last()?;
        let is_regular = others.iter().all(|&size| size == sizes[0])
            && (*last == sizes[0] || *last < sizes[0] && others.len() > 1);
        // In `step 1 disk 1, peg 1 peg 3`, the parts are not worded alike.
        let unknown_in_first = whole.fields[sizes[0] - 1].unknown_before;
        let is_alike = sizes.len() > 2
            || whole.is_bare()
            || whole.fields.last()?.unknown_before == 2 * unknown_in_first
                && whole.fields[0].cue == whole.fields.get(sizes[0])?.cue;
        // In `[1] 1, 2 (1)`, the first part is a step and half a move.
        let is_half = sizes[0] == 2 && whole.is_bracketed(0) && !whole.is_bracketed(1);
        (sizes.len() > 1 && sizes[0] > 1 && !is_half && is_regular && is_alike).then_some(cuts)
    };
    [";", ",", ". ", "!", "。", "\\\\", "|", "/"]
        .into_iter()
        .find_map(cuts_at)
        .unwrap_or_default()
}
