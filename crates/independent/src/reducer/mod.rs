//! The reductions, applied until none fits, and the way back.
//!
//! A *reduction* replaces a few vertices by fewer, in a way that keeps at least one optimum. What no
//! reduction touches is the *kernel*, and a set of the kernel is *lifted* back through the reductions.
//!
//! ```text
//! p - a - v - b - q    ->    p - ab - q      An optimum takes v, or else both a and b.
//! ```
//!
//! | rule | covers |
//! |---|---|
//! | [`struction`] | vertices of degree 0, 1 and 2, simplicial vertices, funnels, and heavy vertices |
//! | [`confine`] | dominated and unconfined vertices |
//! | twins, in this file | vertices that have the same neighbours |
//! | [`flow`] | crowns, and all bipartite graphs |

mod confine;
pub(crate) mod flow;
mod lists;
mod struction;

use std::collections::VecDeque;

use queens_engine::{Control, Stop};

use crate::sparse::{Part, Sparse, components};
use lists::{Lists, Marks};

/// Twins are looked for among the neighbours of a vertex of at most this degree.
const MOST_FOR_TWINS: usize = 256;

/// A graph that is being reduced.
#[derive(Clone)]
pub(crate) struct Reducer {
    lists: Lists,
    weights: Vec<i128>,
    /// Whether all weights began alike, and should stay so for the sake of Bron–Kerbosch.
    common_weight: Option<i128>,
    /// What the weights may yet grow by, without any sum of them overflowing.
    headroom: i128,
    /// The vertices whose surroundings have changed: those of degree 1 or less, 2, and more.
    queues: [VecDeque<u32>; 3],
    is_queued: Vec<[bool; 3]>,
    /// Whether a vertex of degree 3 or more may be traded for more edges.
    may_grow: bool,
    marks: Marks,
    struction: struction::Scratch,
    confine: confine::Scratch,
    pub trail: Trail,
    /// About the neighbours that have been looked at.
    pub work: u64,
}

/// What the reductions have done.
#[derive(Clone, Default)]
pub(crate) struct Trail {
    /// What a lifted set gains in weight.
    pub offset: i128,
    steps: Vec<Step>,
    members: Vec<u32>,
    vertex_count: usize,
}

/// These are undone from the last to the first.
#[derive(Clone)]
enum Step {
    Take(u32),
    /// If the set has `host`, then it has the last `members` instead.
    Host {
        host: u32,
        members: u32,
    },
    /// The set has `centre`, unless one of the next `hosts` steps applies.
    Struction {
        centre: u32,
        hosts: u32,
    },
    Twin {
        kept: u32,
        twin: u32,
    },
}

impl Reducer {
    pub fn new(graph: &Sparse) -> Self {
        let mut reducer = Self {
            lists: Lists::new(graph),
            weights: graph.weights.clone(),
            common_weight: graph.common_weight(),
            headroom: (1 << 125) - graph.weights.iter().sum::<i128>(),
            queues: Default::default(),
            is_queued: vec![[false; 3]; graph.len()],
            may_grow: true,
            marks: Marks::new(graph.len()),
            struction: Default::default(),
            confine: Default::default(),
            trail: Trail { vertex_count: graph.len(), ..Trail::default() },
            work: 0,
        };
        graph.vertices().filter(|&v| graph.weight(v) <= 0).for_each(|v| reducer.remove(v));
        reducer
    }

    /// Applies every rule everywhere, until none fits.
    pub fn reduce(&mut self, control: &Control) -> Result<(), Stop> {
        // New edges blur the cliques of a graph that encodes a formula, so they must pay for themselves.
        self.may_grow = self.common_weight.is_none();
        self.exhaust(true, control)?;
        if !std::mem::replace(&mut self.may_grow, true) && self.lists.alive_count() > 0 {
            let mut grown = self.clone();
            grown.exhaust(false, control)?;
            if 5 * grown.lists.arc_count() < 4 * self.lists.arc_count() {
                *self = grown;
            }
        }
        Ok(())
    }

    fn exhaust(&mut self, uses_flow: bool, control: &Control) -> Result<(), Stop> {
        let mut is_after_flow = false;
        loop {
            let before = self.lists.alive_count();
            (0..self.weights.len() as u32).for_each(|vertex| self.enqueue(vertex));
            self.settle(control)?;
            // A further pass finds only what a distant change has allowed.
            if (before - self.lists.alive_count()) * 1000 > before {
                is_after_flow = false;
            } else if is_after_flow || !uses_flow || !self.apply_flow(control)? {
                return Ok(());
            } else {
                is_after_flow = true;
            }
        }
    }

    /// Applies the local rules wherever something has changed.
    pub fn settle(&mut self, control: &Control) -> Result<(), Stop> {
        let mut checked_at = self.work;
        while let Some(queue) = (0..3).find(|&queue| !self.queues[queue].is_empty()) {
            // What has just changed is still in the cache, but a hub should wait for more changes.
            let waiting = &mut self.queues[queue];
            let next = if queue == 0 { waiting.pop_back() } else { waiting.pop_front() };
            let Some(vertex) = next else { break };
            self.is_queued[vertex as usize][queue] = false;
            if self.lists.is_alive(vertex) {
                self.work += 4;
                _ = self.apply_struction(vertex, queue < 2)
                    || self.remove_if_unconfined(vertex)
                    || self.merge_twin(vertex)
                    || queue == 2 && self.may_grow && self.apply_struction(vertex, true);
            }
            if self.work - checked_at > 1 << 16 {
                checked_at = self.work;
                control.check()?;
            }
        }
        Ok(())
    }

