//! Internal to `queens`. Use that crate instead.
//!
//! These are the engines that know about rows and diagonals.
//!
//! | module | job |
//! |---|---|
//! | `instance` | a search, seen as rows and columns |
//! | `counter` | counts, lists and heatmaps on boards of up to 32×32 |
//! | `two_colours` | the largest counts, which visit no solution |
//! | `kernel` | the vector backtracker of the counter and of Bron–Kerbosch, and the buffers of every kernel |
//! | `empty_lines` | the fewest queens that dominate a board |
//! | `particles` | estimates and nearly uniform samples on a board of any size |
//! | `complete`, `construct`, `local_search` | one solution on a board of any size |
//! | `implied` | sets that are a solution, or a part of one |
//! | `theorems`, `rooks`, `two_lines` | what needs no search |
//! | `textbook` | the methods that are taught |
//! | `formula`, `sat` | a question as clauses, and the SAT solver's answers |
//! | `regions` | puzzles with stars |
//! | `sift` | turns and classes, for `textbook`, `sat` and `regions` |

#![allow(missing_docs, missing_debug_implementations, reason = "no user sees these items")]

pub mod complete;
pub mod construct;
pub mod counter;
pub mod empty_lines;
pub mod formula;
pub mod implied;
pub mod instance;
pub mod kernel;
mod local_search;
pub mod particles;
pub mod regions;
pub mod rooks;
pub mod sat;
mod sift;
pub mod textbook;
pub mod theorems;
pub mod two_colours;
pub mod two_lines;
