//! Lists every tiling, by running the [`Search`] on after each.

use super::decide::{FULL_STEPS, GaveUp};
use super::graph::Graph;
use super::rules::Tromino;
use super::search::{Search, Stop};
use super::tiling::Tiling;
use crate::grid::Region;

/// Passes on every tiling. `first` is one of them: it spares the search the hardest part.
pub(super) fn for_each_tiling<E: From<GaveUp>>(
    region: &Region,
    first: &[Tromino],
    mut take: impl FnMut(Tiling) -> Result<(), E>,
) -> Result<(), E> {
    let graph = Graph::new(region.cells());
    let mut search = Search::new(&graph);
    let numbered = first.iter().zip(0..);
    let mut guide: Vec<_> = numbered
        .flat_map(|(piece, n)| piece.map(|cell| (cell, n)))
        .collect();
    guide.sort_unstable();
    search.guide = guide.into_iter().map(|(_, number)| number).collect();
    search.start(graph.parts().into_iter().flatten().rev().collect(), 0);
    loop {
        match search.run(FULL_STEPS) {
            Stop::Covered => {
                let mut pieces: Vec<Tromino> = search.pieces().collect();
                pieces.sort_unstable();
                take(Tiling::found(region, pieces))?;
            }
            Stop::Stuck(_) => return Err(GaveUp.into()),
            Stop::Exhausted | Stop::Impossible(_) => return Ok(()),
        }
        // The only tiling of no cells leaves the search no choice to go back to.
        if first.is_empty() {
            return Ok(());
        }
    }
}
