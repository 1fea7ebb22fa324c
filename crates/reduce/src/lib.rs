//! One optimum of a large sparse graph: its largest independent set, or its heaviest.
//!
//! A *reduction* replaces a few vertices by fewer, in a way that keeps at least one optimum. What no
//! reduction touches is the *kernel*. Each of its components is searched by several methods in turn,
//! and the answer is then *lifted* back through the reductions.
//!
//! ```text
//! p - a - v - b - q    ->    p - ab - q      An optimum takes v, or else both a and b.
//! ```
//!
//! A graph without weights is one in which each weight is 1.
//!
//! | module | job |
//! |---|---|
//! | `sparse` | the graph, as lists of neighbours |
//! | `reducer` | the reductions, and the way back |
//! | `bounds` | a first set, and a partition into cliques that limits any set |
//! | `portfolio` | shares the time between the components and the methods |
//! | `local_search`, `branch`, `dense`, `swept`, `tight` | the methods |
//! | `ties` | every heaviest set, where there are several |
//! | `cliques` | the complement of a sparse graph, which is never built |
//! | `dominate` | a small dominating set, without a proof |
//!
//! This crate joins the others, and may change in any release.

mod bits;
mod bounds;
mod branch;
mod cliques;
mod dense;
mod dominate;
mod local_search;
mod portfolio;
mod reducer;
mod sparse;
mod swept;
#[cfg(test)]
mod tests;
mod ties;
mod tight;

pub use cliques::Cliques;
pub use dominate::Domination;
pub use portfolio::{Improver, Standing, Trees, solve};
pub use sparse::{Part, Sparse};
pub use ties::Ties;
