//! `--blank`, and SVG in black and white.

use std::collections::BTreeSet;

use insta::assert_snapshot;

use crate::{answer, assert_refused, command, outcome};

const PUZZLES: [&str; 6] = [
    "hanoi solve 4",
    "hanoi solve 2 --routes cyclic",
    "frogs 3",
    "staircase 9",
    "tromino 8 --hole 2,7",
    "loyd 8",
];

fn colours(svg: &str) -> BTreeSet<&str> {
    let values = svg.split('"').skip(1).step_by(2);
    values.filter(|value| value.starts_with('#')).collect()
}

#[test]
fn blank_puzzles() {
    let puzzles = [
        "hanoi solve 2",
        "frogs 2 1",
        "staircase 3",
        "tromino 3 4 --hole 2,2",
        "loyd 3 --flip",
    ];
    let pictures = puzzles.map(|puzzle| answer(&format!("{puzzle} --blank --pretty"), ""));
    assert_snapshot!("blank", pictures.join("\n"));
    assert_eq!(answer("staircase 3 --blank", ""), pictures[2]);
}

#[test]
fn a_worksheet_does_not_tell_the_answer() {
    for puzzle in PUZZLES {
        let count = answer(&format!("{puzzle} --count"), "");
        let svg = answer(&format!("{puzzle} --blank --format svg"), "");
        let between_tags = svg.split(['<', '>']).step_by(2).collect::<String>();
        for text in [between_tags, answer(&format!("{puzzle} --blank"), "")] {
            let mut numbers = text.split(|letter: char| !letter.is_ascii_digit());
            assert!(numbers.all(|number| number != count.trim()), "{text}");
        }
    }
    // Nor whether there is one.
    let caption = |puzzle: &str| {
        let picture = answer(&format!("{puzzle} --blank"), "");
        picture
            .lines()
            .next()
            .unwrap()
            .replace(char::is_numeric, "")
    };
    assert_eq!(caption("staircase 5"), caption("staircase 6"));
    assert_eq!(
        caption("tromino 5 --hole 1,2"),
        caption("tromino 5 --hole 1,1")
    );
    assert!(answer("staircase 5 --blank --format svg", "").contains("5 rows"));
}

#[test]
fn a_worksheet_takes_no_search() {
    let start = "ABCD".repeat(7);
    assert!(answer(&format!("hanoi solve {start} A --pegs 4 --blank"), "").contains("Goal"));
}

#[test]
fn blank_refuses_what_has_no_picture() {
    for puzzle in PUZZLES {
        assert_refused(&format!("{puzzle} --blank --json"), "", "use pretty or svg");
        assert_refused(
            &format!("{puzzle} --blank --format raw"),
            "",
            "use pretty or svg",
        );
        assert_refused(
            &format!("{puzzle} --blank --count"),
            "",
            "cannot be used with",
        );
        assert_refused(
            &format!("{puzzle} --blank --explain"),
            "",
            "cannot be used with",
        );
    }
    assert_refused("frogs 1000000000000000000 --blank", "", "shown for up to");
    for huge in [
        "frogs 1000000",
        "staircase 1000000000000000000",
        "tromino 4096",
    ] {
        assert_refused(&format!("{huge} --blank"), "", "the picture needs");
        assert_refused(&format!("{huge} --blank --format svg"), "", "the limit is");
    }
}

#[test]
fn only_an_explicit_never_takes_the_colours_from_an_svg() {
    for puzzle in PUZZLES {
        for blank in ["", "--blank"] {
            let arguments = format!("{puzzle} {blank} --format svg");
            let plain = answer(&format!("{arguments} --color never"), "");
            assert_eq!(
                Vec::from_iter(colours(&plain)),
                ["#000", "#fff"],
                "{arguments}"
            );
            assert!(!plain.contains("opacity"), "{arguments}");
            let coloured = outcome(command(&arguments).env("NO_COLOR", "1")).stdout;
            assert!(colours(&coloured).len() > 3, "{arguments}");
        }
    }
}
