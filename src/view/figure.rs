//! Something that can be drawn both for the terminal and as SVG.

use anyhow::Result;

use super::svg::Drawing;
use super::{Canvas, Look};

/// Each way of drawing refuses, with advice, what is too large for it.
pub trait Figure {
    fn canvas(&self, look: &Look) -> Result<Canvas>;
    fn drawing(&self) -> Result<Drawing>;
}
