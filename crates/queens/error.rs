use std::io;

use crate::{export, graph, import, independent, puzzle, structure};

/// Any error of this library, so that `?` works on them all in one function.
///
/// It is shown as the error that it holds, which is also its [`source`](std::error::Error::source).
///
/// ```
/// use queens::{Error, Graph, Search};
///
/// fn completions(size: &str, square: &str) -> Result<queens::Count, Error> {
///     let graph = Graph::new(size.parse()?, queens::Piece::queen());
///     Ok(Search::new(&graph).place([graph.vertex(square)?]).count()?)
/// }
///
/// assert_eq!(completions("8", "a1")?, 4);
/// assert!(matches!(completions("8", "z9"), Err(Error::Graph(_))));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A board, piece, graph or vertex was refused.
    #[error("{0}")]
    Graph(#[from] graph::Error),
    /// A search was stopped, or its constraints or checkpoint were refused.
    #[error("{0}")]
    Search(#[from] independent::Error),
    /// Shard records cannot be read or added up.
    #[error("{0}")]
    Merge(#[from] independent::MergeError),
    /// A solver, trace or model gave no answer.
    #[error("{0}")]
    Puzzle(#[from] puzzle::Error),
    /// A name is that of no invariant.
    #[error("{0}")]
    Invariant(#[from] structure::UnknownInvariant),
    /// A file or placement cannot be read.
    #[error("{0}")]
    Import(#[from] import::Error),
    /// A graph, set or picture cannot be written.
    #[error("{0}")]
    Export(#[from] export::Error),
    /// The caller's own input or output failed.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// What a user asked of one of our front ends makes no sense.
    #[doc(hidden)]
    #[error("{0}")]
    Refused(String),
}

impl From<independent::Stop> for Error {
    fn from(stop: independent::Stop) -> Self {
        Self::Search(stop.into())
    }
}
