//! Whether a given set answers a search.

use queens_graph::{Edge, Graph, Placement};

use crate::{Error, Question, Search, Turn, error::describe_attack, search::Spec};

/// The most attacks that are reported.
const MOST_ATTACKS: usize = 1000;

/// A reason why a set does not answer a [`Search`]: see [`Search::check`].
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

impl Search<'_> {
    /// Why `set` is not one of the search's sets: nothing, if it is. Up to 1000 attacks are given.
    ///
    /// The checker shares no code with the searches. Only to learn the size of an optimum does
    /// this run one. Any set of a class passes, even in a unique search.
    ///
    /// ```
    /// use queens_graph::Graph;
    /// use queens_independent::Search;
    ///
    /// let graph = Graph::queens(2)?;
    /// let flaws = Search::new(&graph).check(&[0, 3])?;
    /// assert_eq!(flaws[0].describe(&graph), "a1 and b2 attack each other along a diagonal");
    /// # Ok::<(), queens_independent::Error>(())
    /// ```
    pub fn check(&self, set: &[usize]) -> Result<Vec<Flaw>, Error> {
        let spec = self.spec()?;
        let mut flaws = spec.flaws(set)?;
        if flaws.is_empty()
            && spec.question.is_optimum()
            && let Some(wanted) = self.optimum()?.map(|best| best.len())
            && wanted != set.len()
        {
            flaws.push(Flaw::WrongSize { size: set.len(), wanted });
        }
        Ok(flaws)
    }
}

impl Spec<'_> {
    /// Every flaw but that of not being an optimum.
    pub fn flaws(&self, set: &[usize]) -> Result<Vec<Flaw>, Error> {
        let Self { graph, question, placed, blocked, turn, .. } = self;
        let placement = Placement::new(graph, set)?;
        let mut flaws = Vec::new();
        if *question != Question::Dominating {
            flaws.extend(placement.attacks(MOST_ATTACKS).into_iter().map(Flaw::Attack));
        }
        if let Question::Size(wanted) | Question::MaximalOfSize(wanted) = *question
            && wanted != set.len()
        {
            flaws.push(Flaw::WrongSize { size: set.len(), wanted });
        }
        let holds = |vertex: &usize| placement.contains(*vertex);
        flaws.extend(placed.iter().filter(|v| !holds(v)).copied().map(Flaw::Missing));
        flaws.extend(blocked.iter().filter(|v| holds(v)).copied().map(Flaw::Blocked));
        if question.is_maximal() || *question == Question::Dominating {
            let matters = |v: &usize| !question.is_maximal() || blocked.binary_search(v).is_err();
            flaws.extend(placement.undominated()?.into_iter().find(matters).map(Flaw::Undominated));
        }
        let changes = |turn: &Turn| !set.iter().all(|&v| holds(&graph.image((*turn).into(), v)));
        flaws.extend(turn.filter(changes).map(Flaw::Asymmetric));
        Ok(flaws)
    }
}
