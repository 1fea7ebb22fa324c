//! Findings, for people and as JSON.

mod json;
mod text;

use queens_graph::Graph;

use crate::{Finding, Invariant};

/// Findings about one graph. It is shown as aligned lines, with long lists cut short.
///
/// ```
/// use queens::{Graph, Structure};
///
/// let graph = Graph::queens(4)?;
/// let report = Structure::new(&graph).report();
/// assert!(report.findings().iter().all(|(_, finding)| finding.value().is_settled()));
/// print!("{report}");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Report<'g> {
    pub(crate) graph: &'g Graph,
    pub(crate) findings: Vec<(Invariant, Finding)>,
    /// Whether its text has a line for an invariant of which nothing is known.
    pub(crate) shows_skipped: bool,
}

impl Report<'_> {
    /// The finding about `invariant`, if the report has one.
    pub fn get(&self, invariant: Invariant) -> Option<&Finding> {
        self.findings.iter().find_map(|(own, finding)| (*own == invariant).then_some(finding))
    }

    /// The findings, in order.
    pub fn findings(&self) -> &[(Invariant, Finding)] {
        &self.findings
    }
}

/// The vertices of each class, from the class of each vertex.
fn partition(classes: &[usize]) -> Vec<Vec<usize>> {
    let mut members = vec![Vec::new(); classes.iter().max().map_or(0, |last| last + 1)];
    classes.iter().enumerate().for_each(|(vertex, &class)| members[class].push(vertex));
    members
}
