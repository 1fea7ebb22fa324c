//! A graph that has no board, as sorted adjacency lists.

use std::collections::HashMap;

use crate::{Error, Graph};

#[derive(Clone, Debug)]
pub(crate) struct Stored {
    /// The neighbours of `v` are `targets[starts[v]..starts[v + 1]]`.
    starts: Vec<usize>,
    targets: Vec<u32>,
    pub names: Option<Names>,
}

impl Stored {
    pub fn new(
        vertex_count: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        Graph::check_limit(vertex_count, Graph::MAX_STORED_VERTICES, "a stored graph")?;
        let mut arcs = Vec::new();
        for (a, b) in edges {
            Graph::check_index(a.max(b), vertex_count)?;
            if a != b {
                arcs.extend([(a as u32, b as u32), (b as u32, a as u32)]);
            }
        }
        arcs.sort_unstable();
        arcs.dedup();
        let mut starts = vec![0; vertex_count + 1];
        for &(source, _) in &arcs {
            starts[source as usize + 1] += 1;
        }
        for vertex in 0..vertex_count {
            starts[vertex + 1] += starts[vertex];
        }
        Ok(Self {
            starts,
            targets: arcs.into_iter().map(|(_, target)| target).collect(),
            names: None,
        })
    }

    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn edge_count(&self) -> usize {
        self.targets.len() / 2
    }

    pub fn neighbours(&self, vertex: usize) -> &[u32] {
        &self.targets[self.starts[vertex]..self.starts[vertex + 1]]
    }
}

/// The vertices' names, both ways round.
#[derive(Clone, Debug)]
pub(crate) struct Names {
    pub by_vertex: Vec<String>,
    pub vertices: HashMap<String, usize>,
}

impl Names {
    pub fn new(by_vertex: Vec<String>) -> Result<Self, Error> {
        let mut vertices = HashMap::with_capacity(by_vertex.len());
        for (vertex, name) in by_vertex.iter().enumerate() {
            if vertices.insert(name.clone(), vertex).is_some() {
                return Err(Error::Repeated { name: name.clone() });
            }
        }
        Ok(Self { by_vertex, vertices })
    }
}
