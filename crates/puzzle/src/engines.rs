//! The one list of engines.

use queens_engine::{Engine, Engines};
use queens_independent::engines::FOR_ANY_GRAPH;

use crate::{
    Method,
    complete::{Completion, Construction, LocalSearch},
    counter::Counter,
    polya::Polya,
    regions::Stars,
    sat::SatEngine,
    textbook::Textbook,
    two_lines::TwoLines,
};

/// The engines that know about rows and diagonals, in order of preference.
const FOR_THE_PUZZLE: [&dyn Engine; 11] = [
    &Stars,
    &Polya,
    &Completion,
    &TwoLines,
    &Counter,
    &Construction,
    &LocalSearch,
    &SatEngine,
    &Textbook(Method::Backtrack),
    &Textbook(Method::Propagate),
    &Textbook(Method::Permutations),
];

/// Every engine, with `method` requested unless that is [`Method::Auto`].
pub(crate) fn engines(method: Method) -> Engines {
    let requested = (method != Method::Auto).then(|| method.name());
    Engines::new(FOR_THE_PUZZLE.into_iter().chain(FOR_ANY_GRAPH)).request(requested)
}
