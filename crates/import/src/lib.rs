//! Graph files, board files and placements, read as people really save them.
//!
//! The format is detected from the content and the extension. Compression, encodings, line endings,
//! titles and header rows make no difference. Whatever is dropped gets a warning. A file that is
//! malformed, or that could be two different graphs, gets an error with its cause and line.
//!
//! ```
//! let input = queens::import::read("from;to\r\nZoë;Ann\r\nAnn;Bo\r\n".as_bytes())?;
//! assert_eq!(input.graph().edge_count(), 2);
//! assert_eq!(input.graph().name(0), "Zoë");
//! # Ok::<(), queens::Error>(())
//! ```

mod adjacency;
mod builder;
mod detect;
mod dimacs;
mod dot;
mod edge_list;
mod error;
mod fields;
mod foreign;
mod format;
mod gml;
mod graphml;
mod grid;
mod input;
mod json;
mod konect;
mod matrix;
mod matrix_market;
mod metis;
mod nauty;
mod pajek;
mod param;
mod placement;
mod reader;
mod regions;
mod source;
mod text;
mod text_file;
mod weights;

pub use format::InputFormat;
pub use input::Input;
pub use placement::{PlacementKind, PlacementReader, Reading};
use queens_base::Error;
pub use reader::{Reader, read, read_file};
#[doc(hidden)]
pub use text_file::TextFile;
pub use weights::read_weights;

/// The most bytes of a file, or of one graph in a file of many.
pub const MAX_BYTES: usize = 1 << 30;
/// The most edges of a graph, counting each time that one is repeated.
pub const MAX_EDGES: usize = 50_000_000;
/// The deepest nesting of DOT subgraphs, XML elements or GML lists.
pub const MAX_NESTING: usize = 100;

/// A region puzzle in text that needs no decoding. The web page is much smaller without the other readers.
#[doc(hidden)]
pub fn read_regions(text: &str) -> Result<Input, Error> {
    regions::read(&text::cleaned(text.to_owned()))
}
