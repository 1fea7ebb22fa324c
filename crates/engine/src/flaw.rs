//! Whether a given set answers a search.

use std::collections::BTreeSet;

use queens_graph::{Edge, Graph, Placement, Unit, Weight};

use crate::{Constraints, Error, Family, Size, Turn};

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
    /// It has `size` vertices, and the question's sets have from `least` to `most`.
    #[non_exhaustive]
    SizeOutOfRange { size: usize, least: usize, most: usize },
    /// This vertex has no neighbour in the set, which must be total.
    NoNeighbour(usize),
    /// The set dominates without this vertex, and must be minimal.
    Needless(usize),
    /// No path within the set joins these two of its vertices, and it must be connected.
    Disconnected(usize, usize),
    /// This row, column or region of a puzzle has `count` stars, and needs `wanted`.
    #[non_exhaustive]
    WrongCount { unit: Unit, count: usize, wanted: usize },
    /// It has this `weight`, and the heaviest or the lightest sets have `wanted`.
    #[non_exhaustive]
    WrongWeight { weight: Weight, wanted: Weight },
}

impl Flaw {
    /// How an otherwise valid set falls short of an optimum, if it does.
    #[doc(hidden)]
    pub fn short_of(constraints: &Constraints, set: &[usize], optimum: &[usize]) -> Option<Self> {
        let [weight, wanted] = [set, optimum].map(|set| constraints.value_of(set));
        (weight != wanted).then_some(match constraints.weights {
            Some(_) => Self::WrongWeight { weight, wanted },
            None => Self::WrongSize { size: set.len(), wanted: optimum.len() },
        })
    }

    /// The flaw in words, with the names that `graph` gives its vertices.
    ///
    /// # Panics
    ///
    /// If the flaw names a vertex that `graph` lacks.
    pub fn describe(self, graph: &Graph) -> String {
        let (name, is_board) = (|vertex| graph.name(vertex), graph.has_squares());
        match self {
            Self::Attack(edge)
                if !graph.is_complement()
                    && graph.regions().is_some_and(|own| touch(edge, own.side())) =>
            {
                format!("{} and {} touch", name(edge.source()), name(edge.target()))
            }
            Self::Attack(edge) => describe_attack(graph, edge),
            Self::WrongCount { unit, count, wanted } => {
                let (kind, name) = unit.words(graph.regions());
                let plural = if count == 1 { "" } else { "s" };
                format!("{kind} {name} has {count} star{plural}, and needs {wanted}")
            }
            Self::WrongSize { size, wanted } => format!("the set's size is {size}, not {wanted}"),
            Self::WrongWeight { weight, wanted } => {
                format!("the set's weight is {weight}, not {wanted}")
            }
            Self::Missing(v) => format!("{} is placed, and missing", name(v)),
            Self::Blocked(v) => format!("{} is blocked", name(v)),
            Self::Undominated(v) if is_board => format!("{} is empty and not attacked", name(v)),
            Self::Undominated(v) => format!("{} is neither in the set nor adjacent to it", name(v)),
            Self::Asymmetric(turn) => format!("a {turn} turn changes the set"),
            Self::SizeOutOfRange { size, least, .. } if size < least => {
                format!("the set's size is {size}, and must be at least {least}")
            }
            Self::SizeOutOfRange { size, most, .. } => {
                format!("the set's size is {size}, and must be at most {most}")
            }
            Self::NoNeighbour(v) if is_board => format!("no piece attacks {}", name(v)),
            Self::NoNeighbour(v) => format!("{} has no neighbour in the set", name(v)),
            Self::Disconnected(a, b) if is_board => {
                format!("no chain of attacks joins {} to {}", name(a), name(b))
            }
            Self::Disconnected(a, b) => {
                format!("no path within the set joins {} to {}", name(a), name(b))
            }
            Self::Needless(v) => format!("the set still dominates without {}", name(v)),
        }
    }
}

