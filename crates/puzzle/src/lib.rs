//! Teaching with the puzzle.
//!
//! A [`Trace`] shows a method at work, a [`Ladder`] compares the methods, and [`write_model`] hands a
//! question to an outside solver. A [`Maker`] makes puzzles, with regions or without, and an
//! [`Explanation`] solves them as a person would.
//!
//! ```
//! use queens::{Graph, Method, Search, puzzle::Trace};
//!
//! let graph = Graph::queens(8)?;
//! let trace = Trace::new(&Search::new(&graph), Method::Backtrack, 10)?;
//! assert_eq!(trace.solutions(), Some(92));
//! # Ok::<(), queens::Error>(())
//! ```

mod ladder;
mod model;
mod product;
mod regions;
mod trace;

pub use ladder::{Ladder, Rung};
pub use model::{ModelFormat, write_model};
pub use product::PermutationProduct;
pub use queens_lines::textbook::Fate;
pub use regions::{Deduction, Difficulty, Explanation, Maker, Puzzle};
#[doc(hidden)]
pub use trace::Direction;
pub use trace::{Step, Trace};
