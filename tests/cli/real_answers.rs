//! Answers as programs and language models write them. Each line of the files in tests/answers/ has the
//! arguments of `check`, an answer, and the verdicts that are right, which are model-labelled.

use std::fs;

use serde_json::{Value, json};

use crate::{answer, json_lines};

#[test]
fn each_gets_a_right_verdict() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/answers")).unwrap();
    let cases: Vec<Value> = files
        .flat_map(|file| json_lines(&fs::read_to_string(file.unwrap().path()).unwrap()))
        .collect();
    let line = |case: &Value| {
        let words = case["args"].as_array().unwrap();
        format!(
            "{}\n",
            json!({"puzzle": words[0], "args": words[1..], "answer": case["answer"]})
        )
    };
    let reports = json_lines(&answer(
        "check --batch",
        cases.iter().map(line).collect::<String>(),
    ));
    assert!(reports.len() == cases.len() && cases.len() >= 68);
    let wrong: Vec<String> = cases
        .iter()
        .zip(&reports)
        .filter(|(case, report)| {
            !case["want"]
                .as_array()
                .unwrap()
                .contains(&report["verdict"])
        })
        .map(|(case, report)| format!("{case}\n  {}: {}", report["verdict"], report["reason"]))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
