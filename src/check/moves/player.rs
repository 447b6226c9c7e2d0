//! The third step: plays the statements in order, and checks whatever else they claim.
//!
//! Nothing is dropped silently. A line that may be a move, and is not read as one, is a *doubt*, and
//! makes the answer malformed if it lies among the moves.

use super::entries::Position;
use super::record::Record;
use super::statement::{NO_MOVE, Statement};
use crate::check::Fault;
use crate::check::denial::TAKES_BACK;
use crate::check::fault::StatedCount;
use crate::check::move_game::{MoveGame, PositionReader, Shown, Written};
use crate::check::replay::Replay;
use crate::check::words::start_of;

/// Further lines that are not moves cannot make an answer more doubtful.
const MAX_DOUBTS: usize = 16;

struct Doubt {
    line: u64,
    written: String,
    label: Option<u64>,
    kind: DoubtKind,
    is_heading: bool,
    is_plan: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum DoubtKind {
    Fragment {
        is_sure: bool,
    },
    /// It stands unless more moves follow.
    Denial,
    /// A number on its own.
    Number,
    Mention {
        places: (u64, u64),
        is_cued: bool,
    },
    /// Only its label could make it a step.
    Numbered {
        /// Whether it holds a value or a command.
        is_step_like: bool,
    },
}

pub struct Player<G: MoveGame> {
    pub replay: Replay<G>,
    /// Whether the positions are the answer. Otherwise they stand between its moves.
    plays_positions: bool,
    /// The first line that was read as a move, with that move in words.
    pub example: Option<(u64, String)>,
    pub skipped_lines: u64,
    last_skipped: u64,
    /// The first line between two moves that was skipped, or that names two places.
    pub noted_line: Option<u64>,
    /// The line of the latest move or position, once there has been one.
    last_line: Option<u64>,
    /// The label of the latest move, and the highest one.
    pub label: Option<u64>,
    highest_label: u64,
    /// The first skipped line since the latest move.
    pause: Option<u64>,
    /// How many moves came before the latest pause, and whether they had reached the goal.
    before_pause: (u64, bool),
    doubts: Vec<Doubt>,
    /// A mention right before the first move.
    opening: Option<Doubt>,
    /// The counts since the latest move.
    counts: Vec<StatedCount>,
    /// The line of dots that stand for further moves.
    ellipsis: Option<u64>,
    has_position: bool,
}

impl<G: MoveGame> Player<G> {
    pub fn new(start: G, plays_positions: bool) -> Self {
        Self {
            replay: Replay::new(start),
            plays_positions,
            example: None,
            skipped_lines: 0,
            last_skipped: 0,
            noted_line: None,
            last_line: None,
            label: None,
            highest_label: 0,
            pause: None,
            before_pause: (0, false),
            doubts: Vec::new(),
            opening: None,
            counts: Vec::new(),
            ellipsis: None,
            has_position: false,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.last_line.is_some()
    }

    pub fn is_elided(&self) -> bool {
        self.ellipsis.is_some()
    }

    /// Whether a move can go straight to the replay, with nothing left to settle.
    pub fn is_steady(&self) -> bool {
        self.has_begun()
            && self.pause.is_none()
            && self.counts.is_empty()
            && self.doubts.is_empty()
            && self.ellipsis.is_none()
            && self.replay.fault.is_none()
    }

    /// Notes moves up to `line` that went straight to the replay.
    pub fn catch_up(&mut self, line: u64, label: Option<u64>) {
        (self.last_line, self.label) = (Some(line), label);
        self.highest_label = self.highest_label.max(label.unwrap_or(0));
    }

    pub fn record(&mut self, line: u64, record: &Record, statement: Statement) {
        let kind = match statement {
            Statement::Nothing => return,
            // After the goal, a numbered explanation is no second list.
            Statement::Move { is_sure: false, .. }
                if self.pause.is_some() && self.replay.game.is_solved() =>
            {
                return self.skip(line);
            }
            Statement::Move { .. } if self.plays_positions && !self.has_position => {
                return self.skip(line);
            }
            Statement::Move { written, label, .. } => {
                return self.play(line, &record.text, written, label);
            }
            _ if self.ellipsis.is_some() => return self.skip(line),
            Statement::Garbled(problem) => {
                return self.replay.reject(line, record.text.trim(), problem);
            }
            Statement::Denial if self.has_begun() => DoubtKind::Denial,
            Statement::Denial => return self.skip(line),
            Statement::Count(digits) => {
                self.counts.push(StatedCount::new(digits, line));
                if record.words > 0 || !self.has_begun() {
                    return;
                }
                DoubtKind::Number
            }
            Statement::Fragment { is_sure } => DoubtKind::Fragment { is_sure },
            Statement::Mention { places, is_cued } => DoubtKind::Mention { places, is_cued },
            Statement::Prose if record.label.is_none() => return self.skip(line),
            Statement::Prose => DoubtKind::Numbered {
                is_step_like: !record.fields.is_empty() || record.is_command(),
            },
        };
        if !matches!(kind, DoubtKind::Number) {
            self.skip(line);
        }
        if !self.has_begun() {
            self.doubts.clear();
        }
        if self.doubts.len() < MAX_DOUBTS {
            let (written, label) = (
                start_of(record.text.trim_matches([' ', ',']), 100).to_owned(),
                record.label.as_ref().map(|label| label.0),
            );
            self.doubts.push(Doubt {
                line,
                written,
                label,
                kind,
                is_heading: record.is_heading(),
                is_plan: record.has_several,
            });
        } else {
            self.doubts[0].kind = DoubtKind::Mention {
                places: (u64::MAX, u64::MAX),
                is_cued: true,
            };
        }
    }

    pub fn ellipsis(&mut self, line: u64) {
        if self.has_begun() {
            self.ellipsis.get_or_insert(line);
        }
    }

    pub fn position(
        &mut self,
        line: u64,
        written: &str,
        shown: &Shown<Position<G>>,
        is_introduced: bool,
    ) {
        if self.ellipsis.is_some() || self.replay.fault.is_some() {
            return;
        }
        let is_after_prose = self.last_skipped > self.last_line.unwrap_or(0) || is_introduced;
        let step = match shown {
            // Before the first move, a position may be any that the answer speaks of.
            _ if !self.plays_positions && !self.has_begun() => return,
            Shown::Position(position)
                if self.replay.moves == 0
                    && is_after_prose
                    && G::Positions::is_goal(&self.replay.game, position)
                    && !self.replay.game.is_solved() =>
            {
                return self.skip(line);
            }
            Shown::Position(position) => G::Positions::step_to(&self.replay.game, position),
            Shown::Impossible(rule) => Err(rule.as_str().into()),
            Shown::WrongLength => {
                return self.record(
                    line,
                    &Record {
                        text: written.to_owned(),
                        ..Record::default()
                    },
                    Statement::Fragment { is_sure: false },
                );
            }
        };
        match step {
            Ok(None)
                if self.plays_positions
                    && self.has_position
                    && !is_after_prose
                    && self.example.is_none() =>
            {
                self.replay.refuse(line, written, "nothing moves")
            }
            Ok(None) => {}
            _ if !self.plays_positions => {
                self.replay.fault = Some(Fault::WrongPosition {
                    line,
                    position: self.replay.game.position(),
                })
            }
            Ok(Some(step)) => {
                self.doubts
                    .retain(|doubt| matches!(doubt.kind, DoubtKind::Fragment { .. }));
                self.settle(line, written, None, None);
                self.replay.play(step, line, written);
            }
            Err(rule) => self.replay.refuse(line, written, rule),
        }
        if self.plays_positions && !self.has_begun() {
            self.doubts.clear();
            self.replay.counts.append(&mut self.counts);
        }
        (self.has_position, self.last_line) = (true, Some(line));
    }

    fn skip(&mut self, line: u64) {
        self.skipped_lines += u64::from(std::mem::replace(&mut self.last_skipped, line) != line);
        if self.has_begun() {
            self.pause.get_or_insert(line);
        }
    }

    fn play(&mut self, line: u64, text: &str, written: Written, label: Option<u64>) {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == ',');
        if let Some(ellipsis) = self.ellipsis {
            if self.replay.game.is_solved() {
                self.replay.reject(
                    line,
                    text,
                    &format!("comes after moves that line {ellipsis} leaves out"),
                );
            }
            return;
        }
        let step = self.replay.game.complete(written);
        self.example
            .get_or_insert_with(|| (line, G::describe(step)));
        self.settle(line, text, label, Some((step.from, step.to)));
        if self.replay.fault.is_none() {
            self.replay.play(step, line, text);
            if self.replay.fault.is_some() && self.replay.moves == 0 && label > Some(1) {
                self.replay.fault = Some(Fault::at(
                    line,
                    text,
                    "is the first move that can be read, but its number is not 1",
                ));
            } else if self.replay.fault.is_some() && self.before_pause.1 {
                self.replay.fault = Some(Fault::at(
                    line,
                    text,
                    "may start a second list of moves or continue the first: keep just one list",
                ));
            }
        }
    }

