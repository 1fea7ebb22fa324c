//! The invariants of the adjacency and Laplacian matrices.
//!
//! A whole number that is too large for a machine word is found modulo several primes, and put together by
//! the Chinese remainder theorem. The primes are as many as a proven bound on it needs, so nothing is left to chance.

mod characteristic;
mod echelon;
mod eigenvalues;
mod kernel;
mod primes;
mod spanning_trees;
mod spectrum;

pub(crate) use characteristic::characteristic_polynomial;
use queens_graph::Graph;
pub(crate) use spanning_trees::spanning_trees;
pub(crate) use spectrum::spectrum;

use crate::{Skip, lists::Lists};

/// The most vertices, at which a matrix takes 64 MiB, and the sum of a row of products still fits in 64 bits.
pub(crate) const MOST_VERTICES: usize = 4096;

fn lists_of(graph: &Graph) -> Result<Lists, Skip> {
    Skip::past_vertices(graph, MOST_VERTICES)?;
    Ok(Lists::of(graph))
}
