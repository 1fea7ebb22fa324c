//! What a tree looks for, and what it is built from.

use queens_engine::Control;
use queens_graph::BitGraph;
use serde::{Deserialize, Serialize};

use super::{Collect, hex_set};

/// Which sets a tree looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    pub smallest: usize,
    pub largest: usize,
    pub independent: bool,
    pub dominating: bool,
    /// Whether a vertex dominates only its neighbours.
    pub total: bool,
    pub connected: bool,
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
        connected: false,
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
    /// Gives a second cover of up to so many cliques, each of which meets each of the stages' cliques at
    /// most once, or nothing.
    pub columns: &'a dyn Fn(usize) -> Vec<Vec<usize>>,
    pub collect: Collect,
    pub control: &'a Control,
}
