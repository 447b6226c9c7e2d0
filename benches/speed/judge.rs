//! `judge run` beside a shell loop that only starts the program as often.

use std::fs;
use std::path::Path;

use crate::measure::{self, header, medians, observe, script};

#[path = "../../tests/programs/mod.rs"]
mod programs;

const RANDOM_TESTS: usize = 600;

pub fn run() {
    header(&[
        "`judge run`",
        "Tests",
        "One job",
        "× the shell loop",
        "All processors",
        "Memory",
    ]);
    // The scripts run in the folder that holds the program.
    let folder = programs::CONTESTANT.parent().map(Path::to_owned).unwrap();
    for problem in ["timus-2029", "timus-1054", "uva-10795", "hdu-2064"] {
        let program = format!("./contestant {problem}");
        let judge = |start, options| {
            format!(
                "exec {start} judge run {problem} --count {RANDOM_TESTS} {options} -- {program}"
            )
        };
        let (report, megabytes) = observe(&judge("$M", "--json"), measure::text);
        let report: serde_json::Value = serde_json::from_str(&report).unwrap();
        assert_eq!(report["verdict"], "accepted");
        let tests = report["tests"].as_f64().unwrap();

        let all = puzzles::problems::ALL;
        let known = all
            .iter()
            .find(|known| known.about().name == problem)
            .unwrap();
        let sample = known.suite(0, 0).tests.next().unwrap();
        fs::write(folder.join("sample.in"), sample.input()).unwrap();
        let bare = format!("for i in $(seq {tests}); do {program} < sample.in; done");
        let scripts = [bare, judge("$P", "--jobs 1"), judge("$P", "")];
        let [bare, one, all] = medians(3, scripts.map(|text| script(&text)));
        println!(
            "| `{problem}` | {tests} | {:.0} a second | {:.2} | {:.0} a second | {megabytes:.0} MB |",
            tests / one,
            one / bare,
            tests / all
        );
    }
}
