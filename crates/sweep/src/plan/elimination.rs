//! A route that branches, for graphs that are thin but have no narrow order, such as trees.
//!
//! Nodes are removed, each time the one with the fewest neighbours, which then become adjacent to
//! each other. A node's parent is the first of those neighbours to go. Every edge then joins a node
//! to an ancestor, so each branch can have a table of its own.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use queens_engine::{Control, Stop};

use super::steps::{Op, Plan};
use crate::model::Model;

/// Where a node leaves more neighbours than this, the tables are too large to join.
const MOST_NEIGHBOURS: usize = 24;

/// A node as it is removed.
#[derive(Clone, Default)]
struct Branch {
    /// The number of neighbours that it had left.
    width: usize,
    /// The number of nodes in its subtree.
    size: usize,
    children: Vec<u32>,
}

pub(super) fn route(
    model: &Model,
    component: &[u32],
    places: &mut [u32],
    control: &Control,
) -> Result<Option<Plan>, Stop> {
    component.iter().zip(0..).for_each(|(&node, place)| places[node as usize] = place);
    let mut degrees: Vec<_> = component.iter().map(|&node| model.neighbours[node].len()).collect();
    let mut queue: BinaryHeap<_> = degrees.iter().copied().zip(0u32..).map(Reverse).collect();
    let (mut added, mut added_edges) = (vec![Vec::new(); component.len()], HashSet::new());
    let mut branches = vec![Branch::default(); component.len()];
    let (mut has_parent, mut left, mut root) = (vec![false; component.len()], Vec::new(), 0);
    for turn in 0usize.. {
        let Some(Reverse((degree, place))) = queue.pop() else { break };
        let at = place as usize;
        if turn.is_multiple_of(1024) {
            control.check()?;
        }
        if branches[at].size > 0 || degree != degrees[at] {
            continue;
        } else if degree > MOST_NEIGHBOURS {
            return Ok(None);
        }
        let given = model.neighbours[component[at]].iter().map(|&other| places[other as usize]);
        let mut branch = Branch { width: degree, size: 1, children: Vec::new() };
        left.clear();
        for other in given.chain(std::mem::take(&mut added[at])) {
            match branches[other as usize].size {
                0 => left.push(other),
                _ if std::mem::replace(&mut has_parent[other as usize], true) => {}
                size => {
                    branch.size += size;
                    branch.children.push(other);
                }
            }
        }
        branch.children.sort_by_key(|&child| Reverse(branches[child as usize].size));
        (branches[at], root) = (branch, place);
        for (index, &a) in left.iter().enumerate() {
            for &b in &left[..index] {
                if !model.are_adjacent(component[a as usize], component[b as usize])
                    && added_edges.insert((a.min(b), a.max(b)))
                {
                    for (one, other) in [(a, b), (b, a)] {
                        added[one as usize].push(other);
                        degrees[one as usize] += 1;
                    }
                }
            }
        }
        for &other in &left {
            degrees[other as usize] -= 1;
            queue.push(Reverse((degrees[other as usize], other)));
        }
    }
    Ok(Some(steps(model, component, &branches, root)))
}

/// Each node follows its children. The largest goes on in its parent's table, and so does a leaf.
fn steps(model: &Model, component: &[u32], branches: &[Branch], root: u32) -> Plan {
    enum Pending {
        Branch(u32),
        Node(u32, usize),
        Op(Op, usize),
    }
    let (mut plan, mut pending) = (Plan::default(), vec![Pending::Branch(root)]);
    while let Some(next) = pending.pop() {
        match next {
            Pending::Op(op, width) => plan.push(op, width),
            Pending::Node(place, width) => plan.decide(model, component[place as usize], width),
            Pending::Branch(place) => {
                let Branch { width, children, size: _ } = &branches[place as usize];
                pending.push(Pending::Node(place, *width));
                for (at, &child) in children.iter().enumerate().rev() {
                    let branch = &branches[child as usize];
                    if at == 0 {
                        pending.push(Pending::Branch(child));
                    } else if branch.size == 1 {
                        pending.push(Pending::Node(child, width + 1));
                    } else {
                        // A join looks at every pair of states.
                        let join = Pending::Op(Op::Join, width + 1 + branch.width);
                        pending.extend([join, Pending::Branch(child), Pending::Op(Op::Start, 0)]);
                    }
                }
            }
        }
    }
    plan
}
