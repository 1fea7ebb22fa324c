//! Counts queens by the two colours of the board, without visiting a solution.
//!
//! A diagonal keeps its colour. So the queens on dark squares can meet those on light squares only in
//! a row or a column, and a solution is any two halves that share out the lines between them:
//!
//! ```text
//!      solution      dark half     light half
//!   5  . . . Q .                       . Q
//!   4  . Q . . .     . Q     .
//!   3  . . . . Q     . .     Q
//!   2  . . Q . .                       Q .
//!   1  Q . . . .     Q .     .
//!      a b c d e     a b     e         c d
//! ```
//!
//! Here the dark queens have rows 1, 3 and 4 and columns a, b and e, and the light ones have the rest.
//! Call that a *division* of the lines. If a division has 3 dark halves and 4 light ones, it has 12
//! solutions, and we have listed only 7 things to learn that. The count is the sum of such products.
//! On the 28×28 board, a division has about a hundred halves of each colour.
//!
//! | module | job |
//! |---|---|
//! | `grid` | the board, and what its symmetries do to a division |
//! | `units` | the divisions that count, in numbered batches |
//! | `plan`, `kernel` | list the halves of one colour, in vectors |
//! | `join` | tallies them by their columns, and multiplies |
//! | `count`, `engine` | tasks, shards and checkpoints, and when this engine is the fastest |
//! | `reference` | the same sum in its plainest form, for the tests |

mod count;
mod engine;
mod grid;
mod join;
mod kernel;
mod plan;
#[cfg(test)]
mod reference;
mod units;

pub use engine::TwoColours;
