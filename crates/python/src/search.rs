//! A question about a graph, and the jobs that answer it.

use std::{fs::File, io::Write, ops::ControlFlow, path::PathBuf, sync::Arc};

use pyo3::{
    prelude::*,
    types::{PyBytes, PyTuple},
};
use queens::{
    Best, Control, Error, Setting, Weights,
    export::SetFormat,
    front::{self, Gallery, Request, Verdict, choices, figures, formats},
    import,
    puzzle::write_model,
};

use crate::{
    error::{Result, refused},
    figure::Figure,
    graph::{Graph, MOST_LISTED},
    listing::Listing,
    numbers::{Object, integer, number, weight, whole},
    options::{QUESTIONS, sizes},
    run::{Run, is_tiny},
    sink::{self, Memory},
};

/// Each set of a sample is a Python object of some hundreds of bytes.
const MOST_DRAWN: u64 = 10_000_000;

#[pyclass(frozen, module = "queens._native")]
pub struct Search {
    pub source: Graph,
    pub request: Arc<Request>,
    run: Py<Run>,
    /// The weights are those that the user gave, times this.
    #[pyo3(get)]
    denominator: u128,
}

impl Search {
    pub fn under(&self, control: &Control) -> front::Result<queens::Search<'_>> {
        self.request.search(&self.source.graph, control)
    }

    /// Runs a job on the library's search, where Ctrl-C can stop it.
    pub fn watch<'s, T: Send>(
        &'s self,
        py: Python,
        job: impl FnOnce(queens::Search<'s>) -> front::Result<T> + Send,
    ) -> Result<T> {
        let (run, is_brief) = (self.run.get(), is_tiny(&self.source.graph));
        let control = &run.start();
        Ok(run.watch(py, control, is_brief, || job(self.under(control)?))??)
    }

    pub fn figure(
        &self,
        draw: impl Fn(&queens::Search) -> front::Result<queens::export::Picture> + Send + Sync + 'static,
    ) -> Figure {
        let (request, graph) = (self.request.clone(), self.source.graph.clone());
        Figure::new(move || draw(&request.search(&graph, &Control::new())?))
    }

    fn members(&self, set: &Object) -> Result<Vec<usize>> {
        set.try_iter()?.map(|label| self.source.vertex(&label?)).collect()
    }
}

type Set<'py> = Bound<'py, PyTuple>;
type Bytes<'py> = Bound<'py, PyBytes>;
/// A set, its size or weight, and if the search was stopped, the bound on that.
type Found<'py> = (Set<'py>, Object<'py>, Option<Object<'py>>);

