use std::{fmt, iter::FusedIterator};

use crate::{Graph, graph::Base};

/// The degree of each vertex in turn: see [`Graph::degrees`].
pub struct Degrees<'g> {
    graph: &'g Graph,
    /// Before any complement is taken.
    base: Box<dyn Iterator<Item = usize> + Send + Sync + 'g>,
    left: usize,
}

impl<'g> Degrees<'g> {
    pub(crate) fn new(graph: &'g Graph) -> Self {
        let vertex_count = graph.vertex_count();
        let base: Box<dyn Iterator<Item = _> + Send + Sync> = match &graph.base {
            Base::Attacks(attacks) => Box::new(attacks.degrees()),
            Base::Stored(stored) => Box::new((0..vertex_count).map(|v| stored.neighbours(v).len())),
        };
        Self { graph, base, left: vertex_count }
    }
}

impl Iterator for Degrees<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.left = self.left.checked_sub(1)?;
        let (graph, degree) = (self.graph, self.base.next()?);
        Some(if graph.is_complement() { graph.vertex_count() - 1 - degree } else { degree })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Degrees<'_> {}

impl FusedIterator for Degrees<'_> {}

impl fmt::Debug for Degrees<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Degrees").field("left", &self.left).finish_non_exhaustive()
    }
}
