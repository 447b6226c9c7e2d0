//! One line of a batch.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::{Context as _, Result, anyhow, bail};
use puzzles::text::quoted;
use serde_json::Value;
use serde_json::value::RawValue;

/// The members of the line's object. They stay as they were written, since a long number would not
/// survive as a float.
#[derive(Default)]
pub struct Case<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Case<'a> {
    pub fn parse(line: &'a str) -> Result<Self> {
        serde_json::from_str(line).map(Self).map_err(|error| {
            // The parser sees one line at a time, so its own line number would mislead.
            let problem = error.to_string().replace(" at line 1 column", " at column");
            let advice = match line.trim() {
                "{" => "; `jq -c .` puts each object on one line",
                line if line == "[" || line.starts_with("[{") => "; `jq -c '.[]'` turns an array into lines",
                _ => "",
            };
            anyhow!("not a case, which is an object with puzzle, args and answer on one line: {problem}{advice}")
        })
    }

    pub fn get(&self, key: &str) -> Option<&'a RawValue> {
        self.0.get(key).copied()
    }

    fn required(&self, key: &str) -> Result<&'a str> {
        self.get(key)
            .map(RawValue::get)
            .with_context(|| format!("not a case: the key `{key}` is missing"))
    }

    /// The puzzle's name, and then its arguments.
    pub fn words(&self) -> Result<Vec<String>> {
        let puzzle = serde_json::from_str(self.required("puzzle")?)
            .ok()
            .context("not a case: `puzzle` must be a string")?;
        let arguments: Vec<Value> = serde_json::from_str(self.required("args")?)
            .ok()
            .context("not a case: `args` must be an array")?;
        let word = |argument| match argument {
            Value::String(word) => Ok(word),
            Value::Number(number) => Ok(number.to_string()),
            other => bail!(
                "args holds strings and numbers, not {}",
                quoted(&other.to_string())
            ),
        };
        [Ok(puzzle)]
            .into_iter()
            .chain(arguments.into_iter().map(word))
            .collect()
    }

    /// Bytes, since an answer may be cut off in the middle of a character. `None` for null.
    pub fn answer(&self) -> Result<Option<Cow<'a, [u8]>>> {
        Ok(match self.required("answer")? {
            "null" => None,
            text if text.starts_with('"') => Some(
                serde_json::from_str::<serde_bytes::ByteBuf>(text)?
                    .into_vec()
                    .into(),
            ),
            json => Some(json.as_bytes().into()),
        })
    }
}
