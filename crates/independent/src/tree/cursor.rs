//! The three steps of a walk at each node: report, expand, and take the next branch.

use std::sync::atomic::Ordering::Relaxed;

use fearless_simd::Simd;

use super::{
    BitTree, Bits, Branches, Collect, Needless, Node, Output, Rule, Wanted, endgame, grid::Grid,
    output::MOST_FREE,
};

/// A node that has branches left.
#[derive(Clone)]
pub(super) struct Frame<B, Br> {
    pub node: Node<B>,
    pub branches: Br,
    /// The fraction of the search below each branch, as if all were alike.
    pub share: f32,
}

/// The node at which a walk stands, and the way back up. Each step is inlined, so that this lives
/// in registers and is compiled for the processor's instruction set.
pub(super) struct Cursor<'w, B: Bits, R: Rule<B>> {
    pub tree: &'w BitTree<B, R>,
    pub closed: &'w [B],
    pub cycles: &'w [usize],
    pub weight: u64,
    pub only_counts: bool,
    pub taken: &'w mut [u16],
    /// The first `depth` are in use, and the others are kept for their memory.
    pub frames: &'w mut Vec<Frame<B, R::Branches>>,
    pub depth: usize,
    pub node: Node<B>,
    /// The fraction of the search below the node.
    pub share: f32,
    pub nodes: usize,
}

