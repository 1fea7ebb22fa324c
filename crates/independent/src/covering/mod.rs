//! Domination as a covering problem. A *choice* is a vertex or an orbit, and has a weight. A *need* is a
//! vertex that must be dominated, and is *met* by some of the choices. A *cover* meets every need.
//!
//! | module | job |
//! |---|---|
//! | `matrix` | the covering of a search, and its connected pieces |
//! | `reduce` | the rules that shrink it |
//! | `swaps` | light covers, without a proof |
//! | `prices`, `branch` | a bound near the linear relaxation, and branching on it, for up to a thousand choices |
//! | `cores` | a bound from the SAT solver, for a sparse covering of any size |

mod branch;
mod cores;
mod matrix;
mod prices;
mod reduce;
mod swaps;
#[cfg(test)]
mod tests;

pub(crate) use branch::{Brancher, Spent};
pub(crate) use cores::{Clause, Cores, Progress};
pub(crate) use matrix::{Covering, Piece};
pub(crate) use prices::Pricing;
pub(crate) use reduce::Reduction;
pub(crate) use swaps::Swaps;
