//! Writes every position of a long solution at the speed of a memory copy.
//!
//! A solution repeats a few runs of moves, and a run changes only its own disks. So as words, its
//! positions are the same text each time, except in the columns of other disks that have moved
//! since; those are mended, and the text is used again. As towers, the text shifts with every
//! larger disk, so there each position is a copy of the last, with two digits changed.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::notation::write_towers;
use super::{Move, Moves, Peg, Run, Towers};
use crate::text::listing::{KEPT_BYTES, RUN_BYTES};
use crate::text::notation::NotationKind;

/// Writes the position of `towers`, and then that after each of the first `limit` of `moves`. Tells
/// `progress` how many moves are done.
pub fn write_positions(
    towers: &Towers,
    moves: Moves,
    limit: u128,
    kind: NotationKind,
    out: &mut impl Write,
    progress: impl FnMut(u128),
) -> io::Result<()> {
    write_towers(towers, kind, out)?;
    if kind == NotationKind::Words {
        write_runs(Words::new(towers), moves, limit, out, progress)
    } else {
        write_runs(PegRows::new(towers), moves, limit, out, progress)
    }
}

/// A position as text, which follows the moves.
trait PositionText {
    /// What it remembers about a run.
    type Known;

    /// About how long one position is.
    fn bytes(&self) -> usize;
    /// What to remember about a run that starts from this position. It takes up about as much
    /// memory as the run's text, at most.
    fn learn(&self, run: Run) -> Self::Known;
    /// Makes the moves of a run, and writes the position after each.
    fn write(&mut self, run: &mut Self::Known, out: &mut impl Write) -> io::Result<()>;
}

fn write_runs(
    mut text: impl PositionText,
    mut moves: Moves,
    limit: u128,
    out: &mut impl Write,
    mut progress: impl FnMut(u128),
) -> io::Result<()> {
    let longest_run = (RUN_BYTES / text.bytes()) as u128;
    let (mut cache, mut cached_bytes, mut written) = (FxHashMap::default(), 0, 0);
    while written < limit
        && let Some((run, length)) = moves.next_run(longest_run.min(limit - written) as u64)
    {
        if cached_bytes > KEPT_BYTES.max(16 * text.bytes()) {
            cache.clear();
            cached_bytes = 0;
        }
        let known = cache.entry(run).or_insert_with(|| {
            cached_bytes += length as usize * text.bytes();
            text.learn(run)
        });
        text.write(known, out)?;
        written += u128::from(length);
        progress(written);
    }
    Ok(())
}

/// A position as one word and a line break.
struct Words(Vec<u8>);

/// The lines of a run, as it was last written, and the line before them.
struct RunText {
    before: Vec<u8>,
    text: Vec<u8>,
}

impl Words {
    fn new(towers: &Towers) -> Self {
        Self(format!("{}\n", towers.position()).into_bytes())
    }
}

impl PositionText for Words {
    type Known = RunText;

    fn bytes(&self) -> usize {
        self.0.len()
    }

    fn learn(&self, run: Run) -> RunText {
        let (mut line, mut text) = (self.0.clone(), Vec::new());
        for step in run {
            line[step.disk - 1] = step.to.letter() as u8;
            text.extend_from_slice(&line);
        }
        let before = self.0.clone();
        RunText { before, text }
    }

    fn write(&mut self, lines: &mut RunText, out: &mut impl Write) -> io::Result<()> {
        /// Long lines differ in few places, and whole chunks are compared much faster.
        const CHUNK: usize = 64;
        let width = self.0.len();
        let chunks = self.0.chunks(CHUNK).zip(lines.before.chunks_mut(CHUNK));
        for (index, (now, before)) in chunks.enumerate().filter(|(_, (a, b))| a != b) {
            for offset in (0..now.len()).filter(|&offset| now[offset] != before[offset]) {
                for line in lines.text.chunks_exact_mut(width) {
                    line[index * CHUNK + offset] = now[offset];
                }
            }
            before.copy_from_slice(now);
        }
        self.0
            .copy_from_slice(&lines.text[lines.text.len() - width..]);
        out.write_all(&lines.text)
    }
}

/// A position as an empty line and one row per peg. Each number ends with a space or a line break.
struct PegRows {
    text: Vec<u8>,
    /// For each peg, where in `text` the number above its top disk starts.
    tops: Vec<usize>,
    /// The positions of one run, so that they are written at once.
    buffer: Vec<u8>,
}

impl PegRows {
    fn new(towers: &Towers) -> Self {
        let mut text = vec![b'\n'];
        write_towers(towers, NotationKind::Towers, &mut text).expect("memory takes any text");
        let mut row_starts = memchr::memchr_iter(b'\n', &text);
        let top = |(_, stack): (Peg, &[usize])| {
            let disks: usize = stack.iter().map(|&disk| digits(disk) + 1).sum();
            row_starts.next().unwrap_or_default() + 1 + disks
        };
        Self {
            tops: towers.stacks().map(top).collect(),
            text,
            buffer: Vec::new(),
        }
    }

    /// A disk with several digits takes more room than the zero that it leaves or replaces.
    #[cold]
    fn move_wide_disk(&mut self, Move { disk, from, to }: Move) {
        let (from, to, width) = (from.index(), to.index(), digits(disk));
        self.tops[from] -= width + 1;
        self.text
            .splice(self.tops[from]..self.tops[from] + width, *b"0");
        self.tops[from + 1..]
            .iter_mut()
            .for_each(|top| *top -= width - 1);
        self.text
            .splice(self.tops[to]..=self.tops[to], disk.to_string().bytes());
        self.tops[to] += width + 1;
        self.tops[to + 1..]
            .iter_mut()
            .for_each(|top| *top += width - 1);
    }
}

fn digits(disk: usize) -> usize {
    disk.ilog10() as usize + 1
}

impl PositionText for PegRows {
    type Known = Vec<Move>;

    fn bytes(&self) -> usize {
        self.text.len()
    }

    fn learn(&self, run: Run) -> Vec<Move> {
        run.into_iter().collect()
    }

    fn write(&mut self, moves: &mut Vec<Move>, out: &mut impl Write) -> io::Result<()> {
        self.buffer.clear();
        for &step in moves.iter() {
            if step.disk < 10 {
                let (from, to) = (step.from.index(), step.to.index());
                self.tops[from] -= 2;
                self.text[self.tops[from]] = b'0';
                self.text[self.tops[to]] = b'0' + step.disk as u8;
                self.tops[to] += 2;
            } else {
                self.move_wide_disk(step);
            }
            self.buffer.extend_from_slice(&self.text);
        }
        out.write_all(&self.buffer)
    }
}
