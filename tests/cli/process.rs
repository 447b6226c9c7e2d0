//! Pipes, full disks and signals.

use crate::{Outcome, shell};

fn script(text: &str) -> Outcome {
    shell(text, tempfile::tempdir().unwrap().path())
}

#[test]
fn a_closed_pipe_ends_the_program_silently() {
    for arguments in [
        "hanoi solve 100",
        "hanoi solve 20 --pretty",
        "frogs 1000000000 --json",
        "staircase 99999",
        "staircase --list 1000000000000000000",
    ] {
        let outcome = script(&format!(
            "(puzzles {arguments}; echo status $? >&2) | head -c 10"
        ));
        assert_eq!(
            (outcome.stdout.len(), outcome.stderr.as_str()),
            (10, "status 0\n"),
            "{arguments}"
        );
    }
}

#[test]
fn a_full_disk_is_an_error() {
    for arguments in [
        "hanoi distance 3",
        "hanoi solve 20",
        "loyd 3 --format svg",
        "completions zsh",
        "--help",
    ] {
        let outcome = script(&format!("puzzles {arguments} > /dev/full"));
        assert!(
            outcome.status == 2 && outcome.stderr.contains("No space left"),
            "{arguments}: {}",
            outcome.stderr
        );
    }
}

#[test]
fn an_endless_listing_goes_only_into_a_pipe() {
    for arguments in [
        "hanoi solve 41",
        "frogs 2000000 --json",
        "staircase --list 1000000000000000",
    ] {
        let outcome = script(&format!("puzzles {arguments} > /dev/full"));
        assert!(
            outcome.status == 2 && outcome.stderr.contains("2^40"),
            "{arguments}: {}",
            outcome.stderr
        );
    }
    assert_eq!(
        script("puzzles hanoi solve 99 --take 1 > file && cat file").stdout,
        "1 3\n"
    );
}

#[test]
fn endless_input_is_refused() {
    for text in [
        "puzzles loyd < /dev/zero",
        "yes '' | puzzles frogs",
        "puzzles check --batch < /dev/zero",
        "yes | puzzles check frogs 1",
    ] {
        assert_eq!(script(text).status, 2, "{text}");
    }
}
