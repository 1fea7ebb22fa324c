//! The independent sets of any graph, by Bron–Kerbosch on its complement.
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

mod control;
mod count;
mod error;
mod flaw;
mod plan;
mod question;
#[cfg(feature = "sat")]
#[doc(hidden)]
pub mod sat;
#[doc(hidden)]
pub mod schedule;
mod search;
mod sets;
mod size_counts;
#[doc(hidden)]
pub mod store;
mod tree;

pub use control::{Control, Stop};
pub use count::Count;
pub use error::Error;
pub use flaw::Flaw;
#[doc(hidden)]
pub use plan::{Bracket, Optimum, mix};
pub use question::{Question, Turn};
pub use search::Search;
#[doc(hidden)]
pub use search::Spec;
pub use sets::Sets;
pub use size_counts::{SizeCounts, Sizes};
pub use store::{MergeError, Record, Shard};
