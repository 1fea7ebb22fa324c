//! From a question to search trees: constraints are applied, and each component gets the bounds and
//! the order that suit it.

mod cover;
mod order;
mod problem;
mod split;

pub(crate) use cover::{Cover, greedy_set, singletons};
pub(crate) use problem::Problem;
pub(crate) use split::Splitter;
