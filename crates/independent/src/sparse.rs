//! A graph with weights, as lists of neighbours.

use queens_engine::{Choices, Error, Spec};
use queens_graph::{BitGraph, Graph};

pub(crate) const NONE: u32 = u32::MAX;

/// A simple graph whose vertices have weights. Its lists are in no order. A covering has two of these, each
/// with the lists from one of its sides into the other.
#[derive(Clone, Debug)]
pub(crate) struct Sparse {
    pub starts: Vec<u32>,
    pub targets: Vec<u32>,
    pub weights: Vec<i128>,
}

/// Some vertices of a larger graph, as a graph of their own.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// The edges between them.
    pub graph: Sparse,
    /// The number that each has in the larger graph.
    pub vertices: Vec<u32>,
}

impl Sparse {
    /// The most edges of a graph that is copied into this form.
    pub const MAX_EDGES: u128 = Graph::MAX_STORED_EDGES as u128;

    /// Fails if the graph is too large for this form.
    pub fn check_size(graph: &Graph) -> Result<(), Error> {
        graph.check_storable("a search for an optimum")
    }

    /// The edges between these ascending vertices, each of which weighs 1.
    pub fn induced(graph: &BitGraph, vertices: &[usize]) -> Self {
        let mut part = Self::new();
        for &vertex in vertices {
            let place = |other| Some(vertices.binary_search(&other).ok()? as u32);
            part.push(1, graph.row(vertex).ones().filter_map(place));
        }
        part
    }

    pub fn new() -> Self {
        Self { starts: vec![0], targets: Vec::new(), weights: Vec::new() }
    }

    pub fn push(&mut self, weight: i128, neighbours: impl Iterator<Item = u32>) {
        self.targets.extend(neighbours);
        self.starts.push(self.targets.len() as u32);
        self.weights.push(weight);
    }

    /// The same for neighbours of which some have no number, and some may share one.
    pub fn push_numbered(&mut self, weight: i128, all: impl Iterator<Item = u32>, repeats: bool) {
        let numbered = all.filter(|&number| number != NONE);
        if !repeats {
            return self.push(weight, numbered);
        }
        let mut list = Vec::from_iter(numbered);
        list.sort_unstable();
        list.dedup();
        self.push(weight, list.into_iter());
    }

    pub fn len(&self) -> usize {
        self.weights.len()
    }

    pub fn vertices(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }

    #[inline]
    pub fn neighbours(&self, vertex: u32) -> &[u32] {
        let at = vertex as usize;
        &self.targets[self.starts[at] as usize..self.starts[at + 1] as usize]
    }

    #[inline]
    pub fn weight(&self, vertex: u32) -> i128 {
        self.weights[vertex as usize]
    }

    pub fn weight_of(&self, set: &[u32]) -> i128 {
        set.iter().map(|&vertex| self.weight(vertex)).sum()
    }

    /// The weight that every vertex has, if they are all alike.
    pub fn common_weight(&self) -> Option<i128> {
        self.weights.first().copied().filter(|first| self.weights.iter().all(|w| w == first))
    }

    /// The same edges, without the weights.
    pub fn to_graph(&self) -> Graph {
        let later = |a: u32| self.neighbours(a).iter().filter(move |&&b| b > a);
        let edges = self.vertices().flat_map(|a| later(a).map(move |&b| (a as usize, b as usize)));
        Graph::from_edges(self.len(), edges).expect("a part is no larger than its graph")
    }
}

impl Part {
    /// What is left to choose in a search for independent sets. The first vertex of an orbit stands
    /// for all of it. No optimum holds a vertex of negative weight, so those are left out.
    pub fn of(spec: &Spec, choices: &Choices) -> Self {
        Self::joined_by(spec, choices, |vertex| spec.graph.neighbours(vertex))
    }

    pub fn joined_by<I: Iterator<Item = usize>>(
        spec: &Spec,
        choices: &Choices,
        neighbours: impl Fn(usize) -> I,
    ) -> Self {
        let orbits = &choices.orbits;
        let weight = |vertex| orbits.of(vertex).map(|v| spec.constraints.units_of(v)).sum::<i128>();
        let (mut places, mut vertices) = (vec![NONE; spec.graph.vertex_count()], Vec::new());
        for vertex in choices.candidates.ones() {
            if places[vertex] == NONE && weight(vertex) >= 0 {
                orbits.of(vertex).for_each(|other| places[other] = vertices.len() as u32);
                vertices.push(vertex as u32);
            }
        }
        let mut graph = Sparse::new();
        for vertex in vertices.iter().map(|&vertex| vertex as usize) {
            let around = neighbours(vertex).map(|other| places[other]);
            graph.push_numbered(weight(vertex), around, orbits.next().is_some());
        }
        Self { graph, vertices }
    }

    /// The search's own set for a set of this part, with the placed vertices, in ascending order.
    pub fn whole_set(&self, choices: &Choices, set: &[u32]) -> Vec<usize> {
        choices.with_placed(self.chosen(choices, set))
    }

    /// The same without the placed vertices, and in no order.
    pub fn chosen(&self, choices: &Choices, set: &[u32]) -> impl Iterator<Item = usize> {
        self.outside(set).flat_map(|vertex| choices.orbits.of(vertex as usize))
    }

    /// The larger graph's numbers for these vertices.
    pub fn outside(&self, set: &[u32]) -> impl Iterator<Item = u32> {
        set.iter().map(|&vertex| self.vertices[vertex as usize])
    }
}

/// The place of each of these vertices in an ascending `list` that holds them all.
pub(crate) fn places_in(list: &[usize], vertices: impl IntoIterator<Item = usize>) -> Vec<u32> {
    vertices.into_iter().map(|vertex| list.partition_point(|&at| at < vertex) as u32).collect()
}

/// The connected components of the vertices that have a weight, the largest first.
pub(crate) fn components<'g>(
    count: usize,
    weight: impl Fn(u32) -> Option<i128>,
    neighbours: impl Fn(u32) -> &'g [u32],
) -> Vec<Part> {
    let (mut places, mut parts) = (vec![NONE; count], Vec::new());
    for start in 0..count as u32 {
        if places[start as usize] != NONE || weight(start).is_none() {
            continue;
        }
        let (mut graph, mut vertices) = (Sparse::new(), vec![start]);
        places[start as usize] = 0;
        while let Some(&vertex) = vertices.get(graph.len()) {
            let present = neighbours(vertex).iter().filter(|&&other| weight(other).is_some());
            let place = |&other: &u32| {
                if places[other as usize] == NONE {
                    places[other as usize] = vertices.len() as u32;
                    vertices.push(other);
                }
                places[other as usize]
            };
            graph.push(weight(vertex).unwrap_or(0), present.map(place));
        }
        parts.push(Part { graph, vertices });
    }
    parts.sort_by_key(|part| std::cmp::Reverse(part.vertices.len()));
    parts
}
