//! Explaining a search, and making a puzzle.

use pyo3::{prelude::*, types::PyTuple};
use queens::{
    Method, Setting,
    front::{
        self, choices,
        steps::{self, Shown},
    },
    puzzle::{Explanation, Maker, Trace},
};

use crate::{
    error::Result,
    figure::Figure,
    graph::Graph,
    numbers::{Object, optional, whole},
    run::Run,
    search::Search,
};

/// A step's words, the vertices that are chosen after it, and its depth in the search tree.
type Step<'py> = (String, Bound<'py, PyTuple>, usize);

/// The steps, the summary, the strip and the tree.
#[pyfunction]
pub fn explain<'py>(
    py: Python<'py>,
    search: &Search,
    deductions: Option<bool>,
    by: Option<&str>,
    limit: Option<Object>,
    chosen: Vec<Object>,
) -> Result<(Vec<Step<'py>>, String, Figure, Option<Figure>)> {
    let (graph, method) = (&search.source, search.request.method);
    let limit = optional("limit", limit, 0)?;
    let chosen = chosen.iter().map(|number| Ok(whole("steps", number, 0)? as usize));
    let chosen = chosen.collect::<Result<Vec<_>>>()?;
    front::refuse_any(
        &[(Setting::Limit, limit.is_some() && !chosen.is_empty())],
        "does not go with `steps`",
    )?;
    let direction = front::chosen(Setting::By, by, choices::DIRECTIONS)?;
    if deductions.unwrap_or(method == Method::Auto && graph.graph.regions().is_some()) {
        let given = [(Setting::By, by.is_some()), (Setting::Method, method != Method::Auto)];
        front::refuse_any(&given, "does not go with deductions")?;
        let shown = Shown::new(&chosen, limit.unwrap_or(usize::MAX));
        let explanation = search.watch(py, |search| Explanation::new(&search))?;
        let steps = shown.of(explanation.steps(), 1)?.into_iter();
        let steps = steps
            .map(|(depth, step)| Ok((step.to_string(), graph.labelled(py, step.stars())?, depth)));
        let (steps, ending) = (steps.collect::<PyResult<_>>()?, explanation.ending().to_owned());
        let strip = search.figure(move |search| steps::deductions(search, &explanation, &shown));
        return Ok((steps, ending, strip, None));
    }
    let shown = Shown::new(&chosen, limit.unwrap_or(steps::STEPS_IN_STRIP));
    let limit = shown.last();
    let method = steps::method_or_usual(method, &search.under(&queens::Control::new())?);
    let trace = search.watch(py, |search| {
        Trace::directed(&search.method(Method::Auto), method, limit, direction)
    })?;
    let steps = shown.of(trace.steps(), 0)?.into_iter();
    let steps = steps
        .map(|(_, step)| Ok((step.to_string(), graph.labelled(py, step.queens())?, step.depth())));
    // A trace borrows its graph, so each picture runs it again.
    let strip = search.figure(move |search| {
        steps::strip(search, &Trace::directed(search, method, limit, direction)?, &shown)
    });
    let tree = search.figure(move |search| {
        steps::tree(search, &Trace::directed(search, method, limit, direction)?)
    });
    let summary = trace.to_string().trim_end().to_owned();
    Ok((steps.collect::<PyResult<_>>()?, summary, strip, Some(tree)))
}

/// The board with its clues, the solution, the difficulty, and the text of the puzzle's file.
#[pyfunction]
pub fn puzzle<'py>(
    py: Python<'py>,
    run: &Run,
    side: Object,
    stars: Option<Object>,
    difficulty: Option<&str>,
    seed: Object,
) -> Result<(Graph, Bound<'py, PyTuple>, Option<String>, String)> {
    let difficulty = front::chosen(Setting::Difficulty, difficulty, choices::DIFFICULTIES)?;
    let stars = optional("stars", stars, 1)?;
    let (control, seed) = (&run.start(), whole("seed", &seed, 0)?);
    let maker = Maker::new(whole("side", &side, 0)? as usize).control(control);
    let maker =
        difficulty.into_iter().fold(stars.into_iter().fold(maker, Maker::stars), Maker::difficulty);
    let made = run.watch(py, control, false, || maker.make(seed))??;
    let graph = Graph { placed: made.clues().to_vec(), ..Graph::new(made.graph().clone()) };
    let solution = graph.labelled(py, made.solution())?;
    Ok((graph, solution, made.difficulty().map(|own| own.to_string()), made.to_string()))
}
