//! The independent sets of any graph, by Bron–Kerbosch on its complement, or by a sweep that counts
//! them without listing. One optimum of a large graph is found by reductions.
//!
//! A [`Search`] asks a [`Question`] of a graph, and ends in a count, a first set, a visitor or an
//! iterator. A [`Control`] sets its threads and time limit, watches it and cancels it.
//!
//! ```
//! use queens_graph::Graph;
//! use queens_independent::{Question, Search};
//!
//! let graph = Graph::queens(8)?;
//! assert_eq!(Search::new(&graph).count()?, 92);
//! assert_eq!(Search::new(&graph).unique().count()?, 12);
//! assert_eq!(Search::new(&graph).question(Question::Maximal).count()?, 10_188);
//! # Ok::<(), queens_independent::Error>(())
//! ```

mod bron_kerbosch;
mod cliques;
mod heaviest;
mod plan;
mod reduce;
mod search;
mod shuffled;
mod smallest;
mod sweep_or_tree;
mod tree;

pub use queens_engine::{
    Best, Control, Count, Error, Flaw, MergeError, Question, Record, Sets, Shard, SizeCounts,
    Sizes, Stop, Turn,
};
pub use search::Search;

use bron_kerbosch::BronKerbosch;
use sweep_or_tree::SweepOrTree;

/// What the other crates of this workspace need, and users do not.
#[doc(hidden)]
pub mod engines {
    use queens_engine::Engine;
    use queens_sweep::SweepEngine;

    pub use crate::{bron_kerbosch::BronKerbosch, plan::Bounds, sweep_or_tree::SweepOrTree};
    use crate::{cliques::SparseCliques, heaviest::Heaviest, reduce::Reduce};

    /// The engines that see only the graph, in order of preference.
    pub const FOR_ANY_GRAPH: [&dyn Engine; 6] =
        [&SparseCliques, &Reduce, &Heaviest, &SweepOrTree, &SweepEngine, &BronKerbosch];
}
