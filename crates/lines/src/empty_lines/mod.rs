//! Dominating a board with few queens, by choosing its empty rows and columns first.
//!
//! With k queens on n×n, at least n − k rows and n − k columns are empty. Only diagonals can reach the
//! squares where those cross, and there are 2k of them. Few choices of empty lines allow that.
//!
//! ```text
//! 5 | . . . . Q      Three queens leave rows 2 and 4 and columns b and d empty. Their
//! 4 | . x . x .      diagonals must cover the four crossings x, and each queen stands
//! 3 | . . Q . .      where an occupied row meets an occupied column.
//! 2 | . x . x .
//! 1 | Q . . . .
//!     a b c d e
//! ```
//!
//! | module | step |
//! |---|---|
//! | `shapes`, `bishops` | 1. Choose the empty lines, up to shifts and symmetries, while a matching allows them. |
//! | `covers` | 2. List the least sets of diagonals that cover their crossings. |
//! | `lines` | 3. Shift the shape, and add lines until the queens' sums and sums of squares agree. |
//! | `queens` | 4. Put a queen on each line. |
//! | `frame` | the board and the question, and which of the sets that are found it wants |
//! | `tasks` | the work in numbered units, for threads, shards and checkpoints |

mod bishops;
mod covers;
mod frame;
mod lines;
mod queens;
mod shapes;
mod tasks;

pub use frame::{Frame, fewest_queens, is_plain_board};
pub use tasks::{NODE_COST, Units};
