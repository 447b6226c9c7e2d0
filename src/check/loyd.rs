//! Judges a cutting of Loyd's chessboard.

use puzzles::Count;
use puzzles::grid::Cutting;
use puzzles::loyd::{Board, Fault};

use super::report::{Evidence, Report, Verdict};
use super::rows::{self, Rows};
use super::{Optima, Strictness};
use crate::text::lines::{Lines, ReadError};
use crate::text::plural;

pub fn judge(
    board: Board,
    lines: &mut Lines,
    strictness: Strictness,
    optima: &mut Optima,
) -> Result<Report, ReadError> {
    let mut kept = Vec::new();
    let shape = (board.height() as u64, |_| board.width() as u64);
    let ending = rows::read(lines, strictness, shape, |row| {
        kept.push(row.to_owned());
        None
    })?;
    let count = match ending {
        Rows::Complete(count) => count,
        Rows::Rejected(report) => return Ok(report),
        Rows::Impossible(line) => {
            return Ok(Report::new(
                Verdict::Illegal,
                "the answer is -1, but every board has a cutting",
            )
            .on_line(line));
        }
    };
    let cutting = Cutting::from_rows(kept).expect("rows are read as lower-case letters");
    let (report, marked) = match board.verify(&cutting) {
        Ok(pieces) => {
            let miscounted = count.and_then(|count| count.against(pieces as u128, "piece"));
            let graded = || {
                let (best, pieces) = (optima.loyd(board, pieces), Count::from(pieces as u64));
                Report::graded(&pieces, "piece", &best, best.count.checked_sub(&pieces))
            };
            (miscounted.unwrap_or_else(graded), Vec::new())
        }
        Err(Fault::EqualPieces { first, second }) => {
            let size = plural(first.len(), "cell");
            let reason = format!(
                "the pieces of {size} at {} and at {} are the same",
                first[0], second[0]
            );
            (
                Report::new(Verdict::Illegal, reason).with_pieces(&[&first, &second]),
                [first, second].concat(),
            )
        }
        Err(fault) => (Report::new(Verdict::Malformed, fault), Vec::new()),
    };
    let evidence = if board.rules().plain {
        Evidence::Plain
    } else {
        Evidence::Chequered
    };
    Ok(report.showing(Some(evidence(cutting, marked))))
}
