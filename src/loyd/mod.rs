//! Loyd's chessboard cutting.
