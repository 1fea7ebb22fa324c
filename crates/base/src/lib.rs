//! Internal to `queens`. Use that crate instead.
//!
//! This holds the one [`Error`] that every other part returns, and the [`Count`] that it may carry.

pub mod allocation;
#[doc(hidden)]
pub mod cells;
mod count;
mod error;
mod hint;

pub use count::Count;
pub use error::{Error, ErrorKind, Stop};
pub use hint::{Hint, Setting, Spelling};
