//! Pictures: for the terminal, as SVG, and in motion.

pub mod animation;
pub mod board;
mod canvas;
pub mod frogs;
pub mod hanoi;
mod palette;
pub mod svg;

use anyhow::{Error, Result, anyhow};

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

    fn too_wide(&self, needed: impl std::fmt::Display) -> Error {
        anyhow!(
            "the picture needs {needed} columns and has {}: widen the terminal, set COLUMNS, or use --format raw",
            self.columns
        )
    }
}

/// Something that can be drawn both ways. Each way refuses, with advice, what is too large for it.
pub trait Figure {
    fn canvas(&self, look: &Look) -> Result<Canvas>;
    fn drawing(&self) -> Result<svg::Drawing>;
}
