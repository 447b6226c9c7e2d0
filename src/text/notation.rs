//! The notations of the two puzzles that are solved by moves.

use puzzles::frogs::{self, Side};
use puzzles::hanoi::{self, Peg};

use super::phrase::Atom;
use super::template::Field::{Letter, Number, Step};

use super::template::{Field, RawMove, Slot, Template};

/// What a notation looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A line a move: from and to.
    Pairs,
    /// A line a move: the piece, from and to.
    Triples,
    /// A line a move, in words.
    Sentence,
    /// `moves = [[…], […]]`.
    List,
    /// A word for each position.
    Words,
    /// A line a peg for each position.
    Towers,
}

pub const LIST_OPENING: &str = "moves = [";
pub const LIST_SEPARATOR: &str = ", ";

#[derive(Clone, Copy, Debug)]
pub struct Notation {
    pub name: &'static str,
    pub help: &'static str,
    pub form: Form,
    /// One move; empty where the form shows positions.
    pattern: &'static str,
}

impl Notation {
    const fn new(
        name: &'static str,
        form: Form,
        pattern: &'static str,
        help: &'static str,
    ) -> Self {
        Self {
            name,
            help,
            form,
            pattern,
        }
    }

    pub fn has_count_line(&self) -> bool {
        self.form == Form::Pairs
    }
}

/// Everything about writing and reading one puzzle's moves.
pub struct Dialect {
    /// The default comes first.
    pub notations: &'static [Notation],
    /// What `--template` may use.
    pub placeholders: &'static [(&'static str, Field)],
    /// What only the notations use.
    own_placeholders: &'static [(&'static str, Field)],
    json_pattern: &'static str,
    /// Reads a disk or a frog.
    pub piece: fn(Atom) -> Option<u64>,
    /// Reads a peg or a cell that is given as a letter.
    pub lettered_place: fn(char) -> Option<u64>,
}

impl Dialect {
    pub fn notation(&self, form: Form) -> Option<&'static Notation> {
        self.notations.iter().find(|notation| notation.form == form)
    }

    /// One move, without a line break or a separator.
    pub fn template(&self, notation: &Notation) -> Template {
        self.built_in(notation.pattern)
    }

    pub fn json_template(&self) -> Template {
        self.built_in(self.json_pattern)
    }

    fn built_in(&self, pattern: &str) -> Template {
        Template::parse(
            pattern,
            &[self.placeholders, self.own_placeholders].concat(),
        )
        .expect("a built-in pattern uses known placeholders")
    }
}

const PEG_LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub const HANOI_STATES: Notation =
    Notation::new("states", Form::Words, "", "each position, as `BCA`");
pub const HANOI_TOWERS: Notation = Notation::new(
    "towers",
    Form::Towers,
    "",
    "each position, as one row of disk sizes a peg",
);

pub const HANOI: Dialect = Dialect {
    notations: &[
        Notation::new("pegs", Form::Pairs, "{from} {to}", "the count, then `1 3`"),
        Notation::new(
            "disks",
            Form::Triples,
            "{disk} {from} {to}",
            "`1 1 3`: disk, from, to",
        ),
        Notation::new(
            "sentence",
            Form::Sentence,
            "Move disk {disk} from Peg {from} to Peg {to}",
            "`Move disk 1 from Peg 1 to Peg 3`",
        ),
        Notation::new(
            "list",
            Form::List,
            "[{disk}, {from0}, {to0}]",
            "`moves = [[1, 0, 2], ...]`, pegs from 0",
        ),
        HANOI_STATES,
        HANOI_TOWERS,
    ],
    placeholders: &[
        ("{step}", Step),
        ("{disk}", Number(Slot::Piece, 0)),
        ("{from}", Number(Slot::From, 1)),
        ("{to}", Number(Slot::To, 1)),
        ("{from0}", Number(Slot::From, 0)),
        ("{to0}", Number(Slot::To, 0)),
        ("{from_letter}", Letter(Slot::From, PEG_LETTERS)),
        ("{to_letter}", Letter(Slot::To, PEG_LETTERS)),
    ],
    own_placeholders: &[],
    json_pattern: r#"{{"disk":{disk},"from":"{from_letter}","to":"{to_letter}"}}"#,
    piece: |atom| match atom {
        Atom::Number(size) => Some(size),
        Atom::Letter(_) => None,
    },
    lettered_place: |letter| Peg::from_letter(letter).map(|peg| peg.index() as u64),
};

pub const FROGS: Dialect = Dialect {
    notations: &[
        Notation::new(
            "cells",
            Form::Pairs,
            "{from} {to}",
            "the count, then `1 2`: from and to, cells from 1",
        ),
        Notation::new("boards", Form::Words, "", "each position, as `T_F`"),
        Notation::new(
            "list",
            Form::List,
            "['{colour}', {from0}, {to0}]",
            "`moves = [['R', 0, 1], ...]`, cells from 0",
        ),
    ],
    placeholders: &[
        ("{step}", Step),
        ("{frog}", Letter(Slot::Piece, b"TF")),
        ("{from}", Number(Slot::From, 1)),
        ("{to}", Number(Slot::To, 1)),
        ("{from0}", Number(Slot::From, 0)),
        ("{to0}", Number(Slot::To, 0)),
    ],
    own_placeholders: &[("{colour}", Letter(Slot::Piece, b"RB"))],
    json_pattern: r#"{{"frog":"{frog}","from":"{from}","to":"{to}"}}"#,
    piece: |atom| match atom {
        Atom::Letter(letter) => side_of(letter).map(|side| side as u64),
        Atom::Number(_) => None,
    },
    lettered_place: |_| None,
};

/// Toads and frogs, or red and blue checkers.
pub fn side_of(letter: char) -> Option<Side> {
    match letter.to_ascii_uppercase() {
        'T' | 'R' => Some(Side::Left),
        'F' | 'B' => Some(Side::Right),
        _ => None,
    }
}

impl From<hanoi::Move> for RawMove {
    fn from(step: hanoi::Move) -> Self {
        Self {
            piece: Some(step.disk as u64),
            from: step.from.index() as u64,
            to: step.to.index() as u64,
        }
    }
}

impl From<frogs::Move> for RawMove {
    fn from(step: frogs::Move) -> Self {
        Self {
            piece: Some(step.frog as u64),
            from: step.from,
            to: step.to,
        }
    }
}
