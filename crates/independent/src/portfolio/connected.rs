//! Small connected dominating sets without a proof, and what a set lacks that is not connected.

use std::{collections::BinaryHeap, mem::replace};

use fastrand::Rng;
use queens_engine::{Choices, Error, Spec};
use queens_graph::Graph;

use super::contest::{Competitor, Turn};
use crate::sparse::places_in;

/// The most parts of a set for which separators are given at once.
const MOST_SEPARATORS: usize = 64;
/// About the nanoseconds of growing a set, for each vertex and arc.
const GROWTH_COST: f64 = 40.0;

/// Grows a set again and again, from a random start.
pub(super) struct Growth<'a> {
    pub spec: &'a Spec<'a>,
    pub choices: &'a Choices,
    /// The graph's vertices and arcs.
    pub size: usize,
    pub rng: Rng,
}

impl Competitor for Growth<'_> {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        let all = Vec::from_iter(0..self.spec.graph.vertex_count());
        for _ in 0..(nanoseconds / (GROWTH_COST * self.size as f64)) as usize {
            saved.control().check()?;
            if let Some(set) = grow(self.spec, self.choices, Some(&mut self.rng)) {
                let weight = -(set.len() as i128);
                incumbent.offer(places_in(&all, set), weight);
            }
        }
        Ok(())
    }
}

/// A connected dominating set, or `None` if there is none. As Guha and Khuller (1998) do, it grows a tree
/// by the neighbour that dominates the most. Then it cuts off the leaves that are not needed.
pub(super) fn grow(
    spec: &Spec,
    choices: &Choices,
    mut rng: Option<&mut Rng>,
) -> Option<Vec<usize>> {
    let (graph, Choices { candidates, forced, orbits, .. }) = (spec.graph, choices);
    let around = |vertex: usize| graph.neighbours(vertex).chain([vertex]);
    let degrees = Vec::from_iter(graph.degrees());
    let start = match &mut rng {
        _ if graph.vertex_count() == 0 => return Some(Vec::new()),
        _ if !forced.is_clear() => forced.minimum(),
        Some(rng) => candidates.ones().nth(rng.usize(..candidates.count_ones(..).max(1))),
        None => candidates.ones().max_by_key(|&vertex| degrees[vertex]),
    }?;
    let (mut dominators, mut parents) =
        (vec![0u32; degrees.len()], vec![usize::MAX; degrees.len()]);
    let (mut queue, mut tree) = (BinaryHeap::from([(0, 0, start)]), Vec::new());
    let mut lacking = degrees.len() + forced.count_ones(..);
    parents[start] = start;
    while lacking > 0 {
        let (promised, tie, vertex) = queue.pop()?;
        let is_hurried = vertex == start || spec.control.check().is_err();
        let gain = || {
            around(vertex).filter(|&other| dominators[other] == 0).count()
                + usize::from(forced[vertex])
        };
        if let Some(gain) = (!is_hurried).then(gain).filter(|&gain| gain < promised) {
            queue.push((gain, tie, vertex));
            continue;
        }
        tree.push(vertex);
        lacking -= usize::from(forced[vertex]);
        for other in around(vertex) {
            lacking -= usize::from(dominators[other] == 0);
            dominators[other] += 1;
            if candidates[other] && parents[other] == usize::MAX {
                parents[other] = vertex;
                queue.push((degrees[other] + 1, rng.as_mut().map_or(0, |rng| rng.u32(..)), other));
            }
        }
    }
    let (mut is_kept, mut set) = (forced.clone(), Vec::new());
    for vertex in tree.into_iter().rev() {
        if is_kept[vertex] || around(vertex).any(|other| dominators[other] == 1) {
            is_kept.insert(parents[vertex]);
            // Whatever joins a connected dominating set leaves it so.
            set.extend(orbits.of(vertex));
        } else {
            around(vertex).for_each(|other| dominators[other] -= 1);
        }
    }
    set.sort_unstable();
    set.dedup();
    Some(set)
}

/// Sets of vertices that each cut the graph in two, and that this dominating set misses. A connected one
/// meets every such cut, so there is none just if the set is connected.
pub(super) fn separators(graph: &Graph, set: &[usize]) -> Vec<Vec<usize>> {
    // The vertices that paths through `is_open` ones reach, and those at which the paths are stopped.
    let explore = |start: usize, is_open: &dyn Fn(usize) -> bool| {
        let (mut is_seen, mut reached, mut border, mut next) =
            (vec![false; graph.vertex_count()], vec![start], Vec::new(), 0);
        is_seen[start] = true;
        while let Some(&vertex) = reached.get(next) {
            next += 1;
            for other in
                graph.neighbours(vertex).filter(|&other| !replace(&mut is_seen[other], true))
            {
                if is_open(other) { reached.push(other) } else { border.push(other) }
            }
        }
        (is_seen, border)
    };
    let mut is_inside = vec![false; graph.vertex_count()];
    set.iter().for_each(|&vertex| is_inside[vertex] = true);
    let (mut left, mut separators) = (set.to_vec(), Vec::new());
    while let Some(start) = left.pop().filter(|_| separators.len() < MOST_SEPARATORS) {
        let is_near = explore(start, &|vertex| is_inside[vertex]).0;
        left.retain(|&vertex| !is_near[vertex]);
        let beyond = set.iter().find(|&&vertex| !is_near[vertex]);
        separators.extend(beyond.map(|&beyond| explore(beyond, &|vertex| !is_near[vertex]).1));
    }
    separators
}
