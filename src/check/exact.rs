//! The fast lane: legal moves, written exactly as the solver writes them, are played straight from
//! the input buffer. Any other line is left for the careful readers.

use super::move_game::MoveGame;
use super::replay::Replay;
use crate::text::Lines;
use crate::text::notation::{Notation, NotationKind, Notations};
use crate::text::template::{RawMove, Template};

pub struct ExactLines {
    pub form: NotationKind,
    template: Template,
}

impl ExactLines {
    /// `None` unless the notation has a line for each move.
    pub fn of(notation: &Notation, notations: &Notations) -> Option<Self> {
        let form = notation.kind;
        matches!(
            form,
            NotationKind::Pairs | NotationKind::Triples | NotationKind::Sentence
        )
        .then(|| Self {
            form,
            template: notations.template(notation),
        })
    }

    pub fn play<G: MoveGame>(&self, replay: &mut Replay<G>, lines: &mut Lines) {
        let buffered = lines.buffered();
        let (mut rest, mut played) = (buffered, 0);
        while let Some((step, after)) = self.read(rest)
            && replay.try_move(step).is_ok()
        {
            rest = after;
            played += 1;
        }
        lines.consume(buffered.len() - rest.len(), played);
    }

    #[inline(always)]
    fn read<'a>(&self, text: &'a [u8]) -> Option<(RawMove, &'a [u8])> {
        // The judges' usual line. Walking the template for its four bytes takes longer than the move.
        if let (
            NotationKind::Pairs,
            [from @ b'1'..=b'9', b' ', to @ b'1'..=b'9', b'\n', rest @ ..],
        ) = (self.form, text)
        {
            return Some((
                RawMove {
                    piece: None,
                    from: (from - b'1').into(),
                    to: (to - b'1').into(),
                },
                rest,
            ));
        }
        match self.template.read(text)? {
            (step, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => Some((step, rest)),
            _ => None,
        }
    }
}
