//! The spectrum of the adjacency matrix.

use queens_engine::Control;
use queens_graph::Graph;

use crate::{Eigenvalue, Finding, Found, Skip, Value, eigenvalues::eigenvalues};

/// The most vertices, at which the matrix takes 64 MiB.
pub(crate) const MOST_VERTICES: usize = 4096;
/// Eigenvalues this close are taken to be equal. Rounding moves them by some 10⁻¹¹ at most.
const TOLERANCE: f64 = 1e-8;

pub(crate) fn spectrum(graph: &Graph, control: &Control) -> Found {
    Skip::past_vertices(graph, MOST_VERTICES)?;
    let mut lower: Vec<_> = (0..graph.vertex_count()).map(|row| vec![0.0; row + 1]).collect();
    graph.edges().for_each(|edge| lower[edge.target()][edge.source()] = 1.0);
    let values = eigenvalues(lower, control)?;
    let eigenvalue = |equal: &[f64]| {
        let mean = equal.iter().sum::<f64>() / equal.len() as f64;
        let value = if (mean - mean.round()).abs() < TOLERANCE { mean.round() + 0.0 } else { mean };
        Eigenvalue { value, multiplicity: equal.len() }
    };
    let spectrum = values.chunk_by(|a, b| b - a < TOLERANCE).map(eigenvalue).collect();
    Ok(Finding::new(Value::Spectrum(spectrum), "in floating point, to 1e-8"))
}
