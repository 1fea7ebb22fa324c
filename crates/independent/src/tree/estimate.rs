//! How long a tree will take, by Knuth's estimate (1975): along a random path, each node stands for
//! as many as the product of the branches above it.
//!
//! Times are reckoned from nodes and the paths are seeded, so that every run decides alike.

use std::sync::Arc;

use queens_engine::{Control, SplitMix64, Stop};

use super::{Subtree, Tree, walk::ENDLESS};

const FEWEST_PROBES: u32 = 3;
const MOST_PROBES: u32 = 1000;
/// The part of a tree's time that may go to estimating it.
const SHARE: f64 = 0.005;
/// What a probe takes for each node, beyond the node's own nanoseconds.
const PROBE_COST: f64 = 300.0;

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
