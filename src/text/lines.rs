//! Reads lines in bounded memory, whatever the encoding and the line ends.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytes;

const CHUNK: usize = 1 << 16;
const MEGABYTE: usize = 1 << 20;
/// Short lines cost more time than their bytes suggest.
const MAX_USELESS_LINES: usize = 1_000_000;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("cannot read the input: {0}")]
    Io(io::Error),
    #[error(
        "line {0} holds a NUL byte: this is binary data, not text (UTF-16 needs a byte order mark)"
    )]
    Binary(u64),
    #[error("line {line} is longer than the limit of {megabytes} MB")]
    TooLong { line: u64, megabytes: usize },
    #[error(
        "gave up at line {line}, after a million lines or {megabytes} MB with nothing in them to use"
    )]
    Endless { line: u64, megabytes: usize },
}

/// A line without its end, and without the space around it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
}

/// How much a [`Lines`] puts up with, in megabytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub line: usize,
    /// Between two calls of [`Lines::mark_useful`].
    pub useless: usize,
}

pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    limits: Limits,
    buffer: Vec<u8>,
    unread: std::ops::Range<usize>,
    at_end: bool,
    /// The last line ended in CR, so an LF may still belong to it.
    after_cr: bool,
    number: u64,
    useless_bytes: usize,
    useless_lines: usize,
    transcoded: String,
}

impl<'a> Lines<'a> {
    /// Waits for the first bytes, to see if they announce UTF-16.
    pub fn open(mut source: impl Read + 'a, limits: Limits) -> Result<Self, ReadError> {
        // Two bytes are the shortest complete case, so this never holds up an answer.
        let mut head = Vec::new();
        source
            .by_ref()
            .take(2)
            .read_to_end(&mut head)
            .map_err(ReadError::Io)?;
        let is_utf16 = matches!(head[..], [0xff, 0xfe] | [0xfe, 0xff]);
        let whole = Cursor::new(head).chain(source);
        Ok(Self {
            source: if is_utf16 {
                Box::new(DecodeReaderBytes::new(whole))
            } else {
                Box::new(whole)
            },
            limits,
            buffer: vec![0; CHUNK / 16],
            unread: 0..0,
            at_end: false,
            after_cr: false,
            number: 0,
            useless_bytes: 0,
            useless_lines: 0,
            transcoded: String::new(),
        })
    }

    /// The next line, blank or not. After [`ReadError::Binary`], reading goes on past the NUL.
    pub fn next(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        if self.useless_bytes > self.limits.useless * MEGABYTE
            || self.useless_lines > MAX_USELESS_LINES
        {
            return Err(ReadError::Endless {
                line: self.number,
                megabytes: self.limits.useless,
            });
        }
        let Some(length) = self.find_line_end()? else {
            return Ok(None);
        };
        let line = self.unread.start..self.unread.start + length;
        let ending = self.buffered().get(length).copied();
        self.unread.start = self.unread.end.min(line.end + 1);
        self.useless_bytes += length;
        self.useless_lines += 1;
        if ending == Some(0) {
            return Err(ReadError::Binary(self.number + 1));
        }
        self.number += 1;
        self.after_cr = ending == Some(b'\r');
        self.drop_lf_after_cr();

        let bytes = &self.buffer[line];
        let text = match str::from_utf8(bytes) {
            Ok(text) => text,
            Err(_) => {
                // What Notepad and Excel call ANSI.
                self.transcoded = encoding_rs::WINDOWS_1252
                    .decode_without_bom_handling(bytes)
                    .0
                    .into();
                &self.transcoded
            }
        };
        Ok(Some(Line {
            number: self.number,
            text: text.trim_matches(super::is_space),
        }))
    }

    /// The number of the last line read.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Notes that the input is getting somewhere, and so is not endless noise.
    pub fn mark_useful(&mut self) {
        (self.useless_bytes, self.useless_lines) = (0, 0);
    }

    /// Whether [`next`](Self::next) may have to wait for more input.
    pub fn may_wait(&self) -> bool {
        memchr::memchr2(b'\n', b'\r', self.buffered()).is_none()
    }

    /// What has arrived and is not yet read, for callers that know what to expect.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// Passes over whole lines of [`buffered`](Self::buffered).
    pub fn consume(&mut self, bytes: usize, lines: u64) {
        self.unread.start += bytes;
        self.number += lines;
    }

    /// Reads until the buffer holds a whole line, and gives its length.
    fn find_line_end(&mut self) -> Result<Option<usize>, ReadError> {
        let mut searched = 0;
        loop {
            let found = memchr::memchr3(b'\n', b'\r', 0, &self.buffered()[searched..]);
            searched = found.map_or(self.unread.len(), |offset| searched + offset);
            if searched > self.limits.line * MEGABYTE {
                return Err(ReadError::TooLong {
                    line: self.number + 1,
                    megabytes: self.limits.line,
                });
            }
            if found.is_some() || self.at_end {
                return Ok((!self.unread.is_empty()).then_some(searched));
            }
            self.fill().map_err(ReadError::Io)?;
        }
    }

    fn fill(&mut self) -> io::Result<()> {
        let was_full = self.unread.end == self.buffer.len();
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
        }
        if was_full {
            self.buffer
                .resize(self.buffer.len().max(self.unread.end + CHUNK), 0);
        }
        match self.source.read(&mut self.buffer[self.unread.end..]) {
            Ok(0) => self.at_end = true,
            Ok(bytes) => self.unread.end += bytes,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        self.drop_lf_after_cr();
        Ok(())
    }

    fn drop_lf_after_cr(&mut self) {
        if self.after_cr
            && let Some(&next) = self.buffered().first()
        {
            self.unread.start += usize::from(next == b'\n');
            self.after_cr = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, so that every line end is split between two reads.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.by_ref().take(1).read(buffer)
        }
    }

    #[test]
    fn line_ends_survive_being_split_between_reads() {
        let limits = Limits {
            line: 1,
            useless: 1,
        };
        let mut lines = Lines::open(Trickle(b"\xef\xbb\xbfa\r\n\r\nb\rc\n\xa0d"), limits).unwrap();
        let mut texts = Vec::new();
        while let Some(line) = lines.next().unwrap() {
            texts.push(line.text.to_owned());
        }
        assert_eq!(texts, ["a", "", "b", "c", "d"]);
    }
}
