//! The checks on a graph's size and on the numbers of its vertices.

use std::fmt;

use queens_base::Error;

use crate::Graph;

/// See [`Graph::MAX_STORED_VERTICES`](crate::Graph::MAX_STORED_VERTICES).
pub(crate) const MAX_STORED_VERTICES: usize = 4_000_000;

pub(crate) fn check_limit(vertex_count: usize, limit: usize, job: &str) -> Result<(), Error> {
    if vertex_count > limit {
        let cause =
            format!("the graph has {vertex_count} vertices, and the limit for {job} is {limit}");
        return Err(Error::too_large(cause).advise("use a smaller one"));
    }
    Ok(())
}

pub(crate) fn check_index(vertex: usize, vertex_count: usize) -> Result<(), Error> {
    if vertex >= vertex_count {
        return Err(no_such_number(vertex as u128 + 1, vertex_count));
    }
    Ok(())
}

pub(crate) fn no_such_number(number: impl fmt::Display, vertex_count: usize) -> Error {
    let numbering = match vertex_count {
        0 => "the graph has no vertices".to_owned(),
        last => format!("the vertices are numbered from 1 to {last}"),
    };
    Error::invalid(format!("there is no vertex number {number}; {numbering}"))
}

impl Graph {
    /// The most edges of a graph that is read, or that a search copies into lists.
    pub const MAX_STORED_EDGES: usize = 50_000_000;

    /// Fails if the graph has too many vertices or edges to be copied, with a message that names the `job`.
    #[doc(hidden)]
    pub fn check_storable(&self, job: &'static str) -> Result<(), Error> {
        self.check_size(MAX_STORED_VERTICES, job)?;
        let (edges, limit) = (self.edge_count(), Self::MAX_STORED_EDGES);
        if edges > limit as u128 {
            let cause = format!("the graph has {edges} edges, and the limit for {job} is {limit}");
            return Err(Error::too_large(cause).advise("use a smaller one"));
        }
        Ok(())
    }
}
