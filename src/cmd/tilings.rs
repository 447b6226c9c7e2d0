//! Prints tilings of a region: one, or all. The staircase lists its tilings here too.

use std::io::Write;

use anyhow::{Result, bail};
use puzzles::tromino::{Puzzle, Tiling};
use serde_json::Value;

use super::context::Context;
use super::format::Format;
use crate::view::board::{BoardFigure, Squares};

/// What goes with the rows of a board's tilings.
pub struct Heading {
    pub title: String,
    pub json: Value,
    /// Whether a row ends at its last cell, and not at the edge of the frame.
    pub is_ragged: bool,
}

impl Heading {
    /// Prints a tiling, or that there is none.
    pub fn print(&self, tiling: Option<&Tiling>, context: &mut Context) -> Result<()> {
        let Some(tiling) = tiling else {
            if context.format == Format::Svg {
                bail!("this board has no tiling to draw: --explain tells why");
            }
            let mut json = self.json.clone();
            json["rows"] = Value::Null;
            return context.fact(-1, &self.title, &json);
        };
        let mut rows = tiling.rows().map(|row| match self.is_ragged {
            true => row.trim_end_matches('.'),
            false => row,
        });
        match context.format {
            Format::Raw => {
                context.line(tiling.trominoes())?;
                rows.try_for_each(|row| context.line(row))
            }
            Format::Json => context.json_with_array(&self.json, "rows", |context| {
                rows.enumerate().try_for_each(|(index, row)| {
                    let comma = if index == 0 { "" } else { "," };
                    Ok(write!(context.out, "{comma}\"{row}\"")?)
                })
            }),
            Format::Pretty | Format::Svg => draw(&self.title, tiling, context),
        }
    }

    /// Prints every tiling, or that there is none.
    pub fn print_all(&self, puzzle: &Puzzle, context: &mut Context) -> Result<()> {
        let total = puzzle.quick_count().and_then(|count| count.to_u128());
        let total = total.unwrap_or(u128::MAX);
        let mut progress = context.begin_listing(total, "count them with --tilings")?;
        if context.format == Format::Raw && context.cases_answered > 0 {
            context.line("")?;
        }
        let mut listed = 0_u128;
        puzzle.for_each_tiling(|tiling| {
            if listed > 0 && context.format != Format::Json {
                context.line("")?;
            }
            listed += 1;
            progress.set(listed, total);
            match context.format {
                Format::Pretty => draw(
                    &format!("{}, tiling {listed}", self.title),
                    &tiling,
                    context,
                ),
                _ => self.print(Some(&tiling), context),
            }
        })?;
        if listed == 0 {
            self.print(None, context)?;
        }
        Ok(())
    }
}

pub fn draw(title: &str, tiling: &Tiling, context: &mut Context) -> Result<()> {
    let width = tiling.rows().next().map_or(0, str::len);
    context.ensure_board_fits(width, tiling.rows().map(|row| row.len() as u128).sum())?;
    let figure = BoardFigure::new(title.to_owned(), &tiling.cutting(), Squares::Plain);
    context.show(title, [figure])
}
