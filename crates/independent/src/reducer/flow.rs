//! The linear relaxation, in which a vertex may be taken by half.
//!
//! By Nemhauser and Trotter's theorem, some optimum holds every vertex that a best relaxed set takes
//! whole. That set is a least cut in a network with two *nodes* for each vertex: the left one gets
//! the vertex's weight from the source, and passes it to the right nodes of its neighbours, each of
//! which drains its own weight. As Iwata, Oka and Yoshida (2014) showed, the strong components of what
//! is left after the flow give the cut with the fewest halves. A bipartite graph has none.

use std::collections::VecDeque;

use queens_engine::{Control, Stop};

use crate::sparse::Sparse;

/// A larger network would take gigabytes.
const MOST_ARCS: usize = 40_000_000;
const STUCK: u32 = u32::MAX;

/// Node `2 * v` is the left one of vertex `v`, and `2 * v + 1` the right one.
struct Network<'g> {
    graph: &'g Sparse,
    /// For each place in the graph's lists, the place of the same edge in the other end's list.
    mirrors: Vec<u32>,
    /// By the place in the list of the right node.
    flows: Vec<i128>,
    /// What each node has yet to pass on. A right node starts below zero, by what it can drain.
    excess: Vec<i128>,
    /// At most the steps to a node that can drain.
    labels: Vec<u32>,
}

/// Vertices that some optimum holds all together.
pub(crate) fn sure_vertices(graph: &Sparse, control: &Control) -> Result<Vec<u32>, Stop> {
    if graph.targets.len() > MOST_ARCS {
        return Ok(Vec::new());
    }
    let sorted = &with_sorted_lists(graph);
    let mut next = sorted.starts.clone();
    let mirror = |&other: &u32| {
        next[other as usize] += 1;
        next[other as usize] - 1
    };
    let mut network = Network {
        graph: sorted,
        mirrors: sorted.targets.iter().map(mirror).collect(),
        flows: vec![0; sorted.targets.len()],
        excess: sorted.weights.iter().flat_map(|&weight| [weight, -weight]).collect(),
        labels: vec![0; 2 * graph.len()],
    };
    network.fill(control)?;
    let ranks = network.ranks();
    Ok(graph.vertices().filter(|&v| ranks[2 * v as usize] > ranks[2 * v as usize + 1]).collect())
}

fn with_sorted_lists(graph: &Sparse) -> Sparse {
    let (mut sorted, mut next) = (graph.clone(), graph.starts.clone());
    for vertex in graph.vertices() {
        for &other in graph.neighbours(vertex) {
            sorted.targets[next[other as usize] as usize] = vertex;
            next[other as usize] += 1;
        }
    }
    sorted
}

