//! What can be said of a board at once, without a search.

use queens::{
    Error, Graph, Placement,
    export::sketch,
    front::{Result, figures, refusal},
    graph::Edge,
};
use serde_json::{Value, json};

use crate::state::State;

/// More attacking pairs would hide the board.
const MOST_PAIRS: usize = 200;

pub fn sketch(state: &State) -> Result<Value> {
    sketch::board(&state.graph()?).ok_or_else(no_board)
}

pub fn position(state: &State) -> Result<Value> {
    let graph = &state.graph()?;
    let [pieces, crosses] = state.position(graph)?;
    let pairs = Placement::new(graph, &pieces)?.attacks(usize::MAX);
    Ok(json!({
        "squares": graph.vertex_count(),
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
    sketch::edges(graph, edges).ok_or_else(no_board)
}

fn no_board() -> Error {
    refusal("the page shows only boards")
}
