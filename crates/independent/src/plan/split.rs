//! Splits a tree into weighted subtrees that together count as it does.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Permutation, Remainder, orbits};
use crate::{
    store::WHOLE_SHARE,
    tree::{Goal, Subtree, Tree},
};

/// The most subtrees from symmetry, and the most vertices in all of them together.
const MOST_ORBITAL: usize = 4096;
const MOST_VERTICES: usize = 1 << 21;
/// Enough subtrees that their differences even out.
const SUBTREES_A_SHARD: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Splitter<'a> {
    pub remainder: &'a Remainder<'a>,
    pub tree: &'a dyn Tree,
    pub goal: Goal,
}

impl Splitter<'_> {
    /// The subtree that takes `chosen`, and none of `passed_over` other than those.
    fn child(self, parent: &Subtree, chosen: &[usize], passed_over: &[usize]) -> Subtree {
        let graph = self.remainder.graph();
        let is_free =
            |vertex: &usize| chosen.iter().all(|&v| v != *vertex && !graph.row(v)[*vertex]);
        let is_candidate = |vertex: &usize| {
            !passed_over.contains(vertex) && (!self.goal.independent || is_free(vertex))
        };
        Subtree {
            taken: [&parent.taken, chosen].concat(),
            candidates: parent.candidates.iter().copied().filter(is_candidate).collect(),
            undominated: parent.undominated.iter().copied().filter(is_free).collect(),
            entered: false,
            ..*parent
        }
    }

    /// Orbital branching. At a node that a group preserves, take the orbit of one branch, and
    /// branch on which of its vertices the set holds. Choices that the group maps to each other
    /// have equal counts, so one stands for all. It goes on with the symmetries that fix it.
    ///
    /// `group` preserves the root, lacks the identity, and has orbits of at most 8 vertices.
    pub fn by_orbits(self, root: Subtree, group: Vec<&Permutation>) -> Vec<Subtree> {
        let vertex_count = root.candidates.len().max(1);
        let most = MOST_ORBITAL.min(MOST_VERTICES / vertex_count);
        let (mut open, mut done) = (vec![(root, group)], Vec::new());
        for _ in 0..vertex_count {
            let largest = (0..open.len()).max_by_key(|&at| open[at].0.candidates.len());
            let Some(at) = largest.filter(|_| open.len() + done.len() < most) else { break };
            let (parent, group) = open.swap_remove(at);
            let branches = if group.is_empty() { Vec::new() } else { self.tree.branches(&parent) };
            let Some(&branch) = branches.first() else {
                done.push(parent);
                continue;
            };
            let orbit = orbits::orbit(&group, branch);
            for choice in 0..1u32 << orbit.len() {
                let chosen: Vec<_> = (0..orbit.len())
                    .filter(|at| choice >> at & 1 == 1)
                    .map(|at| orbit[at])
                    .collect();
                let image = |symmetry: &Permutation| -> u32 {
                    let bit =
                        |&vertex: &usize| orbit.iter().position(|&other| other == symmetry[vertex]);
                    chosen.iter().filter_map(bit).map(|at| 1 << at).sum()
                };
                let clashes = |&a: &usize| chosen.iter().any(|&b| self.remainder.graph().row(a)[b]);
                if self.goal.independent && chosen.iter().any(clashes)
                    || group.iter().any(|g| image(g) < choice)
                {
                    continue;
                }
                let stabiliser: Vec<_> =
                    group.iter().copied().filter(|g| image(g) == choice).collect();
                let mut child = self.child(&parent, &chosen, &orbit);
                child.weight *= ((group.len() + 1) / (stabiliser.len() + 1)) as u32;
                if stabiliser.is_empty() {
                    done.push(child)
                } else {
                    open.push((child, stabiliser))
                }
            }
        }
        done.extend(open.into_iter().map(|(subtree, _)| subtree));
        done
    }

    /// Splits the largest subtrees until there are enough to deal out, and orders them by size.
    pub fn for_shards(self, subtrees: Vec<Subtree>, shards: usize) -> Vec<Subtree> {
        let widest = subtrees.iter().map(|subtree| subtree.candidates.len()).max().unwrap_or(0);
        let enough = if shards == 1 {
            0
        } else {
            (shards * SUBTREES_A_SHARD).min(4 * MOST_VERTICES / widest.max(16))
        };
        let mut all = subtrees;
        let size = |all: &[Subtree], at: usize| (all[at].candidates.len(), Reverse(at));
        let mut largest: BinaryHeap<_> = (0..all.len()).map(|at| size(&all, at)).collect();
        while all.len() < enough
            && let Some((1.., Reverse(at))) = largest.pop()
        {
            let mut branches = self.tree.branches(&all[at]).into_iter().peekable();
            while let Some(branch) = branches.next_if(|_| all.len() < enough) {
                // Another vertex of its cycle may have had the turn.
                if all[at].candidates.contains(&branch) {
                    let chosen: Vec<_> =
                        orbits::cycle(self.remainder.cycles.as_deref(), branch).collect();
                    all.push(self.child(&all[at], &chosen, &chosen));
                    largest.push(size(&all, all.len() - 1));
                    all[at].candidates.retain(|vertex| !chosen.contains(vertex));
                }
            }
            // Only the node's own set is left, which may still be wanted.
            if branches.peek().is_none() {
                all[at].candidates = Vec::new();
            }
        }
        all.sort_by_key(|subtree| Reverse(subtree.candidates.len()));
        let volume = |subtree: &Subtree| (subtree.candidates.len() as u128 + 1).pow(3);
        let total: u128 = all.iter().map(volume).sum();
        for subtree in &mut all {
            let share = volume(subtree) * shards as u128 * u128::from(WHOLE_SHARE) / total;
            subtree.share = WHOLE_SHARE.min(share.try_into().unwrap_or(u64::MAX));
        }
        all
    }
}
