//! A graph as one rule sees it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::Level;
use fixedbitset::FixedBitSet;
use queens_graph::BitGraph;

use super::{Bits, Collect, Goal, Needless, Node, Rule, Stage, Subtree, TreeParts, Wanted};

/// A graph renumbered for one rule, with the goal of the search.
pub(super) struct BitTree<B, R> {
    pub rule: R,
    /// What each position dominates: its neighbours, and itself unless the sets must be total.
    pub closed: Vec<B>,
    /// The graph's vertex at each position.
    pub vertices: Vec<u32>,
    /// (vertex, position), ascending.
    pub positions: Vec<(usize, usize)>,
    /// The next position on each position's cycle. Empty where there are no cycles.
    pub cycles: Vec<usize>,
    /// Rises during a search for ever larger sets.
    pub smallest: AtomicUsize,
    pub largest: usize,
    pub needless: Needless,
    pub node_cost: f64,
    pub collect: Collect,
    pub level: Level,
    /// Whether a faster search, which knows only the candidates, may take over a whole subtree.
    pub may_leap: bool,
}

impl<B: Bits, R: Rule<B>> BitTree<B, R> {
    /// `layout` gives the vertex at each position; some positions are only padding.
    pub fn new(layout: Vec<Option<usize>>, rule: R, parts: TreeParts<'_>) -> Self {
        let placed = layout.iter().enumerate().filter_map(|(at, vertex)| Some(((*vertex)?, at)));
        let mut positions: Vec<_> = placed.collect();
        positions.sort_unstable();
        let cliques = parts.stages.iter().map(|stage| stage.cliques.len()).sum();
        let mut tree = Self {
            rule,
            closed: Vec::new(),
            vertices: layout.iter().map(|vertex| vertex.unwrap_or(0) as u32).collect(),
            positions,
            cycles: Vec::new(),
            smallest: parts.goal.smallest.into(),
            largest: parts.goal.largest.min(cliques),
            needless: parts.goal.needless,
            node_cost: node_cost(&parts, layout.len()),
            collect: parts.collect,
            level: parts.control.level(),
            may_leap: parts.cycles.is_none() && !parts.control.is_plain(),
        };
        tree.closed = tree.renumbered(parts.graph, &layout, parts.goal.total);
        if let Some(cycles) = parts.cycles {
            let next = |vertex: &Option<usize>| vertex.and_then(|v| tree.position(cycles[v]));
            tree.cycles = layout.iter().map(|vertex| next(vertex).unwrap_or(0)).collect();
        }
        tree
    }

    fn renumbered(&self, graph: &BitGraph, layout: &[Option<usize>], is_open: bool) -> Vec<B> {
        let mut inside = FixedBitSet::with_capacity(graph.vertex_count());
        let mut position = vec![0u16; graph.vertex_count()];
        for &(vertex, at) in &self.positions {
            inside.insert(vertex);
            position[vertex] = at as u16;
        }
        let everything = B::from_members(layout.len(), self.positions.iter().map(|&(_, at)| at));
        let row = |vertex: usize| {
            // Moving bits one by one is the cost here, so move whichever kind there are fewer of.
            let is_dense = 2 * graph.row(vertex).intersection_count(&inside) > self.positions.len();
            let mut moved = inside.clone();
            if is_dense {
                moved.difference_with(graph.row(vertex));
            } else {
                moved.intersect_with(graph.row(vertex));
            }
            let mut row = B::from_members(layout.len(), moved.ones().map(|v| position[v].into()));
            if is_dense {
                row.combine(&everything, |strangers, all| all & !strangers);
            }
            if !is_open {
                row.insert(position[vertex].into());
            }
            row
        };
        layout.iter().map(|vertex| vertex.map_or_else(|| B::zeros(layout.len()), row)).collect()
    }

    /// Whether a walk need not reach each set.
    pub fn only_counts(&self) -> bool {
        self.cycles.is_empty() && matches!(self.collect, Collect::Counts)
    }

    pub fn position(&self, vertex: usize) -> Option<usize> {
        let found = self.positions.binary_search_by_key(&vertex, |entry| entry.0);
        found.ok().map(|at| self.positions[at].1)
    }

    pub fn node(&self, subtree: &Subtree) -> Node<B> {
        let set = |vertices: &[usize]| {
            B::from_members(self.closed.len(), vertices.iter().filter_map(|&v| self.position(v)))
        };
        let (candidates, undominated) = (set(&subtree.candidates), set(&subtree.undominated));
        Node { size: subtree.taken.len(), candidates, undominated }
    }

    /// `None` if no wanted set is larger than `size`.
    #[inline(always)]
    pub fn wanted(&self, size: usize) -> Option<Wanted> {
        let smallest = self.smallest.load(Relaxed);
        let wanted = || Wanted { needed: smallest.saturating_sub(size), room: self.largest - size };
        (size < self.largest && smallest <= self.largest).then(wanted)
    }
}

/// Rough nanoseconds, measured on boards of 100 to 400 squares.
fn node_cost(parts: &TreeParts, bits: usize) -> f64 {
    let (words, bits) = (bits.div_ceil(256) as f64, bits as f64);
    let listing = if matches!(parts.collect, Collect::Sets(_)) { 10.0 } else { 0.0 };

    let searching = match parts.goal {
        Goal { needless: Needless::Forbidden, .. } => bits,
        Goal { dominating: true, largest: usize::MAX, independent: true, .. } => 5.0 * words,
        Goal { dominating: true, .. } => bits,
        _ if parts.stages.iter().all(Stage::is_tight) => 10.0 * words,
        Goal { smallest: 0, .. } => 5.0,
        Goal { .. } => bits,
    };
    (listing + searching.max(1.0)) * words.max(1.0)
}
