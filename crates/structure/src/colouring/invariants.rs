//! The chromatic number and the chromatic index.

use queens_engine::Control;
use queens_graph::Graph;

use super::Colourer;
use crate::{Finding, Found, Skip, Value, Witness};

/// The most edges of a line graph.
const MOST_PAIRS: usize = 5_000_000;

pub(crate) fn chromatic_number(graph: &Graph, control: &Control) -> Found {
    Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
    finding(Colourer::new(graph), control, Witness::Classes)
}

/// Colours the *line graph*, which has a vertex for each edge, and joins two that share an end.
pub(crate) fn chromatic_index(graph: &Graph, control: &Control) -> Found {
    Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
    Skip::past(graph.edge_count(), Graph::MAX_STORED_VERTICES, "edges")?;
    let pairs =
        graph.degrees().map(|degree| (degree as u128).pow(2) - degree as u128).sum::<u128>() / 2;
    Skip::past(pairs, MOST_PAIRS, "pairs of edges that meet")?;
    let mut at_vertex = vec![Vec::new(); graph.vertex_count()];
    for (at, edge) in graph.edges().enumerate() {
        [edge.source(), edge.target()].into_iter().for_each(|end| at_vertex[end].push(at));
    }
    let meeting = at_vertex
        .iter()
        .flat_map(|own| (0..own.len()).flat_map(move |b| (0..b).map(move |a| (own[a], own[b]))));
    let (edges, degree) =
        (graph.edge_count() as usize, at_vertex.iter().map(Vec::len).max().unwrap_or(0));
    let (lines, most_alike) = (Graph::from_edges(edges, meeting)?, graph.vertex_count() / 2);
    let mut colourer = Colourer::new(&lines);
    colourer.known = match edges > degree * most_alike {
        true => (degree + 1, format!("a colour has at most {most_alike} edges")),
        false => (degree, format!("a vertex has {degree} edges")),
    };
    finding(colourer, control, Witness::EdgeClasses)
}

fn finding(colourer: Colourer, control: &Control, witness: fn(Vec<usize>) -> Witness) -> Found {
    control.check()?;
    let too_large = |error| match Skip::from(error) {
        Skip::TooLarge { .. } => {
            Skip::TooLarge { limit: super::colourer::MOST_EDGES as usize, of: "edges" }
        }
        stopped => stopped,
    };
    let colouring =
        colourer.control(control).find().map_err(too_large)?.expect("some number is enough");
    let (low, proof) = (colouring.bound(), &colouring.proof);
    let evidence = if low > 1 { format!("at least {low}: {proof}") } else { String::new() };
    Ok(Finding::new(Value::between(low, colouring.count()), evidence)
        .with(witness(colouring.colours().to_vec())))
}
