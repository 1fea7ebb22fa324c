//! The weights of a graph's vertices, from its own file or from a table beside it.

mod marks;

use std::io::Read;

use marks::Notation;
use queens_base::{Hint, Setting};
use queens_graph::{Graph, Weight, Weights};

use crate::{
    Error, Input, Result, TextFile,
    error::quote,
    fields::Separator,
    headings::is_weight,
    vertex_table::{Quantity, Table},
};

const WEIGHT: Quantity = Quantity { noun: "weight", is_heading: is_weight, is_optional: false };

/// Reads a table that has a row for each vertex of `graph`, with its name and its weight.
///
/// Tabs, semicolons, commas or spaces may stand between them. A table may have a header, and then
/// more columns, of which the one headed `weight` is taken. Fails if the names could be in two
/// columns, or if a number like `1.500` could mean two things.
///
/// ```
/// let input = queens::import::read("Ann,Bo\nBo,Cy\n".as_bytes())?;
/// let table = "name;weight\nBo;2,5\nCy;1\nAnn;-1\n";
/// let weights = queens::import::read_weights(input.graph(), table.as_bytes())?;
/// assert_eq!(weights.total(&[0, 1]).to_string(), "1.5");
/// # Ok::<(), queens::Error>(())
/// ```
pub fn read_weights(graph: &Graph, table: impl Read) -> Result<Weights> {
    TextFile::read(table, None)?.weights(graph)
}

impl TextFile {
    /// As [`read_weights`].
    pub fn weights(&self, graph: &Graph) -> Result<Weights> {
        graph.check_size(Graph::MAX_STORED_VERTICES, "weights")?;
        let table = Table::read(graph, &self.text, WEIGHT)?;
        let notation =
            Notation::of(table.numbers.iter().map(|(_, number)| &**number), table.separator);
        Weights::new(complete(graph, table.values(graph, |number| notation.read(number))?)?)
    }
}

impl Input {
    /// The weights that the file gives its vertices, as DIMACS, METIS, GraphML, GML and JSON can.
    /// Fails if one is no number, or is missing. In DIMACS, a vertex without one weighs 1 if any other
    /// has one.
    pub fn weights(&self) -> Result<Weights> {
        Weights::new(self.weights_as_given()?)
    }

    /// The same one by one, with none rounded for the sake of the others.
    #[doc(hidden)]
    pub fn weights_as_given(&self) -> Result<Vec<Weight>> {
        let Input { graph, weights: written, default_weight, .. } = self;
        if written.is_empty() && graph.vertex_count() > 0 {
            let error = Error::invalid("the vertices have no weights");
            return Err(error.hint_if(Hint::Give(Setting::Weights), "a table of them"));
        }
        let notation =
            Notation::of(written.iter().map(|(_, text)| &**text), Separator::Exactly(','));
        let mut weights = vec![*default_weight; graph.vertex_count()];
        for (vertex, text) in written {
            let located =
                |error: Error| error.context(format!("vertex {}", quote(&graph.name(*vertex))));
            weights[*vertex] = Some(notation.read(text).map_err(located)?);
        }
        complete(graph, weights)
    }
}

fn complete(graph: &Graph, weights: Vec<Option<Weight>>) -> Result<Vec<Weight>> {
    if let Some(vertex) = weights.iter().position(Option::is_none) {
        bail!("vertex {} has no weight; give each vertex one", quote(&graph.name(vertex)));
    }
    Ok(weights.into_iter().flatten().collect())
}
