//! Splits a tree into weighted subtrees that together count as it does.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
    sync::Arc,
};

use queens_engine::{Group, store::WHOLE_SHARE};

use super::Subproblem;
use crate::tree::{Goal, Subtree, Tree};

/// The most subtrees from symmetry, and the most vertices in all of them together.
const MOST_ORBITAL: usize = 4096;
const MOST_VERTICES: usize = 1 << 21;
/// The most subsets of one orbit that are looked at.
const MOST_CHOICES: usize = 4096;
/// Enough subtrees that their differences even out.
const SUBTREES_A_SHARD: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Splitter<'a> {
    pub subproblem: &'a Subproblem<'a>,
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
            if !self.is_kept && self.subproblem.problem.control.check().is_err() {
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
            let orbit = group.orbit(branch);
            let Some(choices) = self.choices(&orbit) else {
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
                let mut child = self.subproblem.child(&parent, self.goal, &chosen, &orbit);
                child.weight *= (group.order() / stabiliser.order()) as u32;
                if stabiliser.is_trivial() {
                    done.push(child)
                } else {
                    open.push((child, stabiliser))
                }
            }
        }
        done.extend(open.into_iter().map(|(subtree, _)| subtree));
        done
    }

    /// The subsets of `orbit` that a set may hold, in binary order, unless they are too many.
    fn choices(self, orbit: &[usize]) -> Option<Vec<Vec<usize>>> {
        let mut choices = vec![Vec::new()];
        for &vertex in orbit {
            let neighbours = self.subproblem.graph().row(vertex);
            for at in 0..choices.len() {
                if !self.goal.independent || choices[at].iter().all(|&other| !neighbours[other]) {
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
            let mut branches = self.tree.clone().branches(&all[at]).into_iter().peekable();
            while let Some(branch) = branches.next_if(|_| all.len() < enough) {
                // Another vertex of its cycle may have had the turn.
                if all[at].candidates.contains(&branch) {
                    let chosen: Vec<_> = self.subproblem.choices.orbits.of(branch).collect();
                    all.push(self.subproblem.child(&all[at], self.goal, &chosen, &chosen));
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

#[cfg(test)]
mod tests {
    use queens_engine::{
        Constraints, Control, Family, Permutation, Size, Spec, store::Checkpointer,
    };
    use queens_graph::Graph;

    use super::*;
    use crate::plan::Problem;

    /// The graph of a cube of any dimension, and all its rotations and reflections.
    fn cube(axes: usize) -> (Graph, Group) {
        let corners = 0..1usize << axes;
        let edges = corners.clone().flat_map(|v| (0..axes).map(move |axis| (v, v ^ 1 << axis)));
        let mut orders = vec![Vec::new()];
        for axis in 0..axes {
            let longer = |order: Vec<usize>| {
                (0..=axis).rev().map(move |at| [&order[..at], &[axis], &order[at..]].concat())
            };
            orders = orders.into_iter().flat_map(longer).collect();
        }
        let symmetry = |order: &[usize], flips: usize| -> Permutation {
            let turned = |v: usize| (0..axes).map(|at| (v >> at & 1) << order[at]).sum::<usize>();
            corners.clone().map(|vertex| turned(vertex) ^ flips).collect()
        };
        let members =
            orders.iter().flat_map(|order| corners.clone().map(|flips| symmetry(order, flips)));
        (Graph::from_edges(corners.len(), edges).unwrap(), Group::new(members))
    }

    #[test]
    fn groups_of_any_order_count_sets_and_classes() {
        for (axes, order) in [(3, 48), (4, 384), (5, 3840)] {
            let (graph, group) = cube(axes);
            assert_eq!(group.order(), order);
            for (family, size) in
                [(Family::Maximal, Size::Any), (Family::DOMINATING, Size::Optimum)]
            {
                let control = Control::new();
                let spec = Spec::new(&graph, Constraints::new(family, size), &control);
                let count = |group: &Group, unique| {
                    let problem = Problem {
                        group: group.clone(),
                        unique,
                        ..Problem::new(&spec, false).unwrap()
                    };
                    let sum = problem.count(true, &mut Checkpointer::plain(&control)).unwrap();
                    sum.divided_by(problem.divisor())
                };
                assert_eq!(count(&group, false), count(&Group::default(), false));
                if axes < 5 {
                    let image = |set: &[usize], symmetry: &Permutation| {
                        set.iter().map(|&vertex| 1u32 << symmetry[vertex]).sum::<u32>()
                    };
                    let is_least = |set: &&Vec<usize>| {
                        let own: u32 = set.iter().map(|vertex| 1 << vertex).sum();
                        group.others().iter().all(|symmetry| image(set, symmetry) >= own)
                    };
                    let engines = queens_engine::Engines::new(crate::engines::FOR_ANY_GRAPH);
                    let classes = engines.to_vec(&spec).unwrap().iter().filter(is_least).count();
                    assert_eq!(count(&group, true).total(), classes as u64);
                }
            }
        }
    }
}
