//! The groups of options that several commands share, each resolved once into library values.

mod format;
mod look;
mod range;
mod reading;
mod running;
mod sets;
mod source;

pub use format::{Format, OutputOptions};
pub use look::{GalleryLook, Labels, Look};
pub use running::{MethodOption, Run, RunOptions, TimeLimit};
pub use sets::SetOptions;
pub use source::{SourceOptions, Subject, Subjects};

use std::{error::Error, str::FromStr};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::{Graph, front};

use crate::failure::{Result, advise};

/// The vertices in each use of an option.
pub fn vertices(graph: &Graph, option: &str, lists: &[String]) -> Result<Vec<usize>> {
    Ok(front::vertices(graph, option, lists, &advise)?)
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
