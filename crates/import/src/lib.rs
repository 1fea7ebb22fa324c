//! Graph files, board files and placements, read as people really save them.
//!
//! The format is detected from the content. Encodings, line endings, titles and header rows make no
//! difference. Whatever is dropped gets a warning, and a malformed file an [`Error`] with its line.
//!
//! ```
//! let input = queens_import::read("from;to\r\nZoë;Ann\r\nAnn;Bo\r\n".as_bytes())?;
//! assert_eq!(input.graph().edge_count(), 2);
//! assert_eq!(input.graph().name(0), "Zoë");
//! # Ok::<(), queens_import::Error>(())
//! ```

mod builder;
mod dimacs;
mod dot;
mod edge_list;
mod error;
mod fields;
mod format;
mod graphml;
mod grid;
mod input;
mod nauty;
mod param;
mod placement;
mod reader;
mod text;

pub use error::Error;
pub use format::InputFormat;
pub use input::Input;
pub use placement::{PlacementReader, Reading, parse_vertices};
pub use reader::{Reader, read, read_file};

/// The most bytes of a file, or of one graph in a file of many.
pub const MAX_BYTES: usize = 1 << 30;
/// The most edges of a graph, counting each time that one is repeated.
pub const MAX_EDGES: usize = 50_000_000;
/// The deepest nesting of DOT subgraphs or of XML elements.
pub const MAX_NESTING: usize = 100;
