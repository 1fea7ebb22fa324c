//! Constraint programming. Each line has a domain, and a queen strikes her attacks out of them all.
//! The search goes on with the smallest domain: a single value is forced, and none is a dead end.

use std::ops::ControlFlow;

use queens_engine::ones;

use super::{Cell, Event, Fate, Lines, Observer, Reason, Squares};

pub(super) fn search(lines: &Lines, observer: &mut impl Observer) -> ControlFlow<()> {
    extend(lines, &mut Vec::new(), &lines.domains, 0, false, observer)
}

/// `filled` has a bit for each line that has its queen.
fn extend(
    lines: &Lines,
    queens: &mut Vec<Cell>,
    domains: &Squares,
    filled: u64,
    is_forced: bool,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    let open = (0..lines.count()).filter(|line| filled >> line & 1 == 0);
    let smallest = open.min_by_key(|&line| domains[line].count_ones());
    let emptied = smallest.filter(|&line| domains[line] == 0);
    let fate = match (smallest, emptied) {
        (None, _) => Fate::Solution,
        (_, Some(_)) => Fate::DeadEnd,
        _ => Fate::Open,
    };
    let reason = Reason::Domains { is_forced, domains, emptied };
    observer(Event { queens, depth: queens.len(), fate, reason })?;
    let Some(line) = smallest else { return ControlFlow::Continue(()) };
    let is_forced = domains[line].count_ones() == 1;
    for place in ones(domains[line]) {
        queens.push((line, place));
        let left = lines.without_attacks(domains, (line, place));
        extend(lines, queens, &left, filled | 1 << line, is_forced, observer)?;
        queens.pop();
    }
    ControlFlow::Continue(())
}
