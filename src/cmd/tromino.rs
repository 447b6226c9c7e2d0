//! `puzzles tromino`

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use clap::{Args, ValueHint};
use dashu_int::UBig;
use puzzles::grid::{Cell, Region};
use puzzles::text::{number, plural, quoted, quoted_path};
use puzzles::tromino::{self, MAX_CELLS, Outcome, Puzzle, Tiling};
use serde_json::{Value, json};

use super::Execute;
use super::cases::{self, CaseArgs};
use super::context::Context;
use super::input;
use super::question::{GenerateArgs, Posed, option};
use super::task::{CheckArgs, Task};
use super::tilings::{self, Heading, PictureArgs};
use crate::view;
use crate::view::board::{BoardFigure, Squares};

/// Twice the text of the largest frame.
const MAX_INPUT_BYTES: u64 = 1 << 25;

/// Trominoes on any board: tile a rectangle with holes, or any region
///
/// The pieces are L-shaped, with three cells. This prints their number and a tiling in letters, with
/// . where there is no cell, or -1 if it is proven that there is none.
///
/// A rectangle with at most one hole may have 4096 cells per side, and any other region 10000 cells.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles tromino 8 --hole 2,7 --pretty
  puzzles tromino 5 8 --hole 3,2 --explain
  puzzles tromino 6 --tilings
  printf '.##.\\n####\\n####\\n.##.\\n' | puzzles tromino --region - --all")]
pub struct Solve {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Print only the number of trominoes
    #[arg(long)]
    count: bool,
    /// Print the number of different tilings, for a region up to about 20 cells wide
    #[arg(long, conflicts_with_all = ["count", "explain"])]
    tilings: bool,
    /// Print every tiling, with an empty line between two
    #[arg(long, conflicts_with_all = ["count", "tilings", "explain"])]
    all: bool,
    /// Show the cells that cannot be covered, or how the tiling was built
    #[arg(long, conflicts_with = "count")]
    explain: bool,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// The height of the rectangle
    #[arg(allow_negative_numbers = true)]
    rows: Option<String>,
    /// Its width [default: the same]
    #[arg(allow_negative_numbers = true)]
    columns: Option<String>,
    /// Take this cell out, counted from 1 at the top left; may be repeated
    #[arg(long, value_name = "ROW,COLUMN", value_parser = hole, allow_hyphen_values = true)]
    hole: Vec<Cell>,
    /// Read the board from FILE, or from standard input for -: # is a cell, and . or a space is none
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["rows", "hole"])]
    region: Option<PathBuf>,
}

fn place(name: &str, text: &str) -> Result<usize> {
    Ok(number::within(name, text.trim(), 1..=MAX_CELLS as u64)? as usize)
}

fn hole(text: &str) -> Result<Cell> {
    let (row, column) = text
        .split_once(',')
        .context("write a hole as ROW,COLUMN, such as 2,7")?;
    Ok(Cell {
        row: place("the row of a hole", row)? - 1,
        column: place("the column of a hole", column)? - 1,
    })
}

impl CaseArgs for PuzzleArgs {
    type Case = Puzzle;

    fn given(&self) -> Option<Vec<String>> {
        match &self.region {
            Some(path) => Some(vec![path.to_string_lossy().into_owned()]),
            None => cases::positionals([&self.rows, &self.columns]),
        }
    }

    fn file(&self) -> Option<&Path> {
        self.region.as_deref()
    }

    fn parse(&self, words: &[String]) -> Result<Puzzle> {
        if let Some(path) = self.file() {
            let region = tromino::read_region(input::open_or_stdin(Some(path))?);
            let source = match path.to_str() {
                Some("-") => "the region on standard input".to_owned(),
                _ => format!("the region in {}", quoted_path(path)),
            };
            return Ok(Puzzle::new(region.context(source)?)?);
        }
        let (rows, columns) = match words {
            [drawn, ..] if drawn.contains('#') => {
                bail!(
                    "{} looks like a row of a region: read that with --region -",
                    quoted(drawn)
                )
            }
            [side] => (side, side),
            [rows, columns] => (rows, columns),
            _ => return Err(cases::expected("one or two numbers", words)),
        };
        Ok(Puzzle::new(rectangle(rows, columns, &self.hole)?)?)
    }
}

