//! Finds the rows of a board among the lines of an answer, and what the other lines claim.

use super::BoardPuzzle;
use super::cells::{self, Label, Style};
use crate::check::fault::StatedCount;
use crate::check::{Fault, count, denial};
use crate::grid::Cell;
use crate::text::number::is_digits;
use crate::text::{is_space, plural};

const MAX_LINES_BEFORE_BOARD: usize = 1 << 20;
/// So many rows that fit are the start of the board, and no prose.
const CONVINCING_ROWS: usize = 4;

/// The cells of `text`, if it can be this row. A row may leave out the holes at its end, or be padded to
/// the longest. A dash before it is a cell if that fits, and otherwise a bullet.
fn as_row(puzzle: &impl BoardPuzzle, text: &str, row: u64) -> Option<(Vec<Label>, Style)> {
    let (width, longest) = (puzzle.width(row), puzzle.longest_row());
    let ends_at_last_cell = |length: usize| {
        length > 0
            && (length..width as usize).all(|column| {
                !puzzle.has_cell(Cell {
                    row: row as usize,
                    column,
                })
            })
    };
    let exact = |text| cells::cells(text, width, |length| length as u64 == width);
    exact(text)
        .or_else(|| exact(text.strip_prefix("- ")?))
        .or_else(|| {
            let (labels, style) = cells::cells(text, longest, |length| {
                length as u64 == longest || (length as u64) < width && ends_at_last_cell(length)
            })?;
            let padding = labels.get(width as usize..).unwrap_or_default();
            padding
                .iter()
                .all(|&label| label == padding[0] && !matches!(label, Label::Symbol('a'..='z')))
                .then_some((labels, style))
        })
}

/// The numbered rows and other lines of a text.
pub fn lines<'a, P: BoardPuzzle>(
    puzzle: &P,
    text: &'a str,
    first: u64,
) -> impl Iterator<Item = (u64, &'a str)> + use<'a, P> {
    let longest = puzzle.longest_row();
    let first_width = puzzle.width(0);
    let mut rows = joined_lines(text, first)
        .flat_map(move |(number, line)| cells::rows(line, longest).map(move |row| (number, row)))
        .peekable();
    // Under a line that numbers the columns, each row starts with its own number.
    let mut row_number = None;
    std::iter::from_fn(move || {
        let (mut number, mut row) = rows.next()?;
        if let Some(first) = cells::column_numbers(row, longest)
            && let Some(next) =
                rows.next_if(|(_, next)| cells::without_number(next, first, first_width).is_some())
        {
            ((number, row), row_number) = (next, Some(first));
        }
        let rest = row_number.and_then(|own| cells::without_number(row, own, 1));
        row_number = rest.and(row_number).map(|own| own + 1);
        Some((number, rest.unwrap_or(row)))
    })
}

/// The numbered lines, except that a list within a list is one line, however it is indented.
fn joined_lines(text: &str, mut number: u64) -> impl Iterator<Item = (u64, &str)> {
    let (mut rest, mut is_in_list) = (Some(text), false);
    std::iter::from_fn(move || {
        let (text, own_number) = (rest?, number);
        let line_end = |from: usize| text[from..].find('\n').map_or(text.len(), |end| from + end);
        let mut end = line_end(0);
        if is_in_list
            && text[..end].trim() == "["
            && let Some(length) = text[end..].find(['[', ']'])
            && text[end + length..].starts_with(']')
        {
            end = line_end(end + length);
            number += text[..end].matches('\n').count() as u64;
        }
        let line = text[..end].trim_end();
        is_in_list = line.ends_with('[') || line.ends_with("],");
        (rest, number) = (text.get(end + 1..), number + 1);
        Some((own_number, &text[..end]))
    })
}

/// How many lines come before the board, and how many rows then fit, up to a few.
pub fn find_start(puzzle: &impl BoardPuzzle, text: &str) -> Option<(usize, usize)> {
    let enough = CONVINCING_ROWS.min(puzzle.height().try_into().unwrap_or(usize::MAX));
    let all: Vec<&str> = lines(puzzle, text, 1)
        .map(|(_, line)| line)
        .take(MAX_LINES_BEFORE_BOARD)
        .collect();
    let fitting = |start: usize, most: usize| {
        let mut first = None;
        let fits = |&(row, line): &(u64, &&str)| {
            as_row(puzzle, line, row.min(puzzle.height() - 1)).is_some_and(|(_, style)| {
                first.get_or_insert(style).has_digits == style.has_digits
                    || row > 1 && !style.is_spaced
            })
        };
        (0..).zip(&all[start..]).take(most).take_while(fits).count()
    };
    let mut best = None;
    for start in 0..all.len() {
        let rows = fitting(start, enough);
        // A number before a board of numbers, or with no board after it, is the count.
        let is_count = || {
            let height = puzzle.height().min(2000) as usize;
            (is_digits(all[start]) || all[start] == "-1")
                && (rows == 1 && (height > 1 || start == 0)
                    || start + 1 < all.len() && fitting(start + 1, height) == height)
        };
        if rows > best.map_or(0, |(_, rows)| rows) && !is_count() {
            best = Some((start, rows));
            if rows == enough {
                break;
            }
        }
    }
    best
}

pub fn holds_an_answer(puzzle: &impl BoardPuzzle, text: &str) -> bool {
    let is_whole = |(_, rows)| rows as u64 >= puzzle.height().min(2);
    lines(puzzle, text, 1).any(|(_, line)| count::stated(line) == Some("-1"))
        || find_start(puzzle, text).is_some_and(is_whole)
}

/// Takes an answer line by line.
pub struct RowReader<'a, P> {
    puzzle: &'a P,
    /// How many lines are left before the board, if there is one.
    before_board: Option<usize>,
    pub rows: u64,
    pub counts: Vec<StatedCount>,
    /// The line that says `-1`.
    pub impossible: Option<u64>,
    pub skipped_lines: u64,
    first_skipped: Option<u64>,
    last_line: u64,
    /// The line just taken, if it is the last one before the board or the board's last row.
    neighbour: Option<(u64, String)>,
}

