//! The spectrum, from nalgebra.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use nalgebra::DMatrix;
use queens_graph::Graph;
use queens_independent::Control;

use crate::{
    Eigenvalue, Finding, Value,
    finding::{Found, Skip},
};

/// The most vertices, at which the matrix takes 128 MiB.
pub(crate) const MOST_VERTICES: usize = 4096;
/// Eigenvalues this close are taken to be equal. Rounding moves them by some 10⁻¹¹ at most.
const TOLERANCE: f64 = 1e-8;

/// nalgebra cannot be interrupted, so it runs on a thread that is left behind if time runs out.
fn detached<T: Send + 'static>(
    control: &Control,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Skip> {
    control.check()?;
    let (sender, receiver) = mpsc::channel();

    let worker = thread::Builder::new().spawn(move || sender.send(job()).is_ok());
    let worker = worker.map_err(|_| Skip::Stopped)?;
    loop {
        match receiver.recv_timeout(Duration::from_millis(5)) {
            Ok(answer) => return Ok(answer),
            Err(RecvTimeoutError::Timeout) => control.check()?,
            Err(RecvTimeoutError::Disconnected) => {
                return worker
                    .join()
                    .map_or_else(|panic| std::panic::resume_unwind(panic), |_| Err(Skip::Stopped));
            }
        }
    }
}

pub(crate) fn spectrum(graph: &Graph, control: &Control) -> Found {
    Skip::past_vertices(graph, MOST_VERTICES)?;
    let count = graph.vertex_count();
    let mut matrix = DMatrix::<f64>::zeros(count, count);
    for edge in graph.edges() {
        matrix[(edge.source(), edge.target())] = 1.0;
        matrix[(edge.target(), edge.source())] = 1.0;
    }
    // Near zero the iteration's relative test for convergence may never pass, so the values are
    // shifted past the largest degree, which bounds them.
    let shift = graph.degrees().max().unwrap_or(0) as f64 + 1.0;
    matrix.fill_diagonal(shift);
    let mut values = if count == 0 {
        Vec::new()
    } else {
        detached(control, move || matrix.symmetric_eigenvalues().as_slice().to_vec())?
    };
    values.sort_by(f64::total_cmp);
    let eigenvalue = |equal: &[f64]| {
        let mean = equal.iter().sum::<f64>() / equal.len() as f64 - shift;
        let value = if (mean - mean.round()).abs() < TOLERANCE { mean.round() + 0.0 } else { mean };
        Eigenvalue { value, multiplicity: equal.len() }
    };
    let spectrum = values.chunk_by(|a, b| b - a < TOLERANCE).map(eigenvalue).collect();
    Ok(Finding::new(Value::Spectrum(spectrum), "in floating point, to 1e-8"))
}
