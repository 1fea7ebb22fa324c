//! A graph as plain values, from which it can be made again. It must not have been shaped.

use std::sync::Arc;

use pyo3::{prelude::*, types::PyTuple};
use queens::{
    Error, Weight,
    export::SetFormat,
    import::{InputFormat, Reader},
};

use crate::{
    error::{Result, spell},
    graph::Graph,
    labels::Labels,
};

/// Its labels, its names, its edges, its looped vertices, its weights, and why it has none.
type Listed<'py> = (
    Option<Bound<'py, PyTuple>>,
    Vec<String>,
    Vec<(usize, usize)>,
    Vec<usize>,
    Option<Vec<String>>,
    Option<String>,
);

#[derive(FromPyObject, IntoPyObject)]
pub enum Pickled<'py> {
    /// The text of a board's or a region puzzle's file, and whether it is the latter.
    Drawn((String, bool)),
    Listed(Listed<'py>),
}

#[pyfunction]
pub fn pickled<'py>(py: Python<'py>, source: &Graph) -> Result<Pickled<'py>> {
    let Graph { graph, labels, placed, loops, weights } = source;
    if let Some(regions) = graph.regions() {
        return Ok(Pickled::Drawn((regions.to_string(), true)));
    } else if graph.has_squares() {
        return Ok(Pickled::Drawn((SetFormat::Board.show(graph, placed)?, false)));
    }
    let digits = |all: &Arc<[Weight]>| all.iter().map(Weight::to_string).collect();
    Ok(Pickled::Listed((
        labels.as_ref().map(|labels| labels.all.bind(py).clone()),
        (0..graph.vertex_count()).map(|vertex| graph.name(vertex)).collect(),
        graph.edges().map(|edge| (edge.source(), edge.target())).collect(),
        loops.clone(),
        weights.as_ref().and_then(|own| own.as_ref().ok()).map(digits),
        weights.as_ref().and_then(|own| own.as_ref().err()).map(|error| error.spelled(spell)),
    )))
}

#[pyfunction]
pub fn unpickled(values: Pickled) -> Result<Graph> {
    Ok(match values {
        Pickled::Drawn((text, is_puzzle)) => {
            let format = if is_puzzle { InputFormat::Regions } else { InputFormat::Board };
            let input = Reader::new(text.as_bytes()).format(format).only()?;
            Graph { placed: input.placed().to_vec(), ..Graph::new(input.into_graph()) }
        }
        Pickled::Listed((labels, names, edges, loops, weights, fault)) => {
            let weights = weights.map(|all| all.iter().map(|digits| digits.parse()).collect());
            Graph {
                labels: labels.map(Labels::new).transpose()?.map(Arc::new),
                loops,
                weights: weights.or(fault.map(|cause| Err(Error::invalid(cause)))),
                ..Graph::new(queens::Graph::from_named_edges(names, edges)?)
            }
        }
    })
}
