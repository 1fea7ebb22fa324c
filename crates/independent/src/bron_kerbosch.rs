//! Bron–Kerbosch on the complement, as an engine. It takes every question on every graph.

use queens_engine::{
    Engine, Error, Job, Lister, Listing, Offer, Size, SizeCounts, Spec,
    store::{Checkpointer, Finished},
};
use queens_graph::BitGraph;

use crate::{
    plan::{ListingTree, Problem},
    shuffled,
};

/// The general engine.
#[derive(Debug)]
pub struct BronKerbosch;

impl Engine for BronKerbosch {
    fn name(&self) -> &'static str {
        "bron-kerbosch"
    }

    fn stored_name(&self) -> Option<&'static str> {
        Some("bron-kerbosch/1")
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        if spec.constraints.weights.is_some() {
            return Err(Error::unsuitable("takes no weights; use auto"));
        }
        if let Job::First { seed: Some(_) } = job {
            if spec.constraints.turn.is_some() {
                return Err(Error::no_use_for_seed());
            }
            spec.graph.check_size(BitGraph::MAX_VERTICES / 8, "a random set")?;
        }
        spec.graph.check_size(BitGraph::MAX_VERTICES, "a search")?;
        Ok(Offer::Automatic)
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        Ok(listing(Problem::new(spec, false)?.list()?))
    }

    fn count(&self, spec: &Spec, by_size: bool, saved: Checkpointer) -> Result<Finished, Error> {
        count(&Problem::new(spec, false)?, by_size, saved)
    }

    fn first(&self, spec: &Spec, seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        first(self, spec, seed, false)
    }
}

impl BronKerbosch {
    /// The terms of Burnside's lemma other than the identity's, for a question of one size.
    pub fn count_fixed(spec: &Spec, saved: &mut Checkpointer) -> Result<SizeCounts, Error> {
        Problem::new(spec, false)?.count_fixed(true, None, saved)
    }
}

pub(crate) fn listing<'s>(tree: Option<ListingTree>) -> Listing<'s> {
    Listing::Tasks(Vec::from_iter(tree.map(|tree| Box::new(tree.walker()) as Box<dyn Lister>)))
}

pub(crate) fn count(
    problem: &Problem,
    by_size: bool,
    mut saved: Checkpointer,
) -> Result<Finished, Error> {
    let sum = problem.count(by_size, &mut saved)?;
    saved.finish(sum, problem.divisor())
}

/// One set, for an `engine` whose trees race the sweep or not.
pub(crate) fn first(
    engine: &dyn Engine,
    spec: &Spec,
    seed: Option<u64>,
    races: bool,
) -> Result<Option<Vec<usize>>, Error> {
    match seed {
        Some(seed) => shuffled::first(engine, spec, seed),
        None if spec.constraints.size == Size::Optimum && !spec.constraints.unique => {
            Problem::new(spec, races)?.one_optimum(&mut 0)
        }
        None => engine.list(spec)?.first(spec),
    }
}
