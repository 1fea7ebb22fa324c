//! A graph, with what its source says about it.

use std::{collections::BTreeSet, fs::File, io::Read, path::PathBuf, sync::Arc};

use pyo3::{
    prelude::*,
    types::{PyBytes, PyList, PyTuple},
};
use queens::{
    Board, Error, Setting, Weight,
    export::{Diagram, Drawing, GraphFormat, write_graph, write_weighted_graph},
    front::{self, figures, formats},
    import::{Input, Reader},
};

use crate::{
    error::{Result, refused, spell, warn, with_notes},
    figure::Figure,
    labels::Labels,
    numbers::{Object, number, weight, whole},
    options::Shaping,
    sink,
};

/// More could not be listed in the memory of an ordinary machine.
pub const MOST_LISTED: usize = 50_000_000;

/// A weight for each vertex, as it was given.
type Weights = Arc<[Weight]>;

#[pyclass(frozen, module = "queens._native")]
#[derive(Clone)]
pub struct Graph {
    pub graph: Arc<queens::Graph>,
    pub labels: Option<Arc<Labels>>,
    /// The pieces of a board file, or a puzzle's clues.
    pub placed: Vec<usize>,
    /// The vertices that the source joins to themselves, in ascending order.
    pub loops: Vec<usize>,
    /// If its file has weights: those, or why they cannot be used.
    pub weights: Option<front::Result<Weights>>,
}

impl Graph {
    pub fn new(graph: queens::Graph) -> Self {
        let graph = Arc::new(graph);
        Self { graph, labels: None, placed: Vec::new(), loops: Vec::new(), weights: None }
    }

    /// A loop is an edge of the source, and so none of its complement.
    pub fn looped(&self) -> &[usize] {
        if self.graph.is_complement() { &[] } else { &self.loops }
    }

    pub fn own_weights(&self) -> Result<Weights> {
        let none = || refused("this graph has no weights of its own; give `weights`");
        Ok(self.weights.clone().ok_or_else(none)??)
    }

    /// The weights to pass on, from the vertices' attribute or else from the file. If they cannot be
    /// used, it warns.
    fn weights_to_keep(&self, py: Python, given: Option<Vec<Object>>) -> Result<Option<Weights>> {
        let cause = "some are missing or are no numbers";
        let of_attribute = |all: Vec<Object>| {
            all.iter().map(weight).collect::<Result<_>>().map_err(|_| Error::invalid(cause))
        };
        let weights = given.map(of_attribute).or_else(|| self.weights.clone());
        if let Some(Err(cause)) = &weights {
            let cause = cause.spelled(spell);
            warn(py, &format!("the weights of the vertices are dropped: {cause}"))?;
        }
        Ok(weights.and_then(front::Result::ok))
    }

    fn with_labels(py: Python, labels: Labels, edges: Vec<(usize, usize)>) -> Result<Self> {
        let loops = BTreeSet::from_iter(edges.iter().filter(|(a, b)| a == b).map(|edge| edge.0));
        if !loops.is_empty() {
            warn(py, "loops are dropped")?;
        }
        let graph = queens::Graph::from_named_edges(labels.names(py)?, edges)?;
        let (labels, loops) = (Some(Arc::new(labels)), Vec::from_iter(loops));
        Ok(Self { labels, loops, ..Self::new(graph) })
    }

    fn of_input(py: Python, input: Input) -> Result<Self> {
        for warning in input.warnings().iter().filter(|own| *own != Input::UNUSED_WEIGHTS) {
            warn(py, &input.spelled(warning, spell))?;
        }
        let has_weights = input.warnings().iter().any(|own| own == Input::UNUSED_WEIGHTS);
        let weights = has_weights.then(|| input.weights_as_given().map(Arc::from));
        let (placed, loops) = (input.placed().to_vec(), input.looped().to_vec());
        Ok(Self { placed, loops, weights, ..Self::new(input.into_graph()) })
    }
}

#[pymethods]
impl Graph {
    /// Whether the text has the form of a board's size, even of one that is too large.
    #[staticmethod]
    fn is_size(text: &str) -> bool {
        Board::is_size(text)
    }

    #[staticmethod]
    fn board(py: Python, size: &str, shaping: &Shaping) -> Result<Self> {
        with_notes(py, |notes| shaping.options.board(size.parse()?, notes)).map(Self::new)
    }

