//! Collects what the readers find, within the limits, and words their warnings.

use indexmap::IndexSet;
use queens_graph::Graph;

use crate::{Error, Input, MAX_EDGES};

/// Something that a simple graph cannot hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dropped {
    Loops,
    Weights,
    Directions,
}

#[derive(Default)]
pub(crate) struct Builder {
    pub names: IndexSet<String>,
    pub edges: Vec<(u32, u32)>,
    dropped: Vec<Dropped>,
    warnings: Vec<String>,
}

impl Builder {
    /// Refuses a number of vertices past the limit, before anything is allocated for them.
    pub fn check_vertex_count(count: usize) -> Result<usize, Error> {
        let limit = Graph::MAX_STORED_VERTICES;
        if count > limit {
            return Err(Error::new(format!(
                "the graph is past the limit of {limit} vertices; use a smaller one"
            )));
        }
        Ok(count)
    }

    /// The vertex with this name, which is added if it is new.
    pub fn vertex(&mut self, name: &str) -> Result<usize, Error> {
        if let Some(vertex) = self.names.get_index_of(name) {
            return Ok(vertex);
        }
        Self::check_vertex_count(self.names.len() + 1)?;
        Ok(self.names.insert_full(name.to_owned()).0)
    }

    /// Refuses `more` edges if they would pass the limit.
    pub fn check_room(&self, more: usize) -> Result<(), Error> {
        if self.edges.len().saturating_add(more) > MAX_EDGES {
            return Err(Error::new(format!(
                "the graph is past the limit of {MAX_EDGES} edges; use a smaller one"
            )));
        }
        Ok(())
    }

    #[inline]
    pub fn edge(&mut self, a: usize, b: usize) -> Result<(), Error> {
        self.check_room(1)?;
        if a == b {
            self.discard(Dropped::Loops);
        }
        self.edges.push((a as u32, b as u32));
        Ok(())
    }

    pub fn discard(&mut self, what: Dropped) {
        if !self.dropped.contains(&what) {
            self.dropped.push(what);
            self.warn(match what {
                Dropped::Loops => "self-loops are dropped",
                Dropped::Weights => "weights and other extra values are dropped",
                Dropped::Directions => "the directions of the edges are dropped",
            });
        }
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }

    /// The graph on vertices that are known by their numbers.
    pub fn numbered(self, vertex_count: usize) -> Result<Input, Error> {
        let graph = Graph::from_edges(vertex_count, widened(self.edges))?;
        Ok(Input { warnings: self.warnings, ..Input::new(graph) })
    }

    pub fn named(self) -> Result<Input, Error> {
        let graph = Graph::from_named_edges(self.names, widened(self.edges))?;
        Ok(Input { warnings: self.warnings, ..Input::new(graph) })
    }

    /// Puts the vertices in the order of their names' keys, if every name has one.
    pub fn sort_by<K: Ord>(&mut self, key: impl Fn(&str) -> Option<K>) {
        let keyed = self.names.iter().zip(0..).map(|(name, old)| Some((key(name)?, old)));
        let Some(mut order) = keyed.collect::<Option<Vec<(K, usize)>>>() else { return };
        order.sort_unstable();
        let mut new = vec![0; order.len()];
        order.iter().zip(0..).for_each(|((_, old), at)| new[*old] = at);
        self.edges.iter_mut().for_each(|(a, b)| (*a, *b) = (new[*a as usize], new[*b as usize]));
        self.names = order.iter().map(|(_, old)| self.names[*old].clone()).collect();
    }
}

fn widened(edges: Vec<(u32, u32)>) -> impl Iterator<Item = (usize, usize)> {
    edges.into_iter().map(|(a, b)| (a as usize, b as usize))
}
