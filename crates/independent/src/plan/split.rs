//! Splits a tree into weighted subtrees that together count as it does.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap, HashMap},
    sync::Arc,
};

use queens_engine::{Group, Stop, store::WHOLE_SHARE};

use super::Problem;
use crate::tree::{Goal, Subtree, Tree};

/// The most subtrees from symmetry, and the most vertices in all of them together.
const MOST_ORBITAL: usize = 4096;
const MOST_VERTICES: usize = 1 << 21;
/// The most subsets of one orbit that are looked at.
const MOST_CHOICES: usize = 4096;
/// The time for the automorphisms below a root, in multiples of the time for its own.
const SPLITTING_EFFORT: f64 = 16.0;
/// The most branches that are looked at for one that has images.
const MOST_PASSED: usize = 8;
/// Enough subtrees that their differences even out.
const SUBTREES_A_SHARD: usize = 256;

#[derive(Clone, Copy)]
pub(crate) struct Splitter<'a> {
    pub problem: &'a Problem,
    pub tree: &'a Arc<dyn Tree>,
    pub goal: Goal,
    /// Whether the subtrees outlive this run, in a checkpoint or as shards. Otherwise a search that
    /// must stop leaves them coarse, which is sound, and reports sooner.
    pub is_kept: bool,
}

