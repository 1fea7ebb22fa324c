//! Bron–Kerbosch in its textbook form, with Tomita's pivot, and a bound from the lines.
//!
//! R is the set so far, P the squares that could join it, and X those that could but have had their
//! turn. A maximal set holds the pivot or a square that it attacks, so only those are branches. A
//! line gives at most one queen, so a node is cut when R and the lines that P meets are too few.

use std::ops::ControlFlow;

use super::{Cell, Event, Lines, Observer, Reason, cells};
use crate::Outcome;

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
    let bound = queens.len() + candidates.iter().filter(|&&line| line != 0).count();
    let outcome = match queens.len() {
        size if size == lines.count() => Outcome::Solution,
        size if size == bound => Outcome::DeadEnd,
        _ if bound < lines.count() => Outcome::Cut,
        _ => Outcome::Open,
    };
    let around = |pivot: Cell| {
        candidates.iter().zip(lines.attacks(pivot)).map(|(own, attacked)| own & attacked)
    };
    let choices =
        cells(&candidates).chain(cells(&excluded)).take_while(|_| outcome == Outcome::Open);
    let pivot = choices.min_by_key(|&pivot| around(pivot).map(u64::count_ones).sum::<u32>());
    let branches: Vec<_> = pivot.into_iter().flat_map(around).collect();
    let reason = Reason::Sets {
        candidates: &candidates,
        excluded: &excluded,
        pivot: pivot.zip(Some(&branches[..])),
        bound,
    };
    observer(Event { queens, depth: queens.len(), outcome, reason })?;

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
