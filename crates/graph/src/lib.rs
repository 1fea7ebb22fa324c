//! Boards, pieces and the graphs that they make.
//!
//! A [`Graph`] has a vertex for each square of a [`Board`], and an edge wherever a [`Piece`]
//! attacks. In code a vertex is a `usize` counted from 0, as in petgraph. People see the square's
//! name, or the vertex's *number*, which counts from 1:
//!
//! ```text
//! 4 | 13 14 15 16
//! 3 |  9 10 11 12
//! 2 |  5  6  7  8        c2 has the number 7, and is vertex 6
//! 1 |  1  2  3  4
//!      a  b  c  d
//! ```
//!
//! ```
//! use queens::{Graph, petgraph::algo::connected_components};
//!
//! let graph = Graph::queens(8)?;
//! assert_eq!((graph.vertex_count(), graph.edge_count()), (64, 728));
//! assert_eq!(graph.neighbours(graph.vertex("d3")?).count(), 25);
//! assert_eq!(connected_components(&graph), 1);
//! # Ok::<(), queens::Error>(())
//! ```

mod attacks;
mod bit_graph;
mod board;
mod check;
mod dot_text;
mod edge;
mod graph;
mod kinds;
mod layout;
mod limits;
mod lines;
mod moves;
mod node_ids;
mod piece;
mod rectangle;
mod regions;
mod shaped;
mod size;
mod square;
mod stored;
mod symmetry;
mod triangles;
mod visit;
mod weights;

pub use petgraph;

#[doc(hidden)]
pub use bit_graph::BitGraph;
pub use board::Board;
pub use check::Placement;
#[doc(hidden)]
pub use dot_text::{dot_id, dot_label};
pub use edge::{Edge, EdgesAt};
pub use graph::Graph;
pub use kinds::{EdgeKind, EdgeKinds};
#[doc(hidden)]
pub use layout::{Content, Label, TextRow};
pub use node_ids::NodeIds;
pub use piece::Piece;
pub use regions::{Regions, Unit};
pub use square::Square;
pub use symmetry::Symmetry;
pub use weights::{Weight, Weights};
