//! A toolkit for the Queens graph: a vertex for each square of the board, and an edge wherever a
//! queen attacks. Its independent sets of size n are the solutions of the n-queens puzzle.
//!
//! # Build a graph
//!
//! A [`Graph`] is a [`Piece`] on a [`Board`] or another [`Shape`], or any graph from its edges, from petgraph or from a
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
//! A [`Search`] holds a [`Question`] and its constraints, and answers by Bron–Kerbosch, or by a
//! sweep that counts without listing. A [`Solver`] takes a search and picks a faster [`Method`]
//! where it is the puzzle itself. It also draws uniform [samples](Solver::sample).
//!
//! ```
//! use queens::{Graph, Question, Search, Solver, export::SetFormat};
//!
//! let graph = Graph::queens(8)?;
//! assert_eq!(Search::new(&graph).question(Question::Maximal).count()?, 10_188);
//!
//! let search = Search::new(&graph).place([graph.vertex("a1")?, graph.vertex("b5")?]);
//! let completion = Solver::new(search).first()?.expect("there is one");
//! assert_eq!(SetFormat::Permutation.show(&graph, &completion)?, "1 7 5 8 2 4 6 3");
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! With [`Weights`], a search asks for the [heaviest](Search::heaviest) sets, and [`Search::best`]
//! gives the best set so far when time runs out.
//!
//! A [`Control`] sets the threads and a time limit, reports progress and cancels. A search that is
//! stopped gives an error, so a partial count is never taken for an answer. Every error converts
//! into the one [`Error`].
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
//!
//! Each module here is also a crate of its own, such as `queens-graph`.

mod error;
#[doc(hidden)]
pub mod front;

pub use error::Error;
pub use queens_export as export;
pub use queens_graph as graph;
#[doc(no_inline)]
pub use queens_graph::petgraph;
pub use queens_graph::{
    Board, EdgeKind, Graph, NodeIds, Piece, Placement, Regions, Shape, Square, Weight, Weights,
};
pub use queens_import as import;
pub use queens_independent as independent;
pub use queens_independent::{Best, Control, Count, Question, Search, Turn};
pub use queens_puzzle as puzzle;
pub use queens_puzzle::{Method, Solver};
pub use queens_structure as structure;
pub use queens_structure::{Invariant, Structure};

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
