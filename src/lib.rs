//! Rules and solvers for four puzzles.

pub mod grid;
pub mod loyd;
