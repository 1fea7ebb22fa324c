//! The lazy iterator over a search's sets.

use std::{sync::Mutex, vec};

use pyo3::{prelude::*, types::PyTuple};
use queens::{Control, independent::Sets};

use crate::{
    error::{Result, refused},
    graph::Graph,
    run::{Run, is_tiny},
};

/// Up to this many vertices, the strings of their names are made once and shared by all the sets.
const MOST_SHARED: usize = 1 << 16;

#[pyclass(module = "queens._native")]
pub struct Listing {
    graph: Graph,
    labels: Vec<Py<PyAny>>,
    /// The lock is never contended. It lets Python hand the iterator to another thread.
    sets: Mutex<Option<Sets>>,
    ready: vec::IntoIter<Vec<usize>>,
    control: Control,
    run: Py<Run>,
}

impl Listing {
    pub fn new(
        py: Python,
        graph: &Graph,
        sets: Sets,
        control: Control,
        run: Py<Run>,
    ) -> Result<Self> {
        let is_shared = graph.graph.vertex_count() <= MOST_SHARED;
        let labels = if is_shared {
            graph.labels(py)?.iter().map(Bound::unbind).collect()
        } else {
            Vec::new()
        };
        Ok(Self {
            graph: graph.clone(),
            labels,
            sets: Mutex::new(Some(sets)),
            ready: Vec::new().into_iter(),
            control,
            run,
        })
    }

    /// After an error the iterator is at its end, as a generator is.
    fn refill(&mut self, py: Python) -> Result<()> {
        let slot = self.sets.get_mut().map_err(refused)?;
        let Some(mut sets) = slot.take() else { return Ok(()) };
        // `list(sets)` would otherwise not look at signals between quick batches.
        py.check_signals()?;
        let batch =
            self.run
                .get()
                .watch(py, &self.control, is_tiny(&self.graph.graph), || sets.next_batch())??;
        *slot = (!batch.is_empty()).then_some(sets);
        self.ready = batch.into_iter();
        Ok(())
    }
}

#[pymethods]
impl Listing {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> Result<Option<Bound<'py, PyTuple>>> {
        if self.ready.len() == 0 {
            self.refill(py)?;
        }
        let labelled = |set: Vec<usize>| match self.labels.is_empty() {
            true => self.graph.labelled(py, &set),
            false => PyTuple::new(py, set.iter().map(|&vertex| &self.labels[vertex])),
        };
        Ok(self.ready.next().map(labelled).transpose()?)
    }
}
