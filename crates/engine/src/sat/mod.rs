//! Formulas, their encodings, and the embedded SAT solver.

#[cfg_attr(feature = "cadical", path = "cadical.rs")]
#[cfg_attr(not(feature = "cadical"), path = "batsat.rs")]
mod backend;
mod cnf;
mod solver;

pub use cnf::Cnf;
pub use solver::{Answer, Sat};