    /// The graphs in a file, or else in `text`. Unless `all` are wanted, there must be one.
    #[staticmethod]
    #[pyo3(signature = (path, text, all, *, input_format=None, encoding=None, header=None, ends=None, sharing=None, names=None))]
    #[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn read(
        py: Python,
        path: Option<PathBuf>,
        text: &str,
        all: bool,
        input_format: Option<&str>,
        encoding: Option<&str>,
        header: Option<bool>,
        ends: Option<Object>,
        sharing: Option<Object>,
        names: Option<&str>,
    ) -> Result<Vec<Self>> {
        let ends = ends.as_ref().map(columns).transpose()?;
        let column = |own: Object| {
            own.extract::<String>()
                .or_else(|_| whole("sharing", &own, 1).map(|own| own.to_string()))
        };
        let sharing = sharing.map(column).transpose()?;
        let inputs = py.detach(|| -> front::Result<Vec<_>> {
            let name = path.as_ref().map_or("the text".into(), |path| path.to_string_lossy());
            let unreadable = |error| Error::unreadable(error).named(&name);
            let source: Box<dyn Read> = match &path {
                Some(path) => Box::new(File::open(path).map_err(unreadable)?),
                None => Box::new(text.as_bytes()),
            };
            let mut reader = Reader::new(source).named(&name);
            let format = front::chosen(Setting::InputFormat, input_format, formats::OF_INPUT)?;
            reader = format.into_iter().fold(reader, Reader::format);
            reader = encoding.into_iter().try_fold(reader, Reader::encoding)?;
            reader = names.into_iter().fold(reader, Reader::names);
            reader = header.into_iter().fold(reader, Reader::header);
            reader = ends.into_iter().fold(reader, |reader, [a, b]| reader.ends(a, b));
            reader = sharing.into_iter().fold(reader, Reader::sharing);
            if all { reader.collect() } else { Ok(vec![reader.only()?]) }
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
        shaping.check(&self.graph)?;
        let apply =
            |notes: front::Notes| shaping.options.apply((*self.graph).clone(), &self.placed, notes);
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

    #[pyo3(name = "looped")]
    fn looped_labels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.labelled(py, self.looped())
    }

    fn stars(&self) -> usize {
        self.graph.regions().map_or(0, |regions| regions.stars())
    }

    /// Those of its file.
    fn weights<'py>(&self, py: Python<'py>) -> Result<Option<Vec<Object<'py>>>> {
        let numbers =
            |all: Weights| all.iter().map(|&own| number(py, own)).collect::<PyResult<_>>();
        Ok(self.weights_to_keep(py, None)?.map(numbers).transpose()?)
    }

    fn regions(&self) -> Option<Vec<&str>> {
        let regions = self.graph.regions()?;
        let name = |vertex| regions.name(regions.of_vertex(vertex));
        Some((0..self.graph.vertex_count()).map(name).collect())
    }

    fn edges<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        let (labels, edges) = (self.labels(py)?, PyList::empty(py));
        if self.graph.edge_count() > MOST_LISTED as u128 {
            return Err(refused(format!(
                "a list holds at most {MOST_LISTED} edges; write the graph to a file"
            )));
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
        weights: Option<Vec<Object>>,
    ) -> Result<Bound<'py, PyBytes>> {
        let format = sink::choose(format, path.as_deref(), formats::OF_GRAPHS)?;
        if plain && format != GraphFormat::Dot {
            return Err(refused("`plain` is for DOT; leave it out"));
        }
        let mut weights = self.weights_to_keep(py, weights)?;
        if weights.take_if(|weights| !format.holds(weights)).is_some() {
            warn(py, "the weights of the vertices are dropped; GraphML, GML and DIMACS keep them")?;
        }
        sink::write(py, path, |out| match (format, &weights) {
            (_, Some(weights)) => write_weighted_graph(&self.graph, weights, format, out),
            (GraphFormat::Dot, _) if !plain => Drawing::new(&self.graph).write_dot(out),
            _ => write_graph(&self.graph, format, out),
        })
    }

    /// The vertices and the edges.
    fn drawing(
        &self,
        focus: Option<Object>,
        highlight: Option<Object>,
        straight: bool,
        hide_others: bool,
    ) -> Result<Figure> {
        let (graph, focus) =
            (self.graph.clone(), focus.map(|label| self.vertex(&label)).transpose()?);
        let highlighted =
            [self.vertices(Setting::Highlight, highlight.as_ref())?, self.placed.clone()].concat();
        let emphasis = figures::Emphasis { focus, highlighted, straight, hide_others };
        _ = emphasis.drawing(&graph)?;
        Ok(Figure::new(move || emphasis.drawing(&graph)?.picture()))
    }

    /// Pieces on the board.
    fn position(
        &self,
        place: Option<Object>,
        block: Option<Object>,
        labels: Option<&str>,
        plain: bool,
    ) -> Result<Figure> {
        let pieces = [self.vertices(Setting::Place, place.as_ref())?, self.placed.clone()].concat();
        let blocked = self.vertices(Setting::Block, block.as_ref())?;
        let attacked = figures::shaded(&self.graph, &pieces, &blocked, plain)?;
        let kinds = [("squares", false), ("numbers", true)];
        let are_numbers = front::chosen(Setting::Labels, labels, &kinds)?;
        let graph = match are_numbers {
            Some(true) => Arc::new((*self.graph).clone().numbered()),
            _ => self.graph.clone(),
        };
        Ok(Figure::new(move || {
            let diagram = Diagram::new(&graph).pieces(pieces.clone()).blocked(blocked.clone());
            let diagram = if plain {
                diagram
            } else {
                diagram.attacked(attacked.clone()).with_lines_of_attack()
            };
            if are_numbers.is_some() { diagram.labelled() } else { diagram }.picture()
        }))
    }
}

/// Two columns, each a heading or a number from 1.
fn columns(given: &Object) -> Result<[String; 2]> {
    let column = |own: &Object| match own.extract::<String>() {
        Ok(heading) => Ok(heading),
        Err(_) => whole("ends", own, 1).map(|number| number.to_string()),
    };
    match given.extract::<Vec<Object>>().as_deref() {
        Ok([first, second]) => Ok([column(first)?, column(second)?]),
        _ => Err(refused(format!(
            "`ends` is {given:?}; give a pair, like (\"from\", \"to\") or (2, 3)"
        ))),
    }
}
