//! Reads the rest of a long answer, in the shape that its first entries had.

use super::entries::{Content, Entry, EntryReader};
use super::lane::Lane;
use super::pattern::Pattern;
use super::player::Player;
use super::statement::{Reading, Statement};
use super::{LIST_NAME, layout, shape};
use crate::check::move_game::MoveGame;
use crate::check::{Options, choose};
use crate::text::{Lines, ReadError};

pub struct Stream<'a, G: MoveGame> {
    pub reader: EntryReader<G>,
    pub reading: &'a Reading,
    pub player: &'a mut Player<G>,
    pub labels_are_steps: bool,
    pub options: &'a Options,
    pub lane: Lane,
}

impl<G: MoveGame> Stream<'_, G> {
    /// Reads the lines that follow the head of the text, up to the first fault.
    pub fn read_tail(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        while self.player.replay.fault.is_none() {
            let moves = self.player.replay.moves;
            if self.options.tuning.has_fast_lane && self.player.is_steady() {
                let stretch = self.lane.play_lines(
                    lines.buffered(),
                    &mut self.player.replay,
                    self.player.label,
                );
                lines.consume(stretch.bytes, stretch.moves);
                if stretch.moves > 0 {
                    self.player.catch_up(lines.number(), stretch.label);
                    lines.mark_useful();
                }
            }
            let Some(line) = lines.next_line()? else {
                break;
            };
            if choose::has_marker(line.text, LIST_NAME) {
                self.player
                    .replay
                    .reject(line.number, line.text, choose::TOO_LATE);
            }
            self.read_line(line.number, line.untrimmed, 0);
            if self.player.replay.moves > moves {
                lines.mark_useful();
            }
        }
        Ok(())
    }

    /// Reads a line, except its first `done` pieces.
    pub fn read_line(&mut self, number: u64, line: &str, done: usize) {
        let mut entries = Vec::new();
        if done == 0
            && (self.try_lane(number, line)
                || self.reader.read_positions(number, line, &mut entries))
        {
            return self.play(&mut entries, None);
        }
        for piece in layout::pieces(line, &self.reader.lexicon).skip(done) {
            if self.player.replay.fault.is_some() {
                return;
            }
            if !self.try_lane(number, piece) {
                self.reader.read_piece(number, piece, &mut entries);
                self.play(&mut entries, Some(piece));
            }
        }
    }

    pub fn finish(mut self, line: u64) {
        let mut entries = Vec::from_iter(self.reader.finish(line));
        self.play(&mut entries, None);
    }

    #[inline]
    fn try_lane(&mut self, number: u64, piece: &str) -> bool {
        if !self.options.tuning.has_fast_lane || !self.player.is_steady() {
            return false;
        }
        let stretch =
            self.lane
                .play_piece(piece.as_bytes(), &mut self.player.replay, self.player.label);
        if stretch.moves > 0 {
            self.player.catch_up(number, stretch.label);
        }
        stretch.moves > 0
    }

    /// Plays and removes the entries. If they are one move, the lane learns its text, `piece`.
    fn play(&mut self, entries: &mut Vec<Entry<G>>, piece: Option<&str>) {
        let is_alone = entries.len() == 1 && self.reader.run.is_none_or(|run| run.per_move == 1);
        for mut entry in entries.drain(..) {
            let Content::Record(record) = &mut entry.content else {
                super::feed(self.player, &entry, Statement::Nothing);
                continue;
            };
            shape::apply_labels(record, self.labels_are_steps);
            let game = &self.player.replay.game;
            let statement = self.reading.statement(record, game, &self.reader.lexicon);
            if let (
                Statement::Move {
                    written,
                    is_sure: true,
                    ..
                },
                Some(piece),
                true,
            ) = (statement, piece, is_alone && self.player.is_steady())
            {
                let naming = &self.reading.naming;
                let pattern = match (&self.options.template, self.reading.columns(record)) {
                    (Some(template), _) => {
                        Some(Pattern::of_template(template)).filter(|_| naming.has_plain_numbers())
                    }
                    (None, columns) => columns.and_then(|columns| {
                        Pattern::of_record(
                            piece,
                            record,
                            columns,
                            written,
                            naming,
                            naming.has_plain_letters(game),
                        )
                    }),
                };
                pattern
                    .into_iter()
                    .for_each(|pattern| self.lane.add(pattern));
            }
            self.player.record(entry.line, record, statement);
        }
    }
}
