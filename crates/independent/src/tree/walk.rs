//! Depth-first search on a stack of its own, which can pause, split and be of any depth.

use std::iter::successors;
use std::sync::{Arc, atomic::Ordering::Relaxed};

use fastrand::Rng;
use queens_engine::{
    Batch, Control, Lister, SplitMix64, Stop, dispatch_wide,
    estimate::Run,
    schedule::Task,
    store::{Resumable, WHOLE_SHARE},
};

use super::{
    BitTree, Bits, Branches, Collect, Needless, Node, Output, Rule, Subtree,
    cursor::{Cursor, Frame},
    grid::{self, Grid},
    minimal::Privates,
    population,
};

/// The word operations of one run, were each node to look at every vertex.
const RUN_COST: usize = 1 << 25;
/// About the nanoseconds of one run that looks for a larger set.
const BOUND_COST: usize = 1 << 21;
/// At most this many of the deepest frames become tasks of their own after a run.
const SPLIT_FRAMES: usize = 24;

/// The memory that the stacks of all threads may come to, unless one alone needs more.
const STACK_BYTES: usize = 512 << 20;

/// A tree with this many nodes will never be finished, so it need not be known better.
pub(super) const ENDLESS: f64 = 1e14;

/// What one path shows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Probe {
    pub length: u32,
    /// The estimated nodes of the whole tree.
    pub nodes: f64,
    pub has_set: bool,
}

/// A tree of any width and rule.
pub(crate) trait Tree: Send + Sync {
    fn walker(self: Arc<Self>, subtree: &Subtree) -> Walker;

    /// The branches of the subtree's root.
    fn branches(self: Arc<Self>, subtree: &Subtree) -> Vec<usize>;

    /// Follows one random branch at each node, as the whole walk would reach it.
    fn probe(self: Arc<Self>, subtree: &Subtree, rng: &mut SplitMix64) -> Probe;

    /// One run of an estimate of the subtree's sets: see [`population`].
    fn descend(
        self: Arc<Self>,
        subtree: &Subtree,
        only_counts: bool,
        width: usize,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<Run, Stop>;

    /// About the nanoseconds that a node takes.
    fn node_cost(&self) -> f64;

    /// From now on, smaller sets are not wanted.
    fn raise_smallest(&self, smallest: usize);
}

/// A paused search of part of a tree.
pub(crate) type Walker = Box<dyn Walk>;

pub(crate) trait Walk: Lister {
    fn walk(self: Box<Self>, rest: &mut Vec<Walker>) -> Output;
    fn subtrees(&self) -> Box<dyn Iterator<Item = Subtree> + '_>;
}

impl Resumable for Walker {
    type Work = Subtree;

    fn work_left(&self) -> impl Iterator<Item = Subtree> {
        self.subtrees()
    }
}

impl Task for Walker {
    type Output = Output;
    type Scratch = ();

    fn run(self, (): &mut (), rest: &mut Vec<Self>) -> Output {
        self.walk(rest)
    }

    fn share(&self) -> f64 {
        Lister::share(&**self)
    }

    fn most_threads(&self) -> usize {
        Lister::most_threads(&**self)
    }
}

/// A node that has not been looked at yet.
#[derive(Clone)]
struct Root<B> {
    node: Node<B>,
    entered: bool,
    share: f32,
}

/// One move of a walk that goes a node at a time.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Root,
    NextChild,
}

pub(super) struct Stack<B: Bits, R: Rule<B>> {
    pub tree: Arc<BitTree<B, R>>,
    weight: u32,
    /// The first `size` entries are the set of any frame of that size.
    taken: Vec<u16>,
    root: Option<Root<B>>,
    /// A frame leaves when its last branch is taken, so a chain of forced moves needs only one.
    pub frames: Vec<Frame<B, R::Branches>>,
}

impl<B: Bits, R: Rule<B>> Clone for Stack<B, R> {
    fn clone(&self) -> Self {
        let Self { tree, weight, taken, root, frames } = self;
        let (tree, taken, root, frames) =
            (tree.clone(), taken.clone(), root.clone(), frames.clone());
        Self { tree, weight: *weight, taken, root, frames }
    }
}

impl<B: Bits, R: Rule<B>> Tree for BitTree<B, R> {
    fn walker(self: Arc<Self>, subtree: &Subtree) -> Walker {
        Box::new(Stack::new(self, subtree))
    }

