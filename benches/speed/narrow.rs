//! Loyd's narrow boards beside an earlier release, each cutting through the tests' own verifier.

use std::process::Command;
use std::time::Instant;

use crate::measure::{BINARY, header, release};
use crate::verifier;

const BOARDS: [&str; 12] = [
    "2 400",
    "2 1000",
    "2 1000 --plain --flip",
    "3 700",
    "3 1000",
    "3 1000 --plain",
    "3 745 --plain --flip",
    "4 700",
    "4 1000 --plain --flip",
    "5 794 --plain --flip",
    "6 1000 --plain",
    "7 1000 --plain",
];

/// The pieces, the bound and the time, as three cells of a table.
fn measure(binary: &str, board: &str) -> String {
    let mut command = Command::new(binary);
    command.args(["loyd", "--json"]).args(board.split(' '));
    let start = Instant::now();
    let output = command.output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let mut json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let rows: Vec<String> = serde_json::from_value(json["rows"].take()).unwrap();
    let (flip, plain) = (board.contains("--flip"), board.contains("--plain"));
    let pieces = verifier::count_pieces(&rows, flip, plain).unwrap();
    assert_eq!(json["count"], pieces);
    format!("{pieces} | {} | {seconds:.2} s", json["upper_bound"])
}

pub fn run() {
    header(&[
        "Board",
        "Pieces",
        "Bound",
        "Time",
        "The release's pieces",
        "Its bound",
        "Its time",
    ]);
    for board in BOARDS {
        let earlier = release().map_or("- | - | -".to_owned(), |path| measure(&path, board));
        println!(
            "| `loyd {board}` | {} | {earlier} |",
            measure(BINARY, board)
        );
    }
}
