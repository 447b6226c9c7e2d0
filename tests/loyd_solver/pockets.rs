//! The bound's count of pieces with a pocket, against a brute force that lays every piece on a strip
//! in every way, and cuts its pockets up in every way.

use std::collections::{BTreeMap, BTreeSet};

use puzzles::loyd::{MAX_SIDE, Rules};

use crate::brute_force::is_connected;
use crate::verifier::{Square, normal_form};
use crate::{ALL_RULES, board};

type Cells = Vec<(i32, i32)>;
/// The different pieces that fill the pockets of one placement, a bit for each.
type Fillers = u64;

fn neighbours((row, column): (i32, i32), rows: i32) -> impl Iterator<Item = (i32, i32)> {
    [(-1, 0), (1, 0), (0, -1), (0, 1)]
        .into_iter()
        .map(move |(down, right)| (row + down, column + right))
        .filter(move |next| (0..rows).contains(&next.0))
}

/// Each placement with one more cell, moved along the strip to start at column 0 or 1.
fn grown(placements: &BTreeSet<Cells>, rows: i32) -> BTreeSet<Cells> {
    let mut larger = BTreeSet::new();
    for cells in placements {
        let around = cells.iter().flat_map(|&cell| neighbours(cell, rows));
        for cell in around.filter(|cell| !cells.contains(cell)) {
            let mut cells = [&cells[..], &[cell]].concat();
            let shift = cells.iter().map(|cell| cell.1).min().unwrap() & !1;
            cells.iter_mut().for_each(|cell| cell.1 -= shift);
            cells.sort_unstable();
            larger.insert(cells);
        }
    }
    larger
}

/// The cells that cannot be reached from either end of the strip.
fn pockets(piece: &Cells, rows: i32) -> Cells {
    let end = piece.len() as i32 + 1;
    let all = (0..rows).flat_map(|row| (0..end).map(move |column| (row, column)));
    let mut rest: Cells = all.filter(|cell| !piece.contains(cell)).collect();
    let mut reached: Cells = (0..rows).flat_map(|row| [(row, -1), (row, end)]).collect();
    while let Some(cell) = reached.pop() {
        reached
            .extend(rest.extract_if(.., |&mut other| neighbours(cell, rows).any(|n| n == other)));
    }
    rest
}

/// Every way to cut `cells` into different pieces. `known` numbers the pieces.
fn fillings(cells: &[(i32, i32)], rules: Rules, known: &mut Vec<Vec<Square>>) -> Vec<Fillers> {
    if cells.is_empty() {
        return vec![0];
    }
    let mut ways = Vec::new();
    for subset in (1..1 << cells.len()).step_by(2) {
        let part = |bit| (0..cells.len()).filter(move |i| subset >> i & 1 == bit);
        let [rest, piece] = [0, 1].map(|bit| Vec::from_iter(part(bit).map(|i| cells[i])));
        if !is_connected(&piece) {
            continue;
        }
        let form = normal_form(&piece, rules.flip, rules.plain);
        if !known.contains(&form) {
            known.push(form.clone());
        }
        let bit = 1 << known.iter().position(|other| *other == form).unwrap();
        let others = fillings(&rest, rules, known).into_iter();
        ways.extend(others.filter(|way| way & bit == 0).map(|way| way | bit));
    }
    ways
}

/// For each size: the most pieces up to that size that can lie on a strip with their pockets filled.
fn most_pieces(rows: i32, largest: usize, rules: Rules) -> Vec<usize> {
    let mut placements: BTreeSet<Cells> = (0..2 * rows).map(|i| vec![(i / 2, i % 2)]).collect();
    let mut known = Vec::new();
    let mut most_by_fillers = BTreeMap::from([(0, 0)]);
    let mut most = Vec::new();
    for _ in 0..largest {
        let mut ways_by_piece: BTreeMap<_, BTreeSet<Fillers>> = BTreeMap::new();
        for cells in &placements {
            let ways = ways_by_piece.entry(normal_form(cells, rules.flip, rules.plain));
            ways.or_default()
                .extend(fillings(&pockets(cells, rows), rules, &mut known));
        }
        for ways in ways_by_piece.values() {
            if ways.contains(&0) {
                most_by_fillers.values_mut().for_each(|count| *count += 1);
                continue;
            }
            for (fillers, count) in most_by_fillers.clone() {
                for way in ways.iter().filter(|&way| way & fillers == 0) {
                    let best = most_by_fillers.entry(fillers | way).or_default();
                    *best = (count + 1).max(*best);
                }
            }
        }
        most.push(*most_by_fillers.values().max().unwrap());
        placements = grown(&placements, rows);
    }
    most
}

#[test]
fn the_bound_allows_as_many_pieces_as_can_have_their_pockets_filled() {
    for (rows, largest) in [(2, 10), (3, 8), (4, 8), (5, 7)] {
        for rules in ALL_RULES {
            let bound = board(rows, MAX_SIDE, rules).bound();
            let allowed = bound.sizes()[..largest].iter().scan(0, |sum, class| {
                *sum += class.usable;
                Some(*sum)
            });
            let most = most_pieces(rows as i32, largest, rules);
            assert_eq!(Vec::from_iter(allowed), most, "{rows} rows, {rules:?}");
        }
    }
}

#[test]
fn from_five_rows_on_only_holes_count() {
    for rules in ALL_RULES {
        let wide = board(130, 130, rules).bound();
        for rows in 5..=12 {
            let narrow = board(rows, MAX_SIDE, rules).bound();
            for (narrow, wide) in narrow.sizes().iter().zip(wide.sizes()) {
                assert_eq!(narrow.usable, wide.usable, "{rows} rows, {rules:?}");
            }
        }
    }
}
