//! What can be said of a board at once, without a search.

use queens::{
    Graph, Placement,
    export::Sketch,
    front::{Result, figures, refusal},
    graph::Edge,
};
use serde_json::{Value, json};

use crate::state::State;

/// More attacking pairs would hide the board.
const MOST_PAIRS: usize = 200;

pub fn sketch(state: &State) -> Result<Value> {
    let graph = &state.graph()?;
    let sketch = sketch_of(graph)?;
    let colours = sketch.region_colours();
    let cell = |(vertex, (centre, tone))| {
        let region = graph.regions().map(|regions| {
            let region = regions.of_vertex(vertex);
            json!({"name": regions.name(region), "colour": colours[region]})
        });
        json!({"name": graph.name(vertex), "centre": centre, "tone": tone, "region": region})
    };
    Ok(json!({
        "title": graph.to_string(),
        "edges": graph.edge_count() as u64,
        "size": sketch.size(),
        "corners": sketch.corners(),
        "cells": Value::from_iter(sketch.cells().into_iter().enumerate().map(cell)),
        "labels": sketch.labels(),
        "piece": sketch.piece(),
        "borders": sketch.region_borders(),
    }))
}

pub fn position(state: &State) -> Result<Value> {
    let graph = &state.graph()?;
    let [pieces, crosses] = state.position(graph)?;
    let pairs = Placement::new(graph, &pieces)?.attacks(usize::MAX);
    Ok(json!({
        "pieces": pieces,
        "crosses": crosses,
        "attacked": figures::attacked(graph, &pieces)?,
        "pairs": lines(graph, &pairs[..pairs.len().min(MOST_PAIRS)])?,
        "pairCount": pairs.len(),
    }))
}

/// The edges at one square.
pub fn edges(state: &State) -> Result<Value> {
    let graph = &state.graph()?;
    graph.check_vertices(&[state.at])?;
    lines(graph, &Vec::from_iter(graph.edges_at(state.at)))
}

pub fn lines(graph: &Graph, edges: &[Edge]) -> Result<Value> {
    let line = |(edge, (path, wraps)): (&Edge, (String, bool))| {
        let kinds = edge
            .kinds()
            .iter()
            .map(|kind| json!({"name": kind.name(), "colour": Sketch::colour(kind)}));
        json!({"ends": [edge.source(), edge.target()], "path": path, "wraps": wraps, "kinds": Value::from_iter(kinds)})
    };
    Ok(edges.iter().zip(sketch_of(graph)?.routes(edges)).map(line).collect())
}

fn sketch_of(graph: &Graph) -> Result<Sketch<'_>> {
    Sketch::new(graph).ok_or_else(|| refusal("the page shows only boards"))
}
