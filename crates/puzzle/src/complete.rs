//! One solution of the puzzle under any constraints, by the cheapest means that works.

use std::ops::ControlFlow;

use queens_graph::{
    Square,
    petgraph::{algo::maximum_matching, graph::UnGraph},
};
use queens_independent::Search;

use crate::{
    Error, Fate, Method, construct,
    instance::{Instance, Upright},
    local_search,
    model::cnf,
    sat,
    textbook::{self, Event, Lines},
};

/// From this many open rows on, local search goes first.
const FEWEST_FOR_LOCAL_SEARCH: usize = 30;
const ATTEMPTS: usize = 4;
/// The nodes that propagation may take before the SAT solver takes over.
const MOST_NODES: usize = 20_000;
/// The most open lines for the test by matching, which recurses as deep as they are many.
const MOST_MATCHED: usize = 1000;

/// `None` only after a proof.
pub(crate) fn solve(
    search: &Search,
    instance: &Instance,
    seed: Option<u64>,
) -> Result<Option<Vec<usize>>, Error> {
    let spec = search.spec()?;
    let open = instance.upright.rows - instance.placed.len();
    if seed.is_none()
        && let Some(set) = by_construction(instance)
    {
        spec.control.report_engine(Method::Construct);
        return Ok(Some(set));
    }
    if seed.is_some() || open >= FEWEST_FOR_LOCAL_SEARCH {
        // A small board needs more attempts, and they cost little.
        let attempts = if open < FEWEST_FOR_LOCAL_SEARCH { 50 * ATTEMPTS } else { ATTEMPTS };
        if let Some(set) = by_local_search(search, instance, seed.unwrap_or(0), attempts)? {
            return Ok(Some(set));
        }
    }

    let mut found = None;
    if seed.is_none() && instance.upright.columns <= textbook::MAX_SIDE {
        let (lines, mut nodes) = (Lines::new(search, Method::Propagate)?, 0);
        let is_whole = textbook::run(Method::Propagate, &lines, &spec.control, |event: Event| {
            found = (event.fate == Fate::Solution)
                .then(|| lines.vertices(event.queens.iter().copied()));
            nodes += 1;
            if found.is_some() || nodes > MOST_NODES {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        if is_whole || found.is_some() {
            return Ok(found);
        }
    }
    if open <= MOST_MATCHED && !has_rooks(&cnf::free_squares(instance)?, open) {
        spec.control.report_engine("matching");
        return Ok(None);
    }
    sat::for_each(spec, seed, |set| {
        found = Some(set.to_vec());
        ControlFlow::Break(())
    })?;
    Ok(found)
}

fn by_construction(instance: &Instance) -> Option<Vec<usize>> {
    let Upright { rows, columns, .. } = instance.upright;
    // Two or three rows have no pattern of their own, but can take the start of that of five.
    let pattern =
        construct::columns(rows).or_else(|| construct::columns(5).filter(|_| columns >= 5))?;
    instance.is_bare().then(|| instance.upright.set(pattern.take(rows)))
}

pub(crate) fn by_local_search(
    search: &Search,
    instance: &Instance,
    seed: u64,
    attempts: usize,
) -> Result<Option<Vec<usize>>, Error> {
    let control = &search.spec()?.control;
    control.report_engine(Method::LocalSearch);
    let columns = local_search::solve(instance, seed, attempts, control)?;
    Ok(columns
        .map(|columns| instance.upright.set(columns.into_iter().map(|column| column as usize))))
}

/// Whether `count` rooks fit on these squares. Where they do not, a SAT solver would take
/// exponential time to see it, as it does with any pigeonhole argument.
fn has_rooks(squares: &[Square], count: usize) -> bool {
    let mut lines = queens_graph::petgraph::graphmap::UnGraphMap::<_, ()>::new();
    lines.extend(squares.iter().map(|square| ((false, square.row()), (true, square.column()))));
    let lines: UnGraph<_, _> = lines.into_graph();
    maximum_matching(&lines).len() == count
}
