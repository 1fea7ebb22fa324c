//! The invariants that are counted.

use std::collections::BTreeMap;

use queens_engine::{Census, Control, Count, Question};
use queens_graph::Graph;

use crate::{
    Finding, Found, Skip, Value, distances::is_connected, lists::Lists, optima::search,
    value::joined,
};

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
    Skip::past(
        if graph.has_edge_formula() { 0 } else { side as u128 },
        Census::LONGEST_SIDE,
        "squares a side",
    )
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
    let side = graph.rectangle().map_or(0, |board| board.rows().max(board.columns()));
    Skip::past(side as u128, Census::LONGEST_SIDE, "squares a side")?;
    let triangles = Census::new(graph, &[], control).triangles()?;
    Ok(Finding::new(Value::Number(Count::from_u128(triangles)), ""))
}

/// Each cycle is counted at its vertex of the greatest degree, as two paths to the opposite one.
pub(crate) fn four_cycles(graph: &Graph, control: &Control) -> Found {
    Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
    Skip::past(graph.edge_count(), Graph::MAX_STORED_EDGES, "edges")?;
    let lists = Lists::of(graph);
    let ranks = Vec::from_iter(
        lists.vertices().map(|own| (lists.around(own).len() as u64) << 32 | u64::from(own)),
    );
    let (mut paths, mut reached, mut cycles) = (vec![0u32; lists.len()], Vec::new(), 0);
    for vertex in lists.vertices() {
        control.check()?;
        let lower = |of| {
            lists.around(of).iter().filter(|&&own| ranks[own as usize] < ranks[vertex as usize])
        };
        for &opposite in lower(vertex).flat_map(|&middle| lower(middle)) {
            let earlier = &mut paths[opposite as usize];
            reached.extend((*earlier == 0).then_some(opposite));
            cycles += u128::from(*earlier);
            *earlier += 1;
        }
        reached.drain(..).for_each(|opposite| paths[opposite as usize] = 0);
    }
    Ok(Finding::new(Value::Number(Count::from_u128(cycles)), ""))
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
