//! Graph files, board files and placements, read as people really save them.
//!
//! The format is detected from the content and the extension. Gzip and line endings make no
//! difference, and text is UTF-8 or UTF-16 unless its encoding is stated. Whatever a simple graph
//! cannot hold gets a warning. A file that is malformed, or that could be read in two ways, gets an
//! error with its cause, its line and the setting that settles it.
//!
//! ```
//! let input = queens::import::read("from;to\r\nZoë;Ann\r\nAnn;Bo\r\n".as_bytes())?;
//! assert_eq!(input.graph().edge_count(), 2);
//! assert_eq!(input.graph().name(0), "Zoë");
//! # Ok::<(), queens::Error>(())
//! ```

#[macro_use]
mod error;

mod adjacency;
mod builder;
mod colours;
mod decode;
mod detect;
mod dimacs;
mod dot;
mod edge_list;
mod fields;
mod foreign;
mod format;
mod gml;
mod graphml;
mod grid;
mod headings;
mod input;
mod json;
mod konect;
mod limits;
mod matrix;
mod matrix_market;
mod metis;
mod nauty;
mod options;
mod pajek;
mod param;
mod placement;
mod reader;
mod regions;
mod row;
mod source;
mod text;
mod vertex_table;
mod weights;

pub use colours::read_colours;
pub use format::InputFormat;
pub use input::Input;
use limits::{MAX_BYTES, MAX_EDGES, MAX_NESTING};
pub use placement::{PlacementKind, PlacementReader, Reading};
use queens_base::Error;
pub use reader::{Reader, read, read_file};
pub use weights::read_weights;
#[doc(hidden)]
pub use {decode::TextFile, regions::read_regions};

type Result<T = (), E = Error> = std::result::Result<T, E>;
