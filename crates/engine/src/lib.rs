//! Internal to `queens`. Use that crate instead.
//!
//! This is what the engines share. A [`Spec`] states a question about a graph, and each [`Engine`]
//! says which [`Features`] of a question it supports. An engine spreads its work with [`schedule`],
//! and saves it with [`store`].

mod automorphisms;
mod best;
mod census;
mod chain;
mod choices;
mod clock;
mod constraints;
mod control;
mod dispatch;
mod engine;
pub mod estimate;
mod features;
mod flaw;
mod group;
mod listing;
mod lists;
mod matching;
mod memory;
mod method;
mod numbered;
mod pool;
mod question;
mod random;
pub mod sat;
pub mod schedule;
mod sets;
mod size_counts;
mod spec;
pub mod store;
pub mod whole_file;
mod words;

pub use automorphisms::Automorphisms;
pub use best::{Best, Proof};
pub use census::Census;
pub use chain::Chain;
pub use choices::{Choices, Orbits};
pub use clock::Stopwatch;
pub use constraints::{Constraints, Family, Size};
pub use control::Control;
pub use engine::{Engine, Offer};
pub use estimate::Estimate;
pub use features::{Features, Job};
pub use flaw::Flaw;
pub use group::{Classes, Group, Permutation};
pub use listing::{Batch, Lister, Listing, Visitor, break_if};
pub use lists::Lists;
pub use matching::Matching;
pub use method::Method;
pub use numbered::Numbered;
pub use pool::{Pool, lock};
pub use queens_base::{Count, Error, ErrorKind, Hint, Setting, Spelling, Stop, allocation};
pub use question::{Question, Turn};
pub use random::{SplitMix64, mix};
pub use sets::Sets;
pub use size_counts::{SizeCounts, Sizes};
pub use spec::Spec;
pub use store::{Record, Shard};
pub use words::{Words, ones};
