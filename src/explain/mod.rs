//! The reasoning behind one case's answer, in words and figures, in about a screenful.

mod frogs;
mod hanoi;
mod loyd;
mod staircase;

pub use frogs::frogs;
pub use hanoi::hanoi;
pub use loyd::loyd;
pub use staircase::staircase;

use crate::text::wrapped;

const WIDTH: usize = 78;

/// Paragraphs and tables, with a blank line between them.
#[derive(Default)]
struct Essay(Vec<String>);

impl Essay {
    fn say(&mut self, paragraph: impl AsRef<str>) {
        self.figure(wrapped(paragraph.as_ref(), WIDTH).into_iter());
    }

    /// Columns are aligned to the right.
    fn table<const N: usize>(
        &mut self,
        header: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let rows: Vec<_> = [header.map(str::to_owned)]
            .into_iter()
            .chain(rows)
            .collect();
        let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0) + 2;
        let line = |row: &[String; N]| {
            (0..N)
                .map(|column| format!("{:>1$}", row[column], width(column)))
                .collect::<String>()
        };
        self.figure(rows.iter().map(line));
    }

    fn figure(&mut self, lines: impl Iterator<Item = String>) {
        self.0.push(
            lines
                .map(|line| line.trim_end().to_owned())
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }

    fn finish(mut self) -> String {
        self.0.retain(|part| !part.is_empty());
        self.0.join("\n\n")
    }
}

/// A row for each item, but with dots for the middle of a long table.
fn shortened<T, const N: usize>(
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

fn dots<const N: usize>() -> [String; N] {
    std::array::from_fn(|_| "...".to_owned())
}
