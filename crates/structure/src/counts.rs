//! The invariants that are counted.

use std::collections::BTreeMap;

use queens_engine::{Control, Count, Question};
use queens_graph::{BitGraph, Graph};

use crate::{Finding, Found, Skip, Value, distances::is_connected, optima::search, value::joined};

/// Each kind of edge with the number of edges that have it.
pub(crate) fn edges_by_kind(graph: &Graph) -> Vec<(&'static str, u128)> {
    let kinds = Vec::from_iter(graph.move_kinds().iter().filter(|_| !graph.is_complement()));
    let mut counts = vec![0; kinds.len()];
    if let Some((board, piece)) = graph.rectangle().zip(graph.piece()) {
        let count = |&kind| Graph::new(board.clone(), piece.clone().only(kind)).edge_count();
        counts = kinds.iter().map(count).collect();
    } else if !kinds.is_empty() {
        for edge in graph.edges() {
            for (&kind, count) in kinds.iter().zip(&mut counts) {
                *count += u128::from(edge.kinds().contains(kind));
            }
        }
    }
    kinds.into_iter().map(|kind| kind.name()).zip(counts).collect()
}

/// Without a formula, the edges are counted from a table as long as the board's side.
fn check_countable(graph: &Graph) -> Result<(), Skip> {
    let side = graph.rectangle().map_or(0, |board| board.rows().max(board.columns()));
    Skip::past(if graph.has_edge_formula() { 0 } else { side as u128 }, 100_000, "squares a side")
}

pub(crate) fn edges(graph: &Graph) -> Found {
    check_countable(graph)?;
    let kinds = edges_by_kind(graph).into_iter().map(|(kind, count)| format!("{kind} {count}"));
    Ok(Finding::new(Value::Number(Count::from_u128(graph.edge_count())), joined(kinds, ", ")))
}

pub(crate) fn density(graph: &Graph) -> Found {
    check_countable(graph)?;
    let vertices = graph.vertex_count() as f64;
    let pairs = (vertices * (vertices - 1.0) / 2.0).max(1.0);
    Ok(Finding::new(Value::Real(graph.edge_count() as f64 / pairs), ""))
}

/// The number of vertices with each degree.
pub(crate) fn degrees(graph: &Graph) -> Found {
    Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
    let mut counts = BTreeMap::new();
    graph.degrees().for_each(|degree| *counts.entry(degree).or_default() += 1);
    Ok(Finding::new(Value::Degrees(counts.into_iter().collect()), ""))
}

pub(crate) fn eulerian(graph: &Graph, control: &Control) -> Found {
    Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
    Ok(match graph.degrees().filter(|degree| degree % 2 == 1).count() {
        0 if !is_connected(graph, control)? => Finding::truth(false, "not connected"),
        0 => Finding::truth(true, "connected, and every degree is even"),
        odd => Finding::truth(false, format!("{odd} vertices have an odd degree")),
    })
}

pub(crate) fn triangles(graph: &Graph, control: &Control) -> Found {
    Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
    Skip::past(graph.edge_count(), 100_000_000, "edges")?;
    let is_dense = graph.edge_count() > (graph.vertex_count() as u128).pow(2) / 256;
    let bits = is_dense.then(|| BitGraph::new(graph).ok()).flatten();
    let mut is_neighbour = vec![false; graph.vertex_count()];
    let mut thrice = 0u128;
    for vertex in 0..graph.vertex_count() {
        control.check()?;
        graph.neighbours(vertex).for_each(|other| is_neighbour[other] = true);
        for other in graph.neighbours(vertex).filter(|&other| other > vertex) {
            thrice += match &bits {
                Some(bits) => bits.row(vertex).intersection_count(bits.row(other)),
                None => graph.neighbours(other).filter(|&third| is_neighbour[third]).count(),
            } as u128;
        }
        graph.neighbours(vertex).for_each(|other| is_neighbour[other] = false);
    }
    Ok(Finding::new(Value::Number(Count::from_u128(thrice / 3)), ""))
}

pub(crate) fn maximal_cliques(graph: &Graph, control: &Control) -> Found {
    let count = search(&graph.clone().complement(), Question::Maximal, control).count()?;
    Ok(Finding::new(Value::Number(count), ""))
}

/// The number of sets of each size, up to the largest.
pub(crate) fn polynomial(graph: &Graph, control: &Control, question: Question) -> Found {
    let counts = search(graph, question, control).count_by_size()?;
    let degree = counts.iter().next_back().map_or(0, |(size, _)| size);
    Ok(Finding::new(Value::Polynomial((0..=degree).map(|size| counts.get(size)).collect()), ""))
}
