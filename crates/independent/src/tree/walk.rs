//! Depth-first search on a stack of its own, which can pause, split and be of any depth.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use fearless_simd::{Simd, dispatch};

use super::{Bits, Branches, Harvest, Kernel, Node, Rule, Subtree, Yield, endgame};
use crate::{
    schedule::Task,
    store::{Resumable, WHOLE_SHARE},
};

/// The word operations of one run, were each node to look at every vertex.
const RUN_COST: usize = 1 << 25;
/// At most this many of the deepest frames become tasks of their own after a run.
const SPLIT_FRAMES: usize = 24;

/// A paused search of part of a tree.
pub(crate) struct Walker(Box<dyn Walk>);

trait Walk: Send + Sync {
    fn run(self: Box<Self>, rest: &mut Vec<Walker>) -> Harvest;
    fn share(&self) -> f64;
    fn subtrees(&self) -> Vec<Subtree>;
}

impl Resumable for Walker {
    type Piece = Subtree;

    fn pieces(&self) -> Vec<Subtree> {
        self.0.subtrees()
    }
}

impl Task for Walker {
    type Output = Harvest;
    type Scratch = ();

    fn run(self, (): &mut (), rest: &mut Vec<Self>) -> Harvest {
        self.0.run(rest)
    }

    fn share(&self) -> f64 {
        self.0.share()
    }

    fn ordered_bytes(harvest: &Harvest) -> Option<usize> {
        harvest.ordered_bytes()
    }
}

/// A node that has branches left.
#[derive(Clone)]
struct Frame<B, Br> {
    node: Node<B>,
    branches: Br,
    /// The fraction of the search below each branch, as if all were alike.
    share: f32,
}

/// A node that has not been looked at yet.
struct Root<B> {
    node: Node<B>,
    entered: bool,
    share: f32,
}

struct Stack<B: Bits, R: Rule<B>> {
    kernel: Arc<Kernel<B, R>>,
    weight: u32,
    /// The first `size` entries are the set of any frame of that size.
    taken: Vec<u16>,
    root: Option<Root<B>>,
    /// A frame leaves when its last branch is taken, so a chain of forced moves needs only one.
    frames: Vec<Frame<B, R::Branches>>,
}

pub(super) fn start<B: Bits, R: Rule<B>>(kernel: Arc<Kernel<B, R>>, subtree: &Subtree) -> Walker {
    let root = Root {
        node: kernel.node(subtree),
        entered: subtree.entered,
        share: subtree.share as f32 / WHOLE_SHARE as f32,
    };
    let taken = subtree.taken.iter().filter_map(|&v| Some(kernel.position(v)? as u16)).collect();
    let weight = subtree.weight;
    Walker(Box::new(Stack { kernel, weight, taken, root: Some(root), frames: Vec::new() }))
}

impl<B: Bits, R: Rule<B>> Walk for Stack<B, R> {
    fn run(mut self: Box<Self>, rest: &mut Vec<Walker>) -> Harvest {
        let mut harvest = Harvest::new(&self.kernel.yields);
        dispatch!(self.kernel.level, simd => self.advance(simd, &mut harvest));
        for _ in 0..SPLIT_FRAMES.min(self.frames.len().saturating_sub(1)) {
            let frames = self.frames.split_off(self.frames.len() - 1);
            let taken = self.taken[..frames[0].node.size].to_vec();
            let (kernel, weight) = (Arc::clone(&self.kernel), self.weight);
            rest.push(Walker(Box::new(Self { kernel, weight, taken, root: None, frames })));
        }
        if !self.frames.is_empty() {
            rest.push(Walker(self));
        }
        harvest
    }

    fn share(&self) -> f64 {
        let frames =
            self.frames.iter().map(|frame| f64::from(frame.share) * frame.branches.count() as f64);
        frames.sum::<f64>() + self.root.as_ref().map_or(0.0, |root| root.share.into())
    }

    fn subtrees(&self) -> Vec<Subtree> {
        let vertex = |position: usize| self.kernel.vertices[position] as usize;
        let subtree = |node: &Node<B>, entered, share: f32| Subtree {
            taken: self.taken[..node.size]
                .iter()
                .map(|&position| vertex(position.into()))
                .collect(),
            candidates: node.candidates.members().map(vertex).collect(),
            undominated: node.undominated.members().map(vertex).collect(),
            entered,
            weight: self.weight,
            share: (share * WHOLE_SHARE as f32) as u64,
        };
        let frames =
            self.frames.iter().rev().map(|frame| {
                subtree(&frame.node, true, frame.share * frame.branches.count() as f32)
            });
        self.root
            .iter()
            .map(|root| subtree(&root.node, root.entered, root.share))
            .chain(frames)
            .collect()
    }
}

