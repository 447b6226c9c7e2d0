//! The reasoning behind one case's answer, in words and figures, in about a screenful.

use std::io::Write;

use tabwriter::{Alignment, TabWriter};

use super::canvas::wrapped;

const WIDTH: usize = 78;

/// Paragraphs and tables, with a blank line between them.
#[derive(Default)]
pub struct Explanation(Vec<String>);

impl Explanation {
    pub fn say(&mut self, paragraph: impl AsRef<str>) {
        self.figure(wrapped(paragraph.as_ref().trim(), WIDTH).map(String::from));
    }

    /// Columns are aligned to the right.
    pub fn table<const N: usize>(
        &mut self,
        header: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let mut table = TabWriter::new(Vec::new())
            .alignment(Alignment::Right)
            .minwidth(0)
            .padding(2);
        for row in [header.map(str::to_owned)].into_iter().chain(rows) {
            writeln!(table, "  {}\t", row.join("\t")).expect("memory takes any text");
        }
        let text = table.into_inner().expect("memory takes any text");
        self.figure(String::from_utf8_lossy(&text).lines().map(str::to_owned));
    }

    pub fn figure(&mut self, lines: impl Iterator<Item = String>) {
        self.0.push(
            lines
                .map(|line| line.trim_end().to_owned())
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }

    pub fn finish(mut self) -> String {
        self.0.retain(|part| !part.is_empty());
        self.0.join("\n\n")
    }
}

/// A row for each item, but with dots for the middle of a long table.
pub fn shortened<T, const N: usize>(
    items: impl Iterator<Item = T>,
    row: impl Fn(T) -> [String; N],
) -> Vec<[String; N]> {
    const HEAD: usize = 10;
    const TAIL: usize = 3;
    let mut items: Vec<Option<T>> = items.map(Some).collect();
    if items.len() > HEAD + 1 + TAIL {
        items.splice(HEAD..items.len() - TAIL, [None]);
    }
    items
        .into_iter()
        .map(|item| item.map_or_else(dots, &row))
        .collect()
}

pub fn dots<const N: usize>() -> [String; N] {
    std::array::from_fn(|_| "...".to_owned())
}
