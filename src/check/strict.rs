//! Judges a list of moves that must be written as the solver writes it, but for white space.

use super::Optima;
use super::exact::ExactLines;
use super::game::{Game, Picture, Replay};
use super::report::{Report, StatedCount, Verdict};
use crate::text::lines::{Line, Lines, ReadError};
use crate::text::notation::{Form, LIST_OPENING, LIST_SEPARATOR, Notation};
use crate::text::number::is_digits;
use crate::text::template::Template;
use crate::text::words;

pub fn judge<G: Game>(
    start: G,
    lines: &mut Lines,
    notation: &Notation,
    optima: &mut Optima,
) -> Result<Report, ReadError> {
    let mut answer = Answer {
        replay: Replay::new(start),
        form: notation.form,
        template: G::DIALECT.template(notation),
        problem: format!("is not in the {} notation", notation.name),
        has_begun: false,
        stacks: Vec::new(),
    };
    let exact = ExactLines::of(notation, G::DIALECT);
    while answer.replay.fault.is_none()
        && let Some(line) = lines.next()?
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
    let rejection = answer.rejection();
    Ok(answer.replay.conclude_with(rejection, optima))
}

struct Answer<G> {
    replay: Replay<G>,
    form: Form,
    template: Template,
    /// What to say of a line that cannot be read.
    problem: String,
    /// Whether the count, the list or the first position has come.
    has_begun: bool,
    stacks: Vec<Vec<usize>>,
}

impl<G: Game> Answer<G> {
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
            Form::List => {
                !std::mem::replace(&mut self.has_begun, true) && self.feed_list(line).is_some()
            }
            Form::Words | Form::Towers => self.feed_picture(line),
            Form::Pairs | Form::Triples | Form::Sentence => {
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
        let Line { number, text } = line;
        match self
            .replay
            .game
            .read_picture(self.form, text, &mut self.stacks)
        {
            Picture::None | Picture::TooShort | Picture::Malformed(_) => return false,
            Picture::Unfinished => return true,
            Picture::Unchanged if !self.has_begun => {}
            _ if !self.has_begun => self
                .replay
                .refuse(None, number, text, "the start comes first"),
            Picture::Unchanged => self.replay.refuse(None, number, text, "nothing moves"),
            Picture::Unreachable(rule) => self.replay.refuse(None, number, text, &rule),
            Picture::After(step) => self.replay.play(step, number, text),
        }
        self.has_begun = true;
        // The lenient spellings of a position do not pass.
        self.form == Form::Towers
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
    fn rejection(&self) -> Option<Report> {
        let malformed = |reason: &str| Some(Report::new(Verdict::Malformed, reason));
        let may_be_empty =
            !matches!(self.form, Form::Pairs | Form::List) && self.replay.game.is_solved();
        match self.replay.rejection() {
            _ if self.has_extra_moves() => {
                malformed("there is more output after the stated number of moves")
            }
            Some(report) if self.replay.fault.is_none() => {
                malformed(&format!("the output ends early: {}", report.reason))
            }
            None if !self.stacks.is_empty() => {
                malformed("the output ends in the middle of a position")
            }
            None if !self.has_begun && self.replay.moves == 0 && !may_be_empty => {
                malformed("the output is empty")
            }
            rejection => rejection,
        }
    }
}
