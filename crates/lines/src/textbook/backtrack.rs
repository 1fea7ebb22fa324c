//! Backtracking: one line at a time, lowest free square first.

use std::ops::ControlFlow;

use queens_engine::ones;

use super::{Cell, Event, Fate, Lines, Observer, Reason};

pub(super) fn search(lines: &Lines, observer: &mut impl Observer) -> ControlFlow<()> {
    extend(lines, &mut Vec::new(), observer)
}

fn extend(lines: &Lines, queens: &mut Vec<Cell>, observer: &mut impl Observer) -> ControlFlow<()> {
    let line = queens.len();
    let event = |fate, reason| Event { queens, depth: line, fate, reason };
    let Some(&domain) = lines.domains.get(line) else {
        return observer(event(Fate::Solution, Reason::Next));
    };
    let free = queens.iter().fold(domain, |free, &queen| free & !lines.attacks(queen)[line]);
    observer(match free {
        0 => event(Fate::DeadEnd, Reason::Stuck { line }),
        _ => event(Fate::Open, Reason::Next),
    })?;
    for place in ones(free) {
        queens.push((line, place));
        extend(lines, queens, observer)?;
        queens.pop();
    }
    ControlFlow::Continue(())
}
