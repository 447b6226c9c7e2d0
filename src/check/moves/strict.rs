//! Judges a list of moves that must have the solver's own tokens. As for testlib, any white space parts
//! them, and line breaks mean nothing.

use super::lane::Lane;
use super::pattern::{Pattern, SpacedPattern};
use crate::check::fault::StatedCount;
use crate::check::move_game::{MoveGame, PositionReader, Shown};
use crate::check::replay::Replay;
use crate::check::words::start_of;
use crate::check::{Fault, Optima, Options, Report};
use crate::text::notation::{LIST_OPENING, Notation, NotationKind};
use crate::text::number::is_digits;
use crate::text::{Lines, ReadError, is_space, words};

/// No move is longer, so unread text of this length cannot be the start of one.
const LONGEST_MOVE: usize = 2000;

pub fn judge<G: MoveGame>(
    start: G,
    lines: &mut Lines,
    options: &Options,
    optima: &mut Optima,
) -> Result<Report, ReadError> {
    let notation = options.notation.unwrap_or(G::NOTATIONS.all[0]);
    let template = options
        .template
        .clone()
        .unwrap_or_else(|| G::NOTATIONS.template(&notation));
    let mut answer = Answer {
        positions: G::Positions::new(&start, &[], Some(notation.kind)),
        replay: Replay::new(start),
        pattern: SpacedPattern::new(&template, &options.place_names),
        next: match notation.kind {
            _ if options.template.is_some() => Next::Move,
            NotationKind::Pairs => Next::Count,
            NotationKind::Triples | NotationKind::Sentence => Next::Move,
            NotationKind::List => Next::Opening,
            NotationKind::Words | NotationKind::Towers => Next::Start,
        },
        notation,
        may_lack_count: false,
    };
    let mut lane = Lane::default();
    if options.tuning.has_fast_lane && options.place_names.is_empty() && options.template.is_none()
    {
        lane.add(Pattern::of_template(&template));
    }
    // The start of a move that goes on in the next line, and the line where it stands.
    let mut unread = (String::new(), 0);
    while answer.replay.fault.is_none() && !answer.has_extra_moves() {
        if unread.0.is_empty() && answer.next == Next::Move {
            let stretch = lane.play_lines(lines.buffered(), &mut answer.replay, None);
            lines.consume(stretch.bytes, stretch.moves);
        }
        let Some(line) = lines.next_line()? else {
            break;
        };
        if line.text.is_empty() {
            continue;
        }
        if answer.next == Next::Count {
            answer.may_lack_count = words(line.text).take(3).count() == 2;
        }
        let joined = (!unread.0.is_empty()).then(|| format!("{} {}", unread.0, line.text));
        let text = joined.as_deref().unwrap_or(line.text);
        let rest = answer.take_all(text, line.number);
        unread = (
            start_of(rest, LONGEST_MOVE).to_owned(),
            if rest.len() > line.text.len() {
                unread.1
            } else {
                line.number
            },
        );
        if rest.len() > LONGEST_MOVE {
            break;
        }
        lines.mark_useful();
    }
    answer.finish(&unread.0, unread.1);
    Ok(answer.replay.conclude(
        Some(notation.kind).filter(|_| options.template.is_none()),
        optima,
    ))
}

/// What has to come next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Count,
    Move,
    Opening,
    FirstItem,
    FurtherItem,
    Start,
    Position,
    End,
}

struct Answer<G: MoveGame> {
    replay: Replay<G>,
    notation: Notation,
    pattern: SpacedPattern,
    positions: G::Positions,
    next: Next,
    /// Whether the first line looks like a move.
    may_lack_count: bool,
}

