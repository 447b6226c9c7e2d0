//! Boards, figures and explanations.

use insta::assert_snapshot;

use crate::{answer, command, outcome, run};

fn at_width(columns: usize, arguments: &str) -> crate::Outcome {
    outcome(command(arguments).env("COLUMNS", columns.to_string()))
}

#[test]
fn boards() {
    assert_snapshot!("hanoi_solve", answer("hanoi solve 2 --pretty", ""));
    assert_snapshot!(
        "hanoi_distance_ascii",
        answer("hanoi distance BCAD --pegs 4 --pretty --ascii", "")
    );
    assert_snapshot!(
        "hanoi_compact",
        at_width(40, "hanoi state 12 --after 1000 --pretty").stdout
    );
    assert_snapshot!("frogs", answer("frogs 2 --pretty", ""));
    assert_snapshot!("staircase", answer("staircase 8 --pretty", ""));
    assert_snapshot!("staircase_svg", answer("staircase 6 --format svg", ""));
    // Through the checker, since the cutting that the solver prints may change.
    assert_snapshot!(
        "loyd",
        answer(
            "check loyd 8 --pretty",
            crate::lines(crate::check::TIMUS_SAMPLE)
        )
    );
}

#[test]
fn faults_are_marked() {
    assert_snapshot!(
        "fault_hanoi",
        run("check hanoi 3 --pretty", "1 3\n1 3\n").stdout
    );
    assert_snapshot!("fault_frogs", run("check frogs 2 --pretty", "1 3\n").stdout);
    assert_snapshot!(
        "fault_staircase",
        run("check staircase 3 --pretty", "a\naa\nbbb\n").stdout
    );
    assert_snapshot!(
        "fault_loyd",
        run("check loyd 3 --pretty --ascii", "aab\nccb\nccc\n").stdout
    );
}

#[test]
fn explanations() {
    assert_snapshot!(
        "explain_tower",
        answer("hanoi distance BCCBABC --explain", "")
    );
    assert_snapshot!(
        "explain_twice",
        answer("hanoi solve BCCAB CAACB --explain", "")
    );
    assert_snapshot!(
        "explain_four_pegs",
        answer("hanoi distance 15 --pegs 4 --explain", "")
    );
    assert_snapshot!("explain_frogs", answer("frogs 3 5 --explain", ""));
    assert_snapshot!(
        "explain_staircase",
        answer("staircase --explain", "4\n5\n101\n")
    );
    assert_snapshot!("explain_loyd", answer("loyd 8 --explain", ""));
}

#[test]
fn explanations_of_huge_cases_fit_a_screen() {
    for arguments in [
        "hanoi distance 1000000",
        "frogs 1000000000000000000",
        "staircase 999999999999999999",
        "loyd 1 1000 --bound",
    ] {
        let text = answer(&format!("{arguments} --explain"), "");
        assert!(
            text.lines().count() <= 32 && text.lines().all(|line| line.len() <= 100),
            "{text}"
        );
    }
}

#[test]
fn no_picture_is_wider_than_the_screen() {
    for arguments in [
        "hanoi solve 9 --take 2",
        "hanoi distance 30",
        "frogs 9 --take 3",
        "staircase 30",
        "loyd 25",
    ] {
        for columns in [20, 26, 30, 51, 63, 80, 101, 121] {
            let outcome = at_width(columns, &format!("{arguments} --pretty"));
            assert!(
                outcome
                    .stdout
                    .lines()
                    .all(|line| line.chars().count() <= columns),
                "{}",
                outcome.stdout
            );
            assert!(
                outcome.status == 0 || outcome.stderr.contains("widen the terminal"),
                "{}",
                outcome.stderr
            );
            assert!(outcome.status == 0 || columns < 101);
        }
    }
}

#[test]
fn colour_follows_the_rules() {
    for (option, variable, expected) in [
        ("", "UNRELATED", false),
        ("", "CLICOLOR_FORCE", true),
        ("--color never", "CLICOLOR_FORCE", false),
        ("--color always", "NO_COLOR", true),
    ] {
        let picture =
            outcome(command(&format!("{option} loyd 4 --pretty")).env(variable, "1")).stdout;
        assert_eq!(picture.contains('\x1b'), expected, "{option} {variable}");
    }
}

#[test]
fn ascii_pictures_are_ascii() {
    for arguments in [
        "hanoi solve 2",
        "hanoi distance 40",
        "frogs 2",
        "staircase 6",
        "loyd 6 --explain",
    ] {
        assert!(
            answer(&format!("{arguments} --pretty --ascii"), "").is_ascii(),
            "{arguments}"
        );
    }
}

#[test]
fn a_figure_has_one_outline_a_piece() {
    assert_eq!(
        answer("loyd 8 --format svg", "").matches("<path").count(),
        18 + 1
    );
    assert_eq!(
        answer("hanoi solve 3 --format svg", "")
            .matches("translate(")
            .count(),
        8
    );
    assert_eq!(
        answer("frogs 2 --format svg", "")
            .matches("<circle")
            .count(),
        9 * 4
    );
    assert!(
        run("staircase --format svg", "2\n6\n")
            .stderr
            .contains("holds one case")
    );
}

#[test]
fn an_explanation_does_without_a_picture_that_is_too_wide() {
    for arguments in ["hanoi distance 90", "staircase 999999999", "loyd 50"] {
        let outcome = at_width(40, &format!("{arguments} --explain --pretty"));
        assert_eq!(
            outcome.stdout,
            answer(&format!("{arguments} --explain"), "")
        );
        assert!(outcome.status == 0 && outcome.stderr.starts_with("note: the picture needs"));
    }
}
