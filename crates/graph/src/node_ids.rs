use std::{collections::HashMap, hash::Hash};

use petgraph::visit::IntoNodeIdentifiers;

/// Translates between a petgraph graph's own `NodeId`s and the vertices of its
/// [copy](crate::Graph::from_petgraph). They differ where nodes have been removed, or are not indices.
///
/// ```
/// use queens::{Graph, NodeIds, petgraph::stable_graph::StableUnGraph};
///
/// let mut friends = StableUnGraph::<_, ()>::default();
/// let [gone, ann, bo] = ["gone", "Ann", "Bo"].map(|name| friends.add_node(name));
/// friends.add_edge(ann, bo, ());
/// friends.remove_node(gone);
///
/// let (graph, ids) = (Graph::from_petgraph(&friends)?, NodeIds::new(&friends));
/// let vertex = ids.vertex(ann).expect("Ann is still there");
/// let neighbours = Vec::from_iter(graph.neighbours(vertex));
/// assert_eq!(ids.ids(&neighbours), [bo]);
/// assert_eq!(ids.vertex(gone), None);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct NodeIds<N> {
    ids: Vec<N>,
    pub(crate) vertices: HashMap<N, usize>,
}

impl<N: Copy + Eq + Hash> NodeIds<N> {
    /// The ids of `graph`, in time and memory that grow with its nodes.
    pub fn new(graph: impl IntoNodeIdentifiers<NodeId = N>) -> Self {
        let ids: Vec<_> = graph.node_identifiers().collect();
        Self { vertices: ids.iter().copied().zip(0..).collect(), ids }
    }

    /// The ids of these vertices, such as a set that a search found.
    ///
    /// # Panics
    ///
    /// If the graph lacks one of the vertices.
    pub fn ids(&self, vertices: &[usize]) -> Vec<N> {
        vertices.iter().map(|&vertex| self.ids[vertex]).collect()
    }

    /// The vertex of a node, if the graph had it.
    pub fn vertex(&self, id: N) -> Option<usize> {
        self.vertices.get(&id).copied()
    }
}