fn rectangle(rows: &str, columns: &str, holes: &[Cell]) -> Result<Region> {
    let (height, width) = (
        place("the number of rows", rows)?,
        place("the number of columns", columns)?,
    );
    let mut region = Region::rectangle(height, width);
    for &hole in holes {
        ensure!(
            hole.row < height && hole.column < width,
            "the hole at {hole} lies outside the {height} x {width} board"
        );
        region.remove(hole);
    }
    Ok(region)
}

impl Execute for Solve {
    fn execute(&self, context: &mut Context) -> Result<()> {
        context.forbid_svg([
            ("--count", self.count),
            ("--tilings", self.tilings),
            ("--all", self.all),
            ("--explain", self.explain),
        ])?;
        self.picture.apply(context)?;
        cases::answer_each(&self.puzzle, context, |puzzle, context| {
            let region = puzzle.region();
            if self.puzzle.region.is_some() {
                note_spacing(region, context)?;
            }
            if self.picture.blank {
                context.ensure_board_fits(
                    region.width(),
                    (region.height() * region.width()) as u128,
                )?;
                return context.show_board(view::tromino::blank(region));
            }
            if self.tilings {
                return count_tilings(&puzzle, context);
            }
            if self.all {
                puzzle
                    .ensure_searchable()
                    .context("cannot list the tilings")?;
            }
            let mut progress = context.progress("searching");
            let outcome =
                puzzle.solve_with_progress(move |done, total| progress.set(done, total))?;
            let tiling = outcome.tiling();
            let heading = heading(region, tiling.is_some());
            if self.explain {
                if let Some(tiling) = tiling {
                    context.illustrate(|context| {
                        context.show_board(heading.figure(tiling, context)?)?;
                        context.line("")
                    })?;
                }
                let mut json = heading.json;
                if let Outcome::Impossible(obstacle) = &outcome {
                    let cells = obstacle.cells().iter();
                    json["marked"] = cells
                        .map(|cell| json!([cell.row + 1, cell.column + 1]))
                        .collect();
                }
                context.explanation(&view::tromino::explain(region, &outcome), json)
            } else if self.count {
                let count = tiling.map(Tiling::trominoes);
                let count = count.map_or("-1".to_owned(), |count| count.to_string());
                context.fact(count, &heading.title, &heading.json)
            } else if self.all {
                heading.print_all(&puzzle, context)
            } else if let Some(tiling) = tiling.filter(|_| self.picture.animate) {
                let board = heading.figure(tiling, context)?;
                tilings::animate(&board, &tiling.pieces(), &self.picture, context)
            } else {
                heading.print(tiling, context)
            }
        })
    }
}

/// People put spaces between the cells of a drawing, and some editors double its line ends.
fn note_spacing(region: &Region, context: &mut Context) -> Result<()> {
    let is_spaced = |place: fn(Cell) -> usize| {
        let first = region.cells().next().map_or(0, place);
        region.cells().all(|cell| place(cell) % 2 == first % 2)
            && region.cells().any(|cell| place(cell) != first)
    };
    if is_spaced(|cell| cell.column) {
        context.note("every other column is empty: a space is a square with no cell, so write the cells side by side")
    } else if is_spaced(|cell| cell.row) {
        context.note("every other row is empty: a blank line is a row with no cells")
    } else {
        Ok(())
    }
}

fn heading(region: &Region, is_tileable: bool) -> Heading {
    let count = is_tileable.then(|| (region.area() / 3).to_string());
    let outcome = count
        .as_ref()
        .map_or("no tiling".to_owned(), |count| plural(count, "L-tromino"));
    let json: Value = json!({
        "n": region.height().to_string(),
        "height": region.height(),
        "width": region.width(),
        "cells": region.area(),
        "tileable": is_tileable,
        "count": count,
    });
    Heading {
        title: format!("{}: {outcome}", view::tromino::name(region)),
        json,
        is_ragged: false,
    }
}

fn count_tilings(puzzle: &Puzzle, context: &mut Context) -> Result<()> {
    let mut progress = context.progress("counting");
    let tilings = puzzle.count_tilings(move |done, cells| progress.set(done, cells))?;
    let mut json = heading(puzzle.region(), tilings > puzzles::Count::ZERO).json;
    json["tilings"] = tilings.to_string().into();
    let name = view::tromino::name(puzzle.region());
    context.fact(
        &tilings,
        format!("{name}: {}", plural(&tilings, "tiling")),
        &json,
    )
}

