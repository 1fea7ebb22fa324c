//! The values of options that the library reads.

use std::{error::Error, str::FromStr};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::{Graph, Setting, front};

use crate::{failure::Result, messages::note};

/// The vertices in each use of an option.
pub fn vertices(graph: &Graph, option: Setting, lists: &[String]) -> Result<Vec<usize>> {
    Ok(front::vertices(graph, option, lists, &note)?)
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
