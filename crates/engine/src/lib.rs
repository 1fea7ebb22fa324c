//! What the engines of `queens` share.
//!
//! A [`Spec`] states a question about a graph. Each [`Engine`] says whether it can answer, and
//! [`Engines`] chooses one and runs it. An engine spreads its work with [`schedule`], and saves it
//! with [`store`].
//!
//! This crate joins the others, and may change in any release. Only the items that `queens` and
//! `queens-independent` re-export are stable.

mod best;
mod bits;
mod choices;
mod clock;
mod constraints;
mod control;
mod count;
mod engine;
mod engines;
mod error;
mod flaw;
mod group;
mod listing;
mod memory;
mod pool;
mod question;
mod random;
mod sample;
pub mod schedule;
mod sets;
mod size_counts;
mod spec;
pub mod store;
pub mod whole_file;

pub use best::Best;
pub use bits::ones;
pub use choices::{Choices, Orbits};
pub use clock::Stopwatch;
pub use constraints::{Constraints, Family, Size};
pub use control::{Control, Stop};
pub use count::Count;
pub use engine::{Engine, Job, Offer};
pub use engines::Engines;
pub use error::Error;
pub use flaw::Flaw;
pub use group::{Group, Permutation};
pub use listing::{Batch, Lister, Listing, Visitor};
pub use pool::Pool;
pub use question::{Question, Turn};
pub use random::{SplitMix64, mix};
pub use sample::Numbered;
pub use sets::Sets;
pub use size_counts::{SizeCounts, Sizes};
pub use spec::Spec;
pub use store::{MergeError, Record, Shard};
