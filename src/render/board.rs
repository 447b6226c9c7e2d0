//! A board cut into pieces: the staircase, or Loyd's chessboard.

use anyhow::Result;
use owo_colors::Style;
use puzzles::grid::{Cell, Cutting};

use super::palette::{self, ALARM};
use super::{Canvas, Figure, Look, svg};

/// The columns and lines that one outlined cell takes, which look about square.
const CELL: (usize, usize) = (4, 2);
/// Indexed by which lines meet: 1 up, 2 down, 4 left, 8 right.
const JOINTS: [char; 16] = [
    ' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼',
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Squares {
    Plain,
    /// The top left square is white.
    Chequered,
}

pub struct Board {
    caption: String,
    /// In six letters, one for each hue.
    pub(super) cutting: Cutting,
    pub(super) squares: Squares,
    /// Cells at fault, in order.
    marked: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Tile {
    letter: u8,
    is_black: bool,
    is_marked: bool,
}

impl Board {
    pub fn new(caption: String, cutting: &Cutting, squares: Squares) -> Self {
        Self {
            caption,
            cutting: cutting.with_six_letters(),
            squares,
            marked: Vec::new(),
        }
    }

    pub fn marking(mut self, mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable();
        self.marked = cells;
        self
    }

    /// Refuses a width that no style of drawing can show, so that callers need not build the board.
    pub fn ensure_fits(width: usize, look: &Look) -> Result<()> {
        if width > look.columns {
            Err(look.too_wide(width))
        } else {
            Ok(())
        }
    }

    /// The pieces, each on its own, smallest first, in as many rows as they need.
    pub fn gallery(&self, most: usize, look: &Look) -> Canvas {
        let mut pieces = self.cutting.pieces();
        pieces.sort_by_key(Vec::len);
        let caption = match pieces.len() {
            count if count > most => format!("The {most} smallest of the {count} pieces"),
            _ => "The pieces".to_owned(),
        };
        let mut gallery = Canvas::captioned(&caption, look);
        let (mut x, mut y) = (0, gallery.height());
        for piece in pieces.iter().take(most) {
            let top = piece[0].row;
            let left = piece.iter().map(|cell| cell.column).min().unwrap_or(0);
            let width = piece
                .iter()
                .map(|cell| cell.column - left + 1)
                .max()
                .unwrap_or(0);
            let tile_at = |row, column| {
                let cell = Cell {
                    row: top + row,
                    column: left + column,
                };
                piece.contains(&cell).then(|| self.tile(cell))?
            };
            let picture = outlined(piece[piece.len() - 1].row - top + 1, width, tile_at, look);
            if x > 0 && x + picture.width() > look.columns.min(100) {
                (x, y) = (0, gallery.height());
            }
            gallery.paste(x, y, &picture);
            x += picture.width() + 1;
        }
        gallery.crop(look.columns, look.rows);
        gallery
    }

    pub(super) fn width(&self) -> usize {
        self.cutting
            .rows()
            .iter()
            .map(String::len)
            .max()
            .unwrap_or(0)
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        Some(Tile {
            letter: *self
                .cutting
                .rows()
                .get(cell.row)?
                .as_bytes()
                .get(cell.column)?,
            is_black: self.squares == Squares::Chequered && (cell.row + cell.column) % 2 == 1,
            is_marked: self.marked.binary_search(&cell).is_ok(),
        })
    }

    /// No outlines: colours tell the pieces apart, or else letters, in capitals on black squares.
    fn compact(&self, cell_width: usize, look: &Look) -> Canvas {
        let mut canvas = Canvas::default();
        for row in 0..self.cutting.rows().len() {
            let tiles = (0..).map_while(|column| self.tile(Cell { row, column }));
            for (column, tile) in tiles.enumerate() {
                let symbol = match tile {
                    Tile {
                        is_marked: true, ..
                    } => b'!',
                    _ if look.colour => b' ',
                    Tile {
                        is_black: true,
                        letter,
                        ..
                    } => letter.to_ascii_uppercase(),
                    Tile { letter, .. } => letter,
                };
                canvas.put(
                    column * cell_width,
                    row,
                    &char::from(symbol).to_string().repeat(cell_width),
                    tile.style(),
                );
            }
        }
        canvas
    }
}

impl Figure for Board {
    fn canvas(&self, look: &Look) -> Result<Canvas> {
        let (height, width) = (self.cutting.rows().len(), self.width());
        Self::ensure_fits(width, look)?;
        let picture = if width * CELL.0 < look.columns {
            outlined(
                height,
                width,
                |row, column| self.tile(Cell { row, column }),
                look,
            )
        } else {
            self.compact(if width * 2 <= look.columns { 2 } else { 1 }, look)
        };
        let mut canvas = Canvas::captioned(&self.caption, look);
        canvas.paste(0, canvas.height(), &picture);
        Ok(canvas)
    }

    fn drawing(&self) -> Result<svg::Drawing> {
        Ok(svg::board(self)?.captioned(&self.caption))
    }
}

impl Tile {
    fn style(self) -> Style {
        let hue = if self.is_marked {
            ALARM
        } else {
            palette::hue((self.letter - b'a').into())
        };
        if self.is_black {
            hue.dark()
        } else {
            hue.light()
        }
    }

    /// The style of the seams between the cells of its piece.
    fn seam(self) -> Style {
        Tile {
            is_black: false,
            ..self
        }
        .style()
    }

    fn face(self, look: &Look) -> &'static str {
        match (self.is_marked, self.is_black && !look.colour) {
            (true, true) => look.pick("░!░", "#!#"),
            (true, false) => " ! ",
            (false, true) => look.pick("░░░", "###"),
            (false, false) => "   ",
        }
    }
}

/// Draws each cell with the seam above it, the seam to its left and the joint between those.
fn outlined(
    height: usize,
    width: usize,
    tile_at: impl Fn(usize, usize) -> Option<Tile>,
    look: &Look,
) -> Canvas {
    let mut canvas = Canvas::default();
    let is_cut = |a: Option<Tile>, b: Option<Tile>| a.map(|a| a.letter) != b.map(|b| b.letter);
    for row in 0..=height {
        for column in 0..=width {
            let near = |up, left| tile_at(row.checked_sub(up)?, column.checked_sub(left)?);
            let [here, above, left, diagonal] = [near(0, 0), near(1, 0), near(0, 1), near(1, 1)];
            let cuts = [
                is_cut(diagonal, above),
                is_cut(left, here),
                is_cut(diagonal, left),
                is_cut(above, here),
            ];
            let joint = match JOINTS[cuts
                .iter()
                .rfold(0, |bits, &cut| bits << 1 | usize::from(cut))]
            {
                joint @ ' ' => joint,
                '│' => look.pick('│', '|'),
                '─' => look.pick('─', '-'),
                joint => look.pick(joint, '+'),
            };
            let (x, y) = (column * CELL.0, row * CELL.1);
            let mut draw = |x, y, is_line: bool, line: &str| match here {
                _ if is_line => canvas.put(x, y, line, Style::new()),
                Some(tile) => canvas.put(x, y, &" ".repeat(line.chars().count()), tile.seam()),
                None => {}
            };
            draw(x, y, joint != ' ', &joint.to_string());
            draw(x + 1, y, cuts[3], look.pick("───", "---"));
            draw(x, y + 1, cuts[1], look.pick("│", "|"));
            if let Some(tile) = here {
                canvas.put(x + 1, y + 1, tile.face(look), tile.style());
            }
        }
    }
    canvas
}
