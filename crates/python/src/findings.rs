//! Invariants, with their values and witnesses as Python's own types.

use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{IntoPyDict, PyDict},
};
use queens::{
    Invariant, Structure,
    front::figures,
    structure::{Finding, Value, Witness},
};

use crate::{
    error::Result,
    figure::Figure,
    graph::Graph,
    numbers::{Object, integer},
    run::{Run, is_tiny},
};

/// The fields of each finding, the report in words, and whether the time ran out.
#[pyfunction]
pub fn info<'py>(
    py: Python<'py>,
    graph: &Graph,
    run: &Run,
    name: Option<&str>,
) -> Result<(Vec<Bound<'py, PyDict>>, String, bool)> {
    let only = name.map(|name| name.replace('_', "-").parse::<Invariant>()).transpose()?;
    let control = &run.start();
    let structure = Structure::new(&graph.graph).control(control);
    let find =
        || only.map_or_else(|| structure.report(), |invariant| structure.report_of([invariant]));
    let report = run.watch(py, control, is_tiny(&graph.graph), find)?;
    let findings =
        report.findings().iter().map(|(invariant, finding)| fields(py, graph, *invariant, finding));
    Ok((findings.collect::<PyResult<_>>()?, report.to_string(), control.check().is_err()))
}

fn fields<'py>(
    py: Python<'py>,
    graph: &Graph,
    invariant: Invariant,
    finding: &Finding,
) -> PyResult<Bound<'py, PyDict>> {
    let fields = PyDict::new(py);
    fields.set_item("name", invariant.name())?;
    fields.set_item("value", value(py, finding.value())?)?;
    let bounds = if let Value::Range(range) = finding.value() {
        Some((range.start(), range.end()))
    } else {
        None
    };
    fields.set_item("bounds", bounds)?;
    fields.set_item("evidence", finding.evidence())?;
    let witness = match finding.witness() {
        Some(Witness::Set(vertices) | Witness::Cycle(vertices)) => {
            Some(graph.labelled(py, vertices)?.into_any())
        }
        Some(Witness::Classes(classes)) => {
            let labels = graph.labels(py)?;
            Some(labels.iter().zip(classes).into_py_dict(py)?.into_any())
        }
        _ => None,
    };
    fields.set_item("witness", witness)?;
    let (graph, finding) = (graph.graph.clone(), finding.clone());
    fields.set_item(
        "_figure",
        Figure::new(move || figures::witness(&graph, invariant, &finding)?.picture()),
    )?;
    Ok(fields)
}

fn value<'py>(py: Python<'py>, value: &Value) -> PyResult<Object<'py>> {
    match value {
        Value::Number(count) => integer(py, count),
        Value::Infinite => f64::INFINITY.into_bound_py_any(py),
        Value::Truth(truth) => truth.into_bound_py_any(py),
        Value::Real(real) => real.into_bound_py_any(py),
        Value::Degrees(degrees) => Ok(degrees.iter().copied().into_py_dict(py)?.into_any()),
        Value::Polynomial(all) => all
            .iter()
            .map(|count| integer(py, count))
            .collect::<PyResult<Vec<_>>>()?
            .into_bound_py_any(py),
        Value::Spectrum(all) => {
            Ok(all.iter().map(|own| (own.value(), own.multiplicity())).into_py_dict(py)?.into_any())
        }
        _ => Ok(py.None().into_bound(py)),
    }
}