impl<G: MoveGame> Answer<G> {
    /// Gives the end of `text` that cannot be read, or not yet.
    fn take_all<'a>(&mut self, mut text: &'a str, line: u64) -> &'a str {
        while !text.is_empty()
            && self.replay.fault.is_none()
            && let Some(rest) = self.take(text, line)
        {
            text = rest.trim_start_matches(is_space);
        }
        text
    }

    fn take<'a>(&mut self, text: &'a str, line: u64) -> Option<&'a str> {
        let first_word = || text.split_at(text.find(is_space).unwrap_or(text.len()));
        let (rest, next) = match self.next {
            Next::Count => {
                let (digits, rest) = Some(first_word()).filter(|(word, _)| is_digits(word))?;
                self.replay.counts.push(StatedCount::new(digits, line));
                (rest, Next::Move)
            }
            Next::Move => (
                self.take_move(text, line, |rest| rest.chars().next().is_none_or(is_space))?,
                Next::Move,
            ),
            Next::Opening => (
                words(LIST_OPENING).try_fold(text, |text, word| {
                    text.trim_start_matches(is_space).strip_prefix(word)
                })?,
                Next::FirstItem,
            ),
            Next::FirstItem | Next::FurtherItem if text.starts_with(']') => (&text[1..], Next::End),
            Next::FirstItem => (self.take_move(text, line, |_| true)?, Next::FurtherItem),
            Next::FurtherItem => (
                self.take_move(text.strip_prefix(',')?, line, |_| true)?,
                Next::FurtherItem,
            ),
            Next::Start | Next::Position => {
                let (token, rest) = first_word();
                let step = match self.positions.take_token(token, self.notation.kind)? {
                    None => return Some(rest),
                    Some(Shown::WrongLength) => return None,
                    Some(Shown::Impossible(rule)) => Err(rule.into()),
                    Some(Shown::Position(position)) => {
                        G::Positions::step_to(&self.replay.game, &position)
                    }
                };
                match (step, self.next) {
                    (Ok(None), Next::Start) => {}
                    (_, Next::Start) => self.replay.refuse(line, token, "the start comes first"),
                    (Ok(None), _) => self.replay.refuse(line, token, "nothing moves"),
                    (Ok(Some(step)), _) => self.replay.play(step, line, token),
                    (Err(rule), _) => self.replay.refuse(line, token, rule),
                }
                (rest, Next::Position)
            }
            Next::End => return None,
        };
        self.next = next;
        Some(rest)
    }

    fn take_move<'a>(
        &mut self,
        text: &'a str,
        line: u64,
        may_follow: fn(&str) -> bool,
    ) -> Option<&'a str> {
        let (written, step, rest) = self.pattern.read(text)?;
        if !may_follow(rest)
            || rest.len() == text.len()
            || step.is_some_and(|step| step != self.replay.moves + 1)
        {
            return None;
        }
        self.replay.play(
            self.replay.game.complete(written),
            line,
            text[..text.len() - rest.len()].trim(),
        );
        Some(rest)
    }

    fn has_extra_moves(&self) -> bool {
        let moves = u128::from(self.replay.moves) + u128::from(self.replay.fault.is_some());
        self.replay.counts.iter().any(|count| moves > count.value())
    }

    /// Judges treat too much output and too little as faults of format.
    fn finish(&mut self, unread: &str, line: u64) {
        let problem = match (self.next, self.replay.wrong_count()) {
            _ if self.has_extra_moves() => {
                "there is more output after the stated number of moves".to_owned()
            }
            _ if self.replay.fault.is_some() && self.may_lack_count => {
                "the output should start with the number of moves".to_owned()
            }
            _ if self.replay.fault.is_some() => return,
            (Next::Count, _) if !unread.is_empty() => {
                return self
                    .replay
                    .reject(line, unread, "should be the number of moves");
            }
            _ if !unread.is_empty() => {
                return self.replay.reject(
                    line,
                    unread,
                    &format!("is not in the {} notation", self.notation.name),
                );
            }
            (_, Some(fault)) => format!("the output ends early: {fault}"),
            _ if self.positions.is_within_position() => {
                "the output ends in the middle of a position".to_owned()
            }
            (Next::FirstItem | Next::FurtherItem, _) => {
                "the output ends in the middle of the list".to_owned()
            }
            (Next::Count | Next::Opening, _) => "the output is empty".to_owned(),
            (Next::Move | Next::Start, _)
                if self.replay.moves == 0
                    && self.replay.counts.is_empty()
                    && !self.replay.game.is_solved() =>
            {
                "the output is empty".to_owned()
            }
            _ => return,
        };
        self.replay.fault = Some(Fault::unreadable(None, problem));
    }
}