impl<B: Bits, R: Rule<B>> Stack<B, R> {
    /// Walks until the stack is empty, the harvest is full or the run's nodes are spent.
    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, harvest: &mut Harvest) {
        let Self { kernel, taken, frames, .. } = self;
        let kernel = &**kernel;
        let (closed, cycles) = (kernel.closed.as_slice(), kernel.cycles.as_slice());
        let bits = closed.len();
        taken.resize(bits, 0);
        let taken = taken.as_mut_slice();
        let weight = u64::from(self.weight);
        let only_counts = cycles.is_empty() && matches!(kernel.yields, Yield::Counts);
        let mut scratch = kernel.rule.scratch(bits);
        let blank = Frame {
            node: Node { size: 0, candidates: B::zeros(bits), undominated: B::zeros(bits) },
            branches: R::Branches::none(bits),
            share: 0.0,
        };
        let mut depth = frames.len();
        let mut budget = (RUN_COST / (bits * bits.div_ceil(64)).max(1)).clamp(4, 1 << 15);
        let mut nodes = 0;

        // Without a root, the walk begins at a node that is done already.
        let done = Root {
            node: Node { size: usize::MAX, ..blank.node.clone() },
            entered: true,
            share: 0.0,
        };
        let Root { mut node, mut entered, mut share } = self.root.take().unwrap_or(done);
        loop {
            let is_wanted = (kernel.smallest.load(Relaxed)..=kernel.largest).contains(&node.size)
                && (!R::DOMINATING || node.undominated.is_empty());
            if is_wanted && !entered && !kernel.report(&taken[..node.size], weight, harvest) {
                budget = 0;
            }
            entered = false;

            if let Some(wanted) = kernel.wanted(node.size) {
                if only_counts && !R::DOMINATING && wanted.room == 1 {
                    harvest.count(kernel.largest, weight * node.candidates.len() as u64);
                } else if only_counts
                    && R::ALL_MAXIMAL
                    && (1..=endgame::WIDTH).contains(&node.undominated.len())
                {
                    let mut counts = [0; 64];
                    nodes += endgame::count(simd, closed, &node, &mut counts);
                    for (more, &sets) in
                        counts[..=endgame::WIDTH].iter().enumerate().filter(|(_, sets)| **sets > 0)
                    {
                        harvest.count(node.size + more, weight * u64::from(sets));
                    }
                } else {
                    if depth == frames.len() {
                        frames.push(blank.clone());
                    }
                    let frame = &mut frames[depth];
                    if kernel.rule.branch(
                        simd,
                        closed,
                        &node,
                        wanted,
                        &mut scratch,
                        &mut frame.branches,
                    ) {
                        frame.node.size = node.size;
                        frame.node.candidates.assign(&node.candidates);
                        if R::DOMINATING {
                            frame.node.undominated.assign(&node.undominated);
                        }
                        frame.share = share / frame.branches.count() as u16 as f32;
                        depth += 1;
                    }
                }
            }

            if depth == 0 || nodes >= budget {
                break;
            }
            nodes += 1;
            let parent = &mut frames[depth - 1];
            share = parent.share;
            node.size = parent.node.size;
            node.candidates.assign(&parent.node.candidates);
            if R::DOMINATING {
                node.undominated.assign(&parent.node.undominated);
            }
            let first = parent.branches.pop();
            let mut vertex = first;
            loop {
                taken[node.size] = vertex as u16;
                node.size += 1;
                parent.node.candidates.remove(vertex);
                if R::INDEPENDENT {
                    node.candidates.remove_all(&closed[vertex]);
                } else {
                    node.candidates.remove(vertex);
                }
                if R::DOMINATING {
                    node.undominated.remove_all(&closed[vertex]);
                }
                match cycles.get(vertex) {
                    Some(&next) if next != first => vertex = next,
                    _ => break,
                }
                parent.branches.discard(vertex);
            }
            depth -= usize::from(parent.branches.is_done());
        }
        frames.truncate(depth);
        harvest.nodes = nodes as u64;
    }
}

impl<B: Bits, R: Rule<B>> Kernel<B, R> {
    /// Adds a wanted set to the harvest, and says whether the run should go on.
    #[inline(always)]
    fn report(&self, taken: &[u16], weight: u64, harvest: &mut Harvest) -> bool {
        let vertices = taken.iter().map(|&at| self.vertices[usize::from(at)] as usize);
        match &self.yields {
            Yield::Counts => {
                harvest.count(taken.len(), weight);
                true
            }
            Yield::Sets(listing) | Yield::Records(listing) => {
                if matches!(self.yields, Yield::Records(_)) {
                    self.smallest.fetch_max(taken.len() + 1, Relaxed);
                }
                harvest.list(listing, vertices)
            }
        }
    }
}