impl<B: Bits, R: Rule<B>> Cursor<'_, B, R> {
    /// Step 1: counts or lists the node's own set, if it is wanted. False if the output is full.
    #[inline(always)]
    pub fn report(&self, scratch: &mut R::Scratch, output: &mut Output) -> bool {
        let (tree, size) = (self.tree, self.node.size);
        let is_wanted = (tree.smallest.load(Relaxed)..=tree.largest).contains(&size)
            && (!R::DOMINATING || self.node.undominated.is_empty())
            && tree.rule.is_joined(self.closed, &self.taken[..size], scratch);
        match &tree.collect {
            _ if !is_wanted => true,
            Collect::Counts => {
                output.count(size, self.weight);
                true
            }
            Collect::Sets(mapping) => output.list(mapping, &tree.vertices, &self.taken[..size]),
            Collect::Improvements(mapping) => {
                tree.smallest.fetch_max(if output.is_probe { 0 } else { size + 1 }, Relaxed);
                output.list(mapping, &tree.vertices, &self.taken[..size])
            }
        }
    }

    /// Step 2: counts the larger sets below the node at once if it can, or else finds its branches.
    #[inline(always)]
    pub fn expand<S: Simd>(&mut self, simd: S, scratch: &mut R::Scratch, output: &mut Output) {
        let Some(wanted) = self.tree.wanted(self.node.size) else { return };
        let is_endgame = |node: &Node<B>| (1..=endgame::WIDTH).contains(&node.undominated.len());
        if self.only_counts && !R::DOMINATING && wanted.room == 1 {
            // Each candidate completes a set.
            output.count(self.tree.largest, self.weight * self.node.candidates.len() as u64);
        } else if self.only_counts
            && !R::INDEPENDENT
            && self.tree.needless == Needless::Allowed
            && self.node.undominated.is_empty()
            && self.node.candidates.len() <= MOST_FREE
            && self.tree.rule.is_joined(self.closed, &self.taken[..self.node.size], scratch)
        {
            // Any candidates may join a set that dominates.
            let (free, added) = (self.node.candidates.len(), wanted.needed.max(1)..=wanted.room);
            output.count_subsets(self.node.size, free, added, self.weight);
        } else if self.only_counts && R::ALL_MAXIMAL && is_endgame(&self.node) {
            let mut counts = [0; 64];
            self.nodes += endgame::count(simd, self.closed, &self.node, &mut counts);
            for (more, &sets) in counts[..=endgame::WIDTH].iter().enumerate() {
                if sets > 0 {
                    output.count(self.node.size + more, self.weight * u64::from(sets));
                }
            }
        } else if let Some(grid) = self.tree.rule.grid()
            && Grid::may_suit(&self.node, wanted.needed, self.only_counts)
            && self.tree.may_leap
            && !output.is_probe
            && self.by_kernel(grid, wanted.needed, output)
        {
            // The kernel has reported every set below the node.
        } else if self.push_frame(simd, wanted, scratch)
            && matches!(self.tree.collect, Collect::Improvements(_))
            && self.tree.may_leap
            && !output.is_probe
        {
            self.leap(simd, wanted, scratch);
        }
    }

    /// Counts or lists the sets below the node, which need this many more vertices. False if it is left
    /// to the tree after all.
    #[inline(always)]
    fn by_kernel(&mut self, grid: Grid, needed: usize, output: &mut Output) -> bool {
        let Some(window) = grid.window(&self.node, needed) else { return false };
        let (tree, size, mut nodes) = (self.tree, self.node.size, 0);
        let is_done = match &tree.collect {
            Collect::Counts => {
                let sets = window.count(self.closed, tree.level, &mut nodes);
                sets.inspect(|sets| output.count(size + needed, self.weight * sets)).is_some()
            }
            Collect::Sets(mapping) | Collect::Improvements(mapping) => {
                let mut paths = window.paths(self.closed, tree.level, &mut nodes);
                if let (Collect::Improvements(_), Some(paths)) = (&tree.collect, &mut paths) {
                    paths.truncate(1);
                    tree.smallest.fetch_max(paths.len() * (size + needed + 1), Relaxed);
                }
                let (taken, key) = (&self.taken[..size], window.key());
                let list =
                    |paths: Vec<_>| output.list_paths(mapping, &tree.vertices, taken, &key, &paths);
                paths.map(list).is_some()
            }
        };
        self.nodes += nodes;
        is_done
    }

    /// Lets the rule search below the deepest frame, and replaces that with what is left.
    #[inline(always)]
    fn leap<S: Simd>(&mut self, simd: S, wanted: Wanted, scratch: &mut R::Scratch) {
        let Frame { node, branches, .. } = &self.frames[self.depth - 1];
        let Some((trail, nodes)) = self.tree.rule.leap(simd, self.closed, node, branches, wanted)
        else {
            return;
        };
        (self.depth, self.nodes) = (self.depth - 1, self.nodes + nodes);
        let is_finished = trail.is_empty();
        for (candidates, branches, next) in trail {
            let node = Node { candidates, ..self.node.clone() };
            let share = self.share / branches.count() as f32;
            self.frames.truncate(self.depth);
            self.frames.push(Frame { node, branches, share });
            self.frames[self.depth].branches.discard(next);
            self.depth += 1;
            self.take(next);
        }
        if let Some(wanted) = self.tree.wanted(self.node.size).filter(|_| !is_finished) {
            self.push_frame(simd, wanted, scratch);
        }
    }

    /// Puts the node on the stack, if the rule gives it any branches.
    #[inline(always)]
    fn push_frame<S: Simd>(&mut self, simd: S, wanted: Wanted, scratch: &mut R::Scratch) -> bool {
        if self.depth == self.frames.len() {
            Self::grow(self.frames, self.closed.len());
        }
        let (frame, node) = (&mut self.frames[self.depth], &self.node);
        let has_branches =
            self.tree.rule.branch(simd, self.closed, node, wanted, scratch, &mut frame.branches)
                && self.tree.rule.rejoin(
                    self.closed,
                    &self.taken[..node.size],
                    node,
                    scratch,
                    &mut frame.branches,
                );
        if has_branches {
            debug_assert!(!frame.branches.is_done());
            frame.node.assign(node, R::DOMINATING);
            frame.share = self.share / frame.branches.count() as u16 as f32;
            self.depth += 1;
        }
        has_branches
    }

    #[cold]
    fn grow(frames: &mut Vec<Frame<B, R::Branches>>, bits: usize) {
        let undominated = B::zeros(if R::DOMINATING { bits } else { 0 });
        let node = Node { undominated, ..Node::empty(bits) };
        frames.push(Frame { node, branches: Branches::none(bits), share: 0.0 });
    }

    /// Step 3: moves to the next child of the deepest frame, which takes a branch and its cycle.
    #[inline(always)]
    pub fn take_next_branch(&mut self) {
        let first = self.frames[self.depth - 1].branches.pop();
        self.take(first);
    }

    /// The same for a branch that the frame has just given up.
    #[inline(always)]
    fn take(&mut self, first: usize) {
        let (parent, node) = (&mut self.frames[self.depth - 1], &mut self.node);
        node.assign(&parent.node, R::DOMINATING);
        (self.share, self.nodes) = (parent.share, self.nodes + 1);

        let mut vertex = first;
        loop {
            debug_assert!(node.candidates.has(vertex));
            self.taken[node.size] = vertex as u16;
            node.size += 1;
            // The later children must not find this child's sets again.
            parent.node.candidates.remove(vertex);
            if R::INDEPENDENT {
                node.candidates.remove_all(&self.closed[vertex]);
            } else {
                node.candidates.remove(vertex);
            }
            if R::DOMINATING {
                node.undominated.remove_all(&self.closed[vertex]);
            }
            match self.cycles.get(vertex) {
                Some(&next) if next != first => vertex = next,
                _ => break,
            }
            parent.branches.discard(vertex);
        }
        self.depth -= usize::from(parent.branches.is_done());
    }
}
