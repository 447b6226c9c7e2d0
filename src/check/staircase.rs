//! Judges a tiling of the staircase, as a stream.

use puzzles::grid::Cutting;
use puzzles::staircase::{Checker, Fault, Staircase};

use super::Strictness;
use super::report::{Evidence, Report, Verdict};
use super::rows::{self, Rows};
use crate::text::lines::{Lines, ReadError};
use crate::text::plural;

/// Only a staircase this small is kept whole, to be drawn.
const MAX_KEPT_ROWS: u64 = 1000;

pub fn judge(
    staircase: Staircase,
    lines: &mut Lines,
    strictness: Strictness,
) -> Result<Report, ReadError> {
    let mut checker = Checker::new(staircase);
    let (mut kept, mut fault) = (Vec::new(), None);
    let keeps = staircase.rows() <= MAX_KEPT_ROWS;
    let ending = rows::read(
        lines,
        strictness,
        (staircase.rows(), |row| row + 1),
        |row| {
            fault = checker.push_row(row).err();
            if keeps {
                kept.push(row.to_owned());
            }
            fault
                .as_ref()
                .filter(|_| !keeps)
                .map(|fault| rejection(fault, Vec::new()))
        },
    )?;
    Ok(match (ending, fault) {
        (_, Some(fault)) => rejection(&fault, kept),
        (Rows::Rejected(report), None) => report,
        (Rows::Impossible(line), None) => match staircase.tiling() {
            None => Report::new(Verdict::Optimal, "there is indeed no tiling"),
            Some(tiling) => {
                let reason = format!(
                    "the answer is -1, but there is a tiling, of {}",
                    plural(tiling.trominoes(), "tromino")
                );
                Report::new(Verdict::Illegal, reason).on_line(line)
            }
        },
        (Rows::Complete(count), None) => match checker.finish() {
            Err(fault) => rejection(&fault, kept),
            Ok(trominoes) => {
                let tiled = Report::new(
                    Verdict::Optimal,
                    format!("a tiling by {}", plural(trominoes, "L-tromino")),
                );
                let miscounted = count.and_then(|count| count.against(trominoes, "tromino"));
                miscounted
                    .unwrap_or(tiled.with("count", trominoes.to_string()))
                    .showing(evidence(kept, &[]))
            }
        },
    })
}

fn rejection(fault: &Fault, kept: Vec<String>) -> Report {
    let Fault::NotATromino(cells) = fault else {
        return Report::new(Verdict::Malformed, fault);
    };
    let flaw = match cells.len() {
        3 => "its cells lie in one line".to_owned(),
        4.. => "it has more than 3 cells".to_owned(),
        size => format!("it has only {}", plural(size, "cell")),
    };
    Report::new(Verdict::Illegal, format!("{fault}: {flaw}"))
        .with_pieces(&[cells])
        .showing(evidence(kept, cells))
}

fn evidence(rows: Vec<String>, marked: &[puzzles::grid::Cell]) -> Option<Evidence> {
    let cutting = Cutting::from_rows(rows)
        .ok()
        .filter(|cutting| !cutting.rows().is_empty())?;
    Some(Evidence::Plain(cutting, marked.to_vec()))
}
