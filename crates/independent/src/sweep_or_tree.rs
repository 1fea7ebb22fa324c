//! The engine that users get unless they name one: the sweep or Bron–Kerbosch, whichever is faster.
//!
//! A large graph goes to the sweep first, for as long as it would take to set up the trees. After
//! that, counts and optima [race](crate::plan) in each component. Lists, heatmaps and samples are
//! of the whole graph, and the sweep gets the estimated time of the tree that would list them.

use queens_engine::{
    Best, Constraints, Control, Count, Engine, Error, Family, Job, Listing, Numbered, Offer, Size,
    Spec,
    store::{Checkpointer, Finished},
};
use queens_graph::Graph;
use queens_reduce::Sparse;
use queens_sweep::{Budget, Halt, Jobs, Sweep, unless_halted};

use crate::{
    bron_kerbosch::{self, BronKerbosch, listing},
    plan::{Bounds, Problem},
    smallest,
};

/// About the nanoseconds that the trees take to set up, for each pair of vertices.
const SETUP_COST: f64 = 3.0;
/// The reader of a list may want only its first sets, so the sweep may not hold it up for longer.
const LONGEST_WAIT: f64 = 1e10;

/// Takes every job but a shard.
#[derive(Debug)]
pub struct SweepOrTree;

impl Engine for SweepOrTree {
    fn name(&self) -> &'static str {
        "sweep or bron-kerbosch"
    }

    /// The sweep only adds steps of its own to those of the trees.
    fn stored_name(&self) -> Option<&'static str> {
        BronKerbosch.stored_name()
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        match BronKerbosch.offer(spec, job) {
            _ if job == Job::Shard => Err(Error::unsuitable("has no shards")),
            Err(Error::Graph(_)) if Jobs::check(spec).is_ok() => Ok(Offer::Automatic),
            offer => offer,
        }
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        // Without a bound on their size, the trees find sets faster than the sweep traces them.
        let is_bounded = spec.constraints.size != Size::Any;
        if (is_bounded || BronKerbosch.offer(spec, Job::List).is_err())
            && let Some(listing) = before_trees(spec, Job::List, Jobs::list)?
        {
            return Ok(listing);
        }
        let tree = Problem::new(spec, true)?.list()?;
        if let Some(tree) = tree.as_ref().filter(|tree| is_bounded && !tree.is_tight) {
            let estimate = tree.estimate(&spec.control)?;
            let budget =
                if estimate.has_set { 0.0 } else { estimate.nanoseconds().min(LONGEST_WAIT) };
            if let Some(listing) = within(spec, budget, Jobs::list)? {
                return Ok(listing);
            }
        }
        Ok(listing(tree))
    }

    fn count(
        &self,
        spec: &Spec,
        by_size: bool,
        mut saved: Checkpointer,
    ) -> Result<Finished, Error> {
        match before_trees(spec, Job::Count, |jobs| jobs.count(by_size, &mut saved))? {
            Some((sum, divisor)) => saved.finish(sum, divisor),
            None => bron_kerbosch::count(&Problem::new(spec, true)?, by_size, saved),
        }
    }

    fn count_by_vertex(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        unless_listed(spec, Jobs::count_by_vertex)?.or_else(|listing| listing.count_by_vertex(spec))
    }

    fn numbered(&self, spec: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        match unless_listed(spec, Jobs::numbered)? {
            Ok(numbered) => Ok(Some(numbered)),
            Err(listing) => listing.numbered(spec),
        }
    }

    fn first(&self, spec: &Spec, seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        match before_trees(spec, Job::First { seed }, |jobs| jobs.first(seed))? {
            Some(found) => Ok(found),
            None => bron_kerbosch::first(self, spec, seed, true),
        }
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        let Constraints {
            family,
            size,
            placed: _,
            blocked: _,
            turn: _,
            unique: _,
            weights: _,
            stars: _,
        } = spec.constraints;
        if size != Size::Optimum
            || family.is_independent()
            || spec.graph.edge_count() > Sparse::MAX_EDGES
        {
            return Ok(self.first(spec, None)?.map(|set| Best::proved(spec, set)));
        }
        smallest::best(spec, |spec, fewest| {
            match before_trees(spec, Job::First { seed: None }, |jobs| jobs.first(None))? {
                Some(found) => Ok(found),
                None => Problem::new(spec, true)?.one_optimum(fewest),
            }
        })
    }
}

impl SweepOrTree {
    /// A smallest set of a family that dominates, which must have one, or bounds on its size if the
    /// search is stopped.
    pub fn bounds(graph: &Graph, family: Family, control: &Control) -> Result<Bounds, Error> {
        control.check()?;
        let spec = &Spec::new(graph, Constraints::new(family, Size::Optimum), control);
        Self.offer(spec, Job::Count)?;
        match before_trees(spec, Job::Count, |jobs| jobs.first(None))?.flatten() {
            Some(set) => Ok(Bounds { bound: set.len(), set, is_searched: true }),
            None => Ok(Problem::new(spec, true)?.bounds()),
        }
    }
}

/// Gives the sweep the time that the trees would take to set up, or all the time that it needs if
/// the graph is too large for them.
fn before_trees<'s, T>(
    spec: &'s Spec,
    job: Job,
    sweep: impl FnOnce(Jobs<'s>) -> Result<T, Halt>,
) -> Result<Option<T>, Error> {
    match BronKerbosch.offer(spec, job) {
        Ok(_) => within(spec, SETUP_COST * (spec.graph.vertex_count() as f64).powi(2), sweep),
        Err(refusal) => within(spec, f64::INFINITY, sweep)?.map(Some).ok_or(refusal),
    }
}

/// The sweep's answer, unless it is faster to go through the listing that is given instead.
fn unless_listed<'s, T>(
    spec: &'s Spec,
    sweep: impl Fn(Jobs<'s>) -> Result<T, Halt>,
) -> Result<Result<T, Listing<'s>>, Error> {
    if let Some(answer) = before_trees(spec, Job::List, &sweep)? {
        return Ok(Ok(answer));
    }
    let tree = Problem::new(spec, true)?.list()?;
    let estimate = tree.as_ref().map(|tree| tree.estimate(&spec.control)).transpose()?;
    let budget = estimate.map_or(0.0, |estimate| estimate.nanoseconds());
    Ok(within(spec, budget, sweep)?.ok_or_else(|| listing(tree)))
}

/// The sweep's answer, if it finds one within this many nanoseconds.
pub(crate) fn within<'s, T>(
    spec: &'s Spec,
    budget: f64,
    sweep: impl FnOnce(Jobs<'s>) -> Result<T, Halt>,
) -> Result<Option<T>, Error> {
    let graph = spec.graph;
    let is_worthwhile = |edges| budget > Sweep::least_budget(graph.vertex_count(), edges);
    if !is_worthwhile(0) || !is_worthwhile(graph.edge_count()) || Jobs::check(spec).is_err() {
        return Ok(None);
    }
    unless_halted(sweep(Jobs::new(spec, Budget::Nanoseconds(budget))))
}
