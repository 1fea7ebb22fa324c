//! A toolkit for the Queens graph: a vertex for each square of the board, and an edge wherever a
//! queen attacks. Its independent sets of size n are the solutions of the n-queens puzzle.
//!
//! # Build a graph
//!
//! A [`Graph`] is a [`Piece`] on a [`Board`] of any form, or any graph from its edges, from petgraph or from a
//! [file](import). In code a vertex is a `usize` from 0. People see its name, or its number from 1.
//! [`NodeIds`] turns vertices back into the ids of a petgraph graph.
//!
//! ```
//! use queens::{Board, Graph, Piece};
//!
//! let queens = Graph::queens(8)?;
//! assert_eq!((queens.edge_count(), queens.vertex("d3")?), (728, 19));
//!
//! let knights = Graph::new(Board::new(6, 6)?.torus(), Piece::knight());
//! assert_eq!(knights.neighbours(0).count(), 8);
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! # Ask about its sets
//!
//! A [`Search`] holds a [`Question`] and its constraints, and the fastest engine for it answers. It
//! counts, lists and samples the sets, finds one, or checks one.
//!
//! ```
//! use queens::{Graph, Question, Search, export::SetFormat};
//!
//! let graph = Graph::queens(8)?;
//! assert_eq!(Search::new(&graph).question(Question::Maximal).count()?, 10_188);
//!
//! let search = Search::new(&graph).place([graph.vertex("a1")?, graph.vertex("b5")?]);
//! let completion = search.first()?.expect("there is one");
//! assert_eq!(SetFormat::Permutation.show(&graph, &completion)?, "1 7 5 8 2 4 6 3");
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! With [`Weights`], a search asks for the [heaviest](Search::heaviest) sets, and [`Search::best`]
//! gives the best set so far when time runs out.
//!
//! A [`Control`] sets the threads and a time limit, reports progress and cancels. A search that is
//! stopped gives an error, so a partial count is never taken for an answer. There is one [`Error`], with
//! a [kind](ErrorKind) to match on.
//!
//! # Colour it
//!
//! A [`Colourer`] finds a colouring with the fewest colours, or with a given number, and can keep some fixed.
//!
//! ```
//! use queens::{Colourer, Graph};
//!
//! let colouring = Colourer::new(&Graph::queens(12)?).find()?.expect("some number is enough");
//! assert_eq!((colouring.count(), colouring.colours().len()), (12, 144));
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! # Study and draw it
//!
//! A [`Structure`] finds each [`Invariant`] with its evidence, and [`export`] writes graphs, sets
//! and pictures.
//!
//! ```
//! use queens::{Graph, Invariant, Structure, export::Drawing};
//!
//! let graph = Graph::queens(5)?;
//! assert_eq!(Structure::new(&graph).find(Invariant::DominationNumber).value().to_u64(), Some(3));
//!
//! let mut svg = Vec::new();
//! Drawing::new(&graph).focus(graph.vertex("c3")?).picture()?.write_svg(&mut svg)?;
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! # Features
//!
//! | feature | adds |
//! |---|---|
//! | `cli` (default) | the `queens` command, `pdf` and `png`. A library needs `default-features = false`. |
//! | `pdf`, `png` | pictures as PDF and as PNG. SVG and TikZ need no feature. |
//! | `cadical` | CaDiCaL as the SAT solver, which needs a C++ compiler |

#[doc(hidden)]
pub mod front;

pub use queens_engine::{
    Best, Control, Count, Error, ErrorKind, Estimate, Flaw, Hint, Method, Question, Record, Sets,
    Setting, Shard, SizeCounts, Sizes, Spelling, Stop, Turn,
};
#[doc(inline)]
pub use queens_export as export;
#[doc(no_inline)]
pub use queens_graph::petgraph;
pub use queens_graph::{
    Board, EdgeKind, Graph, NodeIds, Piece, Placement, Regions, Square, Weight, Weights,
};
#[doc(inline)]
pub use queens_import as import;
pub use queens_independent::Search;
#[doc(inline)]
pub use queens_puzzle as puzzle;
pub use queens_structure::{Colourer, Colouring, Invariant, Structure};

/// The lesser parts of a [`Graph`]: its edges, its symmetries and its iterators.
pub mod graph {
    #[doc(hidden)]
    pub use queens_graph::{Content, Label, TextRow};
    pub use queens_graph::{Edge, EdgeKinds, EdgesAt, Symmetry, Unit};
}

/// What a [`Structure`] finds.
pub mod structure {
    pub use queens_structure::{Eigenvalue, Finding, Integer, Report, Value, Witness};
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