/// Judge a tiling of a rectangle with holes, or of any region
///
/// The answer is the number of L-trominoes and the rows in letters, with . where there is no cell, or
/// -1 if there is no tiling. Cells that share an edge and a letter belong to one piece.
/// A judge's input file holds ROWS and COLUMNS, or a region.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles tromino 8 --hole 2,7 | puzzles check tromino 8 --hole 2,7
  echo -1 | puzzles check tromino 3 5")]
pub struct Check {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl CheckArgs for Check {
    type Puzzle = PuzzleArgs;

    fn puzzle(&self) -> &PuzzleArgs {
        &self.puzzle
    }

    fn read_case(&self, file: &mut dyn Read) -> Result<Puzzle> {
        let mut bytes = Vec::new();
        file.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() as u64 <= MAX_INPUT_BYTES,
            "the input is longer than the limit of 32 MB"
        );
        if !bytes.contains(&b'#') {
            return cases::read_one(&self.puzzle, bytes.as_slice());
        }
        ensure!(
            self.puzzle.hole.is_empty(),
            "--hole does not go with a region: draw the hole as ."
        );
        Ok(Puzzle::new(tromino::read_region(bytes.as_slice())?)?)
    }

    fn task(&self, puzzle: Puzzle) -> Result<Task> {
        Ok(Task::new(puzzle, |report| {
            BoardFigure::of_answer(report, Squares::Plain)
        }))
    }
}

/// Tile a rectangle with holes, or any region, by hand
///
/// Choose three cells that form an L, with the mouse or with the arrows and space.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles play tromino 8 --hole 2,7
  puzzles play tromino 5 6")]
pub struct Play {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Execute for Play {
    fn execute(&self, context: &mut Context) -> Result<()> {
        super::play::one_case(&self.puzzle, context, |puzzle, look| {
            let title = view::tromino::name(puzzle.region());
            let tiling = puzzle.start().context("this board is too large to play")?;
            let game = view::tromino::TilingGame::new(title, tiling, view::tromino::Rows::Padded);
            view::play::board::play(&puzzle, game, look)
        })
    }
}

/// Write cases of trominoes on a square board
///
/// A size is the side of the board. The usual case has only the holes that --hole gives, and
/// --scramble adds one at random. Some boards have no tiling, and the answer -1.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles generate tromino 4,8,16 --hole 1,2
  puzzles generate tromino 4,5,7,8 --scramble --count 10")]
pub struct Generate {
    /// Take this cell out, counted from 1 at the top left; may be repeated
    #[arg(long, value_name = "ROW,COLUMN", value_parser = hole, allow_hyphen_values = true)]
    hole: Vec<Cell>,
}

impl Generate {
    /// The board, with one more hole at the cell that has this index.
    fn puzzle(&self, size: u64, index: Option<usize>) -> Result<Puzzle> {
        let side = size.to_string();
        let mut region = rectangle(&side, &side, &self.hole)?;
        if let Some(cell) = index.and_then(|index| region.cells().nth(index)) {
            region.remove(cell);
        }
        ensure!(
            region.area() > 0,
            "the holes leave no cell, so there is nothing to solve"
        );
        Ok(Puzzle::new(region)?)
    }
}

impl GenerateArgs for Generate {
    fn cases(&self, size: u64, is_scrambled: bool) -> Result<UBig> {
        let puzzle = self.puzzle(size, is_scrambled.then_some(0))?;
        Ok((puzzle.region().area() + 1).into())
    }

    fn pose(&self, size: u64, index: Option<&UBig>) -> Result<Posed> {
        let puzzle = self.puzzle(size, index.map(usize::try_from).transpose()?)?;
        let written = |hole: Cell| format!("{},{}", hole.row + 1, hole.column + 1);
        let holes =
            (puzzle.region().holes()).flat_map(|hole| option("--hole", Some(written(hole))));
        Ok(Posed {
            args: [size.to_string()].into_iter().chain(holes).collect(),
            question: tromino::prompt::question(&puzzle),
        })
    }
}
