use std::path::PathBuf;

use queens_graph::EdgeKinds;

use crate::{Count, Shard, Stop, Turn};

/// Why a search gave no answer. A partial count is only ever found in here.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Error {
    /// The search was stopped before it finished, having found `at_least` this many sets.
    #[error("{reason}{}", partial_count(at_least))]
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

    /// A puzzle with several stars was asked a question that would not count them.
    #[error(
        "a puzzle with {stars} stars in each row, column and region has only its own solutions; ask no other question of it"
    )]
    #[non_exhaustive]
    OtherQuestionOfStars { stars: usize },
    /// The turn is no symmetry of the graph.
    #[error("a {turn} turn does not map the {graph} onto itself; ask for a symmetry that it has")]
    #[non_exhaustive]
    NotASymmetry { turn: Turn, graph: String },

    /// Classes were asked for under a group that is too large to use.
    #[error("the {graph} has too many symmetries to tell its classes apart; ask for all the sets")]
    #[non_exhaustive]
    TooManySymmetries { graph: String },

    /// The text is no whole number.
    #[error("`{text}` is no count; write digits alone")]
    #[non_exhaustive]
    BadCount { text: String },

    /// The text or the numbers name no shard.
    #[error(
        "`{text}` is no shard; write I/N, with I from 1 to N and N at most {}",
        Shard::MAX_TOTAL
    )]
    #[non_exhaustive]
    BadShard { text: String },

    /// A checkpoint cannot be read or written, or is of another count. It is left as it was.
    #[error("the checkpoint {} {cause}", path.display())]
    #[non_exhaustive]
    Checkpoint { path: PathBuf, cause: String },

    /// A count with a limit was to be shared out or saved.
    #[error("a count with a limit has no shards and no checkpoint; drop the limit")]
    #[non_exhaustive]
    LimitedCount,

    /// A count with weights or with several stars was to be shared out or saved.
    #[error(
        "a count with weights or with several stars has no shards and no checkpoint; count in one piece"
    )]
    #[non_exhaustive]
    UnstorableCount,

    /// The weights are more or fewer than the vertices.
    #[error("there are {weight_count} weights for {vertex_count} vertices; give one for each")]
    #[non_exhaustive]
    WrongWeightCount { weight_count: usize, vertex_count: usize },

    /// A count that was asked for in 64 bits does not fit.
    #[error("a count is past 64 bits; ask for the heatmap, which is exact at any length")]
    #[non_exhaustive]
    Overflow,

    /// An engine's refusal, which follows the name of the method that was asked for.
    #[doc(hidden)]
    #[error("the method {cause}")]
    Unsuitable { cause: String },

    /// The question has no formula, or too large a one.
    #[doc(hidden)]
    #[error("{cause}")]
    NoFormula { cause: String },
}

/// What engines need, and users do not.
#[doc(hidden)]
impl Error {
    pub fn unsuitable(cause: impl Into<String>) -> Self {
        Self::Unsuitable { cause: cause.into() }
    }

    pub fn overflow() -> Self {
        Self::Overflow
    }

    pub fn no_use_for_seed() -> Self {
        Self::unsuitable("has no use for a seed on this question; leave the seed out")
    }

    pub fn stopped(reason: Stop, at_least: impl Into<Count>) -> Self {
        Self::Stopped { reason, at_least: at_least.into() }
    }

    /// Replaces a partial count, where it is only a part or a multiple of the one that was asked for.
    #[must_use]
    pub fn with_partial(self, change: impl FnOnce(Count) -> Count) -> Self {
        match self {
            Self::Stopped { reason, at_least } => Self::stopped(reason, change(at_least)),
            other => other,
        }
    }
}

impl From<Stop> for Error {
    fn from(reason: Stop) -> Self {
        Self::stopped(reason, Count::default())
    }
}

pub(crate) fn describe_attack(kinds: EdgeKinds) -> String {
    match kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(" and a ") {
        lines if lines.is_empty() => "are adjacent".to_owned(),
        lines if lines == "leap" => "attack each other by a leap".to_owned(),
        lines if lines == "region" => "are in the same region".to_owned(),
        ref all if let Some(lines) = all.strip_suffix(" and a region") => {
            format!("are in the same region, and on a {lines}")
        }
        lines if lines.starts_with("oblique") => format!("attack each other along an {lines} line"),
        lines => format!("attack each other along a {lines}"),
    }
}

fn partial_count(at_least: &Count) -> String {
    if at_least.is_zero() {
        return ", before there was even a partial count".to_owned();
    }
    format!("; partial count, not the answer: at least {at_least}")
}
