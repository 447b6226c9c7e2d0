//! Judges an answer that is a board cut into pieces.

use super::rows::{self, Rows};
use super::{Fault, Finding, Grade, Optima, Options, Report};
use crate::grid::Cutting;
use crate::text::{Lines, ReadError};

/// Only a board this small is kept whole, to be drawn.
const MAX_KEPT_CELLS: usize = 1_000_000;

/// What the checker needs of a puzzle whose answer is a board.
pub trait BoardPuzzle {
    fn height(&self) -> u64;

    /// The length of a row, from 0, with the places that are no cell.
    fn width(&self, row: u64) -> u64;

    /// Applies the rules to rows of the right lengths, in lower-case letters with `.` for no cell.
    /// They may end too soon.
    fn grade(
        &self,
        rows: &mut dyn Iterator<Item = String>,
        optima: &mut Optima,
    ) -> Result<Grade, Fault>;

    /// Judges the claim on `line` that there is no solution.
    fn grade_impossible(&self, line: u64, optima: &mut Optima) -> Result<(), Fault>;
}

pub fn judge(
    puzzle: &impl BoardPuzzle,
    lines: &mut Lines,
    options: &Options,
    optima: &mut Optima,
) -> Result<Report, ReadError> {
    let mut kept = Vec::new();
    let shape = (puzzle.height(), |row| puzzle.width(row));
    let ending = rows::read(lines, options.is_strict, shape, |row| {
        kept.push(row.to_owned())
    })?;
    let finding = match ending {
        Rows::Rejected(report) => return Ok(*report),
        Rows::Impossible(line) => puzzle
            .grade_impossible(line, optima)
            .map(|()| Finding::Impossible),
        Rows::Complete(count) => {
            puzzle
                .grade(&mut kept.iter().cloned(), optima)
                .and_then(|grade| {
                    let actual = grade.count.to_u128().unwrap_or(u128::MAX);
                    count
                        .and_then(|count| count.against(actual, grade.unit))
                        .map_or(Ok(Finding::Complete(grade)), Err)
                })
        }
    };
    let cells: usize = kept.iter().map(String::len).sum();
    let cutting = Cutting::from_rows_with_holes(kept)
        .ok()
        .filter(|_| (1..=MAX_KEPT_CELLS).contains(&cells));
    Ok(Report {
        cutting,
        ..finding.unwrap_or_else(Finding::Fault).into()
    })
}
