//! Runs the examples in the README, the docs and `--help`.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and the lines after it are all
//! that it prints. A line of `...` stands for some of that.

use std::fs;
use std::path::Path;

use crate::{answer, shell};

fn examples(page: &str) -> Vec<(&str, &str)> {
    let blocks = page
        .split("```console")
        .skip(1)
        .map(|rest| rest.split_once("\n```\n").unwrap().0);
    blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .map(|example| example.split_once('\n').unwrap_or((example, "")))
        .collect()
}

#[test]
fn documented_commands_print_what_is_shown() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut commands_run = 0;
    for path in pages
        .filter(|path| path.is_file())
        .chain([root.join("README.md")])
    {
        let (page, dir) = (
            fs::read_to_string(&path).unwrap(),
            tempfile::tempdir().unwrap(),
        );
        for (command, shown) in examples(&page) {
            let printed = shell(&format!("exec 2>&1; {command}"), dir.path()).stdout;
            let agrees = match shown.split_once("\n...") {
                Some((start, end)) => {
                    printed.starts_with(start) && printed.trim_end().ends_with(end)
                }
                None => printed.trim_end() == shown,
            };
            assert!(agrees, "{}: `{command}` prints:\n{printed}", path.display());
            commands_run += 1;
        }
    }
    assert!(commands_run > 20);
}

/// Runs the examples of a subcommand, and of each below it.
fn run_help_examples(subcommand: &str) {
    let help = answer(&format!("{subcommand} --help"), "");
    let section = |title: &str| {
        help.lines()
            .skip_while(move |line| *line != title)
            .skip(1)
            .take_while(|line| !line.is_empty())
            .collect::<Vec<_>>()
    };
    assert!(
        !section("Examples:").is_empty(),
        "{subcommand} has no examples"
    );
    for example in section("Examples:") {
        if let Some(arguments) = example.trim().strip_prefix("puzzles play ") {
            assert_eq!(crate::play::played(arguments, "").0, 0, "{example}");
            continue;
        }
        let outcome = shell(example, tempfile::tempdir().unwrap().path());
        assert_eq!(outcome.status, 0, "{example}: {}", outcome.stderr);
    }
    for name in section("Commands:")
        .iter()
        .filter_map(|line| line.split(' ').nth(2))
    {
        if !["", "help"].contains(&name) {
            run_help_examples(&format!("{subcommand} {name}"));
        }
    }
}

#[test]
fn the_examples_in_the_help_work() {
    run_help_examples("");
}
