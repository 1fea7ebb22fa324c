//! [`Search`], which takes every question about a graph's sets to the fastest engine for it.
//!
//! | module | job |
//! |---|---|
//! | `search` | the question as a user states it, and the jobs |
//! | `engines` | the one list of engines, and those that see only the graph |
//! | `counting`, `listing`, `sample` | the jobs, by Bron–Kerbosch's trees |
//! | `estimating`, `growth` | an estimate or an exact count, whichever the time allows; sets that grow at random |
//! | `race` | the sweep as a competitor of those trees |
//! | `portfolio` | one optimum, by several methods in turn |
//! | `reducer`, `ties`, `cliques` | reductions, every heaviest set, and the cliques of a sparse graph |
//! | `covering` | domination as a covering problem: its reductions, bounds and local search |
//! | `plan`, `tree` | from a question to a tree, and the walk through it |
//! | `narrow` | the small subtrees of a search for an optimum, in vectors |
//!
//! ```
//! use queens::{Graph, Question, Search};
//!
//! let graph = Graph::queens(8)?;
//! assert_eq!(Search::new(&graph).count()?, 92);
//! assert_eq!(Search::new(&graph).unique().count()?, 12);
//! assert_eq!(Search::new(&graph).question(Question::Maximal).count()?, 10_188);
//! # Ok::<(), queens::Error>(())
//! ```

mod cliques;
mod counting;
mod covering;
mod engines;
mod estimating;
mod growth;
mod listing;
mod narrow;
mod plan;
mod portfolio;
mod race;
mod reducer;
mod rows;
mod sample;
mod search;
mod sparse;
mod ties;
mod tree;

pub use search::Search;