    /// Decides what the lines since the latest move were, now that another one comes.
    fn settle(&mut self, line: u64, text: &str, label: Option<u64>, places: Option<(u64, u64)>) {
        let follows = |earlier: Option<u64>, later: Option<u64>| {
            earlier.is_some_and(|earlier| earlier.checked_add(1) == later)
        };
        let numbering_goes_on = follows(self.label, label);
        for doubt in std::mem::take(&mut self.doubts) {
            let is_in_numbering = !numbering_goes_on
                && (follows(self.label, doubt.label) || follows(doubt.label, label));
            let is_outline = (doubt.is_heading || doubt.is_plan) && !follows(doubt.label, label);
            let is_fault = match doubt.kind {
                DoubtKind::Numbered { is_step_like } => {
                    is_in_numbering
                        && !is_outline
                        && (is_step_like || self.has_begun())
                        && doubt.label != Some(0)
                }
                _ if is_in_numbering && !is_outline && doubt.label != Some(0) => true,
                DoubtKind::Mention { .. } if !self.has_begun() => {
                    self.opening = (doubt.line + 1 >= line).then_some(doubt);
                    continue;
                }
                DoubtKind::Fragment { is_sure } if !self.has_begun() => {
                    doubt.line + 1 >= line
                        && (is_sure || !doubt.written.contains(char::is_lowercase))
                }
                DoubtKind::Fragment { .. } | DoubtKind::Number => true,
                DoubtKind::Denial => !doubt.written.contains(char::is_alphabetic),
                DoubtKind::Mention {
                    places: named,
                    is_cued,
                } => {
                    let is_about_others =
                        doubt.is_plan || Some(named) == places && doubt.is_heading;
                    !(numbering_goes_on && (is_about_others || !is_cued)
                        || doubt.is_heading && is_about_others)
                }
            };
            if is_fault {
                self.replay.reject(doubt.line, &doubt.written, NO_MOVE);
            }
        }
        if self.label.is_some()
            && label.is_some_and(|label| {
                label > self.highest_label.max(self.replay.moves).saturating_add(1)
            })
        {
            self.replay.reject(
                line,
                text,
                "jumps in the numbering, as if moves were left out",
            );
        }
        if !self.has_begun() {
            self.replay.counts.append(&mut self.counts);
        }
        self.counts.clear();
        if let Some(pause) = self.pause.take()
            && self.replay.fault.is_none()
        {
            self.noted_line.get_or_insert(pause);
            self.before_pause = (self.replay.moves, self.replay.game.is_solved());
        }
        self.catch_up(line, label);
    }

