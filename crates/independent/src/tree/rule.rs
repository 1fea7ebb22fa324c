//! Nodes, and what every way of choosing their branches has in common.

use fearless_simd::Simd;

use super::{Bits, grid::Grid};

/// A node, in the tree's own numbering of the vertices.
#[derive(Clone)]
pub(super) struct Node<B> {
    pub size: usize,
    pub candidates: B,
    pub undominated: B,
}

impl<B: Bits> Node<B> {
    pub fn empty(bits: usize) -> Self {
        Self { size: 0, candidates: B::zeros(bits), undominated: B::zeros(bits) }
    }

    /// Copies without allocating, and leaves `undominated` alone unless the rule is `dominating`.
    #[inline(always)]
    pub fn assign(&mut self, other: &Self, dominating: bool) {
        self.size = other.size;
        self.candidates.assign(&other.candidates);
        if dominating {
            self.undominated.assign(&other.undominated);
        }
    }
}

/// The branches that a node has left.
pub(super) trait Branches: Clone + Send + Sync {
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
pub(super) struct Wanted {
    pub needed: usize,
    pub room: usize,
}

/// What is left to do below a node, from there down: each level's candidates and branches, and the
/// branch that leads to the next.
pub(super) type Trail<B, Br> = Vec<(B, Br, usize)>;

/// A way to choose a node's branches.
pub(super) trait Rule<B: Bits>: Send + Sync + 'static {
    /// Whether the sets must dominate, and so the nodes know what is undominated.
    const DOMINATING: bool = false;
    const INDEPENDENT: bool = true;
    /// Whether every maximal set is wanted, so that the [endgame](super::endgame) can count them.
    const ALL_MAXIMAL: bool = false;
    type Branches: Branches;
    type Scratch;

    fn scratch(&self, bits: usize) -> Self::Scratch;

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

    /// Whether the set that is `taken` hangs together as the wanted ones do.
    #[inline(always)]
    fn is_joined(&self, _closed: &[B], _taken: &[u16], _: &mut Self::Scratch) -> bool {
        true
    }

    /// Replaces a node's branches by fewer, where the set that is `taken` allows. False if there are none.
    #[inline(always)]
    fn rejoin(
        &self,
        _closed: &[B],
        _taken: &[u16],
        _: &Node<B>,
        _: &mut Self::Scratch,
        _: &mut Self::Branches,
    ) -> bool {
        true
    }

    /// How the positions lie in lanes, if a wanted set takes one from each.
    #[inline(always)]
    fn grid(&self) -> Option<Grid> {
        None
    }

    /// Searches below a node for one wanted set, if the rule has a faster way to, and gives the nodes
    /// that it took. The trail is empty if there is none.
    #[inline(always)]
    fn leap<S: Simd>(
        &self,
        _: S,
        _closed: &[B],
        _: &Node<B>,
        _: &Self::Branches,
        _: Wanted,
    ) -> Option<(Trail<B, Self::Branches>, usize)> {
        None
    }
}
