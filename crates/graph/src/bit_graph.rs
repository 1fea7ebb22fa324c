use fixedbitset::FixedBitSet;

use queens_base::Error;

use crate::Graph;

/// A graph as one row of bits for each vertex: the form on which searches work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGraph {
    rows: Vec<FixedBitSet>,
}

impl BitGraph {
    /// The most vertices, at which the rows take 128 MiB.
    pub const MAX_VERTICES: usize = 32_768;

    /// Fails if `graph` has more than [`BitGraph::MAX_VERTICES`].
    pub fn new(graph: &Graph) -> Result<Self, Error> {
        graph.check_size(Self::MAX_VERTICES, "a search")?;
        let mut bits = Self::from_lists(graph.vertex_count(), |vertex| {
            graph.neighbours_before_complement(vertex)
        });
        for (vertex, row) in bits.rows.iter_mut().enumerate().filter(|_| graph.is_complement()) {
            row.toggle_range(..);
            row.remove(vertex);
        }
        Ok(bits)
    }

    /// The graph in which each of so many vertices has these neighbours.
    pub fn from_lists<I: Iterator<Item = usize>>(
        vertex_count: usize,
        neighbours: impl Fn(usize) -> I,
    ) -> Self {
        let row = |vertex| {
            let mut row = FixedBitSet::with_capacity(vertex_count);
            row.extend(neighbours(vertex));
            row
        };
        Self { rows: (0..vertex_count).map(row).collect() }
    }

    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.rows.len()
    }

    /// The neighbours of `vertex`. Hidden, as fixedbitset is no part of the public interface.
    #[doc(hidden)]
    #[inline]
    pub fn row(&self, vertex: usize) -> &FixedBitSet {
        &self.rows[vertex]
    }
}
