//! What is left to choose once the placed and blocked vertices and the symmetries are applied.

use std::iter;

use fixedbitset::FixedBitSet;
use queens_graph::Graph;

use crate::{Constraints, Family, Permutation, Spec};

/// The start of every search that sees only the graph.
#[derive(Clone, Debug)]
pub struct Choices {
    /// The vertices that every set holds, and that no search need look at again. In ascending order.
    pub placed: Vec<usize>,
    /// The candidates that every set holds. The placed vertices of a minimal or a connected set are
    /// here instead, since each must still prove to be needed, or be joined to the rest.
    pub forced: FixedBitSet,
    /// The vertices that may join the placed ones.
    pub candidates: FixedBitSet,
    /// The vertices that a set must dominate, and the placed ones do not.
    pub undominated: FixedBitSet,
    /// A set takes each of these orbits whole, or not at all.
    pub orbits: Orbits,
    /// Whether a set is more than one from each component, as a connected set is.
    is_indivisible: bool,
}

impl Choices {
    /// For the sets that the spec's turn and `also_fixed_by` map to themselves. `None` if the
    /// constraints leave no set.
    pub fn new(spec: &Spec, also_fixed_by: Option<&Permutation>) -> Option<Self> {
        let Constraints { family, placed, blocked, turn, .. } = &spec.constraints;
        let (graph, turn) = (spec.graph, turn.map(|turn| spec.permutation(turn.into())));
        let orbits = Orbits::new(&Vec::from_iter(turn.iter().chain(also_fixed_by)));
        let mut placed: Vec<_> = placed.iter().flat_map(|&vertex| orbits.of(vertex)).collect();
        if spec.constraints.is_lightest {
            let is_free = |vertex| blocked.binary_search(&vertex).is_err();
            let weight =
                |vertex| orbits.of(vertex).map(|own| spec.constraints.units_of(own)).sum::<i128>();
            // Every lightest set holds all that weighs less than nothing.
            placed.extend(
                (0..graph.vertex_count()).filter(|&v| weight(v) < 0 && orbits.of(v).all(is_free)),
            );
        }
        placed.sort_unstable();
        placed.dedup();

        let mut forced = FixedBitSet::with_capacity(graph.vertex_count());
        let (mut free, mut undominated) = (forced.clone(), forced.clone());
        free.insert_range(..);
        undominated.set_range(.., family.must_dominate(false));
        for &vertex in blocked {
            free.remove(vertex);
            undominated.set(vertex, family.must_dominate(true));
        }
        let is_indivisible = *family == Family::Connected;
        if family.is_minimal() || is_indivisible {
            forced.extend(placed.drain(..));
        }
        for &vertex in &placed {
            if !free[vertex] {
                return None;
            }
            free.remove(vertex);
            if !family.is_total() {
                undominated.remove(vertex);
            }
            for other in graph.neighbours(vertex) {
                undominated.remove(other);
                free.set(other, free[other] && !family.is_independent());
            }
        }

        let mut candidates = free.clone();
        if orbits.next().is_some() {
            let clashes = |a, b| !free[b] || family.is_independent() && graph.edge(a, b).is_some();
            let is_ruled_out = |&vertex: &usize| orbits.of(vertex).any(|v| clashes(vertex, v));
            free.ones().filter(is_ruled_out).for_each(|vertex| candidates.remove(vertex));
        }
        let is_feasible = forced.is_subset(&candidates);
        is_feasible.then_some(Self {
            placed,
            forced,
            candidates,
            undominated,
            orbits,
            is_indivisible,
        })
    }

    /// For the independent sets of a graph of this many vertices, with no constraint.
    pub fn free(vertex_count: usize) -> Self {
        let forced = FixedBitSet::with_capacity(vertex_count);
        let (mut candidates, undominated) = (forced.clone(), forced.clone());
        candidates.insert_range(..);
        Self {
            placed: Vec::new(),
            forced,
            candidates,
            undominated,
            orbits: Orbits(None),
            is_indivisible: false,
        }
    }

    /// The chosen vertices together with the placed ones, in ascending order.
    pub fn with_placed(&self, chosen: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut whole = Vec::from_iter(chosen.into_iter().chain(self.placed.iter().copied()));
        whole.sort_unstable();
        whole
    }

    /// The vertices that are left of each connected component, with whole orbits and in ascending
    /// order. The smallest component is first.
    pub fn components(&self, graph: &Graph) -> Vec<Vec<usize>> {
        let mut unseen = &self.candidates | &self.undominated;
        if self.is_indivisible && !unseen.is_clear() {
            return vec![unseen.ones().collect()];
        }
        let (mut components, mut left) = (Vec::new(), unseen.count_ones(..));
        for start in unseen.clone().ones() {
            let (mut component, mut next) = (Vec::from_iter(unseen[start].then_some(start)), 0);
            unseen.remove(start);
            // On a dense graph, every vertex is reached long before every edge is.
            while let Some(&vertex) = component.get(next).filter(|_| component.len() < left) {
                next += 1;
                for other in graph.neighbours(vertex).chain(self.orbits.of(vertex)) {
                    component.extend(unseen[other].then_some(other));
                    unseen.remove(other);
                }
            }
            component.sort_unstable();
            left -= component.len();
            components.extend((!component.is_empty()).then_some(component));
        }
        components.sort_by_key(Vec::len);
        components
    }
}

/// The orbits of the vertices under some symmetries, each linked into a cycle.
#[derive(Clone, Debug)]
pub struct Orbits(Option<Vec<usize>>);

impl Orbits {
    fn new(generators: &[&Permutation]) -> Self {
        let Some(first) = generators.first() else { return Self(None) };
        let mut next = vec![usize::MAX; first.len()];
        for start in 0..next.len() {
            if next[start] == usize::MAX {
                let orbit = orbit(generators, start);
                orbit.iter().zip(orbit.iter().cycle().skip(1)).for_each(|(&a, &b)| next[a] = b);
            }
        }
        Self(Some(next))
    }

    /// The next vertex in each vertex's orbit. `None` if there are no symmetries.
    pub fn next(&self) -> Option<&[usize]> {
        self.0.as_deref()
    }

    /// The orbit of `start`, itself first.
    pub fn of(&self, start: usize) -> impl Iterator<Item = usize> {
        let next = move |&vertex: &usize| Some(self.next()?[vertex]).filter(|&next| next != start);
        iter::successors(Some(start), next)
    }
}

fn orbit(generators: &[&Permutation], start: usize) -> Vec<usize> {
    let (mut orbit, mut next) = (vec![start], 0);
    while let Some(&vertex) = orbit.get(next) {
        next += 1;
        for generator in generators {
            if !orbit.contains(&generator[vertex]) {
                orbit.push(generator[vertex]);
            }
        }
    }
    orbit
}
