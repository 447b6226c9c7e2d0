//! Invents a way to write moves: words, the order of the fields, names, numbering, and what surrounds them.

use crate::Random;
use crate::naive::{Case, Size, Step};

const SYLLABLES: [&[&str]; 4] = [
    &[
        "ka", "lom", "ri", "tuv", "ez", "ba", "shi", "ox", "pe", "dra",
    ],
    &["ко", "лим", "да", "вер", "шу", "эт", "ны"],
    &["移", "盘", "柱", "从", "到", "把"],
    &["κα", "λο", "μι", "ρέ", "τυ"],
];

pub struct Wording {
    pub shows_piece: bool,
    /// With `{n}` for the step, `{p}` for the piece, `{f}` for from and `{t}` for to.
    line: String,
    separator: &'static str,
    places: Option<[&'static str; 3]>,
    first_place: usize,
}

fn word(script: &[&str], random: &mut Random) -> String {
    (0..2 + random.below(2))
        .map(|_| random.pick(script))
        .collect()
}

impl Wording {
    pub fn new(case: &Case, random: &mut Random) -> Self {
        let is_hanoi = matches!(case.size, Size::Disks(_));
        let script = random.pick(&SYLLABLES);
        let words = |random: &mut Random, most: usize| {
            (0..random.below(most + 1))
                .map(|_| word(script, random) + " ")
                .collect::<String>()
        };
        let (is_worded, shows_piece) = (!random.one_in(4), random.one_in(2));
        let most = if is_worded { 2 } else { 0 };
        let pair = match random.below(6) {
            0 => format!(
                "from {}{{f}} {}to {{t}}",
                words(random, most / 2),
                words(random, most / 2)
            ),
            1 => "to {t} from {f}".to_owned(),
            2 => format!(
                "{{f}}{}{{t}}",
                random.pick(&["->", " -> ", " → ", " ==> ", "-", " >> "])
            ),
            _ => format!(
                "{{f}}{}{}{{t}}",
                random.pick(&[" ", ", "]),
                words(random, most)
            ),
        };
        let piece = format!(
            "{}{{p}}",
            if is_hanoi && is_worded && random.one_in(2) {
                "disk ".to_owned()
            } else {
                words(random, most / 2)
            }
        );
        let body = match shows_piece {
            false => pair,
            true if is_worded && random.one_in(4) => format!("{pair} ({piece})"),
            true => format!("{piece} {}{pair}", words(random, most)),
        };
        let label = random.pick(&[
            "",
            "",
            "",
            "{n}. ",
            "{n}) ",
            "Step {n}: ",
            "- ",
            "[{n}] ",
            "{n}: ",
            "  ",
        ]);
        let line = format!(
            "{label}{}{body}{}",
            words(random, most),
            random.pick(&["", "", ".", "!", " ", ";"])
        );
        let names = [
            ["A", "B", "C"],
            ["A", "B", "C"],
            ["a", "b", "c"],
            ["left", "middle", "right"],
            ["src", "aux", "dst"],
            ["T1", "T2", "T3"],
            ["L", "M", "R"],
        ];
        Self {
            shows_piece,
            line,
            separator: random.pick(&["\n", "\n", "\n", "\r\n", "\n\n"]),
            places: (is_hanoi && !random.one_in(3)).then(|| random.pick(&names)),
            first_place: usize::from(!random.one_in(4)),
        }
    }

    pub fn moves(&self, size: Size, moves: &[Step]) -> String {
        let last = if let Size::Frogs(left, right) = size {
            left + right
        } else {
            2
        };
        // Numbers that count from 0 are read so only if a 0 appears.
        let first = if moves.iter().any(|&(_, from, to)| from.min(to) == 0) || last == 2 {
            self.first_place
        } else {
            1
        };
        let place = |index: usize| {
            self.places
                .map_or((index + first).to_string(), |names| names[index].to_owned())
        };
        let line = |(step, &(piece, from, to)): (usize, &Step)| {
            let piece = if matches!(size, Size::Disks(_)) {
                piece.to_string()
            } else {
                ["T", "F"][piece].to_owned()
            };
            self.line
                .replace("{n}", &step.to_string())
                .replace("{p}", &piece)
                .replace("{f}", &place(from))
                .replace("{t}", &place(to))
        };
        (1..)
            .zip(moves)
            .map(line)
            .collect::<Vec<_>>()
            .join(self.separator)
    }

    /// The whole text. Wherever `right` stands in it, that is not the answer.
    pub fn write(&self, case: &Case, right: &[Step], random: &mut Random) -> String {
        let (answer, decoy) = (
            self.moves(case.size, &case.moves),
            self.moves(
                case.size,
                if random.one_in(2) { right } else { &right[1..] },
            ),
        );
        let before = random.pick(&[
            "",
            "",
            "Sure! Here is the solution:\n\n",
            "Let me work through it.\n```\n",
            "The trick is recursion (2^n - 1 moves).\n",
        ]);
        let after = random.pick(&[
            "",
            "\n",
            "\n```\n",
            "\n\nAll done. I hope that helps!",
            "\nThat is a shortest way.",
        ]);
        match random.below(9) {
            0 => format!("<think>\n{decoy}\n</think>\n{before}{answer}{after}"),
            1 => format!("{decoy}\n</think>{before}{answer}{after}"),
            2 => format!("A first try:\n{decoy}\nHmm.\n<answer>{answer}</answer>{after}"),
            3 => format!("<answer>\n{decoy}\n</answer>\nNo, wait.\n<answer>\n{answer}\n</answer>"),
            4 => format!("{decoy}\nLet me check that.\n**Final answer:**\n{answer}{after}"),
            5 => format!("{before}{answer}\n<thinking>Or perhaps\n{decoy}"),
            _ => format!("{before}{answer}{after}"),
        }
    }
}