    fn branches(self: Arc<Self>, subtree: &Subtree) -> Vec<usize> {
        let mut stack = Stack::new(self, &Subtree { entered: true, ..subtree.clone() });
        stack.advance(0, false, &mut Output::probe(&Collect::Counts));
        let Some(Frame { mut branches, .. }) = stack.frames.pop() else { return Vec::new() };
        (0..branches.count()).map(|_| stack.tree.vertices[branches.pop()] as usize).collect()
    }

    fn probe(self: Arc<Self>, subtree: &Subtree, rng: &mut SplitMix64) -> Probe {
        let (mut output, only_counts) = (Output::probe(&self.collect), self.only_counts());
        let mut may_gain = self.may_leap && self.rule.grid().is_some();
        let (mut stack, mut probe, mut paths) = (Stack::new(self, subtree), Probe::default(), 1.0);
        while probe.nodes < ENDLESS {
            let step = if probe.length == 0 { Step::Root } else { Step::NextChild };
            stack.step(step, only_counts, &mut output);
            probe.nodes += paths * output.batch.nodes.max(1) as f64;
            probe.length += 1;
            let Some(Frame { node, .. }) = stack.frames.last() else { break };
            let rows = stack.tree.largest - node.size;
            if may_gain && Grid::may_suit(node, rows, only_counts) {
                (paths, may_gain) = (paths / grid::GAIN, false);
            }
            let children = stack.children();
            stack.pass(rng.below(children));
            paths *= children as f64;
        }
        Probe { has_set: output.has_sets(), ..probe }
    }

    fn descend(
        self: Arc<Self>,
        subtree: &Subtree,
        only_counts: bool,
        width: usize,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<Run, Stop> {
        let only_counts = only_counts && self.cycles.is_empty();
        population::run(Stack::new(self, subtree), only_counts, width, rng, control)
    }

    fn node_cost(&self) -> f64 {
        self.node_cost
    }

    fn raise_smallest(&self, smallest: usize) {
        self.smallest.fetch_max(smallest, Relaxed);
    }
}

impl<B: Bits, R: Rule<B>> Lister for Stack<B, R> {
    fn list(self: Box<Self>, rest: &mut Vec<Box<dyn Lister>>) -> Batch {
        let mut walkers = Vec::new();
        let output = self.walk(&mut walkers);
        rest.extend(walkers.into_iter().map(|walker| walker as Box<dyn Lister>));
        output.batch
    }

    fn share(&self) -> f64 {
        // Each frame has at most half the share of the one above, so deep ones add nothing.
        let frames = self.frames.iter().take(f32::MANTISSA_DIGITS as usize);
        let frames = frames.map(|frame| f64::from(frame.share) * frame.branches.count() as f64);
        frames.sum::<f64>() + self.root.as_ref().map_or(0.0, |root| root.share.into())
    }

    /// Each thread may dive to the full depth, and leave a task with its own set at every level.
    fn most_threads(&self) -> usize {
        let (depth, bits) = (self.tree.largest, self.tree.closed.len());
        (STACK_BYTES / (depth * (3 * bits / 8 + depth)).max(1)).max(1)
    }
}

impl<B: Bits, R: Rule<B>> Walk for Stack<B, R> {
    fn walk(mut self: Box<Self>, rest: &mut Vec<Walker>) -> Output {
        let mut output = Output::new(&self.tree.collect);
        let bits = self.tree.closed.len();
        let budget = (RUN_COST / (bits * bits.div_ceil(64)).max(1)).clamp(4, 1 << 15);

        // The bound on a large set takes time for the square of its size.
        let most = match self.tree.collect {
            Collect::Improvements(_) => BOUND_COST / self.tree.smallest.load(Relaxed).max(1).pow(2),
            _ => budget,
        };
        self.advance(budget.min(most.max(64)), self.tree.only_counts(), &mut output);
        let splits = if self.most_threads() > 1 { SPLIT_FRAMES } else { 0 };
        for _ in 0..splits.min(self.frames.len().saturating_sub(1)) {
            let frames = self.frames.split_off(self.frames.len() - 1);
            let taken = self.taken[..frames[0].node.size].to_vec();
            let (tree, weight) = (Arc::clone(&self.tree), self.weight);
            rest.push(Box::new(Self { tree, weight, taken, root: None, frames }));
        }
        if !self.frames.is_empty() {
            rest.push(self);
        }
        output
    }

