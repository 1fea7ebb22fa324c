//! The values of options that the library reads.

use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValuesParser, TypedValueParser, ValueParser};
use queens::{Graph, Setting, front};

use crate::{failure::Result, messages::note};

/// The vertices in each use of an option.
pub fn vertices(graph: &Graph, option: Setting, lists: &[String]) -> Result<Vec<usize>> {
    Ok(front::vertices(graph, option, lists, &note)?)
}

/// Parses one of the library's names, which clap then lists, completes and suggests.
pub fn among<T: Copy + Send + Sync + 'static>(table: &[(&'static str, T)]) -> ValueParser {
    let (names, table) = (PossibleValuesParser::new(table.iter().map(|own| own.0)), table.to_vec());
    ValueParser::new(names.try_map(move |name| {
        let found = table.iter().find(|(own, _)| own.eq_ignore_ascii_case(&name));
        found.map(|&(_, value)| value).ok_or("there is no such value")
    }))
}

/// The same for values that know their names.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &[T],
    name: fn(T) -> &'static str,
) -> ValueParser {
    among(&Vec::from_iter(all.iter().map(|&value| (name(value), value))))
}

/// A seed that differs on each run.
pub fn new_seed() -> u64 {
    RandomState::new().hash_one(())
}
