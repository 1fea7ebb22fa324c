//! What knows about rows and diagonals: the counter, constructions, completion and the textbook
//! methods.
//!
//! A [`Solver`] answers a [`Search`](queens_independent::Search) with the fastest [`Method`] that
//! applies, or with the one that you name. A [`Trace`] shows a method at work, a [`Ladder`] compares
//! them, and [`write_model`] hands the question to an outside solver. A [`Maker`] makes puzzles, with
//! regions or without, and an [`Explanation`] solves them as a person would.
//!
//! ```
//! use queens_graph::Graph;
//! use queens_independent::Search;
//! use queens_puzzle::{Method, Solver};
//!
//! let graph = Graph::queens(8)?;
//! let solver = Solver::new(Search::new(&graph));
//! assert_eq!(solver.count()?, 92);
//!
//! let first = solver.method(Method::Backtrack).first()?.expect("8×8 has a solution");
//! assert_eq!(first.iter().map(|vertex| vertex % 8 + 1).collect::<Vec<_>>(), [1, 5, 8, 6, 3, 7, 2, 4]);
//! # Ok::<(), queens_puzzle::Error>(())
//! ```

mod complete;
mod construct;
mod counter;
mod engines;
mod error;
mod instance;
mod ladder;
mod local_search;
mod method;
mod model;
mod polya;
mod product;
mod regions;
mod sat;
mod solver;
mod textbook;
mod trace;
mod two_lines;

pub use error::Error;
pub use ladder::{Ladder, Rung};
pub use method::Method;
pub use model::{ModelFormat, write_model};
pub use product::PermutationProduct;
pub use regions::{Deduction, Difficulty, Explanation, Maker, Puzzle};
pub use solver::Solver;
#[doc(hidden)]
pub use trace::Direction;
pub use trace::{Fate, Step, Trace};
