//! How large an input may be.

/// The most bytes of a file, or of one graph in a file of many.
pub(crate) const MAX_BYTES: usize = 1 << 30;
/// The most edges of a graph, counting each time that one is repeated.
pub(crate) const MAX_EDGES: usize = queens_graph::Graph::MAX_STORED_EDGES;
/// The deepest nesting of DOT subgraphs, XML elements or GML lists.
pub(crate) const MAX_NESTING: usize = 100;
