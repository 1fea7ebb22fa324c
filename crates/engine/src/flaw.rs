//! Whether a given set answers a search.

use queens_graph::{Edge, Graph, Placement};

use crate::{Constraints, Error, Family, Size, Spec, Turn, error::describe_attack};

/// The most attacks that are reported.
const MOST_ATTACKS: usize = 1000;

/// A reason why a set does not answer a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants explain the fields")]
pub enum Flaw {
    /// Two of its vertices are adjacent.
    Attack(Edge),
    /// It has `size` vertices, and the question's sets have `wanted`.
    #[non_exhaustive]
    WrongSize { size: usize, wanted: usize },
    /// It lacks this placed vertex.
    Missing(usize),
    /// It holds this blocked vertex.
    Blocked(usize),
    /// This vertex is neither in the set nor adjacent to it.
    Undominated(usize),
    /// The turn does not map it to itself.
    Asymmetric(Turn),
}

impl Flaw {
    #[doc(hidden)]
    pub fn wrong_size(size: usize, wanted: usize) -> Self {
        Self::WrongSize { size, wanted }
    }

    /// The flaw in words, with the names that `graph` gives its vertices.
    ///
    /// # Panics
    ///
    /// If the flaw names a vertex that `graph` lacks.
    pub fn describe(self, graph: &Graph) -> String {
        match self {
            Self::Attack(edge) => {
                let [first, second] = [edge.source(), edge.target()].map(|v| graph.name(v));
                format!("{first} and {second} {}", describe_attack(edge.kinds()))
            }
            Self::WrongSize { size, wanted } => format!("the set's size is {size}, not {wanted}"),
            Self::Missing(vertex) => format!("{} is placed, and missing", graph.name(vertex)),
            Self::Blocked(vertex) => format!("{} is blocked", graph.name(vertex)),
            Self::Undominated(vertex) if graph.board().is_some() => {
                format!("{} is empty and not attacked", graph.name(vertex))
            }
            Self::Undominated(vertex) => {
                format!("{} is neither in the set nor adjacent to it", graph.name(vertex))
            }
            Self::Asymmetric(turn) => format!("a {turn} turn changes the set"),
        }
    }
}

impl Spec<'_> {
    /// Every flaw but that of not being an optimum.
    pub fn flaws(&self, set: &[usize]) -> Result<Vec<Flaw>, Error> {
        // Any set of a class passes.
        let Constraints { family, size, placed, blocked, turn, unique: _ } = &self.constraints;
        let graph = self.graph;
        let placement = Placement::new(graph, set)?;
        let mut flaws = Vec::new();
        if family.is_independent() {
            flaws.extend(placement.attacks(MOST_ATTACKS).into_iter().map(Flaw::Attack));
        }
        match *size {
            Size::Exactly(wanted) if wanted != set.len() => {
                flaws.push(Flaw::WrongSize { size: set.len(), wanted });
            }
            Size::Exactly(_) | Size::Any | Size::Optimum => {}
        }
        let holds = |vertex: &usize| placement.contains(*vertex);
        flaws.extend(placed.iter().filter(|v| !holds(v)).copied().map(Flaw::Missing));
        flaws.extend(blocked.iter().filter(|v| holds(v)).copied().map(Flaw::Blocked));
        if *family != Family::Independent {
            let matters = |v: &usize| family.must_dominate(blocked.binary_search(v).is_ok());
            flaws.extend(placement.undominated()?.into_iter().find(matters).map(Flaw::Undominated));
        }
        let changes = |turn: &Turn| !set.iter().all(|&v| holds(&graph.image((*turn).into(), v)));
        flaws.extend(turn.filter(changes).map(Flaw::Asymmetric));
        Ok(flaws)
    }
}
