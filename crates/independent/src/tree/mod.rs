//! The search tree of Bron–Kerbosch, run on the complement without building it.
//!
//! A node holds the vertices *taken* (R), the *candidates* that could join them (P), and those that
//! are still *undominated* (P and X together). A [`Rule`] names the node's *branches*: candidates of
//! which every wanted set below the node holds at least one. Each branch is taken in turn, and is
//! then no candidate for the later ones. The rules differ only in how they keep the branches few.

mod absorb;
mod at_least;
mod bits;
mod colouring;
mod dominate;
mod endgame;
mod estimate;
mod hex_set;
mod lanes;
mod minimal;
mod output;
mod pivot;
mod spans;
mod walk;

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use fearless_simd::{Level, Simd};
use fixedbitset::FixedBitSet;
use queens_engine::SplitMix64;
use queens_graph::BitGraph;
use serde::{Deserialize, Serialize};

use at_least::AtLeast;
use bits::{Bits, Fixed};
use dominate::Dominate;
pub(crate) use estimate::Estimate;
use estimate::Probe;
use lanes::Lanes;
pub(crate) use output::{Collect, Output, SetMapping};
use pivot::Pivot;
pub(crate) use walk::Walker;

/// Which sets a tree looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    pub smallest: usize,
    pub largest: usize,
    pub independent: bool,
    pub dominating: bool,
    /// Whether a vertex dominates only its neighbours.
    pub total: bool,
    pub needless: Needless,
}

/// Whether a dominating set may have a vertex without which it would still dominate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needless {
    /// The set is independent or smallest, so it has none anyway.
    Impossible,
    Allowed,
    Forbidden,
}

impl Goal {
    pub const INDEPENDENT: Self = Self {
        smallest: 0,
        largest: usize::MAX,
        independent: true,
        dominating: false,
        total: false,
        needless: Needless::Impossible,
    };

    pub fn of_size(self, size: usize) -> Self {
        Self { smallest: size, largest: size, ..self }
    }
}

/// A stretch of a tree's vertices. The tree finishes one stage before it takes from the next.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    /// The stage's vertices, as cliques in the order of the search.
    pub cliques: Vec<Vec<usize>>,
    /// A wanted set has at least this many of them.
    pub takes: usize,
}

impl Stage {
    /// Whether a wanted set must take one vertex from every clique.
    pub fn is_tight(&self) -> bool {
        self.takes == self.cliques.len()
    }
}

/// A node with all below it, in the graph's own vertices, so that it means the same to any rule.
/// Checkpoints store these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Subtree {
    #[serde(with = "hex_set")]
    pub taken: Vec<usize>,
    #[serde(with = "hex_set")]
    pub candidates: Vec<usize>,
    /// Empty unless the sets must dominate.
    #[serde(with = "hex_set")]
    pub undominated: Vec<usize>,
    /// Whether `taken` itself has been reported already, if it is wanted.
    pub entered: bool,
    /// How many symmetric subtrees this one stands for.
    pub weight: u32,
    /// The estimated part of the search, out of [`WHOLE_SHARE`](queens_engine::store::WHOLE_SHARE).
    pub share: u64,
}

/// What a tree is built from.
pub(crate) struct TreeParts<'a> {
    pub graph: &'a BitGraph,
    pub stages: &'a [Stage],
    pub goal: Goal,
    /// Cycles of vertices that are taken all together or not at all.
    pub cycles: Option<&'a [usize]>,
    pub collect: Collect,
    pub level: Level,
}

/// A tree of any width and rule.
pub(crate) trait Tree: Send + Sync {
    fn walker(self: Arc<Self>, subtree: &Subtree) -> Walker;

    /// The branches of the subtree's root.
    fn branches(self: Arc<Self>, subtree: &Subtree) -> Vec<usize>;

    /// Walks from the subtree's root down one random path.
    fn probe(self: Arc<Self>, subtree: &Subtree, rng: &mut SplitMix64) -> Probe;

    /// About the nanoseconds that a node takes.
    fn node_cost(&self) -> f64;

    /// From now on, smaller sets are not wanted.
    fn raise_smallest(&self, smallest: usize);
}

