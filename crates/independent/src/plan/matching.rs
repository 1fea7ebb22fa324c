//! König's theorem: in a bipartite graph, the edges of a maximum matching and the vertices that it
//! misses are as many as the vertices of a maximum independent set. As a cover they are tight, and
//! the search for those sets meets no dead end.
//!
//! petgraph's matching recurses as deep as its paths are long, so this one is breadth first.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;
use queens_graph::BitGraph;

use super::{Cover, vertex_set};

/// The least cover of `vertices`, if they are bipartite.
pub(super) fn bipartite_cover(graph: &BitGraph, vertices: &[usize]) -> Option<Cover> {
    let [left, right] = sides(graph, vertices)?;
    let mut mate = vec![None; graph.vertex_count()];
    let mut reached_from = vec![0; graph.vertex_count()];
    let mut single = right.clone();
    // What a failed search reached leads to no single vertex, now or later.
    let mut useful = right;
    for start in left.ones() {
        let mut unseen = useful.clone();
        let mut queue = VecDeque::from([start]);
        let mut end = None;
        while let Some(vertex) = queue.pop_front() {
            let reached = &unseen & graph.row(vertex);
            unseen.difference_with(&reached);
            reached.ones().for_each(|other| reached_from[other] = vertex);
            end = reached.ones().find(|&other| single[other]);
            if end.is_some() {
                break;
            }
            queue.extend(reached.ones().filter_map(|other| mate[other]));
        }
        match end {
            Some(end) => single.remove(end),
            None => useful = unseen,
        }
        while let Some(other) = end {
            let vertex = reached_from[other];
            mate[other] = Some(vertex);
            end = mate[vertex].replace(other);
        }
    }
    let pairs = left.ones().map(|vertex| [vertex].into_iter().chain(mate[vertex]).collect());
    Some(pairs.chain(single.ones().map(|vertex| vec![vertex])).collect())
}

fn sides(graph: &BitGraph, vertices: &[usize]) -> Option<[FixedBitSet; 2]> {
    let mut unseen = vertex_set(graph, vertices);
    let mut sides = [(); 2].map(|()| FixedBitSet::with_capacity(graph.vertex_count()));
    while let Some(start) = unseen.minimum() {
        unseen.remove(start);
        let mut pending = vec![(start, 0)];
        while let Some((vertex, side)) = pending.pop() {
            if !sides[side].is_disjoint(graph.row(vertex)) {
                return None;
            }
            sides[side].insert(vertex);
            let reached = &unseen & graph.row(vertex);
            unseen.difference_with(&reached);
            pending.extend(reached.ones().map(|other| (other, 1 - side)));
        }
    }
    Some(sides)
}
