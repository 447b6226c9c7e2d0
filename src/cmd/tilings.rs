//! Prints tilings of a region: one, or all. The staircase lists its tilings here too.

use std::io::Write;

use anyhow::{Result, bail};
use clap::Args;
use puzzles::Count;
use puzzles::grid::{Cell, NO_CELL, Region};
use puzzles::tromino::{Puzzle, Tiling};
use serde_json::Value;

use super::animation::DelayArgs;
use super::context::Context;
use super::format::Format;
use crate::view;
use crate::view::board::{BoardFigure, Squares};

/// The options that ask for something other than a picture of one tiling.
const NO_PICTURE: [&str; 4] = ["count", "tilings", "all", "explain"];

#[derive(Args)]
pub struct PictureArgs {
    /// Draw the unsolved puzzle, for a worksheet
    #[arg(long, conflicts_with_all = NO_PICTURE, conflicts_with_all = ["animate", "delay"])]
    pub blank: bool,
    /// Lay the trominoes in the order of the construction: space pauses, arrows step, + and - set the
    /// speed, q quits
    #[arg(long, conflicts_with_all = NO_PICTURE)]
    pub animate: bool,
    #[command(flatten)]
    delay: DelayArgs,
}

impl PictureArgs {
    /// Refuses what these options cannot do in this format, or else makes pictures the default.
    pub fn apply(&self, context: &mut Context) -> Result<()> {
        context.allow_animation(self.animate)?;
        if self.animate {
            context.format = Format::Pretty;
        }
        context.allow_blank(self.blank)
    }
}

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
            Format::Pretty | Format::Svg => context.show_board(self.figure(tiling, context)?),
        }
    }

    pub fn figure(&self, tiling: &Tiling, context: &Context) -> Result<BoardFigure> {
        let rows: Vec<&str> = tiling.rows().collect();
        let (height, width) = (rows.len(), rows.first().map_or(0, |row| row.len()));
        context.ensure_board_fits(width, (height * width) as u128)?;
        let board = BoardFigure::new(self.title.clone(), &tiling.cutting(), Squares::Plain);
        if self.is_ragged {
            return Ok(board);
        }
        let has_cell = |cell: Cell| rows[cell.row].as_bytes()[cell.column] != NO_CELL;
        let region = Region::from_fn(height, width, has_cell);
        Ok(board.with_holes(view::tromino::holes(&region)))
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
                Format::Pretty => {
                    let mut board = self.figure(&tiling, context)?;
                    board.caption += &format!(", tiling {listed}");
                    context.show_board(board)
                }
                _ => self.print(Some(&tiling), context),
            }
        })?;
        if listed == 0 {
            self.print(None, context)?;
        }
        Ok(())
    }
}

/// Lays the `pieces` of `board` one by one.
pub fn animate(
    board: &BoardFigure,
    pieces: &[[Cell; 3]],
    args: &PictureArgs,
    context: &mut Context,
) -> Result<()> {
    let frames = Count::ZERO..=(pieces.len() as u64).into();
    context.animate(frames, &args.delay, |laid| {
        board.after(
            pieces,
            laid.to_u128().map_or(pieces.len(), |laid| laid as usize),
        )
    })
}