/// Builds the tree with the strongest rule and the narrowest sets that apply.
pub(crate) fn build(parts: TreeParts<'_>) -> Arc<dyn Tree> {
    let order = || parts.stages.iter().flat_map(|stage| stage.cliques.iter());
    let is_tight = parts.stages.iter().all(Stage::is_tight);
    if is_tight && !parts.goal.dominating {
        let widest = order().map(Vec::len).max().unwrap_or(0).max(order().count());
        if widest <= 16 {
            return BitTree::<Fixed<4>, _>::build(lanes::layout(order(), 16), Lanes, parts);
        } else if widest <= 32 {
            return BitTree::<Fixed<16>, _>::build(lanes::layout(order(), 32), Lanes, parts);
        }
    }
    let layout: Vec<_> = order().flatten().copied().map(Some).collect();
    match layout.len() {
        0..=256 => build_at_width::<Fixed<4>>(layout, parts),
        257..=512 => build_at_width::<Fixed<8>>(layout, parts),
        _ => build_at_width::<Vec<u64>>(layout, parts),
    }
}

fn build_at_width<B: Bits>(layout: Vec<Option<usize>>, parts: TreeParts<'_>) -> Arc<dyn Tree> {
    match parts.goal {
        Goal { dominating: false, .. } => {
            BitTree::<B, _>::build(layout, AtLeast::new(parts.stages), parts)
        }
        Goal { largest: usize::MAX, independent: true, .. } => {
            BitTree::<B, _>::build(layout, Pivot, parts)
        }
        Goal { independent: true, .. } => {
            BitTree::<B, _>::build(layout, Dominate::<true>::new(parts.stages, parts.goal), parts)
        }
        _ => {
            BitTree::<B, _>::build(layout, Dominate::<false>::new(parts.stages, parts.goal), parts)
        }
    }
}

/// A node, in the tree's own numbering of the vertices.
#[derive(Clone)]
struct Node<B> {
    size: usize,
    candidates: B,
    undominated: B,
}

impl<B: Bits> Node<B> {
    fn empty(bits: usize) -> Self {
        Self { size: 0, candidates: B::zeros(bits), undominated: B::zeros(bits) }
    }

    /// Copies without allocating, and leaves `undominated` alone unless the rule is `dominating`.
    #[inline(always)]
    fn assign(&mut self, other: &Self, dominating: bool) {
        self.size = other.size;
        self.candidates.assign(&other.candidates);
        if dominating {
            self.undominated.assign(&other.undominated);
        }
    }
}

/// The branches that a node has left.
trait Branches: Clone + Send + Sync {
    fn none(bits: usize) -> Self;
    fn count(&self) -> usize;
    fn is_done(&self) -> bool;
    /// Removes the next branch, of which there must be one.
    fn pop(&mut self) -> usize;
    /// Drops a vertex, if it is a branch.
    fn discard(&mut self, vertex: usize);
}

impl<B: Bits> Branches for B {
    fn none(bits: usize) -> Self {
        Self::zeros(bits)
    }

    #[inline(always)]
    fn count(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.is_empty()
    }

    #[inline(always)]
    fn pop(&mut self) -> usize {
        let vertex = self.first().unwrap_or(0);
        self.remove(vertex);
        vertex
    }

    #[inline(always)]
    fn discard(&mut self, vertex: usize) {
        self.remove(vertex);
    }
}

/// How many more vertices a wanted set below a node has: `needed..=room`.
#[derive(Clone, Copy)]
struct Wanted {
    needed: usize,
    room: usize,
}

/// A way to choose a node's branches.
trait Rule<B: Bits>: Send + Sync + 'static {
    /// Whether the sets must dominate, and so the nodes know what is undominated.
    const DOMINATING: bool = false;
    const INDEPENDENT: bool = true;
    /// Whether every maximal set is wanted, so that the [endgame] can count them.
    const ALL_MAXIMAL: bool = false;
    type Branches: Branches;
    type Scratch;

    /// Branches that are `for_shards` divide stored counts, and so must never change.
    fn scratch(&self, bits: usize, for_shards: bool) -> Self::Scratch;

    /// Sets `branches`, and returns false if there are none. `closed[v]` is `v` and its neighbours.
    fn branch<S: Simd>(
        &self,
        simd: S,
        closed: &[B],
        node: &Node<B>,
        wanted: Wanted,
        scratch: &mut Self::Scratch,
        branches: &mut Self::Branches,
    ) -> bool;
}

