//! Counts the verdicts of a batch, by groups.

use std::io::Write;

use anyhow::{Result, ensure};
use puzzles::check::Verdict;
use puzzles::text::{escaped, quoted};
use rustc_hash::FxHashMap;
use serde_json::{Map, Value};
use strum::VariantArray;
use tabwriter::{Alignment, TabWriter};

use super::case::Case;
use super::grader::Graded;
use crate::cmd::context::Context;
use crate::cmd::format::Format;

#[derive(Default)]
struct Tally {
    cases: u64,
    accepted: u64,
    errors: u64,
    score: f64,
    verdicts: [u64; Verdict::VARIANTS.len()],
}

impl Tally {
    /// A line that is no case has no score, and so does not lower the mean.
    fn columns(&self) -> impl Iterator<Item = (String, Value)> {
        let mean = self.score / (self.cases - self.errors).max(1) as f64;
        let totals = [
            ("cases", self.cases.into()),
            ("accepted", self.accepted.into()),
            ("errors", self.errors.into()),
            ("mean_score", mean.into()),
        ];
        let verdicts = Verdict::VARIANTS.iter().zip(self.verdicts);
        let totals = totals
            .into_iter()
            .map(|(name, value): (&str, Value)| (name.to_owned(), value));
        totals.chain(verdicts.map(|(verdict, count)| (verdict.to_string(), count.into())))
    }
}

pub struct Summary<'a> {
    keys: &'a [String],
    /// By the values of the keys, which are null where a case has none.
    groups: FxHashMap<Vec<Value>, Tally>,
}

impl<'a> Summary<'a> {
    pub fn new(keys: &'a [String]) -> Result<Self> {
        for (name, _) in Tally::default().columns() {
            ensure!(
                !keys.contains(&name),
                "--by cannot use {}: the table has a column of that name",
                quoted(&name)
            );
        }
        Ok(Self {
            keys,
            groups: FxHashMap::default(),
        })
    }

    /// `graded` is `None` for a line that is no case.
    pub fn add(&mut self, case: &Case, graded: Option<&Graded>) {
        let value = |key: &String| serde_json::from_str(case.get(key)?.get()).ok();
        let group = self
            .keys
            .iter()
            .map(|key| value(key).unwrap_or_default())
            .collect();
        let tally = self.groups.entry(group).or_default();
        tally.cases += 1;
        match graded {
            None => tally.errors += 1,
            Some(Graded {
                report,
                is_accepted,
            }) => {
                tally.accepted += u64::from(*is_accepted);
                tally.score += report.score();
                tally.verdicts[report.verdict() as usize] += 1;
            }
        }
    }

    pub fn print(self, context: &mut Context) -> Result<()> {
        for (index, key) in self.keys.iter().enumerate() {
            if self.groups.keys().all(|group| group[index].is_null()) {
                context.note(format_args!("no case has the key {}", quoted(key)))?;
            }
        }
        let mut groups: Vec<_> = self.groups.into_iter().collect();
        groups.sort_by_cached_key(|(group, _)| group.iter().map(order).collect::<Vec<_>>());
        let rows = groups
            .into_iter()
            .map(|(group, tally)| -> Map<String, Value> {
                self.keys
                    .iter()
                    .cloned()
                    .zip(group)
                    .chain(tally.columns())
                    .collect()
            });
        if context.format == Format::Json {
            return rows
                .map(Value::Object)
                .try_for_each(|row| context.line(row));
        }
        let mut table = TabWriter::new(Vec::new())
            .alignment(Alignment::Right)
            .minwidth(0);
        for (index, row) in rows.enumerate() {
            if index == 0 {
                writeln!(
                    table,
                    "{}",
                    row.keys()
                        .map(|key| escaped(key) + "\t")
                        .collect::<String>()
                )?;
            }
            writeln!(
                table,
                "{}",
                row.iter()
                    .map(|(key, value)| cell(key, value) + "\t")
                    .collect::<String>()
            )?;
        }
        String::from_utf8(table.into_inner()?)?
            .lines()
            .try_for_each(|row| context.line(row.trim_end()))
    }
}

/// Numbers come first, by their values, and then the rest as text.
fn order(value: &Value) -> (bool, i128, String) {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok());
    (
        number.is_none(),
        number.map_or(0, |number| (number * 1e9) as i128),
        value.to_string(),
    )
}

fn cell(key: &str, value: &Value) -> String {
    match (value, value.as_f64()) {
        (Value::String(text), _) => escaped(text),
        (_, Some(mean)) if key == "mean_score" => format!("{mean:.3}"),
        _ => escaped(&value.to_string()),
    }
}
