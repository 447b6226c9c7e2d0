//! Figures in reading order, side by side as far as the screen allows.

use std::io::{self, Write};

use anyhow::Result;

use super::{Canvas, Figure, Look};

/// The columns between two figures.
const GAP: usize = 2;

/// Writes each row of figures as soon as it is full, so that an endless solution streams. A row
/// takes up to `columns` columns, unless one figure alone needs more.
pub fn write_frames(
    figures: impl IntoIterator<Item = impl Figure>,
    columns: usize,
    look: &Look,
    out: &mut impl Write,
) -> Result<()> {
    let mut row = Row::default();
    for (index, figure) in figures.into_iter().enumerate() {
        if index > 0
            && let Some(line) = figure.next_line(look)
        {
            row.write(look, out)?;
            line?.write(look, out)?;
            continue;
        }
        let canvas = figure.canvas(look)?;
        let pitch = row.pitch.max(canvas.width() + GAP);
        if !row.canvases.is_empty() && (row.canvases.len() + 1) * pitch > columns + GAP {
            row.write(look, out)?;
            writeln!(out)?;
        }
        row.pitch = pitch;
        row.canvases.push(canvas);
    }
    Ok(row.write(look, out)?)
}

#[derive(Default)]
struct Row {
    canvases: Vec<Canvas>,
    /// It never shrinks, so that the figures of one row stand under those of the last.
    pitch: usize,
}

impl Row {
    fn write(&mut self, look: &Look, out: &mut impl Write) -> io::Result<()> {
        let mut whole = Canvas::default();
        for (index, canvas) in self.canvases.drain(..).enumerate() {
            whole.paste(index * self.pitch, 0, &canvas);
        }
        whole.write(look, out)
    }
}
