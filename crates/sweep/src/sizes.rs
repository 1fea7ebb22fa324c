//! What the tables know of the sizes of their sets.
//!
//! A size lies in the lowest bits of a key. It tells states apart if sizes are asked for. For an
//! optimum it does not, and each state keeps only the sets of its best size.

use std::ops::RangeInclusive;

use queens_engine::{Family, Size};

use crate::{model::Model, plan::Op};

/// Which of two entries with the same state and different sizes survives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    Both,
    Larger,
    Smaller,
}

#[derive(Debug)]
pub(crate) struct Sizes {
    /// Zero if sizes do not matter.
    pub bits: u32,
    pub keep: Keep,
    pub wanted: RangeInclusive<usize>,
    /// The most that a set can take before each step, and from each step on. Empty if unneeded.
    before: Vec<usize>,
    onward: Vec<usize>,
}

impl Sizes {
    pub fn new(model: &Model, ops: &[Op], size: Size, by_size: bool) -> Self {
        let (least, most) = size.range().into_inner();
        let (keep, least) = match (size, model.family) {
            (Size::Optimum, Family::Independent) => (Keep::Larger, greedy_size(model, ops)),
            (Size::Optimum, family) if family.is_minimal() => (Keep::Larger, 0),
            (Size::Optimum, _) => (Keep::Smaller, 0),
            (Size::Any | Size::Exactly(_) | Size::Between(..), _) => (Keep::Both, least),
        };
        let most = most.min(model.nodes.iter().map(|node| node.gain).sum());
        let bits = if by_size || size != Size::Any { most.max(1).ilog2() + 1 } else { 0 };
        let (before, onward) = if least > 0 { capacities(model, ops) } else { Default::default() };
        Self { bits, keep, wanted: least..=most, before, onward }
    }

    pub fn mask(&self) -> u64 {
        (1 << self.bits) - 1
    }

    /// The sizes that can lead to a wanted set, in a table that has had the steps `start..=now`.
    pub fn allowed(&self, start: usize, now: usize) -> RangeInclusive<u64> {
        let elsewhere = self.before.get(start).map_or(0, |before| before + self.onward[now + 1]);
        self.wanted.start().saturating_sub(elsewhere) as u64..=*self.wanted.end() as u64
    }
}

/// Each step that decides a node: its place among the steps, and the node.
pub(crate) fn decided(ops: &[Op]) -> impl Iterator<Item = (usize, u32)> {
    let node = |op: &Op| if let Op::Decide(node) = *op { Some(node) } else { None };
    ops.iter().enumerate().filter_map(move |(at, op)| Some((at, node(op)?)))
}

/// The size of one independent set.
fn greedy_size(model: &Model, ops: &[Op]) -> usize {
    let (mut is_touched, mut size) = (vec![false; model.nodes.len()], 0);
    for (_, node) in decided(ops) {
        if !is_touched[node as usize] {
            model.around(node).for_each(|other| is_touched[other as usize] = true);
            size += model.node(node).gain;
        }
    }
    size
}

/// An independent set takes one node at most from each clique, so these are split into cliques.
fn capacities(model: &Model, ops: &[Op]) -> (Vec<usize>, Vec<usize>) {
    let (mut before, mut onward) = (vec![0; ops.len() + 1], vec![0; ops.len() + 1]);
    let mut uncovered_at = vec![None; model.nodes.len()];
    decided(ops).for_each(|(at, node)| uncovered_at[node as usize] = Some(at));
    let mut joinable = Vec::new();
    for (first, node) in decided(ops) {
        let members = model.around(node).filter(|&v| v == node || model.family.is_independent());
        let members = members.take_while(|_| uncovered_at[node as usize].is_some());
        joinable.extend(members.filter_map(|other| Some((uncovered_at[other as usize]?, other))));
        joinable.sort_unstable_by(|a, b| b.cmp(a));
        let (mut last, mut size) = (first, 0);
        while let Some((at, member)) = joinable.pop() {
            (last, size) = (at, size.max(model.node(member).gain));
            uncovered_at[member as usize] = None;
            joinable.retain(|&(_, other)| model.are_adjacent(member, other));
        }
        before[first + 1] += size;
        onward[last] += size;
    }
    (0..ops.len()).for_each(|at| before[at + 1] += before[at]);
    (0..ops.len()).rev().for_each(|at| onward[at] += onward[at + 1]);
    (before, onward)
}
