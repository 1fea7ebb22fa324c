use std::io;

/// Why something could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Error {
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),

    /// The graph is too large, or lacks a vertex that was named.
    #[error(transparent)]
    Graph(#[from] queens_graph::Error),

    /// The format shows squares, and the graph has none.
    #[error("{format} needs a board, and this graph has none; choose another format")]
    #[non_exhaustive]
    NeedsBoard { format: &'static str },

    /// The format is only for a rectangle without walls.
    #[error(
        "{format} needs a rectangle without walls or regions; write squares, or draw the board"
    )]
    #[non_exhaustive]
    NeedsRectangle { format: &'static str },

    /// A set has two vertices in one row, and so is no permutation.
    #[error("{first} and {second} share a row, which a permutation cannot show; write squares")]
    #[non_exhaustive]
    SharedRow { first: String, second: String },

    /// The format has no place for these weights, or they are not one for each vertex.
    #[error(
        "the format cannot hold these weights; give one for each vertex, and write GraphML, GML or DIMACS"
    )]
    UnwritableWeights,

    /// The picture would be too crowded to read.
    #[error("a picture holds at most {limit} {of}; draw something smaller, or write text")]
    #[non_exhaustive]
    TooMuchToDraw { limit: usize, of: &'static str },

    /// A vertex's name holds a character that the format cannot.
    #[error("{format} cannot hold the control character in the name {name:?}; rename the vertex")]
    #[non_exhaustive]
    UnwritableName { name: String, format: &'static str },
}

impl From<Error> for queens_base::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Io(error) => error.into(),
            other => Self::invalid(other.to_string()),
        }
    }
}