    fn subtrees(&self) -> Box<dyn Iterator<Item = Subtree> + '_> {
        let vertex = move |position: usize| self.tree.vertices[position] as usize;
        let subtree = move |node: &Node<B>, entered, share: f32| Subtree {
            taken: self.taken[..node.size].iter().map(|&at| vertex(at.into())).collect(),
            candidates: node.candidates.members().map(vertex).collect(),
            undominated: node.undominated.members().map(vertex).collect(),
            entered,
            weight: self.weight,
            share: (share * WHOLE_SHARE as f32) as u64,
        };
        let frames = self.frames.iter().rev().map(move |frame| {
            subtree(&frame.node, true, frame.share * frame.branches.count() as f32)
        });
        let root = self.root.iter().map(move |root| subtree(&root.node, root.entered, root.share));
        Box::new(root.chain(frames))
    }
}

impl<B: Bits, R: Rule<B>> Stack<B, R> {
    fn new(tree: Arc<BitTree<B, R>>, subtree: &Subtree) -> Self {
        let share = subtree.share as f32 / WHOLE_SHARE as f32;
        let root = Root { node: tree.node(subtree), entered: subtree.entered, share };
        let taken = subtree.taken.iter().filter_map(|&v| Some(tree.position(v)? as u16)).collect();
        Self { tree, weight: subtree.weight, taken, root: Some(root), frames: Vec::new() }
    }

    /// Looks at one node, and forgets the way back. Its frame is left if it has branches.
    pub fn step(&mut self, step: Step, only_counts: bool, output: &mut Output) {
        let size = self.frames.last().map(|parent| parent.node.size);
        self.advance(step as usize, only_counts, output);
        self.frames.retain(|frame| Some(frame.node.size) > size);
        self.taken = self.taken[..self.frames.last().map_or(0, |own| own.node.size)].to_vec();
    }

    /// The children that the deepest frame has left: one for each cycle among its branches.
    pub fn children(&self) -> usize {
        let Some(frame) = self.frames.last() else { return 0 };
        if self.tree.cycles.is_empty() {
            return frame.branches.count();
        }
        let (mut rest, mut children) = (self.clone(), 0);
        while rest.frames.last().is_some_and(|frame| !frame.branches.is_done()) {
            rest.pass(1);
            children += 1;
        }
        children
    }

    /// Leaves the deepest frame as it would be after a search of its next children.
    pub fn pass(&mut self, children: usize) {
        let Some(Frame { node, branches, .. }) = self.frames.last_mut() else { return };
        for _ in 0..children {
            let first = branches.pop();
            let next = |&v: &usize| self.tree.cycles.get(v).copied().filter(|&v| v != first);
            node.candidates.remove(first);
            for vertex in successors(next(&first), next) {
                node.candidates.remove(vertex);
                branches.discard(vertex);
            }
        }
    }

    /// Walks until the stack is empty, the output is full or `budget` nodes are spent. If the walk
    /// `only_counts`, it need not reach each set.
    #[inline(never)]
    fn advance(&mut self, budget: usize, only_counts: bool, output: &mut Output) {
        let Self { tree, weight, taken, root, frames } = self;
        let (tree, bits, root) = (&**tree, tree.closed.len(), root.take());
        taken.resize(bits, 0);
        let scratch = &mut tree.rule.scratch(bits);
        let is_minimal = !R::INDEPENDENT && tree.needless == Needless::Forbidden;
        let mut privates = is_minimal.then(|| Privates::new(bits));
        let (depth, nodes) = dispatch_wide!(tree.level, simd => {
            let mut is_reported = root.as_ref().is_none_or(|root| root.entered);
            let mut is_expanded = root.is_none();
            let (node, share) = root.map_or((Node::empty(bits), 0.0), |root| (root.node, root.share));
            let mut cursor = Cursor {
                tree,
                closed: &tree.closed,
                cycles: &tree.cycles,
                weight: u64::from(*weight),
                only_counts,
                taken,
                depth: frames.len(),
                frames,
                node,
                share,
                nodes: 0,
            };
            let mut budget = budget;
            loop {
                if !R::INDEPENDENT && !is_expanded && let Some(privates) = &mut privates {
                    let Cursor { closed, taken, node, .. } = &mut cursor;
                    if !privates.narrow(closed, &taken[..node.size], &mut node.candidates) {
                        (is_reported, is_expanded) = (true, true);
                    }
                }
                if !is_reported && !cursor.report(scratch, output) {
                    budget = 0;
                }
                if !is_expanded {
                    cursor.expand(simd, scratch, output);
                }
                let is_full = tree.rule.grid().is_some() && output.batch.is_full();
                if cursor.depth == 0 || cursor.nodes >= budget || is_full {
                    break (cursor.depth, cursor.nodes);
                }
                cursor.take_next_branch();
                (is_reported, is_expanded) = (false, false);
            }
        });
        frames.truncate(depth);
        output.batch.nodes = nodes as u64;
    }
}
