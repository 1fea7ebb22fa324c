//! A graph that is being reduced, and the changes that every rule makes to it.

use std::collections::VecDeque;

use super::{
    lists::{Lists, Marks},
    trail::{Step, Trail},
};
use crate::sparse::{Part, Sparse, components};

/// A graph that is being reduced.
#[derive(Clone)]
pub(crate) struct Reducer {
    pub(super) lists: Lists,
    pub(super) weights: Vec<i128>,
    /// Whether all weights began alike, and should stay so for the sake of Bron–Kerbosch.
    pub(super) common_weight: Option<i128>,
    /// What the weights may yet grow by, without any sum of them overflowing.
    pub(super) headroom: i128,
    /// The vertices whose surroundings have changed: those of degree 1 or less, 2, and more.
    pub(super) queues: [VecDeque<u32>; 3],
    pub(super) is_queued: Vec<[bool; 3]>,
    /// Whether a vertex of degree 3 or more may be traded for more edges.
    pub(super) may_grow: bool,
    pub(super) marks: Marks,
    pub(super) struction: StructionScratch,
    pub(super) confine: ConfineScratch,
    pub trail: Trail,
    /// About the neighbours that have been looked at.
    pub work: u64,
}

/// The memory that the rule in `struction` keeps from vertex to vertex.
#[derive(Clone, Default)]
pub(super) struct StructionScratch {
    pub around: Vec<u32>,
    /// For each neighbour of the centre, the others to which it is adjacent.
    pub rows: Vec<u64>,
    /// Each with its gain.
    pub choices: Vec<(u64, i128)>,
    /// For each choice: the vertex that stands for it, and where its new neighbours end in `added`.
    pub hosts: Vec<(Option<u32>, usize)>,
    pub added: Vec<u32>,
}

/// The memory that the rule in `confine` keeps from vertex to vertex.
#[derive(Clone, Default)]
pub(super) struct ConfineScratch {
    /// What every optimum would hold.
    pub held: Vec<u32>,
    /// Their neighbours, each with the weight of those that are adjacent to it.
    pub border: Vec<(u32, i128)>,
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

    #[inline]
    pub(super) fn weight(&self, vertex: u32) -> i128 {
        self.weights[vertex as usize]
    }

    pub(super) fn add_vertex(&mut self) -> u32 {
        self.weights.push(0);
        self.is_queued.push([false; 3]);
        self.marks.add_vertex();
        self.trail.vertex_count += 1;
        self.lists.add_vertex()
    }

    #[inline]
    pub(super) fn enqueue(&mut self, vertex: u32) {
        let queue = self.lists.degree(vertex).clamp(1, 3) - 1;
        let is_queued = &mut self.is_queued[vertex as usize][queue];
        if self.lists.is_alive(vertex) && !std::mem::replace(is_queued, true) {
            self.queues[queue].push_back(vertex);
        }
    }

    pub(super) fn enqueue_neighbours(&mut self, vertex: u32) {
        self.work += self.lists.range(vertex).len() as u64;
        self.lists.range(vertex).for_each(|at| self.enqueue(self.lists.item(at)));
    }
}
