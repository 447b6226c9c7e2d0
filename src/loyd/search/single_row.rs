//! A single row or column needs no search: lay the bars end to end, shortest first.
//!
//! A bar of odd length hands the other colour on to the next, so two such bars in a row differ.

use crate::loyd::Bound;

/// Numbers the cells by piece, meeting the bound.
pub(super) fn cut(bound: &Bound) -> Vec<u32> {
    let lengths = bound
        .sizes()
        .iter()
        .flat_map(|class| vec![class.cells; class.used]);
    let mut labels: Vec<u32> = (0..)
        .zip(lengths)
        .flat_map(|(label, length)| vec![label; length])
        .collect();
    labels.extend(vec![bound.pieces() as u32 - 1; bound.slack()]);
    labels
}
