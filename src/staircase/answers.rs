//! How answers are judged.

use super::{Checker, Fault, Staircase};
use crate::check::board::{self, BoardPuzzle};
use crate::check::{self, Checkable, Grade, Optima, Options, Report};
use crate::text::{Lines, ReadError, plural};

impl Checkable for Staircase {
    fn judge_lines(
        &self,
        answer: &mut Lines,
        options: &Options,
        optima: &mut Optima,
    ) -> Result<Report, ReadError> {
        board::judge(self, answer, options, optima)
    }
}

impl BoardPuzzle for Staircase {
    fn height(&self) -> u64 {
        self.rows()
    }

    fn width(&self, row: u64) -> u64 {
        row + 1
    }

    fn grade(
        &self,
        rows: &mut dyn Iterator<Item = String>,
        _: &mut Optima,
    ) -> Result<Grade, check::Fault> {
        let mut checker = Checker::new(*self);
        for row in rows {
            checker.push_row(&row).map_err(explained)?;
        }
        let count = checker.finish().map_err(explained)?.into();
        Ok(Grade {
            count,
            unit: "L-tromino",
            best: None,
        })
    }

    fn grade_impossible(&self, line: u64, _: &mut Optima) -> Result<(), check::Fault> {
        self.tiling().map_or(Ok(()), |tiling| {
            let evidence = format!(
                "there is a tiling, of {}",
                plural(tiling.trominoes(), "tromino")
            );
            Err(check::Fault::NotImpossible { line, evidence })
        })
    }
}

fn explained(fault: Fault) -> check::Fault {
    let Fault::NotATromino(cells) = &fault else {
        return check::Fault::unreadable(None, fault);
    };
    let flaw = match cells.len() {
        3 => "its cells lie in one line".to_owned(),
        4.. => "it has more than 3 cells".to_owned(),
        size => format!("it has only {}", plural(size, "cell")),
    };
    check::Fault::IllegalPieces {
        pieces: vec![cells.clone()],
        rule: format!("{fault}: {flaw}").into(),
    }
}
