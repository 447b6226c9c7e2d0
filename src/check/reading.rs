//! One way to read the lines of an answer. Several run side by side until the text rules them out.

use super::Fault;
use super::fault::StatedCount;
use super::move_game::{MoveGame, Picture};
use super::replay::Replay;
use crate::check::phrase::{Meaning, NO_MOVE, Phrase};
use crate::text::notation::NotationKind;
use crate::text::template::RawMove;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// A move a line, in this form or in any.
    Moves(Option<NotationKind>),
    /// `1 1 3`, `2 1 2`: a bare line number, from and to.
    Numbered,
    Pictures(NotationKind),
    /// Towers after a count line. With one disk, that line looks like a peg's.
    CountedTowers,
}

pub struct Reading<G> {
    style: Style,
    pub replay: Replay<G>,
    /// The form of the latest move or position; `None` until there has been one.
    pub form: Option<NotationKind>,
    /// The first line that makes no sense in this style.
    pub ruled_out: Option<u64>,
    /// A line that may be no fault, but only where the text breaks off.
    fragment: Option<u64>,
    /// The first line of prose between two moves.
    pub skipped: Option<u64>,
    /// The first line that speaks of a move, and was not taken as one.
    pub mention: Option<u64>,
    /// Such a line since the latest move.
    open_mention: Option<(u64, String)>,
    /// The first line of prose since the latest move.
    pause: Option<u64>,
    /// `...` stands for the rest of the moves.
    elided: bool,
    moves_read: u64,
    stacks: Vec<Vec<usize>>,
}

impl<G: MoveGame> Reading<G> {
    pub fn new(style: Style, game: G) -> Self {
        Self {
            style,
            replay: Replay::new(game),
            form: None,
            ruled_out: None,
            fragment: None,
            skipped: None,
            mention: None,
            open_mention: None,
            pause: None,
            elided: false,
            moves_read: 0,
            stacks: Vec::new(),
        }
    }

    /// The form in which plain moves can be played straight into the replay, with no line missed.
    pub fn steady_form(&self) -> Option<NotationKind> {
        let is_steady = self.replay.fault.is_none() && self.pause.is_none() && !self.elided;
        self.form
            .filter(|_| is_steady && matches!(self.style, Style::Moves(_)))
    }

    pub fn feed(&mut self, line: u64, phrase: &Phrase) {
        if self.elided
            && matches!(phrase.meaning, Meaning::Moves(..))
            && self.replay.game.is_solved()
        {
            self.replay
                .reject(line, phrase.body, "comes after moves that are left out");
        }
        if self.elided || self.ruled_out.is_some() {
            // Text after a fragment shows that the answer did not break off there.
            self.fragment = self.fragment.filter(|_| phrase.meaning == Meaning::Blank);
            return;
        }
        if self.feed_picture(line, phrase) {
            return;
        }
        let has_begun = self.form.is_some() || !self.stacks.is_empty();
        match &phrase.meaning {
            Meaning::Blank => {}
            Meaning::Ellipsis => self.elided = has_begun,
            Meaning::Count
                if (!has_begun || self.pause.is_some() && self.replay.game.is_solved())
                    && self.replay.count.is_none() =>
            {
                self.replay.count = Some(StatedCount::new(phrase.body, line));
            }
            Meaning::Prose => self.pause_at(line),
            Meaning::Mention if has_begun && phrase.label == Some(self.replay.moves + 1) => {
                self.rule_out(line, phrase.body, NO_MOVE)
            }
            Meaning::Mention => {
                self.mention.get_or_insert(line);
                if has_begun {
                    self.open_mention
                        .get_or_insert_with(|| (line, phrase.body.to_owned()));
                }
                self.pause_at(line);
            }
            Meaning::CutShort | Meaning::Garbled(_) if self.is_illustration(phrase.body) => {
                self.pause_at(line)
            }
            Meaning::Count | Meaning::CutShort => self.cut_short(line, phrase.body, NO_MOVE),
            Meaning::Garbled(problem) => self.rule_out(line, phrase.body, problem),
            Meaning::Moves(form, steps) => self.feed_moves(line, phrase, *form, steps),
        }
    }

    /// Call after the last line.
    pub fn finish(&mut self, last_line: u64) {
        if !self.stacks.is_empty() && self.ruled_out.is_none() {
            self.cut_short(
                last_line + 1,
                "",
                "is missing: the last position needs more lines",
            );
        }
        let is_only_fault = self
            .replay
            .fault
            .as_ref()
            .is_some_and(|fault| self.fragment.is_some() && fault.line() == self.fragment);
        if is_only_fault && self.form.is_some() && !self.replay.game.is_solved() {
            self.replay.fault = None;
        }
    }

