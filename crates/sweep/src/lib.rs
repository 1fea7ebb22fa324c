//! Counting and sampling without listing. This crate is internal to `queens`: use that one instead.
//!
//! The sweep decides the vertices one by one, and keeps a table from each *state* to the number of
//! partial sets that have it. A state is all that the undecided vertices can notice: which vertices
//! near the border are attacked.
//!
//! ```text
//! ? ? ? ?    ? ? ? ?    Kings, with two rows decided. Both partial sets attack the same
//! x x ? ?    x x ? ?    undecided squares, marked x. Whatever completes one completes
//! K . . .    K . . .    the other, so one entry of the table counts them both.
//! . . K .    . . . K
//! ```
//!
//! So the work grows with the length of the border, and not with the number of sets. A graph that
//! branches, as a tree does, has a table for each branch, and they are joined where they meet.
//!
//! | module | job |
//! |---|---|
//! | `model` | every question, as nodes that are taken and nodes that need to be touched |
//! | `plan` | an order that keeps the border short |
//! | `step`, `kernel` | what one step does to a state, worked out and then applied |
//! | `table`, `fill` | the states and their counts, and how the next table is made |
//! | `run`, `sweep` | the steps in turn, within a budget of time and memory |
//! | `diagram` | the way back through the tables, for samples, lists and heatmaps |
//! | `saved` | the tables of a checkpoint |
//! | `jobs`, `engine` | a whole search, with its classes and its placed vertices |

mod buffer;
mod diagram;
mod engine;
mod fill;
mod halt;
mod jobs;
mod kernel;
mod limbs;
mod model;
mod plan;
mod run;
mod saved;
mod sizes;
mod step;
mod sweep;
mod table;

pub use engine::SweepEngine;
pub use halt::{Halt, unless_halted};
pub use jobs::Jobs;
pub use run::Wanted;
pub use sweep::{Budget, Sweep};
