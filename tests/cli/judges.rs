//! The checker as testlib and Kattis call it.

use std::fs;

use crate::{Outcome, command, lines, outcome};

/// Runs in a directory with the files `in`, `out` and an empty `ans`; `out` is standard input too.
fn judge(arguments: &str, input: &str, output: &str) -> (Outcome, tempfile::TempDir) {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("in", lines(input)),
        ("out", lines(output)),
        ("ans", String::new()),
    ] {
        fs::write(dir.path().join(name), text).unwrap();
    }
    (
        outcome(
            command(&format!("check {arguments}"))
                .current_dir(dir.path())
                .write_stdin(lines(output)),
        ),
        dir,
    )
}

#[test]
fn verdicts_become_each_systems_statuses() {
    for (puzzle, input, output, status) in [
        ("hanoi", "2", "3 / 1 2 \r / 1  3 / 2 3 / ", 0),
        ("hanoi", "2 / BA", "1 / 1 2", 0),
        ("hanoi", "2", "3 1 2 1 3 2 / 3", 0),
        (
            "hanoi --notation list",
            "2",
            "moves=[[1,0,1],[2,0,2], / [1,1,2]]",
            0,
        ),
        ("hanoi --notation towers", "1", "1 0 0 0 0 1", 0),
        (
            "hanoi --template {from_letter}{to_letter}",
            "2",
            "AB AC BC",
            0,
        ),
        ("hanoi --notation list", "1", "moves = [[1, 0, 2]", 2),
        ("hanoi", "1", "1 13", 2),
        ("loyd", "2", "3 aa bc", 0),
        ("hanoi --notation list", "1", "moves = [[1, 0, 2]]", 0),
        ("hanoi --notation states", "1", "A / C", 0),
        ("hanoi --allow-suboptimal", "1", "2 / 1 2 / 2 3", 0),
        ("hanoi", "1", "2 / 1 2 / 2 3", 1),
        ("hanoi", "2", "3 / 1 2 / 1 2 / 2 3", 1),
        ("hanoi", "2", "1 / 1 2", 1),
        ("hanoi", "2", "3 / 1 2 / 1 3", 2),
        ("hanoi", "2", "3 / 1 2 / 1 3 / 2 3 / 3 1", 2),
        ("hanoi", "2", "3 / 1 2 / 1 3 / 2 3 / done", 2),
        ("hanoi", "2", "1 2 / 1 3 / 2 3", 2),
        ("hanoi", "1", "1 / A C", 2),
        ("hanoi", "0", "", 2),
        ("hanoi --notation list", "1", "So: moves = [[1, 0, 2]]", 2),
        ("frogs", "1 1", "3 / 3 2 / 1 3 / 2 1", 0),
        ("staircase", "3", "-1", 0),
        ("staircase", "2", "-1", 1),
        ("loyd", "8", crate::check::TIMUS_SAMPLE, 0),
        ("loyd", "2", "2 / aa / bb", 1),
        ("loyd", "2", "ab / cc", 2),
        ("loyd", "2", "3 / AB / CC", 2),
        ("loyd", "2", "3 / ab / cc / done", 2),
    ] {
        let (testlib, _) = judge(&format!("{puzzle} --testlib in out"), input, output);
        let words = ["ok ", "wrong answer ", "wrong output format "][status as usize];
        assert!(
            testlib.status == status && testlib.stderr.starts_with(words),
            "{output}: {}",
            testlib.stderr
        );

        let (kattis, dir) = judge(
            &format!("{puzzle} --kattis in ans ./ case_sensitive -x"),
            input,
            output,
        );
        assert_eq!(
            kattis.status,
            if status == 0 { 42 } else { 43 },
            "{output}: {}",
            kattis.stderr
        );
        assert!(
            !fs::read(dir.path().join("judgemessage.txt"))
                .unwrap()
                .is_empty()
        );
    }
}

#[test]
fn the_report_file_is_written_as_testlib_writes_it() {
    let report = |arguments: &str, output| {
        let (_, dir) = judge(&format!("staircase --testlib {arguments}"), "2", output);
        fs::read_to_string(dir.path().join("report")).unwrap()
    };
    assert!(report("in out ans report", "-1").starts_with("illegal: the answer is -1"));
    let head = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "#;
    for (arguments, output, expected) in [
        (
            "in out ans report -appes",
            "1 / a / aa",
            r#""accepted">optimal"#,
        ),
        (
            "--testset tests in out --group 1 ans report -APPES",
            "-1",
            r#""wrong-answer">"#,
        ),
        (
            "in out ans report -appes",
            "<é>",
            r#""presentation-error">'&lt;&#233;&gt;'"#,
        ),
        ("missing out ans report -appes", "-1", r#""fail">"#),
    ] {
        let xml = report(arguments, output);
        assert!(
            xml.starts_with(&format!("{head}{expected}")) && xml.ends_with("</result>\n"),
            "{xml}"
        );
    }
}

#[test]
fn cms_gets_a_score_for_its_third_file() {
    for (output, score, reason) in [
        ("1 / 1 3", "1.0\n", "optimal"),
        ("1 / 1 2", "0.0\n", "unfinished"),
    ] {
        let (outcome, _) = judge("hanoi --cms in ans out", "1", output);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (0, score));
        assert!(outcome.stderr.starts_with(reason), "{}", outcome.stderr);
    }
}

#[test]
fn faults_in_the_set_up_do_not_blame_the_contestant() {
    for (arguments, input) in [
        ("loyd --testlib missing out", "1"),
        ("loyd --testlib in out missing", "1"),
        ("loyd --testlib in", "1"),
        ("loyd --testlib in out --json --pretty", "1"),
        ("loyd 1 --testlib in out", "1"),
        ("loyd --testlib in out", "x"),
        ("loyd --testlib in out", "1 / 1"),
    ] {
        let (outcome, _) = judge(arguments, input, "1 / a");
        assert!(
            outcome.status == 3 && outcome.stderr.starts_with("FAIL"),
            "{arguments}: {}",
            outcome.stderr
        );
    }
    assert_eq!(
        judge("loyd --kattis missing ans ./", "1", "1 / a").0.status,
        2
    );
}
