use queens_graph::EdgeKinds;

use crate::{Count, Stop, Turn};

/// Why a search gave no answer. A partial count is only ever found in here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Error {
    /// The search was stopped before it finished, having found `at_least` this many sets.
    #[error("{reason}; partial count, not the answer: at least {at_least}")]
    #[non_exhaustive]
    Stopped { reason: Stop, at_least: Count },

    /// The graph is too large, or lacks a vertex that was named.
    #[error(transparent)]
    Graph(#[from] queens_graph::Error),

    /// Two placed vertices are adjacent.
    #[error("{first} and {second} {}; place only one of them", describe_attack(*kinds))]
    #[non_exhaustive]
    PlacedAttack { first: String, second: String, kinds: EdgeKinds },

    /// A vertex is both placed and blocked.
    #[error("{name} is both placed and blocked; choose one")]
    #[non_exhaustive]
    PlacedAndBlocked { name: String },

    /// The turn is no symmetry of the graph.
    #[error("a {turn} turn does not map the {graph} onto itself; ask for a symmetry that it has")]
    #[non_exhaustive]
    NotASymmetry { turn: Turn, graph: String },
}

impl Error {
    #[doc(hidden)]
    pub fn stopped(reason: Stop, at_least: impl Into<Count>) -> Self {
        Self::Stopped { reason, at_least: at_least.into() }
    }
}

impl From<Stop> for Error {
    fn from(reason: Stop) -> Self {
        Self::stopped(reason, Count::default())
    }
}

fn describe_attack(kinds: EdgeKinds) -> String {
    match kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(" and a ") {
        lines if lines.is_empty() => "are adjacent".to_owned(),
        lines => format!("attack each other along a {lines}"),
    }
}