    fn feed_moves(&mut self, line: u64, phrase: &Phrase, form: NotationKind, steps: &[RawMove]) {
        let is_next_number =
            |step: &RawMove| phrase.label.is_none() && step.piece == Some(self.moves_read + 1);
        match (self.style, steps) {
            (Style::Moves(wanted), _) if wanted.is_none_or(|wanted| wanted == form) => {
                steps
                    .iter()
                    .for_each(|&step| self.play(step, line, phrase, form));
            }
            (Style::Moves(wanted), _)
                if [wanted, Some(form)].contains(&Some(NotationKind::Sentence)) =>
            {
                self.pause_at(line)
            }
            (Style::Numbered, [step]) if form == NotationKind::Triples && is_next_number(step) => {
                self.play(
                    RawMove {
                        piece: None,
                        ..*step
                    },
                    line,
                    phrase,
                    NotationKind::Pairs,
                );
            }
            _ => self.rule_out(line, phrase.body, "is in another notation"),
        }
    }

    /// Whether the line was taken as a position, or as part of one.
    fn feed_picture(&mut self, line: u64, phrase: &Phrase) -> bool {
        let form = match self.style {
            Style::Pictures(form) => form,
            Style::CountedTowers if self.replay.count.is_some() => NotationKind::Towers,
            _ => return false,
        };
        let is_first = self.form.is_none();
        match self
            .replay
            .game
            .read_picture(form, phrase.body, &mut self.stacks)
        {
            Picture::None => return false,
            // Before the first position, `a` and `cab` are just words.
            Picture::TooShort | Picture::Malformed(_)
                if is_first && form == NotationKind::Words =>
            {
                return false;
            }
            Picture::Unfinished => {}
            Picture::TooShort => self.cut_short(line, phrase.body, "is too short for a position"),
            Picture::Malformed(problem) => self.rule_out(line, phrase.body, &problem),
            Picture::After(step) => self.play(step, line, phrase, form),
            // After some prose, it is a reminder of where things stand.
            Picture::Unchanged if is_first || self.pause.is_some() => self.form = Some(form),
            Picture::Unchanged => self.replay.refuse(line, phrase.body, "nothing moves"),
            Picture::Unreachable(rule) => {
                self.form = Some(form);
                self.replay.refuse(line, phrase.body, rule);
            }
        }
        true
    }

    fn play(&mut self, step: RawMove, line: u64, phrase: &Phrase, form: NotationKind) {
        let pause = self.pause.take();
        let starts_again = || phrase.label == Some(1) || self.replay.game.is_solved();
        if pause.is_some() && self.moves_read > 0 && starts_again() {
            self.replay.reject(
                line,
                phrase.body,
                "may start a second list of moves or continue the first: keep just one list",
            );
        }
        // Before or after a list of moves, such a line may be commentary. Within it, it cannot be ignored.
        if let Some((line, written)) = self
            .open_mention
            .take()
            .filter(|_| !matches!(form, NotationKind::Words | NotationKind::Towers))
        {
            self.mention.take_if(|first| *first == line);
            self.replay.reject(line, &written, NO_MOVE);
        }
        if self.replay.fault.is_none() {
            self.skipped = self.skipped.or(pause);
        }
        self.form = Some(form);
        self.moves_read += 1;
        self.replay.play(step, line, phrase.body);
    }

    /// Whether the line is a position, shown beside a list of moves.
    fn is_illustration(&self, body: &str) -> bool {
        let picture = || {
            self.replay
                .game
                .read_picture(NotationKind::Words, body, &mut Vec::new())
        };
        matches!(self.style, Style::Moves(_))
            && matches!(
                picture(),
                Picture::Unchanged | Picture::After(_) | Picture::Unreachable(_)
            )
    }

    fn pause_at(&mut self, line: u64) {
        if self.form.is_some() {
            self.pause.get_or_insert(line);
        }
    }

    fn cut_short(&mut self, line: u64, written: &str, problem: &str) {
        self.rule_out(line, written, problem);
        self.fragment = Some(line);
    }

    fn rule_out(&mut self, line: u64, written: &str, problem: &str) {
        self.ruled_out = Some(line);
        self.replay.reject(line, written, problem);
    }

    /// What must agree for two readings to be as good as one.
    pub fn outcome(&self) -> (Option<bool>, u64, bool) {
        (
            self.replay
                .fault
                .as_ref()
                .or(self.replay.wrong_count().as_ref())
                .map(|fault| matches!(fault, Fault::Unreadable { .. })),
            self.replay.moves,
            self.replay.game.is_solved(),
        )
    }
}
