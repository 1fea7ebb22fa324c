//! An estimate of a tree's sets, from a population that goes down it a level at a time.
//!
//! Each node of the population has a weight: the number of nodes of its level that it stands for. Only
//! so many can go on. Nodes with as many candidates and undominated vertices have much the same below them,
//! so each such *stratum* gets an equal share of the places, however light it is (Chen, 1992). That keeps the rare
//! nodes that hold most of the sets, which Knuth's single paths miss.

use std::sync::Arc;

use fastrand::Rng;
use queens_engine::{
    Control, Stop,
    estimate::{Estimator, Run, ln_sum, resample},
};

use super::{
    Bits, Output, Rule, Subtree, Tree,
    walk::{Stack, Step},
};

/// The strata are joined until each has this many places.
const PLACES_A_STRATUM: usize = 4;

/// Sends populations down a tree.
pub(crate) struct Descents {
    pub tree: Arc<dyn Tree>,
    pub root: Subtree,
    /// If so, a run draws no set.
    pub only_counts: bool,
}

impl Estimator for Descents {
    fn run(&self, width: usize, rng: &mut Rng, control: &Control) -> Result<Run, Stop> {
        Arc::clone(&self.tree).descend(&self.root, self.only_counts, width, rng, control)
    }

    /// A node keeps some twenty children for a while, each with its set and three sets of bits.
    fn bytes_a_particle(&self) -> usize {
        20 * (256 + self.root.candidates.len() / 2)
    }
}

/// A node that has branches, and the logarithm of its weight.
struct Particle<B: Bits, R: Rule<B>> {
    stack: Stack<B, R>,
    weight: f64,
    stratum: (usize, usize),
}

/// One run, from a root that has not been looked at.
pub(super) fn run<B: Bits, R: Rule<B>>(
    root: Stack<B, R>,
    only_counts: bool,
    width: usize,
    rng: &mut Rng,
    control: &Control,
) -> Result<Run, Stop> {
    let (mut run, mut output) = (Run::EMPTY, Output::probe(&root.tree.collect));
    let mut visit = |mut stack: Stack<B, R>, step, weight: f64, rng: &mut Rng| {
        stack.step(step, only_counts, &mut output);
        let (sets, listed) = output.take_sets();
        if sets > 0.0 && run.add(weight + sets.ln(), rng) {
            run.set = listed;
        }
        let node = &stack.frames.last()?.node;
        let stratum = (node.candidates.len(), node.undominated.len() * usize::from(R::DOMINATING));
        Some(Particle { stack, weight, stratum })
    };
    let mut level = Vec::from_iter(visit(root, Step::Root, 0.0, rng));
    while !level.is_empty() {
        let mut below = Vec::new();
        for Particle { mut stack, weight, .. } in thinned(level, width, rng) {
            control.check()?;
            // A branch has fewer candidates than the one before, so the first ones matter most. One
            // branch stands for each stretch of them, and the stretches grow.
            let (branches, mut passed, mut start) = (stack.children(), 0, 0);
            while start < branches {
                let stretch = (1 + start / 2).min(branches - start);
                let child = start + rng.usize(..stretch);
                stack.pass(child - passed);
                let weight = weight + (stretch as f64).ln();
                below.extend(visit(stack.clone(), Step::NextChild, weight, rng));
                (passed, start) = (child, start + stretch);
            }
        }
        level = below;
    }
    Ok(run)
}

/// At most `width` of the nodes, each with the same expected weight as before.
fn thinned<B: Bits, R: Rule<B>>(
    mut level: Vec<Particle<B, R>>,
    width: usize,
    rng: &mut Rng,
) -> Vec<Particle<B, R>> {
    if level.len() <= width {
        return level;
    }
    level.sort_by_key(|particle| particle.stratum);
    let strata = Vec::from_iter(level.chunk_by(|a, b| a.stratum == b.stratum));
    let mut shares = Vec::with_capacity(level.len());
    for joined in strata.chunks((PLACES_A_STRATUM * strata.len()).div_ceil(width)) {
        let weights = || joined.iter().copied().flatten().map(|particle| particle.weight);
        let total = weights().fold(f64::NEG_INFINITY, ln_sum);
        shares.extend(weights().map(|weight| weight - total));
    }
    // A node that is expected more than once is sure of its place, and copies of it would add little.
    let mut drawn = resample(&shares, width, rng).into_iter().peekable();
    let kept = level.into_iter().enumerate().filter_map(|(at, particle)| {
        let (_, expected) = std::iter::from_fn(|| drawn.next_if(|own| own.0 == at)).last()?;
        Some(Particle { weight: particle.weight - expected.min(0.0), ..particle })
    });
    kept.collect()
}
