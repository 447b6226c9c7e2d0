//! A row of frogs, with an arc for the last move.

use ::svg::Node;
use ::svg::node::element::{Circle, Group, Path, Text};
use anyhow::{Result, ensure};

use super::figure::{Mark, RowFigure, hue};
use crate::view::svg::{Drawing, INK, MARGIN, centred, rectangle, text_width};

const MAX_CELLS: u64 = 101;
const CELL: usize = 30;
/// Room above the cells for the arc.
const SKY: usize = 14;

pub(super) fn draw(figure: &RowFigure, _: crate::view::Ink) -> Result<Drawing> {
    let cells = figure.row.puzzle().cells();
    ensure!(
        cells <= MAX_CELLS,
        "a row of {cells} cells is too long for a useful figure: the limit is {MAX_CELLS}; use --notation boards"
    );
    let margin = text_width(figure.step_width()) + MARGIN;
    let left = |cell: u64| margin + cell as usize * CELL;
    let (middle, baseline) = (SKY + CELL / 2, SKY + CELL / 2 + 5);
    let beside = |text: String, x: usize| {
        Text::new(text)
            .set("x", x)
            .set("y", baseline)
            .set("fill", INK)
    };

    let mut content = Group::new()
        .add(beside(figure.step.to_string(), margin - MARGIN).set("text-anchor", "end"))
        .add(beside(figure.remark(), left(cells) + MARGIN));
    for cell in 0..cells {
        content.append(
            rectangle(left(cell), SKY, CELL, CELL)
                .set("fill", "#f4f4f4")
                .set("stroke", "#bbb"),
        );
        if let Some(frog) = figure.row.frog_at(cell) {
            let body = Circle::new()
                .set("cx", left(cell) + CELL / 2)
                .set("cy", middle)
                .set("r", CELL * 2 / 5)
                .set("fill", hue(frog).hex)
                .set("stroke", INK)
                .set(
                    "stroke-width",
                    if figure.marked_cell() == Some(cell) {
                        2.5
                    } else {
                        1.0
                    },
                );
            content.append(body);
            content.append(centred(frog.letter(), left(cell) + CELL / 2, baseline));
        }
    }
    if let Some(Mark::Moved(step)) = figure.mark {
        let (from, to) = (left(step.from) + CELL / 2, left(step.to) + CELL / 2);
        let arc = format!("M{from} {middle}C{from} 0 {to} 0 {to} {}", SKY + 3);
        content.append(
            Path::new()
                .set("d", arc)
                .set("fill", "none")
                .set("stroke", INK)
                .set("stroke-dasharray", "3 2"),
        );
    }
    let width = left(cells) + MARGIN + text_width(figure.remark().len());
    Ok(Drawing::new(content, width, SKY + CELL).into_line())
}
