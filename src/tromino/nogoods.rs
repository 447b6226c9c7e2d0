//! What the search has learned from its dead ends.

use super::graph::Node;

/// When the nogoods hold more cells than this in all, they are forgotten.
const MAX_STORED_CELLS: usize = 1 << 21;

/// A proven fact: trominoes that avoid the cells `taken` cannot cover all the cells `needed`.
#[derive(Default)]
pub(super) struct Nogood {
    pub taken: Vec<Node>,
    pub needed: Vec<Node>,
}

impl Nogood {
    pub fn size(&self) -> usize {
        self.taken.len() + self.needed.len()
    }

    /// Takes in why it fails to lay the tromino `tried`.
    pub fn absorb(&mut self, reason: &Nogood, tried: [Node; 3]) {
        let others = reason.taken.iter().filter(|node| !tried.contains(node));
        self.taken.extend(others);
        self.needed.extend(&reason.needed);
    }

    pub fn drop_repeats(&mut self) {
        for nodes in [&mut self.taken, &mut self.needed] {
            nodes.sort();
            nodes.dedup();
        }
    }
}

/// Each nogood waits at one of its `taken` cells that is still free, and is looked at only when
/// that cell is covered.
pub(super) struct Nogoods {
    all: Vec<Nogood>,
    waiting: Vec<Vec<usize>>,
    stored_cells: usize,
}

impl Nogoods {
    pub fn new(nodes: usize) -> Self {
        Self {
            all: Vec::new(),
            waiting: vec![Vec::new(); nodes],
            stored_cells: 0,
        }
    }

    pub fn learn(&mut self, nogood: Nogood, free_cell: Node) {
        if self.stored_cells > MAX_STORED_CELLS {
            self.forget();
        }
        self.stored_cells += nogood.size();
        self.waiting[free_cell].push(self.all.len());
        self.all.push(nogood);
    }

    pub fn forget(&mut self) {
        for nogood in self.all.drain(..) {
            for node in nogood.taken {
                self.waiting[node].clear();
            }
        }
        self.stored_cells = 0;
    }

    /// A nogood that applies now that `tromino` has been laid.
    pub fn find(
        &mut self,
        tromino: [Node; 3],
        is_free: impl Fn(Node) -> bool,
        steps: &mut u64,
    ) -> Option<&Nogood> {
        for node in tromino {
            *steps += 2 * self.waiting[node].len() as u64;
            for at in (0..self.waiting[node].len()).rev() {
                let index = self.waiting[node][at];
                let nogood = &self.all[index];
                if let Some(&free) = nogood.taken.iter().find(|&&other| is_free(other)) {
                    self.waiting[node].swap_remove(at);
                    self.waiting[free].push(index);
                } else if nogood.needed.iter().all(|&other| is_free(other)) {
                    return Some(&self.all[index]);
                }
            }
        }
        None
    }
}
