//! The order of a tree's vertices. Branches are taken from the front and colouring starts at the
//! back, so the vertices that rule out the most others go first.

use std::cmp::Reverse;

use fearless_simd::Level;
use queens_graph::BitGraph;

use super::cover::{self, Cover, vertex_set};

/// Ordering by degeneracy takes quadratic time.
const MOST_FOR_DEGENERACY: usize = 4096;
/// With fewer rows, a search is over before its columns would be found.
const FEWEST_FOR_COLUMNS: usize = 11;

/// Orders a cover for sets that take at least `takes` of its vertices, or trades it for a better order.
pub(super) fn arrange(graph: &BitGraph, mut cover: Cover, takes: usize) -> Cover {
    if takes == 0 {
        return cover;
    }
    let vertices = cover.concat();
    let inside = vertex_set(graph, &vertices);
    let degree = |&vertex: &usize| graph.row(vertex).intersection_count(&inside);
    // Greedy colouring finds the cover's cliques again if they stay together, which pays while the
    // cover is nearly tight.
    if cover.len() > takes + (takes / 4).min(3) && vertices.len() <= MOST_FOR_DEGENERACY {
        return cover::singletons(&by_degeneracy(graph, vertices));
    }
    cover.iter_mut().for_each(|clique| clique.sort_unstable());
    cover.sort_by_cached_key(|clique| {
        (Reverse(16 * clique.iter().map(degree).sum::<usize>() / clique.len()), clique[0])
    });
    cover
}

/// A second cover of up to `most` cliques, which cross these as columns cross rows. Empty if none is found.
pub(super) fn columns(graph: &BitGraph, rows: &Cover, most: usize, level: Level) -> Cover {
    let vertices = rows.concat();
    if rows.len() < FEWEST_FOR_COLUMNS {
        return Cover::new();
    }
    let row_of = Vec::from_iter(rows.iter().enumerate().flat_map(|(at, row)| vec![at; row.len()]));
    let across = BitGraph::from_lists(vertices.len(), |at| {
        let (row_of, around, vertices) = (&row_of, graph.row(vertices[at]), &vertices);
        (0..vertices.len()).filter(move |&to| around[vertices[to]] && row_of[to] != row_of[at])
    });
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0).max(rows.len());
    let mut columns = cover::find(&across, &Vec::from_iter(0..vertices.len()), widest, level);
    columns.iter_mut().flatten().for_each(|at| *at = vertices[*at]);
    if columns.len() <= most { arrange(graph, columns, usize::MAX / 2) } else { Cover::new() }
}

/// Each vertex has the most neighbours among those from it onward.
fn by_degeneracy(graph: &BitGraph, mut vertices: Vec<usize>) -> Vec<usize> {
    vertices.sort_unstable();
    let mut rest = vertex_set(graph, &vertices);
    let mut degree = vec![0; graph.vertex_count()];
    vertices.iter().for_each(|&v| degree[v] = graph.row(v).intersection_count(&rest));
    let whole_degree = degree.clone();
    let mut order = Vec::with_capacity(vertices.len());
    while let Some(vertex) = rest.ones().max_by_key(|&v| (degree[v], whole_degree[v], Reverse(v))) {
        rest.remove(vertex);
        order.push(vertex);
        (&rest & graph.row(vertex)).ones().for_each(|other| degree[other] -= 1);
    }
    order
}
