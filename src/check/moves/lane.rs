//! The fast lane: legal moves that match a known pattern are played straight from the input's bytes.
//! Any other text is left for the careful readers.

use super::pattern::{Found, Pattern};
use crate::check::move_game::{MoveGame, Written};
use crate::check::replay::Replay;

/// Enough for every pair of a few named pegs, and for columns whose padding changes.
const MAX_PATTERNS: usize = 32;

#[derive(Default)]
pub struct Lane {
    patterns: Vec<Pattern>,
}

/// How far the lane got.
pub struct Stretch {
    pub bytes: usize,
    pub moves: u64,
    /// The number of the last step, if the moves have numbers.
    pub label: Option<u64>,
}

impl Lane {
    pub fn add(&mut self, pattern: Pattern) {
        // A line that a read cuts in two teaches its pattern again.
        self.patterns.retain(|known| *known != pattern);
        self.patterns.truncate(MAX_PATTERNS - 1);
        self.patterns.insert(0, pattern);
    }

    /// Plays whole lines from the start of `text`. Their numbers, if any, must go on from `label`.
    pub fn play_lines<G: MoveGame>(
        &self,
        text: &[u8],
        replay: &mut Replay<G>,
        label: Option<u64>,
    ) -> Stretch {
        if label.is_none()
            && self.patterns.first().is_some_and(Pattern::is_plain_pair)
            && text.get(3) == Some(&b'\n')
        {
            // Walking the pattern for these four bytes would take longer than the move.
            let pair = |text: &[u8]| match *text {
                [from @ b'1'..=b'9', b' ', to @ b'1'..=b'9', b'\n', ..] => {
                    let [from, to] = [from, to].map(|digit| Some((digit - b'1').into()));
                    Some((
                        Found {
                            written: Written {
                                piece: None,
                                from,
                                to,
                            },
                            step: None,
                        },
                        4,
                    ))
                }
                _ => None,
            };
            return play(text, replay, label, pair);
        }
        if let [only] = &self.patterns[..] {
            return play(
                text,
                replay,
                label,
                #[inline(always)]
                |text| line(only, text),
            );
        }
        play(text, replay, label, |text| {
            self.patterns.iter().find_map(|pattern| line(pattern, text))
        })
    }

    /// Plays `piece`, if the whole of it is one move.
    pub fn play_piece<G: MoveGame>(
        &self,
        piece: &[u8],
        replay: &mut Replay<G>,
        label: Option<u64>,
    ) -> Stretch {
        play(piece, replay, label, |text| {
            let whole = self.patterns.iter().find_map(|pattern| {
                pattern
                    .read(text)
                    .filter(|(_, rest)| rest.is_empty() && !text.is_empty())
            });
            whole.map(|(found, _)| (found, text.len()))
        })
    }
}

/// The move on the first line of `text`, and the length of that line.
#[inline(always)]
fn line(pattern: &Pattern, text: &[u8]) -> Option<(Found, usize)> {
    match pattern.read(text)? {
        (found, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => {
            Some((found, text.len() - rest.len()))
        }
        _ => None,
    }
}

#[inline(always)]
fn play<G: MoveGame>(
    text: &[u8],
    replay: &mut Replay<G>,
    label: Option<u64>,
    read: impl Fn(&[u8]) -> Option<(Found, usize)>,
) -> Stretch {
    let mut stretch = Stretch {
        bytes: 0,
        moves: 0,
        label,
    };
    while let Some((found, length)) = read(&text[stretch.bytes..])
        && found.step == stretch.label.map(|label| label.wrapping_add(1))
        && replay.try_move(replay.game.complete(found.written)).is_ok()
    {
        stretch = Stretch {
            bytes: stretch.bytes + length,
            moves: stretch.moves + 1,
            label: found.step,
        };
    }
    stretch
}
