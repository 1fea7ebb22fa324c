//! One solution of the puzzle under any constraints, by the cheapest means that works.

use std::ops::ControlFlow;

use queens_engine::{Best, Engine, Error, Job, Offer, Spec};
use queens_graph::{
    Square,
    petgraph::{algo::maximum_matching, graph::UnGraph},
};

use crate::{
    Fate, Method, construct,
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

/// The attempts of local search, when it is asked for by name.
const REQUESTED_ATTEMPTS: usize = 200;

/// Tries the construction, local search, propagation, matching and SAT in turn.
pub(crate) struct Completion;
/// The construction. Tiny boards that have none are settled by search.
pub(crate) struct Construction;
/// Local search alone, which may give up.
pub(crate) struct LocalSearch;

/// The puzzle that these engines take, and the seed, for a job of one solution.
fn instance_and_seed<'a>(
    spec: &Spec<'a>,
    job: Job,
) -> Result<(Option<Instance<'a>>, Option<u64>), Error> {
    match job {
        Job::First { seed } => Ok((Instance::of(spec), seed)),
        _ => Err(Error::unsuitable("finds one solution, not all; use it to solve")),
    }
}

fn plain_puzzle(instance: Option<Instance>) -> Result<Instance, Error> {
    instance.ok_or_else(|| {
        Error::unsuitable(
            "solves only the puzzle of queens on a flat rectangle without walls; use auto",
        )
    })
}

impl Engine for Completion {
    fn name(&self) -> &'static str {
        "completion"
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        plain_puzzle(instance_and_seed(spec, job)?.0).map(|_| Offer::Automatic)
    }

    fn first(&self, spec: &Spec, seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        solve(spec, &plain_puzzle(Instance::of(spec))?, seed)
    }

    /// The rows are the bound.
    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        Ok(self.first(spec, None)?.map(|set| Best::proved(spec, set).searched(false)))
    }
}

impl Engine for Construction {
    fn name(&self) -> &'static str {
        Method::Construct.name()
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        match instance_and_seed(spec, job)? {
            (_, Some(_)) => Err(Error::no_use_for_seed()),
            (Some(instance), None) if instance.is_bare() => Ok(Offer::OnRequest),
            (_, None) => Err(Error::unsuitable(construct::NEEDS)),
        }
    }

    fn first(&self, spec: &Spec, _: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        Completion.first(spec, None)
    }
}

impl Engine for LocalSearch {
    fn name(&self) -> &'static str {
        Method::LocalSearch.name()
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        Completion.offer(spec, job).map(|_| Offer::OnRequest)
    }

    fn first(&self, spec: &Spec, seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        let instance = plain_puzzle(Instance::of(spec))?;
        let found = by_local_search(spec, &instance, seed.unwrap_or(0), REQUESTED_ATTEMPTS)?;
        let cause = "found no solution, and cannot prove that there is none; use auto";
        found.map(Some).ok_or_else(|| Error::unsuitable(cause))
    }
}

/// `None` only after a proof.
fn solve(spec: &Spec, instance: &Instance, seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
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
        if let Some(set) = by_local_search(spec, instance, seed.unwrap_or(0), attempts)? {
            return Ok(Some(set));
        }
    }

    let mut found = None;
    if seed.is_none() && instance.upright.columns <= textbook::MAX_SIDE {
        let (lines, mut nodes) = (Lines::new(spec)?, 0);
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

fn by_local_search(
    spec: &Spec,
    instance: &Instance,
    seed: u64,
    attempts: usize,
) -> Result<Option<Vec<usize>>, Error> {
    let control = &spec.control;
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
