//! Bron–Kerbosch on the complement, as an engine. It takes every question on every graph.

use queens_engine::{
    Best, Engine, Error, Features, Job, Listing, Method, Offer, Size, Spec,
    store::{Checkpointer, Finished},
};
use queens_graph::BitGraph;

use super::shuffled;
use crate::{
    counting,
    listing::ListingTree,
    portfolio::{self, Lineup},
};

/// The trees alone, with no race against the sweep.
pub(super) struct BronKerbosch;

impl Engine for BronKerbosch {
    fn method(&self) -> Option<Method> {
        Some(Method::BronKerbosch)
    }

    fn stored_names(&self) -> &'static [&'static str] {
        &["bron-kerbosch/2", "bron-kerbosch/1"]
    }

    fn supports(&self) -> Features {
        Features::GENERAL | Features::CONNECTED | Features::STORED
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        if job == Job::First && spec.seed.is_some() {
            shuffled::check(spec)?;
            spec.graph.check_size(BitGraph::MAX_VERTICES / 8, "a random set")?;
        }
        spec.graph.check_size(BitGraph::MAX_VERTICES, "a search")?;
        Ok(Offer::Automatic)
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        Ok(ListingTree::listing(ListingTree::new(spec, Lineup::Tree)?))
    }

    fn count(&self, spec: &Spec, by_size: bool, saved: Checkpointer) -> Result<Finished, Error> {
        counting::count(spec, by_size, false, saved)
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        match (spec.seed, spec.constraints.size) {
            (Some(seed), _) => shuffled::best(spec, seed, |shuffled| self.best(shuffled)),
            (None, Size::Optimum) => portfolio::optimum(spec, Lineup::Tree),
            (None, _) => Ok(self.first(spec)?.map(|set| Best::proved(spec, set))),
        }
    }
}
