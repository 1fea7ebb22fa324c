use queens_base::Error;
use queens_graph::Graph;

/// Every vertex's name as a format spells it, made once for all its edges.
pub(crate) struct Names {
    text: String,
    starts: Vec<usize>,
}

impl Names {
    /// `spell` gives the text of a vertex. Fails if the graph is too large to write.
    pub fn new(graph: &Graph, spell: impl Fn(usize) -> String) -> Result<Self, Error> {
        check_writable(graph)?;
        let mut names = Self { text: String::new(), starts: vec![0] };
        for vertex in 0..graph.vertex_count() {
            names.text += &spell(vertex);
            names.starts.push(names.text.len());
        }
        Ok(names)
    }

    #[inline]
    pub fn get(&self, vertex: usize) -> &str {
        &self.text[self.starts[vertex]..self.starts[vertex + 1]]
    }
}

pub(crate) fn check_writable(graph: &Graph) -> Result<(), Error> {
    graph.check_size(Graph::MAX_STORED_VERTICES, "writing a graph")
}

pub(crate) fn unwritable(name: &str, format: &str) -> Error {
    Error::unsupported(format!("{format} cannot hold the control character in the name {name:?}"))
        .advise("rename the vertex")
}