impl Network<'_> {
    #[inline]
    fn places(&self, node: usize) -> std::ops::Range<usize> {
        self.graph.starts[node / 2] as usize..self.graph.starts[node / 2 + 1] as usize
    }

    #[inline]
    fn across(&self, node: usize, place: usize) -> usize {
        2 * self.graph.targets[place] as usize + 1 - node % 2
    }

    /// The node at the other end, if more can flow there.
    #[inline]
    fn successor(&self, node: usize, place: usize) -> Option<usize> {
        (node.is_multiple_of(2) || self.flows[place] > 0).then(|| self.across(node, place))
    }

    #[inline]
    fn predecessor(&self, node: usize, place: usize) -> Option<usize> {
        (node % 2 == 1 || self.flows[self.mirrors[place] as usize] > 0)
            .then(|| self.across(node, place))
    }

    /// Goldberg and Tarjan's push and relabel, with exact labels from time to time.
    fn fill(&mut self, control: &Control) -> Result<(), Stop> {
        loop {
            control.check()?;
            self.relabel();
            let is_active = |&node: &usize| self.excess[node] > 0 && self.labels[node] != STUCK;
            let mut queue = VecDeque::from_iter((0..self.labels.len()).filter(is_active));
            if queue.is_empty() {
                return Ok(());
            }
            let mut work = 0;
            while work < 4 * self.flows.len()
                && let Some(node) = queue.pop_front()
            {
                work += 1 + self.places(node).len();
                self.discharge(node, &mut queue);
            }
        }
    }

    fn discharge(&mut self, node: usize, queue: &mut VecDeque<usize>) {
        let successors = self.places(node).filter_map(|place| self.successor(node, place));
        let lowest = successors.map(|next| self.labels[next]).min().unwrap_or(STUCK);
        self.labels[node] = lowest.saturating_add(1);
        if self.labels[node] == STUCK {
            return;
        }
        // A left node fills whatever still has room, before it floods one neighbour.
        for only_room in [true, false].into_iter().skip(usize::from(node % 2 == 1 || lowest > 0)) {
            for place in self.places(node) {
                let next = self.successor(node, place).filter(|&next| self.labels[next] == lowest);
                let Some(next) = next else { continue };
                let room = if only_room { (-self.excess[next]).max(0) } else { i128::MAX };
                let (amount, was_idle) = (self.excess[node].min(room), self.excess[next] <= 0);
                self.push(node, place, amount);
                queue.extend((was_idle && self.excess[next] > 0).then_some(next));
                if self.excess[node] == 0 {
                    return;
                }
            }
        }
        queue.push_back(node);
    }

    fn push(&mut self, node: usize, place: usize, mut amount: i128) {
        if node.is_multiple_of(2) {
            self.flows[self.mirrors[place] as usize] += amount;
        } else {
            amount = amount.min(self.flows[place]);
            self.flows[place] -= amount;
        }
        let next = self.across(node, place);
        self.excess[node] -= amount;
        self.excess[next] += amount;
    }

    fn relabel(&mut self) {
        let drains = |&excess: &i128| if excess < 0 { 0 } else { STUCK };
        self.labels = self.excess.iter().map(drains).collect();
        let mut queue =
            VecDeque::from_iter((0..self.labels.len()).filter(|&x| self.labels[x] == 0));
        while let Some(node) = queue.pop_front() {
            for place in self.places(node) {
                if self.labels[self.across(node, place)] == STUCK
                    && let Some(before) = self.predecessor(node, place)
                {
                    self.labels[before] = self.labels[node] + 1;
                    queue.push_back(before);
                }
            }
        }
    }

    /// Numbers the strong components by Kosaraju's method, so that flow could go only upward. The
    /// nodes that can drain are lowest, and their twins, which the source reaches, are highest.
    fn ranks(&self) -> Vec<u32> {
        let count = self.labels.len();
        let settled = |node: usize| match [node, node ^ 1].map(|x| self.labels[x] != STUCK) {
            [true, _] => Some(0),
            [_, true] => Some(u32::MAX),
            _ => None,
        };
        let mut ranks = Vec::from_iter((0..count).map(settled));
        let mut is_seen = Vec::from_iter(ranks.iter().map(Option::is_some));
        let mut is_new = |node: usize| !std::mem::replace(&mut is_seen[node], true);
        let (mut finished, mut path) = (Vec::new(), Vec::new());
        for start in 0..count {
            path.extend(is_new(start).then(|| (start, self.places(start))));
            while let Some((node, places)) = path.last_mut() {
                match places.find_map(|at| self.successor(*node, at).filter(|&next| is_new(next))) {
                    Some(next) => path.push((next, self.places(next))),
                    None => finished.extend(path.pop().map(|(node, _)| node)),
                }
            }
        }
        let mut pending = Vec::new();
        for (&start, rank) in finished.iter().rev().zip(1..) {
            pending.push(start);
            while let Some(node) = pending.pop() {
                if ranks[node].is_none() {
                    ranks[node] = Some(rank);
                    let before = self.places(node).filter_map(|at| self.predecessor(node, at));
                    pending.extend(before.filter(|&before| ranks[before].is_none()));
                }
            }
        }
        ranks.into_iter().flatten().collect()
    }
}
