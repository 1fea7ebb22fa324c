//! The engine for the cliques of a large sparse graph, whose complement it never builds.

use queens_engine::{
    Best, Choices, Constraints, Engine, Error, Family, Features, Job, Listing, Offer, Size, Spec,
};
use queens_graph::{BitGraph, Graph};

use crate::cliques::{Cliques, Wanted};
use crate::{portfolio::Incumbent, sparse::Sparse};

/// On a smaller or a denser graph, rows of bits for the whole complement are as fast.
const FEWEST_VERTICES: u128 = 512;
const PAIRS_AN_EDGE: u128 = 12;
/// The trees count the larger subsets of a clique by a formula, where this engine lists them.
const LARGEST_COUNTED: usize = 6;

/// Takes the independent sets of a complement.
pub(super) struct SparseCliques;

fn cliques(spec: &Spec) -> Option<Cliques> {
    spec.control.report_engine("neighbourhoods");
    Some(Cliques::new(spec, Choices::new(spec, None)?))
}

impl Engine for SparseCliques {
    fn supports(&self) -> Features {
        (Features::PUZZLE | Features::EVERY_SET | Features::WEIGHTS) - Features::UNIQUE
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        let (Constraints { family, size, .. }, graph) = (&spec.constraints, spec.graph);
        let is_huge = graph.vertex_count() > BitGraph::MAX_VERTICES;
        let is_asked = match (family, size) {
            (_, Size::Optimum) => *family == Family::Independent,
            (Family::Maximal, _) => true,
            _ if matches!(job, Job::List | Job::First) => true,
            _ => *size.range().end() <= LARGEST_COUNTED || is_huge,
        };
        if !(graph.is_complement() && is_asked) {
            return Ok(Offer::OnRequest);
        }
        graph.check_size(Graph::MAX_STORED_VERTICES, "a search for cliques")?;
        let vertices = graph.vertex_count() as u128;
        let pairs = vertices * vertices.saturating_sub(1) / 2;
        let most_edges = Sparse::MAX_EDGES.min(pairs / PAIRS_AN_EDGE);
        let is_sparse = pairs - graph.edge_count() <= most_edges;
        Ok(Offer::automatic_if(vertices >= FEWEST_VERTICES && is_sparse))
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        let size = spec.constraints.size.less(spec.constraints.placed.len());
        let Some((size, cliques)) = size.zip(cliques(spec)) else {
            return Ok(Listing::Tasks(Vec::new()));
        };
        let wanted = match (spec.constraints.family, size) {
            (_, Size::Optimum) => match cliques.heaviest(&spec.control) {
                Incumbent { stop: Some(stop), .. } => return Err(stop.into()),
                best => Wanted::Weighing(best.weight, usize::MAX),
            },
            (Family::Maximal, _) => Wanted::Maximal(size.range()),
            _ => Wanted::Weighing(*size.range().start() as i128, *size.range().end()),
        };
        Ok(cliques.list(wanted))
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        if spec.constraints.size != Size::Optimum {
            return Ok(self.first(spec)?.map(|set| Best::proved(spec, set)));
        }
        Ok(cliques(spec).map(|cliques| {
            let best = cliques.heaviest(&spec.control);
            best.to_best(spec, cliques.whole_set(&best.set))
        }))
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use queens_engine::Question;
    use queens_graph::Weights;

    use super::*;
    use crate::Search;

    #[test]
    fn neighbourhoods_give_the_cliques() -> Result<(), Error> {
        let rng = &mut fastrand::Rng::with_seed(1);
        for _ in 0..600 {
            let (count, density) = (rng.usize(2..90), rng.f64() / 2.0);
            let pairs = (0..count).flat_map(|b| (0..b).map(move |a| (a, b)));
            let graph =
                Graph::from_edges(count, pairs.filter(|_| rng.f64() < density))?.complement();
            let search =
                Search::new(&graph).place(rng.bool().then_some(0)).block(rng.bool().then_some(1));
            let search = match rng.u8(..5) {
                0 => search.heaviest(&Weights::new((0..count).map(|_| rng.i64(-1..4)))?),
                1 => search.question(Question::Maximum),
                2 => search.question(Question::Maximal).sizes(rng.usize(..5)..),
                3 => search.question(Question::MaximalOfSize(rng.usize(..5))),
                _ => search.sizes(rng.usize(..4)..=rng.usize(2..6)),
            };
            let (spec, mut sets) = (search.spec(), Vec::new());
            let _ = SparseCliques.list(spec)?.for_each(spec, |set| {
                sets.push(set.to_vec());
                ControlFlow::<()>::Continue(())
            })?;
            let best = SparseCliques.best(spec)?;
            assert_eq!(
                best.map(|best| sets.iter().any(|set| set == best.set())),
                sets.first().map(|_| true)
            );
            let mut expected = search.to_vec()?;
            sets.sort();
            expected.sort();
            assert_eq!(sets, expected);
        }
        Ok(())
    }
}
