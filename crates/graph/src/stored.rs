//! A graph that is not that of a plain rectangle, as sorted adjacency lists.

use std::{collections::HashMap, sync::Arc};

use queens_base::Error;

use crate::{
    EdgeKinds,
    limits::{MAX_STORED_VERTICES, check_index, check_limit},
    shaped::Shaped,
};

#[derive(Clone, Debug)]
pub(crate) struct Stored {
    /// The neighbours of `v` are `targets[starts[v]..starts[v + 1]]`.
    starts: Vec<usize>,
    targets: Vec<u32>,
    pub names: Option<Names>,
    pub shaped: Option<Arc<Shaped>>,
}

impl Stored {
    pub fn new(
        vertex_count: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        check_limit(vertex_count, MAX_STORED_VERTICES, "a stored graph")?;
        let mut pairs = Vec::new();
        for (a, b) in edges {
            check_index(a.max(b), vertex_count)?;
            pairs.extend((a != b).then_some((a as u32, b as u32)));
        }
        Ok(Self::from_pairs(vertex_count, pairs))
    }

    /// Deals each edge to the lists of its ends, and then sorts each list and drops its repeats.
    fn from_pairs(vertex_count: usize, pairs: Vec<(u32, u32)>) -> Self {
        let arcs = || pairs.iter().flat_map(|&(a, b)| [(a as usize, b), (b as usize, a)]);
        let mut starts = vec![0; vertex_count + 1];
        arcs().for_each(|(source, _)| starts[source] += 1);
        (0..vertex_count).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
        let mut targets = vec![0; 2 * pairs.len()];
        arcs().for_each(|(source, target)| {
            starts[source] -= 1;
            targets[starts[source]] = target;
        });
        let mut kept = 0;
        for vertex in 0..vertex_count {
            let list = std::mem::replace(&mut starts[vertex], kept)..starts[vertex + 1];
            targets[list.clone()].sort_unstable();
            for at in list {
                if kept == starts[vertex] || targets[kept - 1] != targets[at] {
                    targets[kept] = targets[at];
                    kept += 1;
                }
            }
        }
        starts[vertex_count] = kept;
        targets.truncate(kept);
        targets.shrink_to_fit();
        Self { starts, targets, names: None, shaped: None }
    }

    pub fn of_shape(starts: Vec<usize>, targets: Vec<u32>, shaped: Shaped) -> Self {
        Self { starts, targets, names: None, shaped: Some(Arc::new(shaped)) }
    }

    /// The kinds of the vertex's edges, in the order of its neighbours. Empty without a board.
    pub fn kinds(&self, vertex: usize) -> &[EdgeKinds] {
        self.shaped
            .as_ref()
            .map_or(&[], |shaped| &shaped.kinds[self.starts[vertex]..self.starts[vertex + 1]])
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
                return Err(repeated(name));
            }
        }
        Ok(Self { by_vertex, vertices })
    }
}

pub(crate) fn repeated(name: &str) -> Error {
    Error::invalid(format!("{name} is given twice")).advise("name each vertex once")
}
