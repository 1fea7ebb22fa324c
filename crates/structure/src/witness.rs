//! Witnesses, and their checks, which share no code with what finds them.

use queens_engine::{Error, Question};
use queens_graph::{Graph, Placement};
use queens_independent::Search;

use crate::Invariant::{self, *};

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
    /// Each edge's colour, from 0, in the order of [`Graph::edges`].
    EdgeClasses(Vec<usize>),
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
        match (self, invariant) {
            (Self::Set(set), _) => is_valid_set(graph, set, invariant).unwrap_or(false),
            (Self::Classes(colours), ChromaticNumber | Bipartite) => {
                colours.len() == graph.vertex_count()
                    && crate::clashes(graph, colours.iter().copied().map(Some), 1).is_empty()
            }
            (Self::EdgeClasses(colours), _) => {
                let ends = graph
                    .edges()
                    .zip(colours)
                    .flat_map(|(edge, own)| [(edge.source(), own), (edge.target(), own)]);
                std::collections::HashSet::<_>::from_iter(ends).len() as u128
                    == 2 * graph.edge_count()
            }
            (Self::Classes(classes), _) => classes.len() == graph.vertex_count(),
            (Self::Cycle(cycle), _) => {
                let mut steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
                (invariant != Hamiltonian || cycle.len() == graph.vertex_count())
                    && cycle.len() > 2
                    && Placement::new(graph, cycle).is_ok()
                    && steps.all(|(&a, &b)| graph.edge(a, b).is_some())
            }
        }
    }
}

fn is_valid_set(graph: &Graph, set: &[usize], invariant: Invariant) -> Result<bool, Error> {
    match invariant {
        CliqueNumber => Ok(Placement::new(&graph.clone().complement(), set)?.is_independent()),
        DominationNumber => Placement::new(graph, set)?.is_dominating(),
        IndependentDominationNumber => Placement::new(graph, set)?.is_maximal(),
        TotalDominationNumber => {
            let search = Search::new(graph).question(Question::AllTotalDominating).of_edges();
            Ok(search.check(set)?.is_empty())
        }
        _ => Ok(Placement::new(graph, set)?.is_independent()),
    }
}