impl Constraints {
    /// Every flaw of a set but that of not being an optimum.
    pub fn flaws(&self, graph: &Graph, set: &[usize]) -> Result<Vec<Flaw>, Error> {
        // Any set of a class passes, and weights matter only to an optimum.
        let Self {
            family,
            size,
            placed,
            blocked,
            turn,
            unique: _,
            weights: _,
            is_lightest: _,
            stars,
        } = self;
        let placement = Placement::new(graph, set)?;
        let mut flaws = Vec::new();
        if family.is_independent() {
            flaws.extend(placement.attacks(MOST_ATTACKS).into_iter().map(Flaw::Attack));
        }
        for (&wanted, regions) in stars.iter().zip(graph.regions()) {
            for (unit, members) in regions.units() {
                let count = members.iter().filter(|&&vertex| placement.contains(vertex)).count();
                flaws.extend((count != wanted).then_some(Flaw::WrongCount { unit, count, wanted }));
            }
        }
        match *size {
            Size::Exactly(_) if stars.is_some() => {}
            Size::Exactly(wanted) if wanted != set.len() => {
                flaws.push(Flaw::WrongSize { size: set.len(), wanted });
            }
            Size::Between(least, most) if !size.range().contains(&set.len()) => {
                flaws.push(Flaw::SizeOutOfRange { size: set.len(), least, most });
            }
            Size::Exactly(_) | Size::Between(..) | Size::Any | Size::Optimum => {}
        }
        let holds = |vertex: &usize| placement.contains(*vertex);
        flaws.extend(placed.iter().filter(|v| !holds(v)).copied().map(Flaw::Missing));
        flaws.extend(blocked.iter().filter(|v| holds(v)).copied().map(Flaw::Blocked));
        match *family {
            Family::Independent => {}
            Family::Maximal => {
                let is_free = |vertex: &usize| blocked.binary_search(vertex).is_err();
                let undominated = placement.undominated()?;
                flaws.extend(undominated.into_iter().find(is_free).map(Flaw::Undominated));
            }
            Family::Dominating { is_total: _, is_minimal: _ } => {
                flaws.extend(flaw_in_domination(graph, set, *family)?);
            }
            Family::Connected => {
                flaws.extend(flaw_in_domination(graph, set, *family)?);
                flaws.extend(flaw_in_connection(graph, set));
            }
        }
        let changes = |turn: &Turn| !set.iter().all(|&v| holds(&graph.image((*turn).into(), v)));
        flaws.extend(turn.filter(changes).map(Flaw::Asymmetric));
        Ok(flaws)
    }
}

fn touch(edge: Edge, side: usize) -> bool {
    let (a, b) = (edge.source(), edge.target());
    (a / side).abs_diff(b / side).max((a % side).abs_diff(b % side)) == 1
}

fn flaw_in_domination(graph: &Graph, set: &[usize], family: Family) -> Result<Option<Flaw>, Error> {
    let (is_total, is_minimal) = (family.is_total(), family.is_minimal());
    graph.check_size(Graph::MAX_STORED_VERTICES, "checking domination")?;
    let dominated_by = |vertex| graph.neighbours(vertex).chain((!is_total).then_some(vertex));
    let mut dominators = vec![0u32; graph.vertex_count()];
    set.iter().flat_map(|&vertex| dominated_by(vertex)).for_each(|other| dominators[other] += 1);
    if let Some(vertex) = dominators.iter().position(|&count| count == 0) {
        let flaw = if is_total { Flaw::NoNeighbour } else { Flaw::Undominated };
        return Ok(Some(flaw(vertex)));
    }
    let is_needless = |&vertex: &usize| dominated_by(vertex).all(|other| dominators[other] > 1);
    Ok(set.iter().copied().find(|vertex| is_minimal && is_needless(vertex)).map(Flaw::Needless))
}

fn flaw_in_connection(graph: &Graph, set: &[usize]) -> Option<Flaw> {
    let mut unreached = BTreeSet::from_iter(set.iter().copied());
    let first = unreached.pop_first()?;
    let mut pending = vec![first];
    while let Some(vertex) = pending.pop() {
        pending.extend(graph.neighbours(vertex).filter(|other| unreached.remove(other)));
    }
    Some(Flaw::Disconnected(first, unreached.pop_first()?))
}

pub(crate) fn describe_attack(graph: &Graph, edge: Edge) -> String {
    let kinds = Vec::from_iter(edge.kinds().iter().map(|kind| kind.name()));
    let how = match kinds.join(" and a ") {
        _ if graph.is_complement() && graph.has_squares() => {
            "do not attack each other, and so are joined in the complement".to_owned()
        }
        _ if graph.is_complement() => {
            "are not adjacent, and so are joined in the complement".to_owned()
        }
        lines if lines.is_empty() => "are adjacent".to_owned(),
        lines if lines == "leap" => "attack each other by a leap".to_owned(),
        lines if lines == "region" => "are in the same region".to_owned(),
        ref all if let Some(lines) = all.strip_suffix(" and a region") => {
            format!("are in the same region, and on a {lines}")
        }
        lines if lines.starts_with("oblique") => format!("attack each other along an {lines} line"),
        lines => format!("attack each other along a {lines}"),
    };
    format!("{} and {} {how}", graph.name(edge.source()), graph.name(edge.target()))
}
