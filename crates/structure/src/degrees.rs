//! The degree sequence.

use std::collections::BTreeMap;

use queens_graph::Graph;

use crate::{
    Finding, Value,
    finding::{Found, Skip},
};

/// The number of vertices with each degree.
pub(crate) fn degree_counts(graph: &Graph) -> Result<BTreeMap<usize, usize>, Skip> {
    Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
    let mut counts = BTreeMap::new();
    graph.degrees().for_each(|degree| *counts.entry(degree).or_default() += 1);
    Ok(counts)
}

pub(crate) fn degrees(graph: &Graph) -> Found {
    Ok(Finding::new(Value::Degrees(degree_counts(graph)?.into_iter().collect()), ""))
}
