//! Cases a second, for data sets.

use std::io::BufRead;

use crate::measure::{header, medians, observe, script};

fn row(arguments: &str, cases: usize) {
    let command = format!("$M generate {arguments}");
    let (lines, megabytes) = observe(&command, |output| {
        let has_reference = |line: &String| line.contains(r#""reference":""#);
        let lines = output.lines().map(Result::unwrap);
        lines.filter(has_reference).count()
    });
    assert_eq!(lines, cases, "{command}");
    let [seconds] = medians(3, [script(&format!("{command} | cat"))]);
    println!(
        "| `{arguments}` | {cases} | {:.0} | {megabytes:.0} MB |",
        cases as f64 / seconds
    );
}

pub fn run() {
    header(&["`generate`", "Cases", "Per second", "Memory"]);
    row("hanoi 5..8 --scramble --count 10000", 40_000);
    row("hanoi 5 --scramble --count 20000 --routes cyclic", 20_000);
    row("hanoi 5 --scramble --count 20000 --pegs 4", 20_000);
    row("frogs 10..30 --scramble --count 19", 399);
    row("tromino 10..30 --scramble --count 100", 2100);
}
