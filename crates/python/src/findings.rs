//! Invariants, with their values and witnesses as Python's own types.

use pyo3::{IntoPyObjectExt, prelude::*, types::IntoPyDict};
use queens::{
    Invariant, Structure,
    front::{self, figures},
    structure::{Finding, Integer, Value, Witness},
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
    names: Option<Vec<String>>,
) -> Result<(Vec<Object<'py>>, String, bool)> {
    let parse = |name: &String| name.replace('_', "-").parse::<Invariant>();
    let only = names
        .map(|names| names.iter().map(parse).collect::<front::Result<Vec<_>>>())
        .transpose()?;
    let control = &run.start();
    let structure = Structure::new(&graph.graph).control(control);
    let find = || only.map_or_else(|| structure.report(), |only| structure.report_of(only));
    let report = run.watch(py, control, is_tiny(&graph.graph), find)?;
    let findings =
        report.findings().iter().map(|(invariant, finding)| fields(py, graph, *invariant, finding));
    Ok((findings.collect::<PyResult<_>>()?, report.to_string(), control.check().is_err()))
}

/// The fields of Python's `Finding`, in their order.
fn fields<'py>(
    py: Python<'py>,
    graph: &Graph,
    of: Invariant,
    finding: &Finding,
) -> PyResult<Object<'py>> {
    let value = value(py, finding.value())?;
    let bounds = match finding.value() {
        Value::Range(range) => Some((range.start(), range.end())),
        _ => None,
    };
    let witness = match finding.witness() {
        Some(Witness::Set(vertices) | Witness::Cycle(vertices)) => {
            Some(graph.labelled(py, vertices)?.into_any())
        }
        Some(Witness::Edges(edges)) => {
            let pairs = edges.iter().map(|&(a, b)| graph.labelled(py, &[a, b]));
            Some(pairs.collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)?)
        }
        Some(Witness::Classes(classes)) => {
            Some(graph.labels(py)?.iter().zip(classes).into_py_dict(py)?.into_any())
        }
        Some(Witness::EdgeClasses(classes)) => {
            let edges =
                graph.graph.edges().map(|edge| graph.labelled(py, &[edge.source(), edge.target()]));
            Some(
                edges
                    .collect::<PyResult<Vec<_>>>()?
                    .into_iter()
                    .zip(classes)
                    .into_py_dict(py)?
                    .into_any(),
            )
        }
        _ => None,
    };
    let (graph, shown) = (graph.graph.clone(), finding.clone());
    let figure = Figure::new(move || figures::witness(&graph, of, &shown)?.picture());
    (of.name(), value, bounds, finding.evidence(), witness, figure).into_bound_py_any(py)
}

fn value<'py>(py: Python<'py>, value: &Value) -> PyResult<Object<'py>> {
    match value {
        Value::Number(count) => integer(py, count),
        Value::Infinite => f64::INFINITY.into_bound_py_any(py),
        Value::Truth(truth) => truth.into_bound_py_any(py),
        Value::Real(real) => real.into_bound_py_any(py),
        Value::Degrees(degrees) => Ok(degrees.iter().copied().into_py_dict(py)?.into_any()),
        Value::Polynomial(all) => {
            let counts = all.iter().map(|count| integer(py, count));
            counts.collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        Value::SignedPolynomial(all) => {
            let signed = |own: &Integer| {
                let magnitude = integer(py, &own.magnitude())?;
                if own.is_negative() { magnitude.neg() } else { Ok(magnitude) }
            };
            all.iter().map(signed).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        Value::Spectrum(all) => {
            Ok(all.iter().map(|own| (own.value(), own.multiplicity())).into_py_dict(py)?.into_any())
        }
        _ => Ok(py.None().into_bound(py)),
    }
}
