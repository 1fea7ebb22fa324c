//! A graph, with what its source says about it.

use std::{fs::File, io::Read, path::PathBuf, sync::Arc};

use pyo3::{
    prelude::*,
    types::{PyBytes, PyList, PyTuple},
};
use queens::{
    Shape, Weights,
    export::{Diagram, Drawing, GraphFormat, write_graph},
    front::{self, figures, formats},
    import::{self, Input, Reader},
};

use crate::{
    error::{Result, warn},
    figure::Figure,
    labels::{Labels, Object},
    options::{Shaping, with_notes},
    sink,
};

/// More could not be listed in the memory of an ordinary machine.
pub const MOST_LISTED: usize = 50_000_000;

#[pyclass(frozen, module = "queens._native")]
#[derive(Clone)]
pub struct Graph {
    pub graph: Arc<queens::Graph>,
    pub labels: Option<Arc<Labels>>,
    /// The pieces of a board file, or a puzzle's clues.
    pub placed: Vec<usize>,
    /// Those of its file, or why there are none.
    pub weights: std::result::Result<Weights, String>,
}

impl Graph {
    pub fn new(graph: queens::Graph) -> Self {
        let weights = Err("this graph has no weights of its own; give `weights`".to_owned());
        Self { graph: Arc::new(graph), labels: None, placed: Vec::new(), weights }
    }

    fn with_labels(py: Python, labels: Labels, edges: Vec<(usize, usize)>) -> Result<Self> {
        if edges.iter().any(|(a, b)| a == b) {
            warn(py, "loops are dropped")?;
        }
        let graph = queens::Graph::from_named_edges(labels.names(py)?, edges)?;
        Ok(Self { labels: Some(Arc::new(labels)), ..Self::new(graph) })
    }

    fn of_input(py: Python, input: Input) -> Result<Self> {
        for warning in input.warnings().iter().filter(|own| *own != Input::UNUSED_WEIGHTS) {
            warn(py, warning)?;
        }
        let (placed, weights) =
            (input.placed().to_vec(), input.weights().map_err(|error| error.to_string()));
        Ok(Self { placed, weights, ..Self::new(input.into_graph()) })
    }
}

#[pymethods]
impl Graph {
    /// Whether the text has the form of a board's size, even of one that is too large.
    #[staticmethod]
    fn is_size(text: &str) -> bool {
        !matches!(text.parse::<Shape>(), Err(queens::graph::Error::BadSize { .. }))
    }

    #[staticmethod]
    fn board(py: Python, size: &str, shaping: &Shaping) -> Result<Self> {
        with_notes(py, |notes| shaping.0.board(size.parse()?, notes)).map(Self::new)
    }

    /// The graphs in a file, or else in `text`. Unless `all` are wanted, there must be one.
    #[staticmethod]
    #[pyo3(signature = (path, text, all, *, input_format=None, encoding=None, names=None))]
    fn read(
        py: Python,
        path: Option<PathBuf>,
        text: &str,
        all: bool,
        input_format: Option<&str>,
        encoding: Option<&str>,
        names: Option<&str>,
    ) -> Result<Vec<Self>> {
        let inputs = py.detach(|| -> front::Result<_> {
            let name = path.as_ref().map_or("the text".into(), |path| path.to_string_lossy());
            let source: Box<dyn Read> = match &path {
                Some(path) => Box::new(
                    File::open(path).map_err(|error| import::Error::from(error).named(&name))?,
                ),
                None => Box::new(text.as_bytes()),
            };
            let format =
                input_format.map(|name| front::choose("--input-format", name, formats::OF_INPUT));
            let reader = format
                .transpose()?
                .into_iter()
                .fold(Reader::new(source).named(&name), Reader::format);
            let reader = names
                .into_iter()
                .fold(encoding.into_iter().try_fold(reader, Reader::encoding)?, Reader::names);
            Ok(if all {
                reader.collect::<std::result::Result<_, _>>()?
            } else {
                vec![reader.only()?]
            })
        })?;
        inputs.into_iter().map(|input| Self::of_input(py, input)).collect()
    }

    /// The edges are pairs of places in `labels`.
    #[staticmethod]
    fn from_edges(labels: Bound<PyTuple>, edges: Vec<(usize, usize)>) -> Result<Self> {
        Self::with_labels(labels.py(), Labels::new(labels)?, edges)
    }

    /// `around` has the labels of each vertex's neighbours.
    #[staticmethod]
    fn from_neighbours(labels: Bound<PyTuple>, around: Object) -> Result<Self> {
        let (labels, mut edges) = (Labels::new(labels)?, Vec::new());
        for (vertex, neighbours) in around.try_iter()?.enumerate() {
            for neighbour in neighbours?.try_iter()? {
                edges.push((vertex, labels.vertex(&neighbour?)?));
            }
        }
        Self::with_labels(around.py(), labels, edges)
    }

