//! Loyd's chessboard, as people see it. Its picture is a [`board`](super::board).

mod explain;
mod play;

pub use explain::explain;
