//! First colourings, without a proof that they are the best.

use std::ops::Range;

use fixedbitset::FixedBitSet;
use queens_engine::{Control, Stop};
use queens_graph::{BitGraph, Graph};

/// The colour of each vertex.
pub(super) type Colours = Vec<usize>;

/// Brélaz's DSATUR: gives the lowest free colour to the vertex that sees the most colours.
pub(super) fn by_saturation(graph: &BitGraph, control: &Control) -> Result<Colours, Stop> {
    let count = graph.vertex_count();
    let mut seen = vec![FixedBitSet::new(); count];
    let mut rank: Vec<_> = (0..count).map(|vertex| (0, graph.row(vertex).count_ones(..))).collect();
    let (mut colours, mut open) = (vec![0; count], Vec::from_iter(0..count));
    while let Some(at) = (0..open.len()).max_by_key(|&at| rank[open[at]]) {
        control.check()?;
        let vertex = open.swap_remove(at);
        let colour = seen[vertex].zeroes().next().unwrap_or(seen[vertex].len());
        colours[vertex] = colour;
        for other in graph.row(vertex).ones() {
            rank[other].0 += usize::from(!seen[other].contains(colour));
            seen[other].grow_and_insert(colour);
        }
    }
    Ok(colours)
}

/// The first colouring `(slope × row + column) mod m` that is proper, for `m` among `counts`.
///
/// By Pólya's construction, slope 2 colours the queens' board of any side up to `m` when `m` is
/// coprime to 6. Other slopes serve other pieces.
pub(super) fn by_pattern(graph: &Graph, counts: Range<usize>) -> Option<Colours> {
    let board = graph.rectangle()?;
    let slopes = |count: usize| (0..count.min(16)).map(move |slope| (count, slope));
    counts.take(16).flat_map(slopes).find_map(|(count, slope)| {
        let colour = |at| (slope * board.square(at).row() + board.square(at).column()) % count;
        let is_proper = graph.edges().all(|edge| colour(edge.source()) != colour(edge.target()));
        is_proper.then(|| (0..graph.vertex_count()).map(colour).collect())
    })
}
