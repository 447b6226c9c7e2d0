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

#[test]
fn help_honours_the_choice_of_colour() {
    for (arguments, expected) in [
        ("--color never --help", false),
        ("frogs -h --color never", false),
        ("--help", true),
    ] {
        let help = script(&format!("CLICOLOR_FORCE=1 puzzles {arguments}")).stdout;
        assert_eq!(help.contains('\x1b'), expected, "{arguments}");
    }
}

#[test]
fn bash_offers_files_only_where_files_belong() {
    let offered = |words: &str| {
        let call = format!(
            "touch file; source <(puzzles completions bash); COMP_WORDS=(puzzles {words} \"\"); \
             COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _puzzles_with_further_files puzzles \"\" ${{COMP_WORDS[-2]}}; \
             echo ${{#COMPREPLY[@]}} ${{COMPREPLY[*]}}"
        );
        script(&format!("bash -c '{call}'")).stdout
    };
    // One empty word stops bash from offering files, and no word makes it offer them.
    assert_eq!(offered("hanoi solve 3 --to"), "1\n");
    assert_eq!(offered("check loyd --testlib in"), "0\n");
    assert_eq!(offered("check loyd --answer"), "1 file\n");
}
