//! Turns lines into entries: records, positions and ellipses. Nothing here decides what a move is.

use super::lexicon::Lexicon;
use super::record::{Field, Record};
use super::{cut, layout};
use crate::check::Options;
use crate::check::move_game::{MoveGame, PositionReader, Shown};
use crate::check::words::{is_one_of, start_of, tokens};
use crate::text::is_space;

/// How many lines show the way in which positions are written.
const FIRST_LINES: usize = 200;
/// A line with more bytes than this for each piece and place is not searched for positions.
const BYTES_PER_VALUE: usize = 10;
const MAX_SHOWN_PLACES: u64 = 1 << 21;
const SIZES: [&str; 7] = [
    "smallest", "small", "medium", "middle", "large", "largest", "biggest",
];

pub type Position<G> = <<G as MoveGame>::Positions as PositionReader<G>>::Position;

pub struct Entry<G: MoveGame> {
    pub line: u64,
    pub content: Content<Position<G>>,
}

pub enum Content<P> {
    Record(Record),
    Position {
        shown: Shown<P>,
        written: String,
        /// Whether words on its line introduce it.
        is_introduced: bool,
    },
    Ellipsis,
}

/// Values in one long run, which only their number parts into moves.
#[derive(Clone, Copy)]
pub struct Run {
    pub per_move: usize,
    pub starts_with_count: bool,
}

pub struct EntryReader<G: MoveGame> {
    pub lexicon: Lexicon,
    pub positions: G::Positions,
    pub run: Option<Run>,
    /// The values of a run that are not yet a whole move.
    pending: Vec<String>,
    longest_with_positions: usize,
    /// A template reads whole lines.
    keeps_lines_whole: bool,
}

impl<G: MoveGame> EntryReader<G> {
    pub fn new(start: &G, text: &str, options: &Options, run: Option<Run>) -> Self {
        let terms = start.terms();
        let given = options
            .place_names
            .iter()
            .filter(|name| name.chars().count() > 1 && name.parse::<u64>().is_err());
        let lexicon = Lexicon {
            usual_names: if options.place_names.is_empty() {
                terms.names
            } else {
                &[]
            },
            given_names: given.map(|name| name.to_lowercase()).collect(),
            sizes: SIZES
                .into_iter()
                .filter_map(|size| Some((size, start.piece_named(size, &[])?)))
                .collect(),
            lettered_places: terms.numbered_pieces.map_or(0, |_| terms.places),
        };
        let values = terms.places.min(MAX_SHOWN_PLACES) + terms.numbered_pieces.unwrap_or(0);
        let longest_with_positions = layout::LONGEST_PIECE + BYTES_PER_VALUE * values as usize;
        let lines: Vec<&str> = text
            .split('\n')
            .take(FIRST_LINES)
            .filter(|line| line.len() <= longest_with_positions)
            .collect();
        let kind = options.notation.map(|notation| notation.kind);
        Self {
            lexicon,
            positions: G::Positions::new(start, &lines, kind),
            run,
            longest_with_positions,
            pending: Vec::new(),
            keeps_lines_whole: options.template.is_some(),
        }
    }

    /// Reads a whole line if it shows positions. Otherwise its pieces are for [`Self::read_piece`].
    pub fn read_positions(&mut self, line: u64, text: &str, entries: &mut Vec<Entry<G>>) -> bool {
        let may_show_one = !self.keeps_lines_whole && text.len() <= self.longest_with_positions;
        let Some((found, span)) = may_show_one.then(|| self.positions.find(text)).flatten() else {
            return false;
        };
        let rest = format!("{} {}", &text[..span.start], &text[span.end..]);
        let beside = Record::parse(start_of(&rest, layout::LONGEST_PIECE), &self.lexicon);
        let is_beside_move = beside.fields.len() >= 2;
        // A position that a sentence speaks of, or that is called the goal, is not claimed to be reached.
        let is_aim = tokens(&beside.text)
            .any(|word| is_one_of(word.text, &["goal", "target", "desired", "expected"]));
        if is_beside_move || is_aim || beside.unknown > 4 || beside.is_negated {
            self.read_piece(line, &rest, entries);
        }
        if !is_aim && (is_beside_move || beside.unknown <= 4) && !beside.is_negated {
            let written = start_of(text.trim_matches(is_space), 100);
            entries.extend(found.into_iter().map(|shown| Entry {
                line,
                content: Content::Position {
                    shown,
                    written: written.to_owned(),
                    is_introduced: beside.words > 0 && !is_beside_move,
                },
            }));
        }
        true
    }

    pub fn read_piece(&mut self, line: u64, text: &str, entries: &mut Vec<Entry<G>>) {
        let mut add = |content| entries.push(Entry { line, content });
        if self.keeps_lines_whole {
            return add(Content::Record(Record::parse(text, &self.lexicon)));
        }
        let text = layout::without_comments(text);
        let mut rest = without_tags(text.trim_matches(is_space));
        loop {
            let split = layout::split_at_ellipsis(rest);
            let part = split.map_or(rest, |(before, _)| before);
            if part.contains(char::is_alphanumeric) {
                for record in cut::records(part, &self.lexicon) {
                    self.add_record(record, &mut |record| add(Content::Record(record)));
                }
            }
            let Some((_, after)) = split else { return };
            add(Content::Ellipsis);
            rest = after;
        }
    }

    /// The start of a move that a run leaves at the end of the text.
    pub fn finish(&mut self, line: u64) -> Option<Entry<G>> {
        let record = Record::parse(
            &format!("[{}", std::mem::take(&mut self.pending).join(" ")),
            &self.lexicon,
        );
        (!record.fields.is_empty()).then_some(Entry {
            line,
            content: Content::Record(record),
        })
    }

    fn add_record(&mut self, record: Record, add: &mut dyn FnMut(Record)) {
        let Some(run) = self.run.as_mut().filter(|_| is_in_run(&record)) else {
            return add(record);
        };
        for Field { span, .. } in record.fields {
            let value = &record.text[span];
            if std::mem::take(&mut run.starts_with_count) {
                add(Record::parse(&format!("{value} moves"), &self.lexicon));
                continue;
            }
            self.pending.push(value.to_owned());
            if self.pending.len() == run.per_move {
                add(Record::parse(&self.pending.join(" "), &self.lexicon));
                self.pending.clear();
            }
        }
    }
}

pub fn is_in_run(record: &Record) -> bool {
    !record.fields.is_empty() && record.frame.is_empty() && record.unknown == 0 && record.words == 0
}

/// Takes off a code fence, and tags such as `<move>` at either end.
fn without_tags(mut line: &str) -> &str {
    if let Some(language) = line.strip_prefix("```")
        && language.bytes().all(|byte| byte.is_ascii_alphabetic())
    {
        return "";
    }
    let is_name = |name: &str| {
        name.len() > 1
            && name
                .bytes()
                .all(|byte| byte.is_ascii_lowercase() || b"/_".contains(&byte))
    };
    while let Some((_, rest)) = line
        .strip_prefix('<')
        .and_then(|tag| tag.split_once('>'))
        .filter(|(name, _)| is_name(name))
    {
        line = rest;
    }
    let closed = line
        .strip_suffix('>')
        .and_then(|line| line.rsplit_once('<'));
    closed
        .filter(|(_, name)| is_name(name))
        .map_or(line, |(content, _)| content)
}
