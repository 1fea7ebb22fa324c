//! The engine for the cliques of a large sparse graph, whose complement it never builds.

use queens_engine::{
    Best, Choices, Constraints, Engine, Error, Family, Job, Listing, Offer, Size, Spec,
};
use queens_graph::Graph;
use queens_reduce::{Cliques, Sparse};

use crate::reduce;

/// On a smaller or a denser graph, rows of bits for the whole complement are as fast.
const FEWEST_VERTICES: u128 = 512;
const PAIRS_AN_EDGE: u128 = 12;

/// Takes the maximal, the largest and the heaviest sets of a complement.
#[derive(Debug)]
pub struct SparseCliques;

impl SparseCliques {
    fn cliques(&self, spec: &Spec) -> Option<Cliques> {
        spec.control.report_engine(self.name());
        Some(Cliques::new(spec, Choices::new(spec, None)?))
    }
}

impl Engine for SparseCliques {
    fn name(&self) -> &'static str {
        "neighbourhoods"
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        let Constraints { family, size, placed: _, blocked: _, turn, unique, weights: _, stars: _ } =
            spec.constraints;
        let graph = spec.graph;
        let is_asked = match (family, size) {
            (Family::Independent, Size::Optimum) => true,
            (Family::Maximal, Size::Any | Size::Exactly(_) | Size::Between(..)) => true,
            (Family::Independent | Family::Maximal, _) => false,
            (Family::Dominating { is_total: _, is_minimal: _ }, _) => false,
        };
        let is_plain = !matches!(job, Job::Shard | Job::First { seed: Some(_) })
            && (turn, unique, &spec.checkpoint) == (None, false, &None);
        if !(graph.is_complement() && is_asked && is_plain) {
            return Err(Error::unsuitable("finds only cliques"));
        }
        graph.check_size(Graph::MAX_STORED_VERTICES, "a search for cliques")?;
        let vertices = graph.vertex_count() as u128;
        let pairs = vertices * vertices.saturating_sub(1) / 2;
        match pairs - graph.edge_count() {
            edges if edges > Sparse::MAX_EDGES => Err(Error::unsuitable("needs a sparse graph")),
            edges if vertices < FEWEST_VERTICES || edges > pairs / PAIRS_AN_EDGE => {
                Ok(Offer::OnRequest)
            }
            _ => Ok(Offer::Automatic),
        }
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        let size = spec.constraints.size.less(spec.constraints.placed.len());
        let Some((size, cliques)) = size.zip(self.cliques(spec)) else {
            return Ok(Listing::Tasks(Vec::new()));
        };
        if size != Size::Optimum {
            return Ok(cliques.list_maximal(size.range()));
        }
        let standing = cliques.heaviest(&spec.control);
        standing.stop.map_or(Ok(cliques.list_heaviest(standing.weight)), |stop| Err(stop.into()))
    }

    fn first(&self, spec: &Spec, _: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        self.best(spec)?.map(Best::into_optimum).transpose()
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        if spec.constraints.size != Size::Optimum {
            return Ok(self.list(spec)?.first(spec)?.map(|set| Best::proved(spec, set)));
        }
        Ok(self.cliques(spec).map(|cliques| {
            let standing = cliques.heaviest(&spec.control);
            reduce::best(spec, cliques.whole_set(&standing.set), &standing)
        }))
    }
}
