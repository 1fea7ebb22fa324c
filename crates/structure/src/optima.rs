//! The largest and smallest sets.

use queens_engine::{Control, Family};
use queens_graph::Graph;
use queens_independent::engines::{Bounds, SweepOrTree};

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

fn largest(graph: &Graph, control: &Control, cover: &str) -> Found {
    let Bounds { set, bound, is_searched } =
        SweepOrTree::bounds(graph, Family::Independent, control)?;
    let proof = match is_searched {
        true if set.len() == bound => "exhaustive search".to_owned(),
        true => "exhaustive search of some components, and partitions of the others".to_owned(),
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
