//! Pictures: for the terminal, as SVG, and in motion.

pub mod animation;
pub mod board;
mod canvas;
pub mod frogs;
pub mod hanoi;
mod palette;
pub mod svg;

use anyhow::{Error, Result};

pub use canvas::Canvas;

/// What the reader's screen can show.
#[derive(Clone, Copy)]
pub struct Look {
    pub colour: bool,
    pub ascii: bool,
    pub columns: usize,
    /// Limited only where the picture cannot scroll.
    pub rows: usize,
}

impl Look {
    fn pick<T>(&self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    fn too_wide(&self, needed: u64) -> Error {
        TooWide {
            needed,
            columns: self.columns,
        }
        .into()
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the picture needs {needed} columns and has {columns}: widen the terminal, set COLUMNS, or use --format raw"
)]
pub struct TooWide {
    needed: u64,
    columns: usize,
}

/// Something that can be drawn both ways. Each way refuses, with advice, what is too large for it.
pub trait Figure {
    fn canvas(&self, look: &Look) -> Result<Canvas>;
    fn drawing(&self) -> Result<svg::Drawing>;
}