    fn shaped(&self, py: Python, shaping: &Shaping) -> Result<Self> {
        let apply =
            |notes: front::Notes| shaping.0.apply((*self.graph).clone(), &self.placed, notes);
        let (graph, placed) = with_notes(py, apply)?;
        Ok(Self { graph: Arc::new(graph), placed, ..self.clone() })
    }

    fn __str__(&self) -> String {
        self.graph.to_string()
    }

    fn vertex_count(&self) -> usize {
        self.graph.vertex_count()
    }

    fn edge_count(&self) -> u128 {
        self.graph.edge_count()
    }

    fn has_squares(&self) -> bool {
        self.graph.has_squares()
    }

    pub fn labels<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyTuple>> {
        self.graph.check_size(MOST_LISTED, "a list of vertices")?;
        Ok(match &self.labels {
            Some(labels) => labels.all.bind(py).clone(),
            None => self.labelled(py, &Vec::from_iter(0..self.graph.vertex_count()))?,
        })
    }

    fn placed<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.labelled(py, &self.placed)
    }

    fn regions(&self) -> Option<Vec<&str>> {
        let regions = self.graph.regions()?;
        Some(
            (0..self.graph.vertex_count())
                .map(|vertex| regions.name(regions.of_vertex(vertex)))
                .collect(),
        )
    }

    fn edges<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        let (labels, edges) = (self.labels(py)?, PyList::empty(py));
        if self.graph.edge_count() > MOST_LISTED as u128 {
            return Err(front::refusal(format!(
                "a list holds at most {MOST_LISTED} edges; write the graph to a file"
            ))
            .into());
        }
        for edge in self.graph.edges() {
            edges.append((labels.get_item(edge.source())?, labels.get_item(edge.target())?))?;
            py.check_signals()?;
        }
        Ok(edges)
    }

    fn neighbours<'py>(&self, label: Object<'py>) -> Result<Bound<'py, PyTuple>> {
        let mut around =
            Vec::from_iter(self.graph.neighbours(self.vertex(&label)?).take(MOST_LISTED + 1));
        around.sort_unstable();
        Ok(self.labelled(label.py(), &around)?)
    }

    fn write<'py>(
        &self,
        py: Python<'py>,
        path: Option<PathBuf>,
        format: Option<&str>,
        plain: bool,
    ) -> Result<Bound<'py, PyBytes>> {
        let format = front::choose(
            "--format",
            &sink::format_name(format, path.as_deref()),
            formats::OF_GRAPHS,
        )?;
        sink::write(py, path, |out| match format {
            GraphFormat::Dot if !plain => Ok(Drawing::new(&self.graph).write_dot(out)?),
            _ => Ok(write_graph(&self.graph, format, out)?),
        })
    }

    /// The vertices and the edges.
    fn drawing(&self, focus: Option<Object>, highlight: Option<Object>) -> Result<Figure> {
        let (graph, focus) =
            (self.graph.clone(), focus.map(|label| self.vertex(&label)).transpose()?);
        let highlighted =
            [self.vertices("highlight", highlight.as_ref())?, self.placed.clone()].concat();
        Ok(Figure::new(move || {
            let drawing = focus.into_iter().fold(Drawing::new(&graph), Drawing::focus);
            Ok(drawing.highlight(highlighted.clone()).picture()?)
        }))
    }

    /// Pieces on the board.
    fn position(
        &self,
        place: Option<Object>,
        block: Option<Object>,
        labels: Option<&str>,
        plain: bool,
    ) -> Result<Figure> {
        let pieces = [self.vertices("--place", place.as_ref())?, self.placed.clone()].concat();
        let blocked = self.vertices("--block", block.as_ref())?;
        figures::check_position(&self.graph, &pieces, &blocked)?;
        let attacked = figures::attacked(&self.graph, if plain { &[] } else { &pieces })?;
        let choose =
            |name| front::choose("--labels", name, &[("squares", false), ("numbers", true)]);
        let are_numbers = labels.map(choose).transpose()?;
        let graph = match are_numbers {
            Some(true) => Arc::new((*self.graph).clone().numbered()),
            _ => self.graph.clone(),
        };
        Ok(Figure::new(move || {
            let diagram = Diagram::new(&graph)
                .pieces(pieces.clone())
                .blocked(blocked.clone())
                .attacked(attacked.clone());
            Ok(if are_numbers.is_some() { diagram.labelled() } else { diagram }.picture()?)
        }))
    }
}
