//! Tiles any region, or proves that it has no tiling.
//!
//! The problem is NP-complete, so three methods work together on each part of the region.
//!
//! 1. Counting cells rules out many regions at once.
//! 2. The [`Search`] covers the cells farthest from one cell first. So what is left stays
//!    connected, and a room is filled before its door. If the search gets stuck, it starts again
//!    outwards from that spot, since most regions without a tiling show it within a few cells. Then
//!    it sweeps towards another cell, with more steps.
//! 3. If the first round fails and the part is narrow, the exact [`Sweep`] settles it.

use super::graph::{Graph, Node};
use super::obstacle::{Obstacle, shrink};
use super::rules::Tromino;
use super::search::{Search, Stop};
use super::sweep::Sweep;
use crate::grid::Cell;

/// The steps of a search for a tiling: some seconds.
pub(super) const FULL_STEPS: u64 = 1_000_000_000;
/// The steps of the first attempt on a part.
const FIRST_STEPS_PER_CELL: u64 = 500;
/// A part that is 14 cells wide has at most 15 cells in its front, and so is always swept.
const SWEPT_PROFILES_PER_CELL: u64 = (1 << 15) / 3 + 1;
/// To sweep past one profile, there and back, is as much work as this many steps.
const STEPS_PER_PROFILE: u64 = 8;

/// The search ran out of steps. The region may have a tiling or not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search ran out of steps: it found no tiling, and no proof that there is none")]
#[non_exhaustive]
pub struct GaveUp;

pub(super) enum Decision {
    /// In reading order.
    Tiled(Vec<Tromino>),
    Impossible(Obstacle),
}

/// Decides the cells, given in reading order, in about this many steps. Only with [`FULL_STEPS`] is
/// a narrow region always decided, and a proof made small.
pub(super) fn decide(
    cells: impl IntoIterator<Item = Cell>,
    steps: u64,
) -> Result<Decision, GaveUp> {
    let graph = Graph::new(cells);
    let mut parts = graph.parts();
    if let Some(obstacle) = Obstacle::by_counting(&graph, &parts) {
        return Ok(Decision::Impossible(obstacle));
    }
    let (mut search, mut pieces) = (Search::new(&graph), Vec::new());
    // The parts take turns, so that a hard one does not hide the proof in another.
    for round in 0.. {
        let mut undecided = Vec::new();
        for part in parts {
            let mut result = attempt(&graph, &mut search, &part, round, steps);
            if result.is_none() && round == 0 {
                result = sweep(&graph, &mut search, &part, steps);
            }
            match result {
                Some(Ok(found)) => pieces.extend(found),
                Some(Err(mut nodes)) => {
                    if steps == FULL_STEPS {
                        nodes = shrink(&graph, nodes);
                    }
                    let cells = graph.cells_of(&nodes);
                    return Ok(Decision::Impossible(Obstacle::Uncoverable(cells)));
                }
                None => undecided.push(part),
            }
        }
        parts = undecided;
        if parts.is_empty() {
            break;
        } else if search.steps >= steps {
            return Err(GaveUp);
        }
    }
    pieces.sort_unstable();
    Ok(Decision::Tiled(pieces))
}

/// A tiling of a part, or cells of it that cannot all be covered.
type Settled = Result<Vec<Tromino>, Vec<Node>>;

fn attempt(
    graph: &Graph,
    search: &mut Search,
    part: &[Node],
    round: usize,
    limit: u64,
) -> Option<Settled> {
    let steps = FIRST_STEPS_PER_CELL * (part.len() as u64 + 100) * (round as u64 + 1);
    let mut run = |order: Vec<Node>, steps: u64| {
        search.start(order);
        match search.run(steps.min(limit.saturating_sub(search.steps))) {
            Stop::Covered => Ok(Ok(search.pieces().collect())),
            Stop::Impossible(nodes) => Ok(Err(nodes)),
            Stop::Stuck(node) => Err(node),
            Stop::Exhausted => unreachable!("the first run finds a tiling or a proof"),
        }
    };
    // Steps of about the golden ratio spread the ends of the sweeps over the part.
    let mut order = match round {
        0 => part.to_vec(),
        _ => graph.outwards(part[round * 618 % 1001 * part.len() / 1001]),
    };
    order.reverse();
    run(order, steps)
        .or_else(|stuck| run(graph.outwards(stuck), steps / 4))
        .ok()
}

fn sweep(graph: &Graph, search: &mut Search, part: &[Node], limit: u64) -> Option<Settled> {
    let sweep = Sweep::new(graph, part)?;
    let is_narrow = sweep.estimate() <= SWEPT_PROFILES_PER_CELL * part.len() as u64;
    let steps = sweep.estimate() * STEPS_PER_PROFILE;
    (is_narrow && limit == FULL_STEPS || search.steps + steps <= limit).then(|| {
        search.steps += steps;
        sweep.tile(graph)
    })
}