    /// Puts a vertex into the set.
    pub fn take(&mut self, vertex: u32) {
        self.trail.offset += self.weight(vertex);
        self.trail.steps.push(Step::Take(vertex));
        self.lists.remove(vertex);
        for at in self.lists.range(vertex) {
            self.remove(self.lists.item(at));
        }
    }

    /// Leaves a vertex out of the set.
    pub fn remove(&mut self, vertex: u32) {
        if self.lists.is_alive(vertex) {
            self.lists.remove(vertex);
            self.enqueue_neighbours(vertex);
        }
    }

    /// The components of what is left, the largest first.
    pub fn kernel(&self) -> Vec<Part> {
        let weight = |vertex| self.lists.is_alive(vertex).then(|| self.weight(vertex));
        components(self.weights.len(), weight, |vertex| self.lists.with_dead(vertex))
    }

    pub fn is_untouched(&self) -> bool {
        self.trail.steps.is_empty() && self.lists.alive_count() == self.weights.len()
    }

    /// Two vertices with the same neighbours are taken together or not at all, and so become one.
    pub fn merge_twin(&mut self, vertex: u32) -> bool {
        let degree = self.lists.degree(vertex);
        // With equal weights, only a merged pair of degree 3 is sure to be reduced further.
        let around = || self.lists.neighbours(vertex);
        let pivot = around().min_by_key(|&other| self.lists.degree(other));
        let Some(pivot) = pivot.filter(|_| self.common_weight.is_none() || degree <= 3) else {
            return false;
        };
        if self.lists.degree(pivot) > MOST_FOR_TWINS {
            return false;
        }
        self.marks.set_all(around());
        self.work += (degree + self.lists.degree(pivot)) as u64;
        let is_twin = |&other: &u32| {
            other != vertex
                && self.lists.degree(other) == degree
                && self.lists.neighbours(other).all(|next| self.marks.get(next).is_some())
        };
        let Some(twin) = self.lists.neighbours(pivot).find(is_twin) else { return false };
        self.weights[vertex as usize] += self.weight(twin);
        self.trail.steps.push(Step::Twin { kept: vertex, twin });
        self.remove(twin);
        self.enqueue(vertex);
        true
    }

    pub fn apply_flow(&mut self, control: &Control) -> Result<bool, Stop> {
        let before = self.lists.alive_count();
        for part in self.kernel() {
            part.outside(&flow::sure_vertices(&part.graph, control)?).for_each(|v| self.take(v));
        }
        Ok(self.lists.alive_count() < before)
    }

    #[inline]
    fn weight(&self, vertex: u32) -> i128 {
        self.weights[vertex as usize]
    }

    fn add_vertex(&mut self) -> u32 {
        self.weights.push(0);
        self.is_queued.push([false; 3]);
        self.marks.add_vertex();
        self.trail.vertex_count += 1;
        self.lists.add_vertex()
    }

    #[inline]
    fn enqueue(&mut self, vertex: u32) {
        let queue = self.lists.degree(vertex).clamp(1, 3) - 1;
        if self.lists.is_alive(vertex)
            && !std::mem::replace(&mut self.is_queued[vertex as usize][queue], true)
        {
            self.queues[queue].push_back(vertex);
        }
    }

    fn enqueue_neighbours(&mut self, vertex: u32) {
        self.work += self.lists.range(vertex).len() as u64;
        self.lists.range(vertex).for_each(|at| self.enqueue(self.lists.item(at)));
    }
}

impl Trail {
    /// The set of the first graph for a set of the kernel.
    pub fn lift(&self, set: impl IntoIterator<Item = u32>) -> Vec<u32> {
        let mut holds = vec![false; self.vertex_count];
        set.into_iter().for_each(|vertex| holds[vertex as usize] = true);
        let (mut members, mut steps) = (&self.members[..], self.steps.iter().rev());
        while let Some(step) = steps.next() {
            match *step {
                Step::Take(vertex) => holds[vertex as usize] = true,
                Step::Twin { kept, twin } => holds[twin as usize] = holds[kept as usize],
                Step::Struction { centre, hosts } => {
                    let mut chosen = &[centre][..];
                    for step in steps.by_ref().take(hosts as usize) {
                        let Step::Host { host, members: count } = *step else { continue };
                        let own;
                        (members, own) = members.split_at(members.len() - count as usize);
                        if std::mem::take(&mut holds[host as usize]) {
                            chosen = own;
                        }
                    }
                    chosen.iter().for_each(|&vertex| holds[vertex as usize] = true);
                }
                Step::Host { .. } => unreachable!("a host is undone with its struction"),
            }
        }
        (0..).zip(holds).filter(|&(_, is_held)| is_held).map(|(vertex, _)| vertex).collect()
    }
}
