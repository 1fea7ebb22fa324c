//! Witnesses, and their checks, which share no code with what finds them.

use std::collections::{BTreeMap, BTreeSet};

use queens_engine::{Error, Question};
use queens_graph::{Graph, Placement, petgraph::unionfind::UnionFind};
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
    /// Edges, each with its lower end first, in ascending order.
    Edges(Vec<(usize, usize)>),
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
            (Self::Edges(edges), _) => {
                let ends = BTreeSet::from_iter(edges.iter().flat_map(|&(a, b)| [a, b]));
                edges.iter().all(|&(a, b)| graph.edge(a, b).is_some())
                    && if invariant == Planar {
                        is_kuratowski(edges)
                    } else {
                        ends.len() == 2 * edges.len()
                    }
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
    let passes =
        |question| Ok(Search::new(graph).question(question).of_edges().check(set)?.is_empty());
    match invariant {
        CliqueNumber => Ok(Placement::new(&graph.clone().complement(), set)?.is_independent()),
        DominationNumber => Placement::new(graph, set)?.is_dominating(),
        IndependentDominationNumber => Placement::new(graph, set)?.is_maximal(),
        TotalDominationNumber => passes(Question::AllTotalDominating),
        ConnectedDominationNumber => passes(Question::AllConnectedDominating),
        UpperDominationNumber => passes(Question::MinimalDominating),
        Connectivity => Ok(disconnects(graph, set)),
        _ => Ok(Placement::new(graph, set)?.is_independent()),
    }
}

fn disconnects(graph: &Graph, cut: &[usize]) -> bool {
    let (mut parts, is_left) =
        (UnionFind::new(graph.vertex_count()), |own| cut.binary_search(&own).is_err());
    let left = graph.edges().filter(|edge| is_left(edge.source()) && is_left(edge.target()));
    let joins = left.filter(|edge| parts.union(edge.source(), edge.target())).count();
    graph.vertex_count() - cut.len() - joins > 1
}

/// Whether these edges are K5 or K3,3 once each vertex of degree 2 is smoothed away.
fn is_kuratowski(edges: &[(usize, usize)]) -> bool {
    let mut around = BTreeMap::<usize, BTreeSet<usize>>::new();
    for (a, b) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        around.entry(a).or_default().insert(b);
    }
    for vertex in Vec::from_iter(around.keys().copied()) {
        if let [a, b] = Vec::from_iter(around[&vertex].iter().copied())[..] {
            around.remove(&vertex);
            for (end, other) in [(a, b), (b, a)] {
                around.entry(end).or_default().remove(&vertex);
                around.entry(end).or_default().insert(other);
            }
        }
    }
    let is_regular =
        |order, degree| around.len() == order && around.values().all(|own| own.len() == degree);
    // The only other such graph on six vertices is the prism, which has triangles.
    let has_no_triangle =
        || around.values().all(|own| own.iter().all(|other| own.is_disjoint(&around[other])));
    is_regular(5, 4) || is_regular(6, 3) && has_no_triangle()
}
