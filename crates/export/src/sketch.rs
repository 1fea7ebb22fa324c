//! The parts of a board's picture as JSON, for the web page, which puts them together itself.
//!
//! Neighbouring cells are 100 apart, which is the side of a piece's box, and y runs downward from the
//! top of the board. Paths are in SVG's notation.

use queens_graph::{Board, Edge, EdgeKind, Graph};
use serde_json::{Value, json};

use crate::{
    curve::{self, Point, Router, SQUARE},
    palette,
    picture::pieces,
};

/// The cells, labels, piece and borders of regions. `None` unless the graph has a board.
pub fn board(graph: &Graph) -> Option<Value> {
    let board = graph.board()?;
    let at = |centre| place(board, curve::scaled(centre));
    let colours = graph.regions().map(palette::of_regions).unwrap_or_default();
    let cell = |vertex| {
        let region = graph.regions().map(|regions| {
            let region = regions.of_vertex(vertex);
            json!({"name": regions.name(region), "colour": colours[region].to_string()})
        });
        let cell = graph.cell(vertex);
        let (centre, tone) = (at(board.centre(cell)), board.tone(cell));
        json!({"name": graph.name(vertex), "centre": centre, "tone": tone, "region": region})
    };
    let border = |ends: [Point; 2]| {
        let [(x, y), (to_x, to_y)] = ends.map(|end| place(board, end));
        format!("M{x:.0} {y:.0}L{to_x:.0} {to_y:.0}")
    };
    let borders = graph.regions().into_iter().flat_map(curve::borders).map(border);
    let labels = board.labels().into_iter().map(|label| (at(label.centre), label.text));
    Some(json!({
        "title": graph.to_string(),
        "edges": graph.edge_count() as u64,
        "size": enlarged(board.extent()),
        "corners": Vec::from_iter(board.corners().into_iter().map(enlarged)),
        "cells": Value::from_iter((0..graph.vertex_count()).map(cell)),
        "labels": Vec::from_iter(labels),
        "piece": pieces::outline(graph).unwrap_or_default(),
        "borders": String::from_iter(borders),
    }))
}

/// Each edge's ends, path and kinds, and whether it wraps. `None` unless the graph has a board.
pub fn edges(graph: &Graph, edges: &[Edge]) -> Option<Value> {
    let router = Router::new(graph)?;
    let kind =
        |own: EdgeKind| json!({"name": own.name(), "colour": palette::of_kind(own).to_string()});
    let line = |edge: &Edge| {
        let route = router.route(edge.source(), edge.target());
        json!({
            "ends": [edge.source(), edge.target()],
            "path": route.path(|point| place(router.board, point)),
            "wraps": route.wraps,
            "kinds": Value::from_iter(edge.kinds().iter().map(kind)),
        })
    };
    Some(edges.iter().map(line).collect())
}

/// The number of each vertex's class from 1, its colour, and the ink to write on that.
pub fn classes(classes: &[usize]) -> Value {
    let count = classes.iter().max().map_or(1, |last| last + 1);
    let look = |&class: &usize| {
        let colour = palette::of_class(class, count);
        json!({"number": class + 1, "colour": colour.to_string(), "ink": colour.ink().to_string()})
    };
    classes.iter().map(look).collect()
}

fn enlarged((x, y): Point) -> Point {
    (100.0 * x, 100.0 * y)
}

/// Where a point of the DOT's geometry lies on the page.
fn place(board: &Board, (x, y): Point) -> Point {
    let scale = 100.0 / SQUARE;
    (x * scale, enlarged(board.extent()).1 - y * scale)
}
