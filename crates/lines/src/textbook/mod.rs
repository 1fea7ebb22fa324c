//! The methods that are taught, written to be read. Each tells an [`Observer`] of its steps, so the
//! solver and the explanation run the same code.

mod backtrack;
mod engine;
mod event;
mod lines;
mod permutations;
mod propagate;
mod run;

pub use engine::{Textbook, check_feasible, wants_many};
pub use event::{Cell, Event, Fate, Observer, Reason, Squares, cells};
pub use lines::{Lines, MAX_SIDE};
pub use run::run;
