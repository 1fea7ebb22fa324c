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

/// The same for a table of names and values.
pub fn among<T>(table: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    let find = move |name: String| table.iter().find(|(own, _)| own.eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(table.iter().map(|(name, _)| name))
        .try_map(move |name| find(name).map(|&(_, value)| value).ok_or("there is no such value"))
}
