use crate::{Board, EdgeKind, Piece, Square};

/// Why a board, piece, graph or vertex was refused. Each message gives the cause and a remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Error {
    /// The text is neither `N` nor `ROWSxCOLUMNS`.
    #[error(
        "`{text}` is not a board size; write a whole number like 8, or rows and columns like 8x12"
    )]
    #[non_exhaustive]
    BadSize { text: String },

    /// A side is longer than [`Board::MAX_SIDE`].
    #[error("the board size {text} is too large; the limit is {} squares a side", Board::MAX_SIDE)]
    #[non_exhaustive]
    BoardTooLarge { text: String },

    /// The text names no square.
    #[error("`{text}` is not a square; write a name like d3, or a vertex number from 1")]
    #[non_exhaustive]
    BadSquare { text: String },

    /// The square lies outside the board.
    #[error("{square} is off the {rows}x{columns} board, {}", extent(*rows, *columns))]
    #[non_exhaustive]
    OffBoard { square: Square, rows: usize, columns: usize },

    /// The square has been removed from the board.
    #[error("{square} has been removed from the board; choose another square")]
    #[non_exhaustive]
    RemovedSquare { square: Square },

    /// The graph has no vertex with this number, counted from 1.
    #[error("there is no vertex number {number}; {}", numbering(*vertex_count))]
    #[non_exhaustive]
    NoSuchNumber { number: String, vertex_count: usize },

    /// The graph has no vertex with this name.
    #[error("the graph has no vertex named `{name}`; spell it as the graph does")]
    #[non_exhaustive]
    NoSuchName { name: String },

    /// A vertex was given twice where each may occur once.
    #[error("{name} is given twice; name each vertex once")]
    #[non_exhaustive]
    Repeated { name: String },

    /// The names are more or fewer than the vertices.
    #[error("there are {name_count} names for {vertex_count} vertices; give one for each")]
    #[non_exhaustive]
    WrongNameCount { name_count: usize, vertex_count: usize },

    /// The text names no piece.
    #[error(
        "`{text}` is not a piece; write queen, king, rook, bishop, knight, amazon, nightrider, \
         leaper:1,3 or rider:1,2, or join several with +"
    )]
    #[non_exhaustive]
    BadPiece { text: String },

    /// A leap goes nowhere, or past [`Piece::MAX_LEAP`].
    #[error(
        "({across}, {up}) is not a leap; it must move, by at most {} squares each way",
        Piece::MAX_LEAP
    )]
    #[non_exhaustive]
    BadLeap { across: usize, up: usize },

    /// The text names no kind of edge.
    #[error("`{text}` is not a kind of edge; choose from {}", EdgeKind::ALL.map(EdgeKind::name).join(", "))]
    #[non_exhaustive]
    BadEdgeKind { text: String },

    /// The text is no decimal number.
    #[error("`{text}` is not a weight; write a number like 7, -2.5 or 1e-3")]
    #[non_exhaustive]
    BadWeight { text: String },

    /// The weights cannot be added up exactly.
    #[error(
        "the weights need more than {} digits to be added exactly; round them",
        crate::weights::MOST_DIGITS
    )]
    #[non_exhaustive]
    WeightsTooLong,

    /// The graph is past the limit of the job that it was given to.
    #[error(
        "the graph has {vertex_count} vertices, and the limit for {job} is {limit}; use a smaller one"
    )]
    #[non_exhaustive]
    TooManyVertices { vertex_count: usize, limit: usize, job: &'static str },
}

fn extent(rows: usize, columns: usize) -> String {
    if rows == 0 || columns == 0 {
        "which has no squares".to_owned()
    } else {
        format!("whose squares run from a1 to {}", Square::new(rows - 1, columns - 1))
    }
}

fn numbering(vertex_count: usize) -> String {
    match vertex_count {
        0 => "the graph has no vertices".to_owned(),
        last => format!("the vertices are numbered from 1 to {last}"),
    }
}
