//! The lazy iterator over a search's sets.

use std::sync::Mutex;

use pyo3::{
    prelude::*,
    types::{PyList, PyTuple},
};
use queens::{Control, Sets};

use crate::{
    error::{Result, refused},
    graph::Graph,
    run::Run,
};

/// Up to this many vertices, the strings of their names are made once and shared by all the sets.
const MOST_SHARED: usize = 1 << 16;

#[pyclass(module = "queens._native")]
pub struct Listing {
    graph: Graph,
    labels: Vec<Py<PyAny>>,
    /// The lock is never contended. It lets Python hand the iterator to another thread.
    sets: Mutex<Option<Sets>>,
    /// The current batch: the size of each set and its vertices.
    numbers: Vec<u32>,
    /// Where its next set starts, and how many are left.
    start: usize,
    left: usize,
    control: Control,
    run: Py<Run>,
    /// Whether each set is a list, as NetworkX has it, and not a tuple.
    #[pyo3(get, set)]
    gives_lists: bool,
}

impl Listing {
    pub fn new(
        py: Python,
        graph: Graph,
        sets: Sets,
        control: Control,
        run: Py<Run>,
    ) -> Result<Self> {
        let is_shared = graph.graph.vertex_count() <= MOST_SHARED;
        let labels = is_shared.then(|| graph.labels(py)).transpose()?;
        let labels = labels.into_iter().flatten().map(Bound::unbind).collect();
        let sets = Mutex::new(Some(sets));
        Ok(Self {
            graph,
            labels,
            sets,
            numbers: Vec::new(),
            start: 0,
            left: 0,
            control,
            run,
            gives_lists: false,
        })
    }

    /// Searches until there is a set, or the end. After an error the iterator is at its end, as a
    /// generator is.
    fn refill(&mut self, py: Python) -> Result<()> {
        let slot = self.sets.get_mut().map_err(refused)?;
        let (Some(mut sets), run) = (slot.take(), self.run.get()) else { return Ok(()) };
        while self.left == 0 {
            py.check_signals()?;
            let batch = match sets.has_brief_batches() {
                true => py.detach(|| sets.next_batch()),
                false => run.watch(py, &self.control, false, || sets.next_batch())?,
            };
            let Some(batch) = batch? else { return Ok(()) };
            ((self.numbers, self.left), self.start) = (batch.into_numbers(), 0);
        }
        *slot = Some(sets);
        Ok(())
    }
}

#[pymethods]
impl Listing {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> Result<Option<Bound<'py, PyAny>>> {
        if self.left == 0 {
            self.refill(py)?;
        }
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        let set = &self.numbers[self.start + 1..][..self.numbers[self.start] as usize];
        (self.left, self.start) = (left, self.start + 1 + set.len());
        let set = set.iter().map(|&vertex| vertex as usize);
        let shared = set.clone().map(|vertex| &self.labels[vertex]);
        Ok(Some(match (self.labels.is_empty(), self.gives_lists) {
            (true, false) => self.graph.labelled(py, &Vec::from_iter(set))?.into_any(),
            (true, true) => self.graph.labelled(py, &Vec::from_iter(set))?.to_list().into_any(),
            (false, false) => PyTuple::new(py, shared)?.into_any(),
            (false, true) => PyList::new(py, shared)?.into_any(),
        }))
    }
}
