//! petgraph's visitor traits, so that its algorithms run on a [`Graph`] unchanged.

use std::{
    iter::{self, Map, Repeat, Zip},
    ops::Range,
};

use fixedbitset::FixedBitSet;
use petgraph::{Direction, Undirected, visit};

use crate::{Edge, EdgeKinds, EdgesAt, Graph};

type Mapped<'g, T> = Map<EdgesAt<'g>, fn(Edge) -> T>;

impl visit::GraphBase for Graph {
    type NodeId = usize;
    /// The two ends, the lower first.
    type EdgeId = (usize, usize);
}

impl visit::Data for Graph {
    type NodeWeight = ();
    type EdgeWeight = EdgeKinds;
}

impl visit::GraphProp for Graph {
    type EdgeType = Undirected;
}

impl visit::EdgeRef for Edge {
    type NodeId = usize;
    type EdgeId = (usize, usize);
    type Weight = EdgeKinds;

    fn source(&self) -> usize {
        self.source
    }

    fn target(&self) -> usize {
        self.target
    }

    fn weight(&self) -> &EdgeKinds {
        &self.kinds
    }

    fn id(&self) -> (usize, usize) {
        (self.source.min(self.target), self.source.max(self.target))
    }
}

impl visit::NodeCount for Graph {
    fn node_count(&self) -> usize {
        self.vertex_count()
    }
}

impl visit::EdgeCount for Graph {
    fn edge_count(&self) -> usize {
        usize::try_from(Graph::edge_count(self)).unwrap_or(usize::MAX)
    }
}

impl visit::NodeIndexable for Graph {
    fn node_bound(&self) -> usize {
        self.vertex_count()
    }

    fn to_index(&self, vertex: usize) -> usize {
        vertex
    }

    fn from_index(&self, index: usize) -> usize {
        index
    }
}

impl visit::NodeCompactIndexable for Graph {}

impl visit::Visitable for Graph {
    type Map = FixedBitSet;

    fn visit_map(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.vertex_count())
    }

    fn reset_map(&self, map: &mut FixedBitSet) {
        map.clear();
        map.grow(self.vertex_count());
    }
}

impl visit::GetAdjacencyMatrix for Graph {
    type AdjMatrix = ();

    fn adjacency_matrix(&self) {}

    fn is_adjacent(&self, (): &(), a: usize, b: usize) -> bool {
        self.edge(a, b).is_some()
    }
}

impl visit::IntoNodeIdentifiers for &Graph {
    type NodeIdentifiers = Range<usize>;

    fn node_identifiers(self) -> Range<usize> {
        0..self.vertex_count()
    }
}

impl visit::IntoNodeReferences for &Graph {
    type NodeRef = (usize, ());
    type NodeReferences = Zip<Range<usize>, Repeat<()>>;

    fn node_references(self) -> Self::NodeReferences {
        (0..self.vertex_count()).zip(iter::repeat(()))
    }
}

impl<'g> visit::IntoNeighbors for &'g Graph {
    type Neighbors = Mapped<'g, usize>;

    fn neighbors(self, vertex: usize) -> Mapped<'g, usize> {
        self.edges_at(vertex).map(Edge::target)
    }
}

impl<'g> visit::IntoNeighborsDirected for &'g Graph {
    type NeighborsDirected = Mapped<'g, usize>;

    fn neighbors_directed(self, vertex: usize, _: Direction) -> Mapped<'g, usize> {
        self.edges_at(vertex).map(Edge::target)
    }
}

impl<'g> visit::IntoEdgeReferences for &'g Graph {
    type EdgeRef = Edge;
    type EdgeReferences = Box<dyn Iterator<Item = Edge> + Send + Sync + 'g>;

    fn edge_references(self) -> Self::EdgeReferences {
        Box::new(Graph::edges(self))
    }
}

impl<'g> visit::IntoEdges for &'g Graph {
    type Edges = EdgesAt<'g>;

    fn edges(self, vertex: usize) -> EdgesAt<'g> {
        self.edges_at(vertex)
    }
}

impl<'g> visit::IntoEdgesDirected for &'g Graph {
    type EdgesDirected = Mapped<'g, Edge>;

    fn edges_directed(self, vertex: usize, direction: Direction) -> Mapped<'g, Edge> {
        let reversed = |edge: Edge| Edge { source: edge.target, target: edge.source, ..edge };
        self.edges_at(vertex).map(if direction == Direction::Incoming { reversed } else { |e| e })
    }
}
