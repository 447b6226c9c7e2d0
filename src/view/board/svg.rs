//! A cut board, as one outline a piece.

use std::collections::BTreeSet;
use std::fmt::Write;

use ::svg::Node;
use ::svg::node::element::{Group, Path};
use anyhow::{Result, ensure};
use puzzles::grid::Cell;

use super::figure::{BoardFigure, Squares};
use crate::view::palette;
use crate::view::svg::{Drawing, INK};

const MAX_CELLS: usize = 100_000;

/// Refuses a board whose pieces nobody could make out, so that callers need not build it.
pub fn ensure_svg_fits(cells: u128) -> Result<()> {
    ensure!(
        cells <= MAX_CELLS as u128,
        "a figure of {cells} cells is too large to be useful: the limit is {MAX_CELLS}; choose a smaller board, or --format raw"
    );
    Ok(())
}

pub(super) fn draw(board: &BoardFigure) -> Result<Drawing> {
    let rows = board.cutting.rows();
    ensure_svg_fits(rows.iter().map(|row| row.len() as u128).sum())?;
    let (height, width) = (rows.len(), board.width());
    let scale = (640 / height.max(width)).clamp(8, 48);

    let mut content = Group::new().set("transform", format!("scale({scale})"));
    if board.squares == Squares::Chequered {
        content.append(black_squares(height, width));
    }
    let mut pieces = Group::new()
        .set("stroke", INK)
        .set("stroke-width", if scale > 24 { 0.06 } else { 0.1 })
        .set("stroke-linejoin", "round")
        .set("fill-rule", "evenodd")
        .set("fill-opacity", 0.75);
    for piece in board.cutting.pieces() {
        let letter = rows[piece[0].row].as_bytes()[piece[0].column];
        pieces.append(
            Path::new()
                .set("d", outline(&piece))
                .set("fill", palette::hue((letter - b'a').into()).hex),
        );
    }
    Ok(Drawing::new(
        Group::new().add(content.add(pieces)),
        width * scale,
        height * scale,
    ))
}

/// Every other row and every other column: where two cross, the even-odd rule leaves white.
fn black_squares(height: usize, width: usize) -> Path {
    let rows = (1..height)
        .step_by(2)
        .map(|y| format!("M0 {y}h{width}v1H0z"));
    let columns = (1..width)
        .step_by(2)
        .map(|x| format!("M{x} 0v{height}h1V0z"));
    Path::new()
        .set("d", rows.chain(columns).collect::<String>())
        .set("fill", "#444")
        .set("fill-rule", "evenodd")
}

type Point = (usize, usize);

/// The path round a piece and round its holes, with one segment for each straight stretch.
fn outline(piece: &[Cell]) -> String {
    // Go clockwise round every cell. An edge that is walked both ways lies inside the piece.
    let mut edges = BTreeSet::<(Point, Point)>::new();
    for &Cell { row: y, column: x } in piece {
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)];
        for pair in corners.windows(2) {
            if !edges.remove(&(pair[1], pair[0])) {
                edges.insert((pair[0], pair[1]));
            }
        }
    }
    let mut path = String::new();
    while let Some((start, mut here)) = edges.pop_first() {
        let _ = write!(path, "M{} {}", start.0, start.1);
        let mut corner = start;
        while here != start {
            let leaving = edges.range((here, (0, 0))..).next().copied();
            let (_, next) = leaving.expect("as many edges leave a point as reach it");
            edges.remove(&(here, next));
            if corner.0 != next.0 && corner.1 != next.1 {
                let _ = if corner.1 == here.1 {
                    write!(path, "H{}", here.0)
                } else {
                    write!(path, "V{}", here.1)
                };
                corner = here;
            }
            here = next;
        }
        path.push('z');
    }
    path
}

#[cfg(test)]
mod tests {
    use puzzles::grid::Cutting;

    #[test]
    fn a_ring_has_an_outer_and_an_inner_outline() {
        let pieces = Cutting::from_rows(["aaa", "aba", "aaa"]).unwrap().pieces();
        assert_eq!(super::outline(&pieces[0]), "M0 0H3V3H0zM1 1V2H2V1z");
    }
}