impl Splitter<'_> {
    /// Orbital branching. At a node that a group preserves, take the orbit of one branch, and
    /// branch on which of its vertices the set holds. Choices that the group maps to each other
    /// have equal counts, so one stands for all. It goes on with the symmetries that fix it.
    ///
    /// `group` preserves the root.
    pub fn by_orbits(self, root: Subtree, group: Group) -> Vec<Subtree> {
        let vertex_count = root.candidates.len().max(1);
        let most = MOST_ORBITAL.min(MOST_VERTICES / vertex_count);
        let (mut open, mut done) = (vec![(root, group)], Vec::new());
        for _ in 0..vertex_count {
            if !self.is_kept && self.problem.control.check().is_err() {
                break;
            }
            let largest = (0..open.len()).max_by_key(|&at| open[at].0.candidates.len());
            let Some(at) = largest.filter(|_| open.len() + done.len() < most) else { break };
            let (parent, group) = open.swap_remove(at);
            let branches =
                if group.is_trivial() { Vec::new() } else { self.tree.clone().branches(&parent) };
            let Some(&branch) = branches.first() else {
                done.push(parent);
                continue;
            };
            let (orbit, room) =
                (group.orbit(branch), self.goal.largest.saturating_sub(parent.taken.len()));
            let Some(choices) = self.choices(&orbit, room) else {
                // Any subgroup is sound, and under this one the branch is an orbit by itself.
                open.push((parent, group.stabiliser(|symmetry| symmetry[branch] == branch)));
                continue;
            };
            let places: HashMap<_, _> = orbit.iter().copied().zip(0..).collect();
            for chosen in choices {
                // The places in the orbit from the highest down, which sort as the choices do.
                let key = |image: &dyn Fn(usize) -> usize| {
                    let mut key: Vec<usize> = chosen.iter().map(|&v| places[&image(v)]).collect();
                    key.sort_unstable_by_key(|&place| Reverse(place));
                    key
                };
                let own = key(&|vertex| vertex);
                if group.others().iter().any(|symmetry| key(&|vertex| symmetry[vertex]) < own) {
                    continue;
                }
                let stabiliser = group.stabiliser(|symmetry| key(&|v| symmetry[v]) == own);
                let mut child = self.problem.child(&parent, self.goal, &chosen, &orbit);
                child.weight *= (group.order() / stabiliser.order()) as u32;
                match stabiliser.is_trivial() {
                    true => done.push(child),
                    false => open.push((child, stabiliser)),
                }
            }
        }
        done.extend(open.into_iter().map(|(subtree, _)| subtree));
        done
    }

    /// Orbital branching for a search that wants just one set (Ostrowski and others, 2011): either it
    /// takes a branch, or no vertex of that branch's orbit. Each node has the automorphisms of what is
    /// left of the graph there, so the weights mean nothing.
    ///
    /// `None` if these nanoseconds do not show whether the root has any.
    pub fn up_to_automorphisms(
        self,
        root: &Subtree,
        effort: f64,
    ) -> Result<Option<Vec<Subtree>>, Stop> {
        let (mut open, mut done, mut left) = (vec![root.clone()], Vec::new(), effort);
        while let Some(at) = (0..open.len()).max_by_key(|&at| open[at].candidates.len()) {
            let Subtree { candidates, undominated, .. } = &open[at];
            let vertices =
                Vec::from_iter(BTreeSet::from_iter(candidates.iter().chain(undominated).copied()));
            let role = |v| {
                [candidates, undominated]
                    .iter()
                    .fold(0, |role, own| 2 * role + u64::from(own.binary_search(v).is_ok()))
            };
            let colours = Vec::from_iter(vertices.iter().map(role));
            let is_root = open.len() + done.len() == 1;
            let Some(chain) = self.problem.automorphisms(&vertices, &colours).within(&mut left)?
            else {
                return Ok((!is_root).then(|| [done, open].concat()));
            };
            if is_root {
                self.problem.control.report_symmetries(chain.order());
                left += SPLITTING_EFFORT * (effort - left);
            }
            let (parent, labels) = (open.swap_remove(at), chain.orbit_labels());
            let orbit = |branch: &usize| {
                let label = labels[vertices.partition_point(|vertex| vertex < branch)];
                Vec::from_iter(
                    vertices.iter().zip(&labels).filter(|own| *own.1 == label).map(|own| *own.0),
                )
            };
            let branches =
                if chain.order() == 1 { Vec::new() } else { self.tree.clone().branches(&parent) };
            // The tree would take its first branches first, and one that has images is nearly as good.
            match branches.iter().take(MOST_PASSED).map(orbit).find(|orbit| orbit.len() > 1) {
                Some(orbit) => {
                    open.push(self.problem.child(&parent, self.goal, &[], &orbit));
                    open.push(self.problem.child(&parent, self.goal, &orbit[..1], &orbit[..1]));
                }
                None => done.push(parent),
            }
        }
        Ok(Some(done))
    }

    /// The subsets of `orbit` that a set with this much `room` may hold, in binary order, unless they
    /// are too many.
    fn choices(self, orbit: &[usize], room: usize) -> Option<Vec<Vec<usize>>> {
        let mut choices = vec![Vec::new()];
        for &vertex in orbit {
            let neighbours = self.problem.graph.row(vertex);
            for at in 0..choices.len() {
                let is_apart = || choices[at].iter().all(|&other| !neighbours[other]);
                if choices[at].len() < room && (!self.goal.independent || is_apart()) {
                    choices.push([&choices[at][..], &[vertex]].concat());
                }
            }
            if choices.len() > MOST_CHOICES {
                return None;
            }
        }
        Some(choices)
    }

    /// Splits the largest subtrees until there are enough to deal out, and orders them by size.
    pub fn for_shards(self, mut all: Vec<Subtree>, shards: usize) -> Vec<Subtree> {
        let widest = all.iter().map(|subtree| subtree.candidates.len()).max().unwrap_or(0);
        let wanted = if shards == 1 { 0 } else { shards * SUBTREES_A_SHARD };
        let enough = wanted.min(4 * MOST_VERTICES / widest.max(16));
        let size = |all: &[Subtree], at: usize| (all[at].candidates.len(), Reverse(at));
        let mut largest: BinaryHeap<_> = (0..all.len()).map(|at| size(&all, at)).collect();
        while all.len() < enough
            && let Some((1.., Reverse(at))) = largest.pop()
        {
            let mut branches = self.tree.clone().branches(&all[at]).into_iter().peekable();
            while let Some(branch) = branches.next_if(|_| all.len() < enough) {
                // It may have gone already, with another vertex of its cycle.
                if all[at].candidates.contains(&branch) {
                    let chosen: Vec<_> = self.problem.choices.orbits.of(branch).collect();
                    all.push(self.problem.child(&all[at], self.goal, &chosen, &chosen));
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
