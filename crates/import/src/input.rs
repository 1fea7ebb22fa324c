use queens_graph::{Graph, Weights};

use crate::Error;

/// A graph that was read, and what came with it.
#[derive(Clone, Debug)]
pub struct Input {
    pub(crate) graph: Graph,
    pub(crate) placed: Vec<usize>,
    pub(crate) warnings: Vec<String>,
    pub(crate) weights: Vec<(usize, String)>,
}

impl Input {
    /// The warning that does not apply where the weights are used.
    #[doc(hidden)]
    pub const UNUSED_WEIGHTS: &str =
        "the weights of the vertices are dropped; only --heaviest uses them";

    pub(crate) fn new(graph: Graph) -> Self {
        Self { graph, placed: Vec::new(), warnings: Vec::new(), weights: Vec::new() }
    }

    /// The graph. That of a board file lacks the squares that the file blocks, and is the graph of
    /// the piece that it shows, or else of the queen.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Gives up the graph.
    pub fn into_graph(self) -> Graph {
        self.graph
    }

    /// The vertices on which a board file has placed pieces, in ascending order.
    pub fn placed(&self) -> &[usize] {
        &self.placed
    }

    /// The weights that the file gives its vertices, as DIMACS, METIS, GraphML, GML and JSON can.
    /// Fails if one is missing or is no number.
    pub fn weights(&self) -> Result<Weights, Error> {
        crate::weights::parse(&self.graph, &self.weights)
    }

    /// What was dropped or had to be guessed, such as loops, weights or a title: one line a kind.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