    /// Decides what the lines after the last move were.
    pub fn finish(&mut self, is_list: bool) {
        let is_solved = self.replay.game.is_solved();
        if let Some(line) = self.ellipsis.filter(|_| is_list && is_solved) {
            self.replay.reject(
                line,
                "...",
                "stands for more moves, after the goal is reached",
            );
        }
        // A sentence beside the moves may sum them up.
        let summary = self.replay.ends();
        let is_stray_move = |doubt: &Doubt| {
            matches!(doubt.kind, DoubtKind::Mention { places, is_cued: true } if Some(places) != summary)
                && !doubt.is_plan
                && !doubt.is_heading
        };
        let is_illegal = matches!(self.replay.fault, Some(Fault::IllegalMove { .. }));
        let opening = self
            .opening
            .take()
            .filter(|doubt| (is_solved || is_illegal) && is_stray_move(doubt));
        // The moves may be illegal only because the first was not read.
        self.replay.fault.take_if(|_| opening.is_some());
        let (last_line, label) = (self.last_line.unwrap_or(0), self.label);
        let moves = self.replay.moves;
        let is_further_move = |doubt: &Doubt| match doubt.kind {
            DoubtKind::Denial => true,
            DoubtKind::Number
            | DoubtKind::Numbered {
                is_step_like: false,
            } => false,
            _ if label.is_some_and(|label| label.checked_add(1) == doubt.label)
                && !self.plays_positions =>
            {
                !doubt.is_plan || matches!(doubt.kind, DoubtKind::Mention { .. })
            }
            // "Step 4 moves disk 3" speaks of a move that is made.
            DoubtKind::Fragment { is_sure: false }
                if doubt.label.is_some_and(|label| label <= moves)
                    && doubt.written.ends_with('.') =>
            {
                false
            }
            DoubtKind::Fragment { .. } => {
                doubt.line <= last_line + 1 || !doubt.written.contains(char::is_lowercase)
            }
            _ => doubt.line <= last_line + 1 && is_stray_move(doubt),
        };
        let doubts = std::mem::take(&mut self.doubts);
        let mention = doubts.iter().find(|doubt| {
            matches!(doubt.kind, DoubtKind::Mention { is_cued: true, .. }) && !doubt.is_plan
        });
        self.noted_line = mention
            .map(|doubt| doubt.line)
            .filter(|_| self.has_begun())
            .or(self.noted_line.filter(|_| !is_solved));
        // Short of the goal, such a line is where the text breaks off.
        if let Some(doubt) = opening.or(doubts
            .into_iter()
            .find(is_further_move)
            .filter(|_| is_solved && self.has_begun()))
        {
            let problem = match doubt.kind {
                DoubtKind::Denial => TAKES_BACK,
                _ => NO_MOVE,
            };
            self.replay.reject(doubt.line, &doubt.written, problem);
        }
        if is_solved || !self.has_begun() {
            // "That takes 3 moves" may speak of the last part only.
            let last_part = u128::from(self.replay.moves - self.before_pause.0);
            let is_about_part =
                |count: &StatedCount| self.before_pause.0 > 0 && count.value() == last_part;
            self.replay
                .counts
                .extend(self.counts.drain(..).filter(|count| !is_about_part(count)));
        }
    }
}
