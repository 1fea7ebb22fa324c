//! Bron–Kerbosch on the complement, as an engine. It takes any graph that fits in rows of bits, and any
//! question without weights or stars.

use queens_engine::{
    Best, Engine, Error, Features, Job, Listing, Method, Offer, Size, Spec,
    estimate::{Estimators, of_classes},
    store::{Checkpointer, Finished},
};
use queens_graph::BitGraph;

use super::shuffled;
use crate::{
    counting,
    growth::Growth,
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
        Features::GENERAL | Features::CONNECTED | Features::STORED | Features::ESTIMATE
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

    fn estimators<'s>(&self, spec: &'s Spec, draws_sets: bool) -> Result<Estimators<'s>, Error> {
        let is_free = spec.method == Method::Auto;
        // The sets that stand for their classes crowd into a corner of the tree, so a board's are all drawn.
        let (mut of_all, is_board) = (spec.clone(), spec.graph.has_squares());
        of_all.constraints.unique &= !is_board;
        let Some(tree) =
            ListingTree::new(&of_all, if is_free { Lineup::All } else { Lineup::Tree })?
        else {
            return Ok(Vec::new());
        };
        let growth = if is_free { Growth::new(spec)? } else { None };
        let mut estimators = Vec::from_iter(growth.map(|own| of_classes(own, spec)).transpose()?);
        // Only a set that is listed can be told from the others of its class.
        let descents = tree.descents(!draws_sets && !spec.constraints.unique);
        estimators.push(if is_board { of_classes(descents, spec)? } else { Box::new(descents) });
        spec.control.overrule_progress(None);
        Ok(estimators)
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        match (spec.seed, spec.constraints.size) {
            (Some(seed), _) => shuffled::best(spec, seed, |shuffled| self.best(shuffled)),
            (None, Size::Optimum) => portfolio::optimum(spec, Lineup::Tree),
            (None, _) => Ok(self.first(spec)?.map(|set| Best::proved(spec, set))),
        }
    }
}
