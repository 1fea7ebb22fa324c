//! Colourings, as dicts from a label to its colour, which counts from 1.

use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict},
};
use queens::{
    Colourer,
    front::{Verdict, figures},
};

use crate::{
    error::Result,
    figure::Figure,
    graph::Graph,
    numbers::{Object, optional, whole},
    run::{Run, is_tiny},
};

/// The colours, the lower bound, why it is not settled, and the picture.
type Found<'py> = (Bound<'py, PyDict>, usize, Option<String>, Figure);

#[pyfunction]
pub fn colour<'py>(
    py: Python<'py>,
    graph: &Graph,
    run: &Run,
    colours: Option<Object>,
    fix: Vec<(Object, Object)>,
) -> Result<Option<Found<'py>>> {
    let fixed = |(label, colour): &(Object, Object)| {
        Ok((graph.vertex(label)?, number("fix", colour, 1)? - 1))
    };
    let (fixed, control) = (fix.iter().map(fixed).collect::<Result<Vec<_>>>()?, &run.start());
    let colourer = Colourer::new(&graph.graph).fix(fixed).control(control);
    let colourer = optional("colours", colours, 0)?.into_iter().fold(colourer, Colourer::colours);
    let Some(found) = run.watch(py, control, is_tiny(&graph.graph), || colourer.find())?? else {
        return Ok(None);
    };
    let by_label =
        graph.labels(py)?.iter().zip(found.colours().iter().map(|own| own + 1)).into_py_dict(py)?;
    let (bound, shortfall, graph) = (found.bound(), found.shortfall(), graph.graph.clone());
    Ok(Some((
        by_label,
        bound,
        shortfall,
        Figure::new(move || figures::colouring(&graph, &found).picture()),
    )))
}

#[pyfunction]
pub fn check_colouring(
    graph: &Graph,
    given: Vec<(Object, Object)>,
) -> Result<(String, Vec<String>, Figure)> {
    graph.graph.check_size(queens::Graph::MAX_STORED_VERTICES, "a colouring")?;
    let mut colours = vec![None; graph.graph.vertex_count()];
    for (label, colour) in &given {
        colours[graph.vertex(label)?] = Some(number("colouring", colour, 0)?);
    }
    let (verdict, graph) = (Verdict::of_colouring(&graph.graph, &colours), graph.graph.clone());
    let (text, reasons) = (verdict.text(), verdict.reasons.clone());
    Ok((text, reasons, Figure::new(move || verdict.diagram(&graph).picture())))
}

fn number(keyword: &str, colour: &Object, least: u64) -> Result<usize> {
    Ok(usize::try_from(whole(keyword, colour, least)?).unwrap_or(usize::MAX))
}
