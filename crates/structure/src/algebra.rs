//! The spectrum, from nalgebra, and the automorphisms, from canonaut's port of nauty.

use std::{
    cell::RefCell,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use canonaut::structs::{CanonautManager, DenseGraph};
use nalgebra::DMatrix;
use queens_graph::Graph;
use queens_independent::{Control, Count};

use crate::{
    Eigenvalue, Finding, Value, Witness,
    finding::{Found, Skip},
};

/// The most vertices, at which the matrix takes 128 MiB.
const MOST_VERTICES: usize = 4096;
/// Eigenvalues this close are taken to be equal. Rounding moves them by some 10⁻¹¹ at most.
const TOLERANCE: f64 = 1e-8;

/// Neither library can be interrupted, so it runs on a thread that is left behind if time runs out.
fn detached<T: Send + 'static>(
    control: &Control,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Skip> {
    control.check()?;
    let (sender, receiver) = mpsc::channel();
    // nauty recurses once for each vertex that it fixes.
    let worker =
        thread::Builder::new().stack_size(64 << 20).spawn(move || sender.send(job()).is_ok());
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

thread_local! {
    /// Each vertex of the stabiliser chain with the length of its orbit, the deepest first.
    /// canonaut's callback is a bare function, so it cannot hold this itself.
    static CHAIN: RefCell<Vec<(u32, u64)>> = const { RefCell::new(Vec::new()) };
}

/// nauty finds the generators level by level, from the deepest. After the last of a level, the orbit
/// of that level's vertex is the index of its stabiliser, and the group's order is their product.
fn note_generator(_: u32, _: &mut [u32], orbits: &mut [u32], _: u32, fixed: u32, count: u32) {
    let own = orbits[fixed as usize];
    let length = orbits[..count as usize].iter().filter(|&&orbit| orbit == own).count();
    CHAIN.with_borrow_mut(|chain| {
        chain.pop_if(|(vertex, _)| *vertex == fixed);
        chain.push((fixed, length as u64));
    });
}

/// The order of the automorphism group, and its orbits.
pub(crate) fn symmetry(graph: &Graph, control: &Control) -> Result<[Finding; 2], Skip> {
    Skip::past_vertices(graph, MOST_VERTICES)?;
    let (count, graph) = (graph.vertex_count(), graph.clone());
    let (chain, orbits) = detached(control, move || {
        if count == 0 {
            return (Vec::new(), Vec::new());
        }
        let mut dense = DenseGraph::new(count);
        graph.edges().for_each(|edge| dense.add_edge(edge.source(), edge.target()));
        // Unless it is asked for a canonical form too, canonaut 1.0 misses automorphisms.
        let mut nauty = CanonautManager::new(count)
            .with_canonization()
            .with_automorphism_callback(note_generator);
        nauty.canonize_graph(&dense);
        (CHAIN.take(), nauty.orbits()[..count].to_vec())
    })?;
    let order = chain.into_iter().fold(Count::from(1), |order, (_, length)| order * length.into());
    let (classes, orbit_count) = Witness::classes(orbits.into_iter().map(|orbit| orbit as usize));
    Ok([
        Finding::new(Value::Number(order), ""),
        Finding::new(Value::number(orbit_count), "").with(classes),
    ])
}
