//! The engine for one largest or heaviest independent set.

use queens_engine::{Best, Choices, Constraints, Engine, Error, Family, Job, Offer, Size, Spec};
use queens_graph::Graph;
use queens_reduce::{Improver, Part, Sparse, Standing};

use crate::{BronKerbosch, plan::Largest, shuffled};

/// Reduces the graph, and searches what is left by whichever method suits each component.
#[derive(Debug)]
pub struct Reduce;

/// Fails if the graph is too large to be held as lists of neighbours.
pub(crate) fn check_size(graph: &Graph) -> Result<(), Error> {
    graph.check_size(Graph::MAX_STORED_VERTICES, "a search for an optimum")?;
    match graph.edge_count() {
        edges if edges > Sparse::MAX_EDGES => Err(Error::unsuitable(format!(
            "takes graphs of up to {} edges, and this one has {edges}; use a smaller one",
            Sparse::MAX_EDGES
        ))),
        _ => Ok(()),
    }
}

/// Bron–Kerbosch for any component.
pub(crate) fn tree(component: &Sparse, _: bool) -> Box<dyn Improver> {
    Box::new(Largest::new(component.to_graph()))
}

/// `set` is the whole set of `standing`, which leaves out the placed vertices.
pub(crate) fn best(spec: &Spec, set: Vec<usize>, standing: &Standing) -> Best {
    let weight: i128 = set.iter().map(|&vertex| spec.constraints.units_of(vertex)).sum();
    let bound = spec.constraints.weight(weight + standing.bound - standing.weight);
    Best::new(spec, set, bound, standing.stop).searched(standing.is_searched)
}

impl Engine for Reduce {
    fn name(&self) -> &'static str {
        "reduce"
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        // The rest is left to `Choices`, and classes to the caller.
        let Constraints {
            family,
            size,
            placed: _,
            blocked: _,
            turn,
            unique: _,
            weights: _,
            stars: _,
        } = spec.constraints;
        match (job, family, size) {
            (Job::First { seed: Some(_) }, ..) if turn.is_some() => Err(Error::no_use_for_seed()),
            (Job::First { seed }, Family::Independent, Size::Optimum) => {
                check_size(spec.graph)?;
                // The sweep draws more evenly.
                let has_better = seed.is_some() && BronKerbosch.offer(spec, job).is_ok();
                Ok(if has_better { Offer::OnRequest } else { Offer::Automatic })
            }
            _ => Err(Error::unsuitable(
                "finds one largest or heaviest independent set, and nothing else; use auto",
            )),
        }
    }

    fn first(&self, spec: &Spec, seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        match seed {
            Some(seed) => shuffled::first(self, spec, seed),
            None => self.best(spec)?.map(Best::into_optimum).transpose(),
        }
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        let Some(choices) = Choices::new(spec, None) else { return Ok(None) };
        let part = Part::of(spec, &choices);
        let trees = |component: &Sparse, is_whole: bool| -> Box<dyn Improver> {
            if is_whole && part.vertices.len() == spec.graph.vertex_count() {
                return Box::new(Largest::new(spec.graph.clone()));
            }
            tree(component, is_whole)
        };
        let standing = queens_reduce::solve(&part.graph, &trees, &spec.control);
        Ok(Some(best(spec, part.whole_set(&choices, &standing.set), &standing)))
    }
}
