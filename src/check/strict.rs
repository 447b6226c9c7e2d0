//! Judges a list of moves that must be written as the solver writes it, but for white space.

use super::Optima;
use super::exact::ExactLines;
use super::fault::StatedCount;
use super::move_game::{MoveGame, Picture};
use super::replay::Replay;
use super::{Fault, Report};
use crate::text::notation::{LIST_OPENING, LIST_SEPARATOR, Notation, NotationKind};
use crate::text::number::is_digits;
use crate::text::template::Template;
use crate::text::words;
use crate::text::{Line, Lines, ReadError};

pub fn judge<G: MoveGame>(
    start: G,
    lines: &mut Lines,
    notation: &Notation,
    optima: &mut Optima,
) -> Result<Report, ReadError> {
    let mut answer = Answer {
        replay: Replay::new(start),
        form: notation.kind,
        template: G::NOTATIONS.template(notation),
        problem: format!("is not in the {} notation", notation.name),
        has_begun: false,
        stacks: Vec::new(),
    };
    let exact = ExactLines::of(notation, G::NOTATIONS);
    while answer.replay.fault.is_none()
        && let Some(line) = lines.next_line()?
    {
        if line.text.is_empty() {
            continue;
        }
        let text = words(line.text).collect::<Vec<_>>().join(" ");
        answer.feed(
            Line {
                text: &text,
                ..line
            },
            notation.has_count_line(),
        );
        lines.mark_useful();
        if let Some(exact) = exact.as_ref().filter(|_| answer.replay.fault.is_none()) {
            exact.play(&mut answer.replay, lines);
        }
        if answer.has_extra_moves() {
            break;
        }
    }
    if let Some(problem) = answer.wrong_length() {
        answer.replay.fault = Some(Fault::unreadable(None, problem));
    }
    Ok(answer.replay.conclude(Some(notation.kind), optima))
}

struct Answer<G> {
    replay: Replay<G>,
    form: NotationKind,
    template: Template,
    /// What to say of a line that cannot be read.
    problem: String,
    /// Whether the count, the list or the first position has come.
    has_begun: bool,
    stacks: Vec<Vec<usize>>,
}

impl<G: MoveGame> Answer<G> {
    fn feed(&mut self, line: Line, is_counted: bool) {
        if is_counted && !self.has_begun {
            self.has_begun = true;
            if is_digits(line.text) {
                self.replay.count = Some(StatedCount::new(line.text, line.number));
            } else {
                self.replay
                    .reject(line.number, line.text, "should be the number of moves");
            }
            return;
        }
        let was_read = match self.form {
            NotationKind::List => {
                !std::mem::replace(&mut self.has_begun, true) && self.feed_list(line).is_some()
            }
            NotationKind::Words | NotationKind::Towers => self.feed_picture(line),
            NotationKind::Pairs | NotationKind::Triples | NotationKind::Sentence => {
                let step = self
                    .template
                    .read(line.text.as_bytes())
                    .filter(|(_, rest)| rest.is_empty());
                step.map(|(step, _)| self.replay.play(step, line.number, line.text))
                    .is_some()
            }
        };
        if !was_read {
            self.replay.reject(line.number, line.text, &self.problem);
        }
    }

    fn feed_list(&mut self, line: Line) -> Option<()> {
        let mut items = line
            .text
            .strip_prefix(LIST_OPENING)?
            .strip_suffix(']')?
            .as_bytes();
        while !items.is_empty() {
            let (step, rest) = self.template.read(items)?;
            self.replay.play(
                step,
                line.number,
                String::from_utf8_lossy(&items[..items.len() - rest.len()]),
            );
            items = if rest.is_empty() {
                rest
            } else {
                rest.strip_prefix(LIST_SEPARATOR.as_bytes())
                    .filter(|next| !next.is_empty())?
            };
        }
        Some(())
    }

    fn feed_picture(&mut self, line: Line) -> bool {
        let Line { number, text, .. } = line;
        match self
            .replay
            .game
            .read_picture(self.form, text, &mut self.stacks)
        {
            Picture::None | Picture::TooShort | Picture::Malformed(_) => return false,
            Picture::Unfinished => return true,
            Picture::Unchanged if !self.has_begun => {}
            _ if !self.has_begun => self.replay.refuse(number, text, "the start comes first"),
            Picture::Unchanged => self.replay.refuse(number, text, "nothing moves"),
            Picture::Unreachable(rule) => self.replay.refuse(number, text, rule),
            Picture::After(step) => self.replay.play(step, number, text),
        }
        self.has_begun = true;
        // The lenient spellings of a position do not pass.
        self.form == NotationKind::Towers
            || text
                .bytes()
                .all(|byte| byte.is_ascii_uppercase() || byte == b'_')
    }

    fn has_extra_moves(&self) -> bool {
        let moves = u128::from(self.replay.moves) + u128::from(self.replay.fault.is_some());
        self.replay
            .count
            .as_ref()
            .is_some_and(|count| moves > count.value())
    }

    /// Judges treat too much output and too little as faults of format.
    fn wrong_length(&self) -> Option<String> {
        let may_be_empty = !matches!(self.form, NotationKind::Pairs | NotationKind::List)
            && self.replay.game.is_solved();
        Some(match self.replay.wrong_count() {
            _ if self.has_extra_moves() => {
                "there is more output after the stated number of moves".to_owned()
            }
            _ if self.replay.fault.is_some() => return None,
            Some(fault) => format!("the output ends early: {fault}"),
            None if !self.stacks.is_empty() => {
                "the output ends in the middle of a position".to_owned()
            }
            None if !self.has_begun && self.replay.moves == 0 && !may_be_empty => {
                "the output is empty".to_owned()
            }
            None => return None,
        })
    }
}
