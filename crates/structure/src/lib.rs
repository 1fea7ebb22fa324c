//! The structure of a graph: exact invariants, each with its evidence.
//!
//! A [`Structure`] finds one [`Invariant`], or a [`Report`] of several. An optimum comes with a
//! [`Witness`] that has been checked, and says how the other bound was proved. What time does not
//! settle is a proven range or is skipped, and is never a guess.
//!
//! ```
//! use queens::{Graph, Invariant, Structure};
//!
//! let graph = Graph::queens(8)?;
//! let colouring = Structure::new(&graph).find(Invariant::ChromaticNumber);
//! assert_eq!(colouring.value().to_u64(), Some(9));
//! # Ok::<(), queens::Error>(())
//! ```

mod algebra;
mod automorphisms;
mod colouring;
mod connectivity;
mod counts;
mod distances;
mod finding;
mod hamiltonian;
mod invariant;
mod lists;
mod optima;
mod planarity;
mod report;
mod structure;
mod value;
mod witness;

pub use colouring::{Colourer, Colouring, clashes};
pub use finding::Finding;
use finding::{Found, Skip};
pub use invariant::Invariant;
pub use report::Report;
pub use structure::Structure;
pub use value::{Eigenvalue, Integer, Value};
pub use witness::Witness;
