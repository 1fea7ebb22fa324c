//! One solution of the puzzle under any constraints, by the cheapest means that works.

use std::ops::ControlFlow::{Break, Continue};

use queens_engine::{Best, Engine, Error, Features, Job, Matching, Method, Offer, Proof, Spec};
use queens_graph::Square;

use crate::{
    construct, formula,
    instance::{Instance, Upright},
    local_search, sat,
    textbook::{self, Event, Lines},
};

/// From this many open rows on, local search goes first.
const FEWEST_FOR_LOCAL_SEARCH: usize = 30;
const ATTEMPTS: usize = 4;
/// The nodes that propagation may take before the SAT solver takes over.
const MOST_NODES: usize = 20_000;

/// The attempts of local search, when it is asked for by name.
const REQUESTED_ATTEMPTS: usize = 200;

/// Tries the construction, local search, propagation, matching and SAT in turn.
pub struct Completion;
/// The construction. Tiny boards that have none are settled by search.
pub struct Construction;
/// Local search alone, which may give up.
pub struct LocalSearch;

fn plain_puzzle<'a>(spec: &Spec<'a>) -> Result<Instance<'a>, Error> {
    let cause = "solves only the puzzle of queens on a flat rectangle without walls";
    Instance::of(spec).ok_or_else(|| spec.refusal(cause))
}

impl Engine for Completion {
    fn supports(&self) -> Features {
        Features::PUZZLE | Features::SEED
    }

    fn offer(&self, spec: &Spec, _: Job) -> Result<Offer, Error> {
        plain_puzzle(spec).map(|_| Offer::Automatic)
    }

    /// No set is larger, since a row holds one queen at most.
    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        let found = solve(spec, &plain_puzzle(spec)?)?;
        Ok(found.map(|set| Best::proved(spec, set).by(Proof::Counting)))
    }
}

impl Engine for Construction {
    fn method(&self) -> Option<Method> {
        Some(Method::Construct)
    }

    fn supports(&self) -> Features {
        Features::PUZZLE
    }

    fn offer(&self, spec: &Spec, _: Job) -> Result<Offer, Error> {
        let instance = Instance::of(spec).filter(Instance::is_bare);
        instance.map(|_| Offer::OnRequest).ok_or_else(|| spec.refusal(construct::NEEDS))
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        Completion.best(spec)
    }
}

impl Engine for LocalSearch {
    fn method(&self) -> Option<Method> {
        Some(Method::LocalSearch)
    }

    fn supports(&self) -> Features {
        Completion.supports()
    }

    fn offer(&self, spec: &Spec, _: Job) -> Result<Offer, Error> {
        plain_puzzle(spec).map(|_| Offer::OnRequest)
    }

    fn first(&self, spec: &Spec) -> Result<Option<Vec<usize>>, Error> {
        let found = local_search::solve(spec, &plain_puzzle(spec)?, REQUESTED_ATTEMPTS)?;
        let cause = "found no solution, and cannot prove that there is none";
        found.map(Some).ok_or_else(|| spec.refusal(cause))
    }
}

/// The construction or local search, where either is likely to work. `None` proves nothing.
pub(crate) fn quickly(spec: &Spec, instance: &Instance) -> Result<Option<Vec<usize>>, Error> {
    if spec.seed.is_none()
        && let Some(set) = by_construction(instance)
    {
        spec.control.report_engine(Method::Construct);
        return Ok(Some(set));
    }
    match instance.upright.rows - instance.placed.len() {
        FEWEST_FOR_LOCAL_SEARCH.. => Ok(local_search::solve(spec, instance, ATTEMPTS)?),
        // A small board needs more attempts, and they cost little.
        _ if spec.seed.is_some() => Ok(local_search::solve(spec, instance, 50 * ATTEMPTS)?),
        _ => Ok(None),
    }
}

/// `None` only after a proof.
fn solve(spec: &Spec, instance: &Instance) -> Result<Option<Vec<usize>>, Error> {
    let mut found = quickly(spec, instance)?;
    if found.is_some() {
        return Ok(found);
    }
    if spec.seed.is_none() && instance.upright.columns <= textbook::MAX_SIDE {
        let (lines, mut nodes) = (Lines::new(spec)?, 0);
        let is_whole = textbook::run(Method::Propagate, &lines, &spec.control, |event: Event| {
            (found, nodes) = (lines.solution(event), nodes + 1);
            if found.is_some() || nodes > MOST_NODES { Break(()) } else { Continue(()) }
        })?;
        if is_whole || found.is_some() {
            return Ok(found);
        }
    }
    if !has_rooks(instance, &formula::free_squares(instance)?) {
        spec.control.report_engine("matching");
        return Ok(None);
    }
    sat::for_each(spec, spec.seed, &mut |set| {
        found = Some(set.to_vec());
        Break(())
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

/// Whether a rook fits in each open row, on these ascending squares. Where they do not, a SAT solver
/// would take exponential time to see it, as it does with any pigeonhole argument.
fn has_rooks(instance: &Instance, squares: &[Square]) -> bool {
    let rows = Vec::from_iter(squares.chunk_by(|a, b| a.row() == b.row()));
    let mut matching = Matching::new(vec![0; instance.upright.columns]);
    let columns = |row: usize| rows[row].iter().map(|square| square.column());
    rows.len() + instance.placed.len() == instance.upright.rows
        && (0..rows.len()).all(|row| matching.augment(row, columns))
}
