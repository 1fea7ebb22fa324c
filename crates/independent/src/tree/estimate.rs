//! How long a tree will take, by Knuth's estimate (1975): along a random path, each node stands for
//! as many as the product of the branches above it.
//!
//! Times are reckoned from nodes and the paths are seeded, so that every run decides alike.

use std::sync::Arc;

use queens_engine::{Control, SplitMix64, Stop};

use super::{Collect, Goal, Needless, Stage, Subtree, Tree, TreeParts};

const FEWEST_PROBES: u32 = 3;
const MOST_PROBES: u32 = 1000;
/// The part of a tree's time that may go to estimating it.
const SHARE: f64 = 0.005;
/// What a probe takes for each node, beyond the node's own nanoseconds.
const PROBE_COST: f64 = 300.0;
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

#[derive(Debug, Default)]
pub(crate) struct Estimate {
    rng: SplitMix64,
    probes: u32,
    /// In nanoseconds: the sum of the probes' estimates, and what they have taken.
    sum: f64,
    cost: f64,
    /// Whether any path has met a set.
    pub has_set: bool,
}

impl Estimate {
    pub fn nanoseconds(&self) -> f64 {
        self.sum / f64::from(self.probes.max(1))
    }

    /// Adds as many probes as are worthwhile, for a tree that is known to take at least `spent`.
    pub fn refine(
        &mut self,
        tree: &Arc<dyn Tree>,
        root: &Subtree,
        spent: f64,
        control: &Control,
    ) -> Result<(), Stop> {
        while self.probes < FEWEST_PROBES
            || self.probes < MOST_PROBES && self.cost < SHARE * self.nanoseconds().max(spent)
        {
            if self.nanoseconds() >= ENDLESS {
                break;
            }
            control.check()?;
            let probe = Arc::clone(tree).probe(root, &mut self.rng);
            self.probes += 1;
            self.sum += probe.nodes * tree.node_cost();
            self.cost += f64::from(probe.length) * (PROBE_COST + tree.node_cost());
            self.has_set |= probe.has_set;
        }
        Ok(())
    }
}

/// Rough nanoseconds, measured on boards of 100 to 400 squares.
pub(super) fn node_cost(parts: &TreeParts, bits: usize) -> f64 {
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