/// A graph renumbered for one rule, with the goal of the search.
struct BitTree<B, R> {
    rule: R,
    /// What each position dominates: its neighbours, and itself unless the sets must be total.
    closed: Vec<B>,
    /// The graph's vertex at each position.
    vertices: Vec<u32>,
    /// (vertex, position), ascending.
    positions: Vec<(usize, usize)>,
    /// The next position on each position's cycle. Empty where there are no cycles.
    cycles: Vec<usize>,
    /// Rises during a search for ever larger sets.
    smallest: AtomicUsize,
    largest: usize,
    needless: Needless,
    node_cost: f64,
    collect: Collect,
    level: Level,
}

impl<B: Bits, R: Rule<B>> BitTree<B, R> {
    /// `layout` gives the vertex at each position; some positions are only padding.
    fn build(layout: Vec<Option<usize>>, rule: R, parts: TreeParts<'_>) -> Arc<dyn Tree> {
        let placed = layout.iter().enumerate().filter_map(|(at, vertex)| Some(((*vertex)?, at)));
        let mut positions: Vec<_> = placed.collect();
        positions.sort_unstable();
        let mut tree = Self {
            rule,
            closed: Vec::new(),
            vertices: layout.iter().map(|vertex| vertex.unwrap_or(0) as u32).collect(),
            positions,
            cycles: Vec::new(),
            smallest: parts.goal.smallest.into(),
            largest: parts
                .goal
                .largest
                .min(parts.stages.iter().map(|stage| stage.cliques.len()).sum()),
            needless: parts.goal.needless,
            node_cost: estimate::node_cost(&parts, layout.len()),
            collect: parts.collect,
            level: parts.level,
        };
        tree.closed = tree.renumbered(parts.graph, &layout, parts.goal.total);
        if let Some(cycles) = parts.cycles {
            let next = |vertex: &Option<usize>| vertex.and_then(|v| tree.position(cycles[v]));
            tree.cycles = layout.iter().map(|vertex| next(vertex).unwrap_or(0)).collect();
        }
        Arc::new(tree)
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
    fn only_counts(&self) -> bool {
        self.cycles.is_empty() && matches!(self.collect, Collect::Counts)
    }

    fn position(&self, vertex: usize) -> Option<usize> {
        let found = self.positions.binary_search_by_key(&vertex, |entry| entry.0);
        found.ok().map(|at| self.positions[at].1)
    }

    fn node(&self, subtree: &Subtree) -> Node<B> {
        let set = |vertices: &[usize]| {
            B::from_members(self.closed.len(), vertices.iter().filter_map(|&v| self.position(v)))
        };
        Node {
            size: subtree.taken.len(),
            candidates: set(&subtree.candidates),
            undominated: set(&subtree.undominated),
        }
    }

    /// `None` if no wanted set is larger than `size`.
    #[inline(always)]
    fn wanted(&self, size: usize) -> Option<Wanted> {
        let smallest = self.smallest.load(Relaxed);
        let wanted = || Wanted { needed: smallest.saturating_sub(size), room: self.largest - size };
        (size < self.largest && smallest <= self.largest).then(wanted)
    }
}

impl<B: Bits, R: Rule<B>> Tree for BitTree<B, R> {
    fn walker(self: Arc<Self>, subtree: &Subtree) -> Walker {
        walk::start(self, subtree)
    }

    fn branches(self: Arc<Self>, subtree: &Subtree) -> Vec<usize> {
        walk::branches(self, subtree)
    }

    fn probe(self: Arc<Self>, subtree: &Subtree, rng: &mut SplitMix64) -> Probe {
        walk::probe(self, subtree, rng)
    }

    fn node_cost(&self) -> f64 {
        self.node_cost
    }

    fn raise_smallest(&self, smallest: usize) {
        self.smallest.fetch_max(smallest, Relaxed);
    }
}
