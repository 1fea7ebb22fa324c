//! The largest and smallest sets.

use queens_engine::{Control, Family};
use queens_graph::Graph;
use queens_independent::{
    Best, Question, Search,
    engines::{Bounds, SweepOrTree},
};
use queens_puzzle::Solver;

use crate::{
    Finding, Value, Witness,
    finding::{Found, Skip},
};

pub(crate) fn clique_number(graph: &Graph, control: &Control) -> Found {
    largest(&graph.clone().complement(), control, "colours are enough")
}

pub(crate) fn independence_number(graph: &Graph, control: &Control) -> Found {
    largest(graph, control, "cliques cover the vertices")
}

/// A maximum independent set, or the largest that is found in time.
pub(crate) fn largest_set(graph: &Graph, control: &Control) -> Result<Best, Skip> {
    control.check()?;
    let search = Search::new(graph).question(Question::Maximum).of_edges().control(control);
    match Solver::new(search).best() {
        Ok(best) => Ok(best.expect("the empty set is independent")),
        Err(queens_puzzle::Error::Search(error)) => Err(error.into()),
        Err(error) => panic!("{error}"),
    }
}

fn largest(graph: &Graph, control: &Control, cover: &str) -> Found {
    let best = largest_set(graph, control)?;
    let (set, bound) = (best.set().to_vec(), best.bound().to_f64() as usize);
    let proof = match best.is_searched() {
        true if set.len() == bound => "reductions and exhaustive search".to_owned(),
        true => "reductions, and bounds on what they leave".to_owned(),
        false => format!("{bound} {cover}"),
    };
    Ok(Finding::new(Value::between(set.len(), bound), format!("at most {bound}: {proof}"))
        .with(Witness::Set(set)))
}

pub(crate) fn smallest(graph: &Graph, control: &Control, family: Family) -> Found {
    Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
    if family.is_total() && graph.degrees().any(|degree| degree == 0) {
        return Ok(Finding::new(Value::Infinite, "a vertex has no neighbour"));
    }
    let Bounds { set, bound, is_searched } = SweepOrTree::bounds(graph, family, control)?;
    let proof = if is_searched { "exhaustive search" } else { "the degrees are too low for fewer" };
    Ok(Finding::new(Value::between(bound, set.len()), format!("at least {bound}: {proof}"))
        .with(Witness::Set(set)))
}
