//! Puzzles as a person meets them.
//!
//! | module | job |
//! |---|---|
//! | `deduce`, `explanation` | the search's rules as a person uses them, without guessing |
//! | `make`, `shaping` | new puzzles |

mod deduce;
mod explanation;
mod make;
mod shaping;

pub use deduce::Difficulty;
pub use explanation::{Deduction, Explanation};
pub use make::{Maker, Puzzle};
