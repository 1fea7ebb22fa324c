//! A toolkit for the Queens graph: a vertex for each square of the board, and an edge wherever a
//! queen attacks. Its independent sets of size n are the solutions of the n-queens puzzle.

pub use queens_export as export;
pub use queens_graph as graph;
pub use queens_graph::{Board, EdgeKind, Graph, Piece, Placement, Square, petgraph};
pub use queens_import as import;
pub use queens_independent as independent;
pub use queens_independent::{Control, Count, Question, Search, Turn};
pub use queens_puzzle as puzzle;
pub use queens_puzzle::{Method, Solver};
pub use queens_structure as structure;
pub use queens_structure::{Invariant, Structure};
