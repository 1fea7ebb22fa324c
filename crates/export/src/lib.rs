//! Graphs and sets of their vertices, written for people and for other tools.
//!
//! [`write_graph`] streams a graph in an exchange format, a [`Drawing`] lays it out on its board,
//! a [`SetWriter`] prints sets, and a [`Diagram`] shows them. Drawings and diagrams become a
//! [`Picture`] in SVG, PNG, PDF or TikZ. Everything buffers its own output, and flushes it.
//!
//! ```
//! use queens::{Graph, export::{GraphFormat, write_graph}};
//!
//! let mut text = Vec::new();
//! write_graph(&Graph::queens(2)?, GraphFormat::Graph6, &mut text)?;
//! assert_eq!(text, b"C~\n");
//! # Ok::<(), queens::Error>(())
//! ```

mod board_text;
mod colouring;
mod curve;
mod dot;
mod drawing;
mod escape;
mod graph_format;
mod layout;
mod lettering;
mod names;
mod nauty;
mod palette;
mod picture;
mod set_writer;
#[doc(hidden)]
pub mod sketch;
mod spelling;
mod words;

pub use colouring::{ColouringFormat, write_colouring};
pub use drawing::Drawing;
#[doc(hidden)]
pub use escape::cell as csv_cell;
pub use graph_format::{GraphFormat, write_graph, write_weighted_graph};
pub use picture::{Diagram, LegendPlace, Picture};
#[doc(hidden)]
pub use picture::{Ending, Node, Tint};
pub use set_writer::{SetFormat, SetWriter};