impl<'a, P: BoardPuzzle> RowReader<'a, P> {
    pub fn new(puzzle: &'a P, text: &str) -> Self {
        let says_impossible =
            || lines(puzzle, text, 1).any(|(_, line)| count::stated(line) == Some("-1"));
        // Beside `-1`, a few rows only illustrate why there is no tiling.
        let start = find_start(puzzle, text).filter(|&(_, rows)| {
            rows >= CONVINCING_ROWS.min(puzzle.height() as usize) || !says_impossible()
        });
        Self {
            puzzle,
            before_board: start.map(|(start, _)| start),
            rows: 0,
            counts: Vec::new(),
            impossible: None,
            skipped_lines: 0,
            first_skipped: None,
            last_line: 0,
            neighbour: None,
        }
    }

    /// Gives the cells of the line, if it is a row.
    pub fn take(&mut self, number: u64, line: &str) -> Result<Option<Vec<Label>>, Fault> {
        let height = self.puzzle.height();
        let neighbour = self.neighbour.take();
        // The end of a line of code or prose is no row of its own.
        let starts_line = std::mem::replace(&mut self.last_line, number) != number;
        if self.before_board == Some(1) && (starts_line || line.starts_with('['))
            || self.before_board == Some(0) && self.rows + 1 == height
        {
            self.neighbour = Some((number, line.to_owned()));
        }
        if self.before_board == Some(0) && self.rows < height {
            // Numbers before the board may be its size.
            if let Some((number, before)) = neighbour
                && before.contains(|c: char| c.is_alphabetic() || c == '[' || !c.is_ascii())
                && cells::is_stray_row(&before, line)
            {
                return Err(Fault::at(
                    number,
                    &before,
                    "looks like a row, but comes before the board",
                ));
            }
            let (labels, _) = as_row(self.puzzle, line, self.rows).ok_or_else(|| {
                Fault::at(
                    number,
                    line,
                    format_args!(
                        "should be row {} of the board, with {}",
                        self.rows + 1,
                        plural(self.puzzle.width(self.rows), "cell")
                    ),
                )
            })?;
            self.rows += 1;
            return Ok(Some(labels));
        }
        self.before_board = self.before_board.map(|lines| lines.saturating_sub(1));
        let is_further_row = || {
            let lengths = [self.puzzle.longest_row(), self.puzzle.width(height)];
            cells::cells(line, lengths[1], |length| {
                lengths.contains(&(length as u64))
            })
            .is_some_and(|_| !line.trim_matches(is_space).ends_with(['.', '!']) || line.len() < 3)
        };
        match count::stated(line) {
            Some("-1") => self.impossible = self.impossible.or(Some(number)),
            _ if self.rows > 0 && denial::is_denial(line) => {
                return Err(Fault::at(number, line, denial::TAKES_BACK));
            }
            _ if self.rows > 0
                && (is_further_row()
                    || neighbour.is_some_and(|(_, last)| cells::is_stray_row(line, &last)))
                && !(is_digits(line)
                    && self
                        .counts
                        .iter()
                        .any(|count| count.value().to_string() == line)) =>
            {
                return Err(Fault::at(number, line, "comes after the end of the answer"));
            }
            Some(digits) => self.counts.push(StatedCount::new(digits, number)),
            None => {
                self.skipped_lines += 1;
                self.first_skipped.get_or_insert(number);
            }
        }
        Ok(None)
    }

    /// What is wrong with the answer's form, after its last line.
    pub fn fault(&self) -> Option<Fault> {
        let height = self.puzzle.height();
        match self.impossible {
            Some(line) if self.rows > 0 => Some(Fault::unreadable(
                Some(line),
                format_args!("the answer has rows, but line {line} says -1"),
            )),
            None if self.rows < height => {
                let (found, next) = (
                    plural(self.rows, "row"),
                    plural(self.puzzle.width(self.rows), "cell"),
                );
                let prose = self
                    .first_skipped
                    .filter(|_| self.rows == 0)
                    .map(|line| format!(" (from line {line} on, all was read as prose)"));
                Some(Fault::unreadable(
                    None,
                    format_args!(
                        "the answer ends after {found} of {height}: the next should have {next}{}",
                        prose.unwrap_or_default()
                    ),
                ))
            }
            _ => None,
        }
    }
}
