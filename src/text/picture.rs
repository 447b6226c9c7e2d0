//! The notations that show positions instead of moves.

use std::io::{self, Write};

use puzzles::frogs::{Row, Side};
use puzzles::hanoi::{Peg, Position, Towers};

use super::notation::{Form, side_of};
use super::{is_space, words};

/// The most frogs a side for which a row is written out.
pub const MAX_FROGS_IN_A_WORD: u64 = 1_000_000;

/// Writes a Hanoi position as one word, or as one line a peg.
pub fn write_towers(towers: &Towers, form: Form, out: &mut impl Write) -> io::Result<()> {
    if form == Form::Words {
        return writeln!(out, "{}", towers.position());
    }
    let disks = towers.disks();
    for (_, stack) in towers.stacks() {
        for level in 0..disks {
            let size = stack.get(level).copied().unwrap_or(0);
            out.write_all(if level == 0 { b"" } else { b" " })?;
            out.write_all(itoa::Buffer::new().format(size).as_bytes())?;
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}

/// Reads a word in one case, all of whose letters name one of `pegs` pegs.
pub fn read_position(word: &str, pegs: usize) -> Option<Position> {
    let in_one_case = !word.contains(char::is_lowercase) || !word.contains(char::is_uppercase);
    let position: Position = word
        .parse()
        .ok()
        .filter(|_| in_one_case && !word.is_empty())?;
    position
        .pegs()
        .iter()
        .all(|peg| peg.index() < pegs)
        .then_some(position)
}

/// Reads one peg's line of disk sizes.
pub fn read_stack(line: &str) -> Option<Vec<usize>> {
    let sizes: Vec<usize> = words(line)
        .map(|size| size.parse().ok())
        .collect::<Option<_>>()?;
    (!sizes.is_empty()).then_some(sizes)
}

/// Why some lines of disk sizes show no position.
pub enum StackFault {
    NotEachDiskOnce,
    /// The first disk stands on the second, which is smaller, or 0 for nothing.
    Upon(usize, usize),
}

/// The position that one line of disk sizes a peg shows.
pub fn stacks_to_position(stacks: &[Vec<usize>], disks: usize) -> Result<Position, StackFault> {
    let mut pegs = vec![None; disks];
    for (index, stack) in stacks.iter().enumerate() {
        for &size in stack.iter().filter(|&&size| size > 0) {
            let free = pegs.get_mut(size - 1).filter(|peg| peg.is_none());
            *free.ok_or(StackFault::NotEachDiskOnce)? = Peg::from_index(index);
        }
    }
    let pegs: Vec<Peg> = pegs
        .into_iter()
        .collect::<Option<_>>()
        .ok_or(StackFault::NotEachDiskOnce)?;
    match stacks
        .iter()
        .flat_map(|stack| stack.windows(2))
        .find(|pair| pair[1] > pair[0])
    {
        Some(pair) => Err(StackFault::Upon(pair[1], pair[0])),
        None => Ok(pegs.into()),
    }
}

/// Writes a row of frogs as one word.
pub fn write_row(row: &Row, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{row}")
}

/// Reads a row such as `TT_FF`, `R R _ B B` or `['R', '_', 'B']`.
pub fn read_row(line: &str) -> Option<Vec<Option<Side>>> {
    let is_padding = |c: char| is_space(c) || "[],'\"".contains(c);
    let cell = |letter| {
        if letter == '_' {
            Some(None)
        } else {
            side_of(letter).map(Some)
        }
    };
    let cells: Vec<_> = line
        .chars()
        .filter(|&c| !is_padding(c))
        .map(cell)
        .collect::<Option<_>>()?;
    cells
        .iter()
        .any(|cell| cell.is_none() || cells.len() > 1)
        .then_some(cells)
}
