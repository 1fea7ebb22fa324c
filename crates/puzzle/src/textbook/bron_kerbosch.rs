//! Bron–Kerbosch in its textbook form, with Tomita's pivot, and a bound from the lines.
//!
//! R is the set so far, P the squares that could join it, and X those that could but have had their
//! turn. A maximal set holds the pivot or a square that it attacks, so only those are branches. A
//! row or a column gives at most one queen, so R and the lines that P meets bound the set. That cuts
//! a node, and also a node's later branches, once the earlier ones have used up a line.

use std::ops::ControlFlow;

use super::{Cell, Event, Lines, Observer, Pivot, Reason, Squares, cells};
use crate::Fate;

pub(super) fn search(lines: &Lines, observer: &mut impl Observer) -> ControlFlow<()> {
    extend(lines, &mut Vec::new(), lines.domains.clone(), vec![0; lines.count()], observer)
}

fn extend(
    lines: &Lines,
    queens: &mut Vec<Cell>,
    mut candidates: Vec<u64>,
    mut excluded: Vec<u64>,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    let bound = queens.len() + lines_met(&candidates);
    let fate = match queens.len() {
        size if size == lines.count() => Fate::Solution,
        size if size == bound => Fate::DeadEnd,
        _ if bound < lines.count() => Fate::Cut,
        _ => Fate::Open,
    };
    let around = |pivot: Cell| {
        candidates.iter().zip(lines.attacks(pivot)).map(|(own, attacked)| own & attacked)
    };
    let choices = cells(&candidates).chain(cells(&excluded)).take_while(|_| fate == Fate::Open);
    let pivot = choices.min_by_key(|&pivot| around(pivot).map(u64::count_ones).sum::<u32>());
    let mut cut: Vec<_> = pivot.into_iter().flat_map(around).collect();
    let (mut branches, mut left) = (vec![0; cut.len()], candidates.clone());
    for (line, place) in cells(&cut.clone()) {
        if queens.len() + lines_met(&left) == lines.count() {
            [&mut branches, &mut cut, &mut left]
                .into_iter()
                .for_each(|set| set[line] ^= 1 << place);
        }
    }
    let pivot = pivot.map(|square| Pivot { square, branches: &branches, cut: &cut });
    let reason = Reason::Sets { candidates: &candidates, excluded: &excluded, pivot, bound };
    observer(Event { queens, depth: queens.len(), fate, reason })?;

    for square @ (line, place) in cells(&branches) {
        queens.push(square);
        let [own_candidates, own_excluded] =
            [&candidates, &excluded].map(|set| lines.without_attacks(set, square));
        extend(lines, queens, own_candidates, own_excluded, observer)?;
        queens.pop();
        candidates[line] ^= 1 << place;
        excluded[line] |= 1 << place;
    }
    ControlFlow::Continue(())
}

/// The rows or the columns that hold one of the squares, whichever are fewer.
fn lines_met(squares: &Squares) -> usize {
    let columns = squares.iter().fold(0, |columns, row| columns | row).count_ones() as usize;
    squares.iter().filter(|&&row| row != 0).count().min(columns)
}
