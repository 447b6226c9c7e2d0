//! Reads the positions that an answer shows.

use super::{Peg, Position};
use crate::text::words;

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
