//! How large an input may be.

/// The most bytes of a file, or of one graph in a file of many.
pub const MAX_BYTES: usize = 1 << 30;
/// The most edges of a graph, counting each time that one is repeated.
pub const MAX_EDGES: usize = 50_000_000;
/// The deepest nesting of DOT subgraphs, XML elements or GML lists.
pub const MAX_NESTING: usize = 100;
