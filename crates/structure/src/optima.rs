//! The largest and smallest sets.

use queens_graph::Graph;
use queens_independent::{Bracket, Control, Optimum, Search};

use crate::{Finding, Value, Witness, finding::Found};

pub(crate) fn clique_number(graph: &Graph, control: &Control) -> Found {
    largest(&graph.clone().complement(), control, "colours are enough")
}

pub(crate) fn independence_number(graph: &Graph, control: &Control) -> Found {
    largest(graph, control, "cliques cover the vertices")
}

fn largest(graph: &Graph, control: &Control, cover: &str) -> Found {
    let Bracket { set, bound, is_searched } =
        Search::new(graph).control(control).bracket(Optimum::Independent)?;
    let proof = match is_searched {
        true if set.len() == bound => "exhaustive search".to_owned(),
        true => "exhaustive search of some components, and partitions of the others".to_owned(),
        false => format!("{bound} {cover}"),
    };
    Ok(Finding::new(Value::between(set.len(), bound), format!("at most {bound}: {proof}"))
        .with(Witness::Set(set)))
}

pub(crate) fn smallest(graph: &Graph, control: &Control, optimum: Optimum) -> Found {
    let Bracket { set, bound, is_searched } =
        Search::new(graph).control(control).bracket(optimum)?;
    let proof = if is_searched { "exhaustive search" } else { "the degrees are too low for fewer" };
    Ok(Finding::new(Value::between(bound, set.len()), format!("at least {bound}: {proof}"))
        .with(Witness::Set(set)))
}
