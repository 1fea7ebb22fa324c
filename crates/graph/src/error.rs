use crate::{Board, EdgeKind, Graph, Piece, Shape, Square};

/// Why a board, piece, graph or vertex was refused. Each message gives the cause and a remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Error {
    /// The text is neither `N` nor `ROWSxCOLUMNS`.
    #[error(
        "`{text}` is not a board size; write a whole number like 8, rows and columns like 8x12, \
         or a shape like 4x4x4, hex:5 or triangle:9"
    )]
    #[non_exhaustive]
    BadSize { text: String },

    /// A side is longer than [`Board::MAX_SIDE`].
    #[error("the board size {text} is too large; the limit is {} squares a side", Board::MAX_SIDE)]
    #[non_exhaustive]
    BoardTooLarge { text: String },

    /// The text starts as a shape does, and is none.
    #[error(
        "`{text}` is not a shape; write hex:5, triangle:9, or from 2 to {} sides like 4x4x4",
        Shape::MAX_AXES
    )]
    #[non_exhaustive]
    BadShape { text: String },

    /// A board that is no plain rectangle has too many squares.
    #[error(
        "the board {text} is too large; the limit is {} squares, unless it is a rectangle without walls",
        Graph::MAX_STORED_VERTICES
    )]
    #[non_exhaustive]
    ShapeTooLarge { text: String },

    /// The graph of such a board has too many edges.
    #[error(
        "on {board} this piece has more than {limit} edges, which is the limit; use a smaller board"
    )]
    #[non_exhaustive]
    TooManyEdges { board: String, limit: usize },

    /// A hexagon or a triangle was to be a torus or a cylinder.
    #[error("{board} has no opposite edges to join; only a rectangle or a box can wrap")]
    #[non_exhaustive]
    CannotWrap { board: String },

    /// The name is that of no square of a shape.
    #[error("`{name}` is not a square of {board}, {}", span(last.as_deref()))]
    #[non_exhaustive]
    NotOnShape { name: String, board: String, last: Option<String> },

    /// The square of a shape is a wall, or has been removed.
    #[error(
        "{name} {}; choose another square",
        if *is_wall { "is a wall" } else { "has been removed from the board" }
    )]
    #[non_exhaustive]
    NoSquare { name: String, is_wall: bool },

    /// A grid is no region puzzle.
    #[error("{cause}")]
    #[non_exhaustive]
    BadRegions { cause: String },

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
    let last = rows.checked_sub(1).zip(columns.checked_sub(1));
    span(last.map(|(row, column)| Square::new(row, column).to_string()).as_deref())
}

fn span(last: Option<&str>) -> String {
    let Some(last) = last else { return "which has no squares".to_owned() };
    format!("whose squares run from a1{} to {last}", ".1".repeat(last.matches('.').count()))
}

fn numbering(vertex_count: usize) -> String {
    match vertex_count {
        0 => "the graph has no vertices".to_owned(),
        last => format!("the vertices are numbered from 1 to {last}"),
    }
}

impl From<Error> for queens_base::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::TooManyVertices { .. } => Self::too_large(error.to_string()),
            _ => Self::invalid(error.to_string()),
        }
    }
}
