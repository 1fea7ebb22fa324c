//! Bron–Kerbosch on the complement, as an engine. It takes every question on every graph.

use std::ops::ControlFlow;

use fastrand::Rng;
use queens_engine::{
    Constraints, Control, Engine, Error, Family, Job, Lister, Listing, Offer, Size, SizeCounts,
    Spec,
    store::{Checkpointer, Finished},
};
use queens_graph::{BitGraph, Graph};

use crate::plan::{Bounds, Problem};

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
        let walker = Problem::new(spec)?.list()?;
        Ok(Listing::Tasks(Vec::from_iter(walker.map(|walker| Box::new(walker) as Box<dyn Lister>))))
    }

    fn count(
        &self,
        spec: &Spec,
        by_size: bool,
        mut saved: Checkpointer,
    ) -> Result<Finished, Error> {
        let problem = Problem::new(spec)?;
        let sum = problem.count(by_size, &mut saved)?;
        saved.finish(sum, problem.divisor())
    }

    fn first(&self, spec: &Spec, seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        if let Some(seed) = seed {
            return self.first_shuffled(spec, seed);
        }
        if spec.constraints.size == Size::Optimum && !spec.constraints.unique {
            return Problem::new(spec)?.one_optimum();
        }
        Ok(self.list(spec)?.for_each(spec, |set| ControlFlow::Break(set.to_vec()))?.break_value())
    }
}

impl BronKerbosch {
    /// The terms of Burnside's lemma other than the identity's, for a question of one size.
    pub fn count_fixed(spec: &Spec, saved: &mut Checkpointer) -> Result<SizeCounts, Error> {
        Problem::new(spec)?.count_fixed(None, saved)
    }

    /// An optimum set of this family, or bounds on its size if the search is stopped.
    pub fn bounds(graph: &Graph, family: Family, control: &Control) -> Result<Bounds, Error> {
        control.check()?;
        let spec = Spec::new(graph, Constraints::new(family, Size::Optimum), control);
        Ok(Problem::new(&spec)?.bounds())
    }

    /// The first set of the graph with its vertices in a random order.
    fn first_shuffled(&self, spec: &Spec, seed: u64) -> Result<Option<Vec<usize>>, Error> {
        // A turn is refused with a seed, and the caller finds the first set of the class.
        let Constraints { family, size, placed, blocked, turn: _, unique: _ } = &spec.constraints;
        let mut new: Vec<_> = (0..spec.graph.vertex_count()).collect();
        Rng::with_seed(seed).shuffle(&mut new);
        let edges = spec.graph.edges().map(|edge| (new[edge.source()], new[edge.target()]));
        let shuffled = Graph::from_edges(new.len(), edges)?;
        let [placed, blocked] = [placed, blocked].map(|vertices| {
            let mut renumbered: Vec<_> = vertices.iter().map(|&vertex| new[vertex]).collect();
            renumbered.sort_unstable();
            renumbered
        });
        let constraints = Constraints { placed, blocked, ..Constraints::new(*family, *size) };
        let found = self.first(&Spec::new(&shuffled, constraints, &spec.control), None)?;
        Ok(found.map(|set| {
            (0..new.len()).filter(|&vertex| set.binary_search(&new[vertex]).is_ok()).collect()
        }))
    }
}
