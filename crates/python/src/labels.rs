//! Vertices, between Python and the library.

use std::collections::HashSet;

use pyo3::{
    prelude::*,
    types::{PyDict, PyString, PyTuple},
};
use queens::{Setting, front};

use crate::{
    error::{Result, refused, warn, with_notes},
    graph::{Graph, MOST_LISTED},
    numbers::Object,
};

/// The vertices of a graph that came from Python.
pub struct Labels {
    pub all: Py<PyTuple>,
    index: Py<PyDict>,
}

impl Labels {
    pub fn new(all: Bound<PyTuple>) -> Result<Self> {
        let index = PyDict::new(all.py());
        for (vertex, label) in all.iter().enumerate() {
            index.set_item(&label, vertex)?;
            // NaN and NaT differ from themselves, and pandas' NA refuses to say.
            if label.ne(&label).unwrap_or(true) {
                return Err(refused(format!(
                    "{label:?} is a missing value, and no vertex; drop the rows that have one"
                )));
            }
            if index.len() <= vertex {
                let cause = format!("two vertices have the label {label:?}; give each its own");
                return Err(refused(cause));
            }
        }
        Ok(Self { all: all.unbind(), index: index.unbind() })
    }

    pub fn vertex(&self, label: &Object) -> Result<usize> {
        match self.index.bind(label.py()).get_item(label)? {
            Some(vertex) => Ok(vertex.extract()?),
            None => Err(refused(format!("the graph has no vertex {label:?}"))),
        }
    }

    /// What pictures, files and messages call the vertices. Labels like `1` and `"1"` need their `repr`.
    pub fn names(&self, py: Python) -> PyResult<Vec<String>> {
        let all = self.all.bind(py);
        let names = all.iter().map(|label| Ok(label.str()?.to_string_lossy().into_owned()));
        let names = names.collect::<PyResult<Vec<_>>>()?;
        let are_distinct = |names: &[String]| HashSet::<_>::from_iter(names).len() == names.len();
        if are_distinct(&names) {
            return Ok(names);
        }
        let names = Vec::from_iter(all.iter().map(|label| format!("{label:?}")));
        let numbered =
            || names.iter().zip(1..).map(|(name, number)| format!("{name} #{number}")).collect();
        Ok(if are_distinct(&names) { names } else { numbered() })
    }
}

impl Graph {
    pub fn label<'py>(&self, py: Python<'py>, vertex: usize) -> PyResult<Object<'py>> {
        match &self.labels {
            Some(labels) => labels.all.bind(py).get_item(vertex),
            None => Ok(PyString::new(py, &self.graph.name(vertex)).into_any()),
        }
    }

    pub fn labelled<'py>(&self, py: Python<'py>, set: &[usize]) -> PyResult<Bound<'py, PyTuple>> {
        if set.len() > MOST_LISTED {
            let cause =
                format!("a tuple holds at most {MOST_LISTED} vertices; use a smaller board");
            return Err(refused(cause).into());
        }
        let labels = set.iter().map(|&vertex| self.label(py, vertex));
        PyTuple::new(py, labels.collect::<PyResult<Vec<_>>>()?)
    }

    pub fn vertex(&self, label: &Object) -> Result<usize> {
        if let Some(labels) = &self.labels {
            // True equals 1, so a mask would pass for the vertices 0 and 1.
            let is_bool = |own: &Object| own.extract::<bool>().is_ok();
            let vertex = labels.vertex(label)?;
            if is_bool(label) && !is_bool(&self.label(label.py(), vertex)?) {
                let cause = format!("{label:?} is no vertex; give labels, and not a mask");
                return Err(refused(cause));
            }
            return Ok(vertex);
        }
        let name = label.str()?.to_string_lossy().into_owned();
        match self.graph.vertex(&name) {
            found if label.is_instance_of::<PyString>() => Ok(found?),
            Ok(vertex) if self.graph.name(vertex) == name => Ok(vertex),
            // People differ on whether numbers start at 0, and on which of a pair is the row.
            _ => Err(refused(format!(
                "the graph has no vertex {label:?}; give names from `vertices`, like \"a1\", and a permutation as a string, like \"2 4 1 3\""
            ))),
        }
    }

    /// The vertices of an option: a collection of labels, one label, or text as the command takes it.
    pub fn vertices(&self, option: Setting, given: Option<&Object>) -> Result<Vec<usize>> {
        let Some(given) = given else { return Ok(Vec::new()) };
        let is_text = given.is_instance_of::<PyString>();
        if is_text && self.labels.is_none() {
            let (py, lists) = (given.py(), [given.extract()?]);
            return with_notes(py, |notes| front::vertices(&self.graph, option, &lists, notes));
        }
        match (self.vertex(given), given.try_iter()) {
            (Err(_), Ok(labels)) if !is_text => labels.map(|label| self.vertex(&label?)).collect(),
            (one, _) => Ok(vec![one?]),
        }
    }

    /// The same for a whole placement, whose text may also be a permutation, FEN or a drawing.
    pub fn placement(&self, given: &Object) -> Result<Vec<usize>> {
        if self.labels.is_some() || !given.is_instance_of::<PyString>() {
            return self.vertices(Setting::Place, Some(given));
        }
        let text: String = given.extract()?;
        let reading = queens::import::PlacementReader::new(&self.graph).read(text.as_bytes())?;
        reading.notes().iter().try_for_each(|note| warn(given.py(), note))?;
        Ok(reading.vertices().to_vec())
    }
}
