//! Generate and test: every permutation, in lexicographic order.
//!
//! A permutation is accepted when its product is not zero, which is when no factor is. A factor is zero
//! just when its two queens attack, so that is what is looked up.

use std::ops::ControlFlow;

use queens_engine::ones;

use super::{Cell, Event, Fate, Lines, Observer, Reason};

pub(super) fn search(lines: &Lines, observer: &mut impl Observer) -> ControlFlow<()> {
    if lines.count() > 0 {
        observer(Event { queens: &[], depth: 0, fate: Fate::Open, reason: Reason::Next })?;
    }
    extend(lines, &mut Vec::new(), 0, observer)
}

fn extend(
    lines: &Lines,
    queens: &mut Vec<Cell>,
    used: u64,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    let line = queens.len();
    let Some(&domain) = lines.domains.get(line) else {
        let mut pairs = (1..line).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let clash = pairs
            .find(|&(i, j)| lines.attacks(queens[i])[j] >> queens[j].1 & 1 == 1)
            .map(|(i, j)| [queens[i], queens[j]]);
        let fate = if clash.is_some() { Fate::DeadEnd } else { Fate::Solution };
        let reason = Reason::Permutation { clash };
        return observer(Event { queens, depth: line.min(1), fate, reason });
    };
    if domain & !used == 0 {
        // The constraints leave no way to finish this permutation.
        let reason = Reason::Stuck { line };
        return observer(Event { queens, depth: 1, fate: Fate::DeadEnd, reason });
    }
    for place in ones(domain & !used) {
        queens.push((line, place));
        extend(lines, queens, used | 1 << place, observer)?;
        queens.pop();
    }
    ControlFlow::Continue(())
}
