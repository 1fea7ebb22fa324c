use queens_graph::Graph;

/// A graph that was read, and what came with it.
#[derive(Clone, Debug)]
pub struct Input {
    pub(crate) graph: Graph,
    pub(crate) placed: Vec<usize>,
    pub(crate) warnings: Vec<String>,
    pub(crate) weights: Vec<(usize, String)>,
}

impl Input {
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

    /// The vertices that the file gives a weight, in ascending order, each with its weight as written.
    #[doc(hidden)]
    pub fn weights(&self) -> &[(usize, String)] {
        &self.weights
    }

    /// What was dropped or had to be guessed, such as loops, weights or a title: one line a kind.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
