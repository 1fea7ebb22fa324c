//! Witnesses, and their checks, which share no code with what finds them.

use queens_engine::Question;
use queens_graph::{Graph, Placement};
use queens_independent::Search;

use crate::Invariant;

/// What shows that a value is reached.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Witness {
    /// Vertices, in ascending order.
    Set(Vec<usize>),
    /// Each vertex's colour, component or orbit, counted from 0 in order of first appearance.
    Classes(Vec<usize>),
    /// Vertices that are each adjacent to the next, and the last to the first.
    Cycle(Vec<usize>),
}

impl Witness {
    /// Renumbers any labels, and gives the number of classes.
    pub(crate) fn classes(labels: impl IntoIterator<Item = usize>) -> (Self, usize) {
        let mut numbers = std::collections::HashMap::new();
        let number = |label| {
            let next = numbers.len();
            *numbers.entry(label).or_insert(next)
        };
        (Self::Classes(labels.into_iter().map(number).collect()), numbers.len())
    }

    /// Whether this is the kind of thing that `invariant` measures.
    pub(crate) fn is_valid(&self, graph: &Graph, invariant: Invariant) -> bool {
        let placement = |set| Placement::new(graph, set);
        match (self, invariant) {
            (Self::Set(set), Invariant::CliqueNumber) => {
                Placement::new(&graph.clone().complement(), set)
                    .is_ok_and(|set| set.is_independent())
            }
            (Self::Set(set), Invariant::DominationNumber) => {
                placement(set).and_then(|set| set.is_dominating()) == Ok(true)
            }
            (Self::Set(set), Invariant::TotalDominationNumber) => {
                let search = Search::new(graph).question(Question::AllTotalDominating).of_edges();
                search.check(set).is_ok_and(|flaws| flaws.is_empty())
            }
            (Self::Set(set), Invariant::IndependentDominationNumber) => {
                placement(set).and_then(|set| set.is_maximal()) == Ok(true)
            }
            (Self::Set(set), _) => placement(set).is_ok_and(|set| set.is_independent()),
            (Self::Classes(colours), Invariant::ChromaticNumber | Invariant::Bipartite) => {
                colours.len() == graph.vertex_count()
                    && graph.edges().all(|edge| colours[edge.source()] != colours[edge.target()])
            }
            (Self::Classes(classes), _) => classes.len() == graph.vertex_count(),
            (Self::Cycle(cycle), _) => {
                let mut steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
                let is_whole =
                    invariant != Invariant::Hamiltonian || cycle.len() == graph.vertex_count();
                is_whole
                    && cycle.len() > 2
                    && placement(cycle).is_ok()
                    && steps.all(|(&a, &b)| graph.edge(a, b).is_some())
            }
        }
    }
}
