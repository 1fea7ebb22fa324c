//! The native part of the Python package, `queens._native`.
//!
//! It turns Python's values into the library's and back. What users call, and its documentation, is
//! in the Python files beside it.

#![allow(missing_debug_implementations, reason = "no Rust program uses these types")]

mod colouring;
mod error;
mod figure;
mod findings;
mod graph;
mod labels;
mod lessons;
mod listing;
mod numbers;
mod options;
mod pickling;
mod run;
mod search;
mod sink;

#[pyo3::pymodule(name = "_native")]
mod native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        colouring::{check_colouring, colour},
        error::TimeLimitError,
        figure::Figure,
        findings::info,
        graph::Graph,
        lessons::{explain, puzzle},
        listing::Listing,
        options::Shaping,
        pickling::{pickled, unpickled},
        run::Run,
        search::Search,
    };

    /// The vector instructions that searches use on this machine, such as `"avx2"`.
    #[pyfunction]
    fn instruction_set() -> &'static str {
        queens::Control::new().instruction_set()
    }

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let stopped = module.py().get_type::<TimeLimitError>();
        for name in ["at_least", "best", "bound"] {
            stopped.setattr(name, module.py().None())?;
        }
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
