//! What a rectangle shows without a search: a clique, and a colouring by a formula.

use queens_graph::Graph;

use super::{Colours, clashes};

/// The numbers of colours, and the slopes, that are tried.
const TRIED: usize = 16;

/// The most neighbours among which a clique is grown.
const MOST_AROUND: usize = 8000;

/// The size of a clique of a rectangle: a whole line, or one that is grown from the first corner.
pub(super) fn clique_size(graph: &Graph) -> usize {
    let Some(board) =
        graph.rectangle().filter(|_| !graph.is_complement() && graph.vertex_count() > 0)
    else {
        return 0;
    };
    if graph.has_rook_moves() && board.removed().len() == 0 {
        return board.rows().max(board.columns());
    }
    let mut clique = vec![0];
    for vertex in graph.neighbours(0).take(MOST_AROUND) {
        if clique.iter().all(|&member| graph.edge(member, vertex).is_some()) {
            clique.push(vertex);
        }
    }
    clique.len()
}

/// The first colouring `(slope × row + column) mod m` that is proper, for `m` from `least` on.
///
/// By Pólya's construction, slope 2 colours the queens' board of any side up to `m` when `m` is coprime
/// to 6. Other slopes serve other pieces.
pub(super) fn linear(graph: &Graph, least: usize) -> Option<Colours> {
    let (board, last) = (
        graph.rectangle().filter(|_| !graph.is_complement())?,
        graph.vertex_count().checked_sub(1)?,
    );
    let slopes = |count: usize| (0..count.min(TRIED)).map(move |slope| (count, slope));
    (least..least + TRIED).flat_map(slopes).find_map(|(count, slope)| {
        let colour =
            |at| ((slope * board.square(at).row() + board.square(at).column()) % count) as u32;
        // The corners show nearly every fault.
        let is_proper_at =
            |at: usize| graph.neighbours(at).all(|other| colour(other) != colour(at));
        let may_fit = [0, last.min(board.columns() - 1), last].into_iter().all(is_proper_at);
        let colours = may_fit.then(|| Colours::from_iter((0..=last).map(colour)))?;
        clashes(graph, colours.iter().map(|&own| Some(own as usize)), 1)
            .is_empty()
            .then_some(colours)
    })
}
