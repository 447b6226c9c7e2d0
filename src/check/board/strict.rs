//! Reads a board as a judge does: the count or `-1`, and then one token for each row.

use super::{BoardPuzzle, Claims};
use crate::check::Fault;
use crate::check::fault::StatedCount;
use crate::grid::NO_CELL;
use crate::text::number::is_digits;
use crate::text::{Lines, ReadError, Tokens, plural};

pub struct StrictRows<'a, 'b, P> {
    puzzle: &'a P,
    tokens: Tokens<'a, 'b>,
    rows: u64,
    pub claims: Claims,
}

impl<'a, 'b, P: BoardPuzzle> StrictRows<'a, 'b, P> {
    pub fn new(puzzle: &'a P, lines: &'a mut Lines<'b>) -> Self {
        Self {
            puzzle,
            tokens: Tokens::new(lines),
            rows: 0,
            claims: Claims::default(),
        }
    }

    /// The next row. At the end, or at a fault, there is none.
    pub fn next_row(&mut self) -> Result<Option<String>, ReadError> {
        let (claims, height) = (&mut self.claims, self.puzzle.height());
        while claims.fault.is_none() {
            let is_complete = self.rows == height || claims.impossible.is_some();
            let Some(token) = self.tokens.next_token()? else {
                let problem = format!(
                    "the output ends after {} of {height}",
                    plural(self.rows, "row")
                );
                claims.fault = (!is_complete).then(|| Fault::unreadable(None, problem));
                break;
            };
            let width = self.puzzle.width(self.rows);
            let problem = match token.text {
                _ if is_complete => "comes after the end of the answer".to_owned(),
                "-1" if claims.counts.is_empty() => {
                    claims.impossible = Some(token.line);
                    continue;
                }
                digits if claims.counts.is_empty() && is_digits(digits) => {
                    claims.counts.push(StatedCount::new(digits, token.line));
                    continue;
                }
                _ if claims.counts.is_empty() => "should be the number of pieces".to_owned(),
                row if row.len() as u64 == width && is_plain_row(row) => {
                    self.rows += 1;
                    return Ok(Some(row.to_owned()));
                }
                _ => format!(
                    "should be row {} of the board, with {}",
                    self.rows + 1,
                    plural(width, "lower-case letter")
                ),
            };
            claims.fault = Some(Fault::at(token.line, token.text, problem));
        }
        Ok(None)
    }
}

/// Whether a row is written as the solver writes it.
pub fn is_plain_row(row: &str) -> bool {
    row.bytes().fold(true, |is_plain, byte| {
        is_plain & (byte.is_ascii_lowercase() | (byte == NO_CELL))
    })
}
