//! The engine that users get unless they name one: the sweep or Bron–Kerbosch, whichever is faster.
//!
//! A large graph goes to the sweep first, for as long as it would take to set up the trees. After
//! that, counts and optima [race](crate::race) in each component. Lists, heatmaps and samples are
//! of the whole graph, and the sweep gets the estimated time of the tree that would list them.

use queens_engine::{
    Best, Count, Engine, Error, ErrorKind, Features, Job, Listing, Numbered, Offer, Size, Spec,
    store::{Checkpointer, Finished},
};
use queens_sweep::{Budget, Halt, Jobs, Sweep, unless_halted};

use super::{bron_kerbosch::BronKerbosch, optimum::Optimum, shuffled};
use crate::{
    counting,
    listing::ListingTree,
    portfolio::{self, Lineup},
};

/// About the nanoseconds that the trees take to set up, for each pair of vertices.
const SETUP_COST: f64 = 3.0;
/// The reader of a list may want only its first sets, so the sweep may not hold it up for longer.
const LONGEST_WAIT: f64 = 1e10;

/// The sweep cannot be divided, so each shard would repeat it. That may take this long.
const LONGEST_IN_A_SHARD: f64 = 1e9;

pub(super) struct SweepOrTree;

impl Engine for SweepOrTree {
    /// The sweep only adds steps of its own to those of the trees.
    fn stored_names(&self) -> &'static [&'static str] {
        BronKerbosch.stored_names()
    }

    fn supports(&self) -> Features {
        BronKerbosch.supports() - Features::ESTIMATE
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        BronKerbosch.offer(spec, job).or_else(|refusal| match refusal.kind() {
            ErrorKind::TooLarge if Jobs::check(spec).is_ok() => Ok(Offer::Automatic),
            _ => Err(refusal),
        })
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        // Without a bound on their size, the trees find sets faster than the sweep traces them.
        let is_bounded = spec.constraints.size != Size::Any;
        if (is_bounded || BronKerbosch.offer(spec, Job::List).is_err())
            && let Some(listing) = before_trees(spec, Job::List, Jobs::list)?
        {
            return Ok(listing);
        }
        let tree = ListingTree::new(spec, Lineup::All)?;
        if let Some(tree) = tree.as_ref().filter(|tree| is_bounded && !tree.is_tight) {
            let estimate = tree.estimate(&spec.control)?;
            let budget =
                if estimate.has_set { 0.0 } else { estimate.nanoseconds().min(LONGEST_WAIT) };
            if let Some(listing) = within(spec, budget, Jobs::list)? {
                return Ok(listing);
            }
        }
        Ok(ListingTree::listing(tree))
    }

    fn count(
        &self,
        spec: &Spec,
        by_size: bool,
        mut saved: Checkpointer,
    ) -> Result<Finished, Error> {
        let swept = if saved.is_shard() && BronKerbosch.offer(spec, Job::Shard).is_ok() {
            // A shard that has stored steps has chosen the trees.
            let budget = if saved.has_steps() { 0.0 } else { LONGEST_IN_A_SHARD };
            let unsaved = &mut Checkpointer::plain(&spec.control);
            within(spec, budget, |jobs| jobs.count(by_size, unsaved))?
        } else {
            before_trees(spec, Job::Count, |jobs| jobs.count(by_size, &mut saved))?
        };
        match swept {
            Some((sum, divisor)) => saved.finish_whole(sum, divisor),
            None => counting::count(spec, by_size, !saved.is_shard(), saved),
        }
    }

    fn heatmap(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        unless_listed(spec, Jobs::heatmap)?.or_else(|listing| listing.heatmap(spec))
    }

    fn numbered(&self, spec: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        match unless_listed(spec, Jobs::numbered)? {
            Ok(numbered) => Ok(Some(numbered)),
            Err(listing) => listing.numbered(spec),
        }
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        let find = |shuffled: &Spec| match Optimum.offer(shuffled, Job::First) {
            Ok(_) => Optimum.best(shuffled),
            Err(_) => self.best(shuffled),
        };
        let proved = |set: Option<_>| Ok(set.map(|set| Best::proved(spec, set)));
        match (before_trees(spec, Job::First, Jobs::first)?, spec.seed, spec.constraints.size) {
            (Some(found), ..) => proved(found),
            (None, Some(seed), _) => shuffled::best(spec, seed, find),
            (None, None, Size::Optimum) => portfolio::optimum(spec, Lineup::All),
            (None, None, _) => proved(self.first(spec)?),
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
    let tree = ListingTree::new(spec, Lineup::All)?;
    let estimate = tree.as_ref().map(|tree| tree.estimate(&spec.control)).transpose()?;
    let budget = estimate.map_or(0.0, |estimate| estimate.nanoseconds());
    Ok(within(spec, budget, sweep)?.ok_or_else(|| ListingTree::listing(tree)))
}

/// The sweep's answer, if it finds one within this many nanoseconds.
pub(super) fn within<'s, T>(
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
