//! Orbits of vertices, and orbital branching: counting with one subtree for each class.
//!
//! At a node that a group preserves, take the orbit of one branch, and branch on which of its
//! vertices the set holds. Choices that the group maps to each other have equal counts, so one
//! stands for all. Its subtree goes on with the symmetries that fix the choice.

use std::iter;

use queens_graph::BitGraph;

use super::Permutation;
use crate::tree::{Subtree, Tree};

/// The most subtrees, and the most vertices in all of them together.
const MOST_SUBTREES: usize = 4096;
const MOST_VERTICES: usize = 1 << 21;

/// Links each orbit of the group that `generators` make into a cycle.
pub(super) fn cycles(generators: &[&Permutation]) -> Vec<usize> {
    let mut next = vec![usize::MAX; generators[0].len()];
    for start in 0..next.len() {
        if next[start] == usize::MAX {
            let orbit = orbit(generators, start);
            for (at, &vertex) in orbit.iter().enumerate() {
                next[vertex] = orbit[(at + 1) % orbit.len()];
            }
        }
    }
    next
}

/// The vertices on the cycle of `start`: itself alone if there are no cycles.
pub(super) fn cycle(cycles: Option<&[usize]>, start: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(start), move |&vertex| {
        Some(cycles?[vertex]).filter(|&next| next != start)
    })
}

fn orbit(generators: &[&Permutation], start: usize) -> Vec<usize> {
    let (mut orbit, mut next) = (vec![start], 0);
    while let Some(&vertex) = orbit.get(next) {
        next += 1;
        for generator in generators {
            if !orbit.contains(&generator[vertex]) {
                orbit.push(generator[vertex]);
            }
        }
    }
    orbit
}

/// Weighted subtrees that together count as `root` does. `group` preserves the root, lacks the
/// identity, and has orbits of at most 8 vertices.
pub(super) fn split(
    graph: &BitGraph,
    tree: &dyn Tree,
    root: Subtree,
    group: Vec<&Permutation>,
) -> Vec<Subtree> {
    let vertex_count = root.candidates.len() + root.excluded.len();
    let most = MOST_SUBTREES.min(MOST_VERTICES / vertex_count.max(1));
    let (mut open, mut done) = (vec![(root, group)], Vec::new());
    for _ in 0..vertex_count {
        let largest = (0..open.len()).max_by_key(|&at| open[at].0.candidates.len());
        let Some(at) = largest.filter(|_| open.len() + done.len() < most) else { break };
        let (parent, group) = open.swap_remove(at);
        let Some(&branch) = tree.branches(&parent).first().filter(|_| !group.is_empty()) else {
            done.push(parent);
            continue;
        };
        let orbit = orbit(&group, branch);
        for choice in 0..1u32 << orbit.len() {
            let chosen = || (0..orbit.len()).filter(|at| choice >> at & 1 == 1).map(|at| orbit[at]);
            let image = |symmetry: &Permutation| -> u32 {
                let bit = |vertex| orbit.iter().position(|&other| other == symmetry[vertex]);
                chosen().filter_map(bit).map(|at| 1 << at).sum()
            };
            let is_free = |vertex: &usize| chosen().all(|taken| !graph.row(taken)[*vertex]);
            if !chosen().all(|vertex| is_free(&vertex)) || group.iter().any(|g| image(g) < choice) {
                continue;
            }
            let stabiliser: Vec<_> = group.iter().copied().filter(|g| image(g) == choice).collect();
            let passed_over = orbit.iter().filter(|&&vertex| chosen().all(|taken| taken != vertex));
            let child = Subtree {
                taken: parent.taken.iter().copied().chain(chosen()).collect(),
                candidates: parent
                    .candidates
                    .iter()
                    .copied()
                    .filter(|v| !orbit.contains(v) && is_free(v))
                    .collect(),
                excluded: parent
                    .excluded
                    .iter()
                    .chain(passed_over)
                    .copied()
                    .filter(is_free)
                    .collect(),
                entered: false,
                weight: parent.weight * ((group.len() + 1) / (stabiliser.len() + 1)) as u32,
            };
            if stabiliser.is_empty() { done.push(child) } else { open.push((child, stabiliser)) }
        }
    }
    done.extend(open.into_iter().map(|(subtree, _)| subtree));
    done
}