#[pymethods]
impl Search {
    #[new]
    #[pyo3(signature = (graph, run, *, question=None, size=None, weights=None, place=None, block=None, within=None, symmetric=None, unique=false, method="auto", limit=None, seed=None, checkpoint=None, denominator=1))]
    #[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        graph: &Graph,
        run: Py<Run>,
        question: Option<&str>,
        size: Option<Object>,
        weights: Option<Object>,
        place: Option<Object>,
        block: Option<Object>,
        within: Option<Object>,
        symmetric: Option<&str>,
        unique: bool,
        method: &str,
        limit: Option<Object>,
        seed: Option<Object>,
        checkpoint: Option<PathBuf>,
        denominator: u128,
    ) -> Result<Self> {
        let question = question.or(weights.as_ref().map(|_| "heaviest"));
        let name = question.unwrap_or_default().to_lowercase();
        let is_weighted = name == "heaviest" || name.starts_with("lightest-");
        let has_idle_weights = weights.is_some() && !is_weighted;
        front::refuse_any(
            &[(Setting::Weights, has_idle_weights)],
            "is for the heaviest or the lightest sets",
        )?;
        let is_optimum = is_weighted
            || name == "maximum"
            || name.starts_with("smallest-")
            || name.starts_with("largest-");
        let asked = front::chosen(Setting::Question, question, QUESTIONS)?;
        front::refuse_any(
            &[(Setting::Size, is_optimum && size.is_some())],
            format_args!("does not go with the {} sets", question.unwrap_or_default()),
        )?;
        let request = Request {
            question: asked,
            sizes: size.as_ref().map(sizes).transpose()?,
            weights: is_weighted.then(|| weights_of(graph, weights)).transpose()?,
            placed: [graph.vertices(Setting::Place, place.as_ref())?, graph.placed.clone()]
                .concat(),
            blocked: graph.vertices(Setting::Block, block.as_ref())?,
            within: within.map(|own| graph.vertices(Setting::Within, Some(&own))).transpose()?,
            symmetric: front::chosen(Setting::Symmetric, symmetric, choices::TURNS)?,
            unique,
            limit: limit.map(|limit| whole("limit", &limit, 0)).transpose()?,
            checkpoint,
            mirror: false,
            method: method.parse()?,
            seed: seed.map(|seed| whole("seed", &seed, 0)).transpose()?,
        };
        Ok(Self { source: graph.clone(), request: Arc::new(request), run, denominator })
    }

    fn count<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        Ok(integer(py, &self.watch(py, |search| search.count())?)?)
    }

    /// The exact count if it is known, the logarithms of the value and its two ends, and all that in words.
    fn estimate<'py>(&self, py: Python<'py>) -> Result<(Option<Object<'py>>, [f64; 3], String)> {
        let estimate = self.watch(py, |search| search.estimate())?;
        let exact = estimate.exact().map(|count| integer(py, count)).transpose()?;
        Ok((exact, estimate.log10(), estimate.to_string()))
    }

    fn count_by_size<'py>(&self, py: Python<'py>) -> Result<Vec<(usize, Object<'py>)>> {
        let counts = self.watch(py, |search| search.count_by_size())?;
        counts.iter().map(|(size, count)| Ok((size, integer(py, count)?))).collect()
    }

    fn heatmap<'py>(&self, py: Python<'py>) -> Result<(Vec<Object<'py>>, Figure)> {
        let counts = self.watch(py, |search| search.heatmap())?;
        let numbers = counts.iter().map(|count| integer(py, count)).collect::<PyResult<_>>()?;
        Ok((numbers, self.figure(move |search| figures::heatmap(search, &counts).picture())))
    }

    fn best<'py>(&self, py: Python<'py>) -> Result<Option<Found<'py>>> {
        let found = |best: Best| {
            let bound = best.stop().map(|_| number(py, best.bound())).transpose()?;
            Ok((self.source.labelled(py, best.set())?, number(py, best.value())?, bound))
        };
        self.watch(py, |search| search.best())?.map(found).transpose()
    }

    /// Each set with its size or weight.
    fn sample<'py>(
        &self,
        py: Python<'py>,
        draws: Object,
        approximate: bool,
    ) -> Result<Vec<(Set<'py>, Object<'py>)>> {
        let (draws, run) = (whole("limit", &draws, 0)?, self.run.get());
        let (control, graph) = (&run.start(), &self.source);
        let search = self.under(control)?;
        let too_many = || {
            refused(format!(
                "a sample holds at most {MOST_DRAWN} sets and {MOST_LISTED} vertices; lower `limit`, and call again for more"
            ))
        };
        if draws > MOST_DRAWN {
            return Err(too_many());
        }
        let (mut sets, mut vertices) = (Vec::new(), 0);
        run.watch(py, control, is_tiny(&graph.graph) && draws <= 1000, || {
            let sample = if approximate {
                queens::Search::for_each_approximate_sample
            } else {
                queens::Search::for_each_sample
            };
            sample(&search, draws, &mut |set| {
                sets.push(set.to_vec());
                vertices += set.len();
                queens_engine::break_if(vertices > MOST_LISTED)
            })
        })??;
        if vertices > MOST_LISTED {
            return Err(too_many());
        }
        let weight = |set| number(py, search.spec().constraints.value_of(set));
        sets.iter().map(|set| Ok((graph.labelled(py, set)?, weight(set)?))).collect()
    }

    fn listing(&self, py: Python) -> Result<Listing> {
        let (run, graph) = (self.run.get(), &self.source);
        let control = run.start();
        let search = self.under(&control)?;
        let sets = run.watch(py, &control, is_tiny(&graph.graph), || search.iter())??;
        Listing::new(py, graph.clone(), sets, control, self.run.clone_ref(py))
    }

    /// The vertices of all the sets as 32-bit numbers, where each set starts as 64-bit ones, and
    /// their size if they all have the same.
    fn buffers<'py>(&self, py: Python<'py>) -> Result<(Bytes<'py>, Bytes<'py>, Option<usize>)> {
        let (mut vertices, mut offsets) = (Memory(Vec::new()), Memory(0i64.to_ne_bytes().to_vec()));
        let (mut least, mut most) = (usize::MAX, 0);
        let mut append = |set: &[u32]| -> std::io::Result<()> {
            (least, most) = (least.min(set.len()), most.max(set.len()));
            vertices.0.try_reserve(size_of_val(set))?;
            vertices.0.extend(set.iter().flat_map(|vertex| vertex.to_ne_bytes()));
            offsets.write_all(&((vertices.0.len() / size_of::<u32>()) as i64).to_ne_bytes())
        };
        self.source.graph.check_size(u32::MAX as usize, "a buffer")?;
        let flow = self.watch(py, |search| {
            search.for_each_batch(|batch| {
                let appended = batch.sets().try_for_each(&mut append);
                appended.map_or_else(ControlFlow::Break, ControlFlow::Continue)
            })
        })?;
        flow.break_value().map_or(Ok(()), |error| Err(Error::from(error)))?;
        Ok((vertices.to_python(py)?, offsets.to_python(py)?, (least >= most).then_some(most)))
    }

    fn check(&self, placement: Object) -> Result<(String, Vec<String>, Figure)> {
        let set = self.source.placement(&placement)?;
        let verdict = self.watch(placement.py(), |search| Verdict::new(&search, &set))?;
        let (text, reasons) = (verdict.text(), verdict.reasons.clone());
        let figure = self.figure(move |search| verdict.diagram(search.spec().graph).picture());
        Ok((text, reasons, figure))
    }

    fn model<'py>(&self, py: Python<'py>, format: &str) -> Result<Bytes<'py>> {
        let format = front::choose(Setting::Format, format, formats::OF_MODELS)?;
        sink::write(py, None, |out| write_model(&self.under(&Control::new())?, format, out))
    }

    fn text(&self, set: Object, format: &str) -> Result<String> {
        let (search, mut text) = (self.under(&Control::new())?, Vec::new());
        let format = front::choose(Setting::Format, format, formats::OF_SETS)?;
        let (members, source) = (self.members(&set)?, &self.source);
        let looped = members.iter().find(|vertex| source.looped().binary_search(vertex).is_ok());
        if let Some(&vertex) = looped.filter(|_| format == SetFormat::Cover) {
            return Err(refused(format!(
                "{} has a loop, so a cover must hold it; search again with block=graph.looped, where graph is the queens.Graph of the source",
                source.graph.name(vertex)
            )));
        }
        let mut writer = front::set_writer(&search, format, &mut text)?;
        if self.denominator > 1 {
            // The library has only a multiple of the weights that were given.
            writer = writer.weighed(None);
        }
        writer.write(&members)?;
        writer.finish()?;
        Ok(String::from_utf8_lossy(&text).trim_end_matches('\n').to_owned())
    }

    fn diagram(&self, set: Object) -> Result<Figure> {
        let set = self.members(&set)?;
        Ok(self.figure(move |search| figures::set(search, &set).picture()))
    }

    /// `kind` is `all`, `first` or `random`.
    fn gallery(&self, sets: Vec<Object>, kind: String) -> Result<Figure> {
        let sets = sets.iter().map(|set| self.members(set)).collect::<Result<Vec<_>>>()?;
        Ok(self.figure(move |search| {
            let first = search.clone().limit(sets.len() as u64);
            let mut gallery = Gallery::new(if kind == "first" { &first } else { search })?;
            let _ = sets.iter().try_for_each(|set| gallery.add(set));
            if kind == "random" { gallery.sampled() } else { gallery.listed() }
        }))
    }
}

/// A list has one for each vertex in turn, and anything else is the path of a table.
fn weights_of(graph: &Graph, given: Option<Object>) -> Result<Weights> {
    let Some(given) = given else { return Ok(Weights::new(graph.own_weights()?.iter().copied())?) };
    if let Ok(path) = given.extract::<PathBuf>() {
        let read =
            || import::read_weights(&graph.graph, File::open(&path).map_err(Error::unreadable)?);
        return Ok(read().map_err(|error| error.named(path.display()))?);
    }
    Ok(Weights::new(given.try_iter()?.map(|own| weight(&own?)).collect::<Result<Vec<_>>>()?)?)
}
