//! Carrying a whole tower on three pegs when some routes are barred.
//!
//! If the route is open, the largest disk takes it while the others wait on the third peg. If it
//! is barred, the largest disk makes a detour by way of the third peg, and the others cross three
//! times to keep out of its way. Between neighbours only, `AA` to `CC` is the small disk to C, the
//! large one to B, the small one to A, the large one to C and the small one to C: 2 + 1 + 2 + 1 + 2
//! moves.
//!
//! A detour never pays where the route is open. A test confirms that for every set of routes and
//! every number of disks that a puzzle may have.

use std::array;
use std::ops::Add;

use dashu_int::UBig;

use super::{Peg, Routes};

/// The routes between three pegs that are barred, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Barred(u16);

/// The moves that a tower of some height takes, by the pegs that it goes from and to.
pub(super) type Lengths<T> = [[T; 3]; 3];

impl Barred {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn new(routes: &Routes) -> Self {
        let bit = |index: u8| {
            let (from, to) = (Peg(index / 3), Peg(index % 3));
            u16::from(from != to && !routes.allows(from, to)) << index
        };
        Self((0..9).map(bit).sum())
    }

    pub(super) fn contains(self, from: Peg, to: Peg) -> bool {
        self.0 >> (from.0 * 3 + to.0) & 1 == 1
    }

    /// The lengths for a tower with one disk more.
    pub(super) fn taller<T>(self, lengths: &Lengths<T>) -> Lengths<T>
    where
        T: From<u8> + Add<Output = T> + for<'a> Add<&'a T, Output = T>,
    {
        let length = |from: Peg, to: Peg| &lengths[from.index()][to.index()];
        let taller = |from: Peg, to: Peg| {
            if from == to {
                T::from(0)
            } else if self.contains(from, to) {
                T::from(2) + length(from, to) + length(to, from) + length(from, to)
            } else {
                T::from(1) + length(from, from.third(to)) + length(from.third(to), to)
            }
        };
        array::from_fn(|from| array::from_fn(|to| taller(Peg(from as u8), Peg(to as u8))))
    }

    /// The moves that a tower takes, if it is low enough for that to fit.
    pub(super) fn short_length(self, disks: u32, from: Peg, to: Peg) -> Option<u64> {
        // No tower takes more moves than there are positions.
        3_u64.checked_pow(disks)?;
        let lengths = (0..disks).fold(Lengths::default(), |lower, _| self.taller(&lower));
        Some(lengths[from.index()][to.index()])
    }
}

/// The lengths of towers of every height.
///
/// Those of 10,000 heights would fill 60 MB. So only every [`STRIDE`]th is kept, and the stretch
/// after it is worked out when it is needed. Ask in rising or falling order.
pub(super) struct TowerLengths {
    barred: Barred,
    checkpoints: Vec<Lengths<UBig>>,
    /// The checkpoint that `stretch` starts with.
    current: usize,
    stretch: Vec<Lengths<UBig>>,
}

const STRIDE: usize = 100;

impl TowerLengths {
    pub(super) fn new(barred: Barred) -> Self {
        Self {
            barred,
            checkpoints: vec![Lengths::default()],
            current: 0,
            stretch: vec![Lengths::default()],
        }
    }

    pub(super) fn get(&mut self, disks: usize, from: Peg, to: Peg) -> &UBig {
        let (checkpoint, offset) = (disks / STRIDE, disks % STRIDE);
        while self.checkpoints.len() <= checkpoint {
            let next = self.after(self.checkpoints.len() - 1, STRIDE).clone();
            self.checkpoints.push(next);
        }
        &self.after(checkpoint, offset)[from.index()][to.index()]
    }

    fn after(&mut self, checkpoint: usize, offset: usize) -> &Lengths<UBig> {
        if self.current != checkpoint {
            self.current = checkpoint;
            self.stretch = vec![self.checkpoints[checkpoint].clone()];
        }
        for known in self.stretch.len()..=offset {
            self.stretch
                .push(self.barred.taller(&self.stretch[known - 1]));
        }
        &self.stretch[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::MAX_DISKS_WITH_ROUTES;

    #[test]
    fn a_detour_never_pays_where_the_route_is_open() {
        let all: Vec<_> = Routes::all(3).unwrap().iter().collect();
        let subset = |bits: u32| (0..6).filter(move |index| bits >> index & 1 == 1);
        let sets = (0..64).flat_map(|bits| Routes::new(3, subset(bits).map(|index| all[index])));
        for routes in sets {
            let mut lengths = Lengths::<UBig>::default();
            for _ in 0..MAX_DISKS_WITH_ROUTES {
                let taller = Barred::new(&routes).taller(&lengths);
                for (from, to) in routes.iter() {
                    if routes.allows(from, from.third(to)) && routes.allows(from.third(to), to) {
                        let (from, to) = (from.index(), to.index());
                        let detour = &lengths[from][to] * 2_u8 + &lengths[to][from] + 2_u8;
                        assert!(taller[from][to] < detour, "{routes}");
                    }
                }
                lengths = taller;
            }
        }
    }
}
