//! Formulas, their encodings, and the embedded SAT solver.
//!
//! This crate joins the others of `queens`, and may change in any release.
//!
//! ```
//! use queens_engine::Control;
//! use queens_sat::{Cnf, Sat};
//!
//! let mut formula = Cnf::new(3);
//! formula.between(2, 2, &[1, 2, 3]);
//! formula.add([-2]);
//! assert_eq!(Sat::new(&formula, &Control::new())?.solve(3)?, Some(vec![1, 3]));
//! # Ok::<(), queens_engine::Stop>(())
//! ```

#[cfg_attr(feature = "cadical", path = "cadical.rs")]
#[cfg_attr(not(feature = "cadical"), path = "batsat.rs")]
mod backend;
mod cnf;
mod solver;

pub use cnf::Cnf;
pub use solver::Sat;
