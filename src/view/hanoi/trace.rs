//! `--trace`: the recursive calls as a tree, with the moves as its leaves.

use std::io::{self, Write};

use owo_colors::Style;
use puzzles::hanoi::Peg;
use puzzles::text::{abridged, plural};
use serde_json::{Value, json};

use super::calls::{Call, Step, tower_peg};
use crate::view::{Look, palette};

fn word(pegs: &[Peg]) -> String {
    pegs.iter().map(Peg::to_string).collect()
}

impl Call {
    fn name(&self) -> &'static str {
        match (tower_peg(&self.from), tower_peg(&self.to)) {
            (Some(_), Some(_)) => "tower",
            (None, Some(_)) => "gather",
            (Some(_), None) => "spread",
            (None, None) => "rearrange",
        }
    }

    /// `tower(3 disks, A to C, via B)`
    fn text(&self) -> String {
        let towers = [tower_peg(&self.from), tower_peg(&self.to)];
        let end = |tower: Option<Peg>, pegs| {
            tower.map_or_else(|| abridged(word(pegs)), |peg| peg.to_string())
        };
        let spares = self
            .pegs
            .iter()
            .filter(|&&peg| !towers.contains(&Some(peg)));
        let via = match towers {
            [Some(_), Some(_)] => format!(
                ", via {}",
                spares.map(Peg::to_string).collect::<Vec<_>>().join(" ")
            ),
            _ => String::new(),
        };
        format!(
            "{}({}, {} to {}{via})",
            self.name(),
            plural(self.from.len(), "disk"),
            end(towers[0], &self.from),
            end(towers[1], &self.to)
        )
    }

    pub fn json(&self) -> Value {
        let step = |step: &Step| match step {
            Step::Call(call) => call.json(),
            Step::Move(_, step) => {
                json!({"disk": step.disk, "from": step.from.to_string(), "to": step.to.to_string()})
            }
        };
        json!({
            "call": self.name(),
            "smallest": self.disks.start(),
            "largest": self.disks.end(),
            "from": word(&self.from),
            "to": word(&self.to),
            "steps": self.steps.iter().map(step).collect::<Value>(),
        })
    }

    /// With a `look`, lines join each call to its steps. Without one, spaces indent them.
    pub fn write(&self, look: Option<&Look>, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.text())?;
        self.write_steps("", look, out)
    }

    fn write_steps(
        &self,
        indent: &str,
        look: Option<&Look>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        for (index, step) in self.steps.iter().enumerate() {
            let [branch, trunk] = match look {
                None => ["  "; 2],
                Some(look) if index + 1 == self.steps.len() => [look.pick("└─ ", "`- "), "   "],
                Some(look) => look.pick(["├─ ", "│  "], ["|- ", "|  "]),
            };
            write!(out, "{indent}{branch}")?;
            match step {
                Step::Call(call) => {
                    writeln!(out, "{}", call.text())?;
                    call.write_steps(&format!("{indent}{trunk}"), look, out)?;
                }
                Step::Move(number, step) => {
                    let style = match look {
                        Some(look) if look.colour => palette::hue(step.disk - 1).light(),
                        _ => Style::new(),
                    };
                    let text = format!(
                        "move {number}: disk {} from {} to {}",
                        step.disk, step.from, step.to
                    );
                    writeln!(out, "{}", style.style(text))?;
                }
            }
        }
        Ok(())
    }
}
