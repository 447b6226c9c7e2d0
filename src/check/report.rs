//! What the checker concludes.

use std::fmt::{self, Display};

use puzzles::Count;
use puzzles::frogs::Row;
use puzzles::grid::{Cell, Cutting};
use puzzles::hanoi::Towers;
use serde_json::{Map, Value};

use crate::text::{abridged, plural};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Optimal,
    Valid,
    Suboptimal,
    Unfinished,
    Illegal,
    Malformed,
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Verdict::Optimal => "optimal",
            Verdict::Valid => "valid",
            Verdict::Suboptimal => "suboptimal",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
            Verdict::Malformed => "malformed",
        })
    }
}

/// What to draw beside the verdict, with whatever is at fault.
pub enum Evidence {
    Towers {
        towers: Towers,
        disk: Option<usize>,
    },
    Frogs {
        row: Row,
        moves: u64,
        cell: Option<u64>,
    },
    Plain(Cutting, Vec<Cell>),
    Chequered(Cutting, Vec<Cell>),
}

pub struct Report {
    pub verdict: Verdict,
    pub reason: String,
    /// The facts of the reason, for JSON.
    pub details: Map<String, Value>,
    pub evidence: Option<Evidence>,
}

/// The best answer known, and whether nothing can be better.
#[derive(Clone)]
pub struct Best {
    pub count: Count,
    pub is_proven: bool,
}

impl Report {
    pub fn new(verdict: Verdict, reason: impl Display) -> Self {
        Self {
            verdict,
            reason: reason.to_string(),
            details: Map::new(),
            evidence: None,
        }
    }

    /// For a legal, complete answer of `count` moves or pieces, which `best` betters by `shortfall`.
    pub(super) fn graded(count: &Count, noun: &str, best: &Best, shortfall: Option<Count>) -> Self {
        let stated = plural(count, noun);
        let report = match (
            shortfall.filter(|shortfall| *shortfall != Count::ZERO),
            best.is_proven,
        ) {
            (None, true) => Self::new(
                Verdict::Optimal,
                format!("{stated}, and no answer is better"),
            ),
            (None, false) => Self::new(
                Verdict::Valid,
                format!("{stated}; nothing better is known, but there is no proof"),
            ),
            (Some(shortfall), is_proven) => {
                let name = if is_proven {
                    "optimum"
                } else {
                    "best known answer"
                };
                let (shortfall, best) = (abridged(shortfall), abridged(&best.count));
                Self::new(
                    Verdict::Suboptimal,
                    format!("{stated}, {shortfall} away from the {name} of {best}"),
                )
            }
        };
        report
            .with("count", count.to_string())
            .with("best", best.count.to_string())
    }

    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.details.insert(key.to_owned(), value.into());
        self
    }

    /// Adds how the text was read, where that was a choice.
    pub(super) fn remarking(mut self, remark: Option<String>) -> Self {
        self.reason
            .extend(remark.map(|remark| format!(" ({remark})")));
        self
    }

    pub(super) fn on_line(self, line: u64) -> Self {
        self.with("line", line)
    }

    /// Adds the pieces at fault, each as `[row, column]` pairs counted from 1.
    pub(super) fn with_pieces(self, pieces: &[&[Cell]]) -> Self {
        let cells = |piece: &&[Cell]| {
            piece
                .iter()
                .map(|cell| vec![cell.row + 1, cell.column + 1])
                .collect::<Value>()
        };
        self.with("pieces", pieces.iter().map(cells).collect::<Value>())
    }

    pub(super) fn showing(self, evidence: Option<Evidence>) -> Self {
        Self { evidence, ..self }
    }

    pub fn into_json(self) -> Map<String, Value> {
        let head = [
            ("verdict", self.verdict.to_string()),
            ("reason", self.reason),
        ];
        head.into_iter()
            .map(|(key, text)| (key.to_owned(), text.into()))
            .chain(self.details)
            .collect()
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.verdict, self.reason)
    }
}

/// A count line, which may have any number of digits.
#[derive(Clone)]
pub(super) struct StatedCount {
    digits: String,
    pub line: u64,
}

impl StatedCount {
    pub fn new(digits: &str, line: u64) -> Self {
        Self {
            digits: digits.to_owned(),
            line,
        }
    }

    /// Saturates, as no answer is that long.
    pub fn value(&self) -> u128 {
        self.digits.parse().unwrap_or(u128::MAX)
    }

    /// The rejection, unless the answer does have this many.
    pub fn against(&self, actual: u128, noun: &str) -> Option<Report> {
        (self.value() != actual).then(|| {
            let stated = plural(&self.digits, noun);
            let reason = format!(
                "line {} states {stated}, but the answer has {actual}",
                self.line
            );
            Report::new(Verdict::Illegal, reason).on_line(self.line)
        })
    }
}
