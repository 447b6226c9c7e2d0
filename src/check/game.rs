//! What the checker needs of a puzzle that is solved by moves, and a game in progress.

use std::fmt::Display;

use puzzles::Count;

use super::Optima;
use super::report::{Best, Evidence, Report, StatedCount, Verdict};
use crate::text::notation::{Dialect, Form};
use crate::text::template::RawMove;
use crate::text::{abridged, plural, quoted};

pub trait Game: Clone {
    const DIALECT: &Dialect;

    /// Makes the move, or names the rule that it breaks and changes nothing.
    fn play(&mut self, step: RawMove) -> Result<(), String>;

    fn is_solved(&self) -> bool;

    /// Reads a line of a notation that shows positions. `stacks` keeps the lines of an unfinished one.
    fn read_picture(&self, form: Form, line: &str, stacks: &mut Vec<Vec<usize>>) -> Picture;

    /// The position as text.
    fn position(&self) -> String;

    /// The shortest way known from the start, given that there is one of `moves` moves.
    fn best(&self, moves: &Count, optima: &mut Optima) -> Best;

    /// The fewest moves from here to the goal.
    fn remaining(&self, optima: &mut Optima) -> Remaining;

    fn evidence(self, moves: u64, refused: Option<RawMove>) -> Evidence;
}

pub enum Remaining {
    Moves(Count),
    NoWay,
    Unknown,
}

/// What a line shows, compared with the position in play.
pub enum Picture {
    None,
    /// More lines have to follow.
    Unfinished,
    TooShort,
    Malformed(String),
    /// No single move leads there, for this reason.
    Unreachable(String),
    Unchanged,
    After(RawMove),
}

#[derive(Clone)]
pub struct Fault {
    pub verdict: Verdict,
    pub line: u64,
    pub reason: String,
    refused: Option<RawMove>,
}

/// A game, played up to its first fault.
#[derive(Clone)]
pub struct Replay<G> {
    pub game: G,
    pub moves: u64,
    pub fault: Option<Fault>,
    pub count: Option<StatedCount>,
}

impl<G: Game> Replay<G> {
    pub fn new(game: G) -> Self {
        Self {
            game,
            moves: 0,
            fault: None,
            count: None,
        }
    }

    /// Plays a move that stands on `line` as `written`.
    pub fn play(&mut self, step: RawMove, line: u64, written: impl Display) {
        if self.fault.is_none() {
            match self.game.play(step) {
                Ok(()) => self.moves += 1,
                Err(rule) => self.refuse(Some(step), line, &written.to_string(), &rule),
            }
        }
    }

    pub fn refuse(&mut self, refused: Option<RawMove>, line: u64, written: &str, rule: &str) {
        self.fault.get_or_insert_with(|| {
            let (number, written, position) = (
                self.moves + 1,
                quoted(written),
                abridged(self.game.position()),
            );
            let reason = format!(
                "move {number} on line {line}, {written}: {rule}; the position is {position}"
            );
            Fault {
                verdict: Verdict::Illegal,
                line,
                reason,
                refused,
            }
        });
    }

    /// Notes that `written` cannot be read; `problem` continues the sentence that it starts.
    pub fn reject(&mut self, line: u64, written: &str, problem: &str) {
        self.fault.get_or_insert_with(|| {
            let reason = format!("{} on line {line} {problem}", quoted(written));
            Fault {
                verdict: Verdict::Malformed,
                line,
                reason,
                refused: None,
            }
        });
    }

    /// The rejection that needs no solver, if there is one.
    pub fn rejection(&self) -> Option<Report> {
        match &self.fault {
            Some(fault) => Some(Report::new(fault.verdict, &fault.reason).on_line(fault.line)),
            None => self.count.as_ref()?.against(self.moves.into(), "move"),
        }
    }

    pub fn conclude(self, optima: &mut Optima) -> Report {
        let rejection = self.rejection();
        self.conclude_with(rejection, optima)
    }

    /// Grades the moves unless there is a `rejection`, and adds what every verdict on moves has.
    pub fn conclude_with(self, rejection: Option<Report>, optima: &mut Optima) -> Report {
        let (moves, position) = (Count::from(self.moves), self.game.position());
        let remaining = self.game.remaining(optima);
        let report = rejection.unwrap_or_else(|| {
            if self.game.is_solved() {
                let best = self.game.best(&moves, optima);
                return Report::graded(&moves, "move", &best, moves.checked_sub(&best.count));
            }
            let outlook = match &remaining {
                Remaining::Moves(count) => format!("{} from the goal", plural(count, "move")),
                Remaining::NoWay => "from which the goal cannot be reached".to_owned(),
                Remaining::Unknown => "which is not the goal".to_owned(),
            };
            let made = plural(&moves, "legal move");
            Report::new(
                Verdict::Unfinished,
                format!(
                    "after {made} the position is {}, {outlook}",
                    abridged(&position)
                ),
            )
        });
        let remaining = if let Remaining::Moves(count) = remaining {
            Some(count.to_string())
        } else {
            None
        };
        report
            .with("valid_prefix", moves.to_string())
            .with("remaining", remaining)
            .with("position", position)
            .showing(Some(self.game.evidence(
                self.moves,
                self.fault.and_then(|fault| fault.refused),
            )))
    }
}
