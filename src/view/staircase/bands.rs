//! The tiling, taken apart into the bands and bricks of its induction.

use owo_colors::Style;
use puzzles::grid::{Cell, Cutting};
use puzzles::staircase::Tiling;
use puzzles::text::plural;

use crate::view::board::{Content, Shade, Tile, Tiles};
use crate::view::{Canvas, Look, wrapped};

/// The empty cells between a band's rectangle and its staircase.
const GAP: usize = 1;

/// The cells that the picture of a staircase of so many rows takes across.
pub fn width(rows: u64) -> usize {
    (rows as usize).saturating_add(GAP)
}

/// Each band under its name. A brick has one outline, with a light tromino and a dark one inside.
pub fn draw(title: &str, tiling: Tiling, look: &Look) -> Canvas {
    let cutting = Cutting::from_rows(tiling.rows()).expect("the rows are letters");
    let letters = cutting.with_six_letters();
    let across = width(letters.rows().len() as u64);
    let pieces = tiling.pieces();
    let heights = tiling.bands().into_iter();
    let heights = heights.flat_map(|(height, repeats)| (0..repeats).map(move |_| height as usize));

    let mut canvas = Canvas::captioned(title, look);
    let mut above = 0;
    for height in heights {
        // The pieces of a band follow those above it, and begin with its bricks.
        let (first, bricks) = (above * (above + 1) / 6, height * above / 6);
        let mut tiles = vec![vec![None; across]; height];
        for brick in pieces[first..].chunks(2).take(bricks) {
            for (tromino, shade) in brick.iter().zip([Shade::White, Shade::Black]) {
                for cell in tromino {
                    tiles[cell.row - above][cell.column] = Some((brick_letter(brick), shade));
                }
            }
        }
        let left = if above == 0 { 0 } else { above + GAP };
        for (row, text) in letters.rows()[above..][..height].iter().enumerate() {
            for (column, letter) in (left..).zip(text[above..].bytes()) {
                tiles[row][column] = Some((letter, Shade::Plain));
            }
        }
        let at = |row: usize, column: usize| {
            let (letter, shade) = (*tiles.get(row)?.get(column)?)?;
            Some(Tile {
                content: Content::Piece(letter),
                shade,
                is_marked: false,
            })
        };
        canvas.add_line("", Style::new());
        for line in wrapped(&name(above, height, bricks), look.columns) {
            canvas.add_line(&line, Style::new());
        }
        let band = Tiles {
            height,
            width: across,
            at,
            is_ruled: false,
        };
        canvas.paste(0, canvas.height(), &band.draw(look));
        above += height;
    }
    canvas
}

/// Flat bricks and upright ones each take two letters in turn, so that neighbours differ.
fn brick_letter(brick: &[[Cell; 3]]) -> u8 {
    let cells = brick.as_flattened();
    let (corner, last) = (brick[0][0], cells.iter().max().unwrap_or(&brick[0][0]));
    let (letters, turn) = match last.row - corner.row {
        1 => (b"ef", corner.row / 2 + corner.column / 3),
        _ => (b"bc", corner.row / 3 + corner.column / 2),
    };
    letters[turn % 2]
}

fn name(above: usize, height: usize, bricks: usize) -> String {
    let rectangle = match bricks {
        0 => String::new(),
        _ => format!(
            "{} in a {height} x {above} rectangle, and ",
            plural(bricks, "brick")
        ),
    };
    format!(
        "Band of rows {}-{}: {rectangle}a staircase of {height} rows",
        above + 1,
        above + height
    )
}
