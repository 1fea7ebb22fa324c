//! The groups of options that several commands share, each resolved once into library values.

mod format;
mod running;
mod sets;
mod source;

pub use format::{Format, OutputOptions};
pub use running::{MethodOption, Run, RunOptions};
pub use sets::SetOptions;
pub use source::{SourceOptions, Subject, Subjects};

use queens::{Graph, import::parse_vertices};

use crate::failure::{Failure, Result};

/// The vertices in each use of an option.
pub fn vertices(graph: &Graph, option: &str, lists: &[String]) -> Result<Vec<usize>> {
    let parsed = parse_vertices(graph, &lists.join(" "));
    parsed.map_err(|error| Failure::from(error).within(option))
}
