//! The groups of options that several commands share, each resolved once into library values.

mod format;
mod running;
mod sets;
mod source;

pub use format::{Format, OutputOptions};
pub use running::{MethodOption, Run, RunOptions};
pub use sets::SetOptions;
pub use source::{SourceOptions, Subject, Subjects};

use std::{error::Error, str::FromStr};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::{Graph, import::parse_vertices};

use crate::failure::{Failure, Result};

/// The vertices in each use of an option.
pub fn vertices(graph: &Graph, option: &str, lists: &[String]) -> Result<Vec<usize>> {
    let parsed = parse_vertices(graph, &lists.join(" "));
    parsed.map_err(|error| Failure::from(error).within(option))
}

/// Parses one of the library's names, which clap then lists, completes and suggests.
pub fn one_of<T>(
    all: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err: Error + Send + Sync + 'static> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse::<T>())
}
