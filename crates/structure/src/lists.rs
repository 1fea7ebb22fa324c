//! A graph as lists of neighbours, so that a large sparse one needs no matrix.

use queens_graph::Graph;

/// No vertex, and no colour.
pub(crate) const NONE: u32 = u32::MAX;

pub(crate) struct Lists(queens_engine::Lists);

impl Lists {
    /// `around` adds the neighbours of a vertex, in any order and perhaps twice.
    pub fn new(vertices: usize, mut around: impl FnMut(usize, &mut Vec<u32>)) -> Self {
        let (mut lists, mut own) = (queens_engine::Lists::default(), Vec::new());
        for vertex in 0..vertices {
            around(vertex, &mut own);
            lists.push(&mut own);
        }
        Self(lists)
    }

    pub fn of(graph: &Graph) -> Self {
        Self::new(graph.vertex_count(), |at, own| {
            own.extend(graph.neighbours(at).map(|v| v as u32))
        })
    }

    pub fn len(&self) -> usize {
        self.0.starts().len() - 1
    }

    /// Twice the number of edges.
    pub fn arcs(&self) -> usize {
        self.0.starts()[self.len()]
    }

    pub fn vertices(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }

    /// In ascending order.
    #[inline]
    pub fn around(&self, vertex: u32) -> &[u32] {
        &self.0[vertex]
    }

    /// Where a vertex's room starts, if each has one place more than it has neighbours.
    pub fn room_of(&self, vertex: u32) -> usize {
        self.0.starts()[vertex as usize] + vertex as usize
    }

    pub fn edges(&self) -> impl Iterator<Item = (u32, u32)> {
        self.vertices()
            .flat_map(|a| self.around(a).iter().filter(move |&&b| a < b).map(move |&b| (a, b)))
    }

    pub fn to_graph(&self) -> Graph {
        let edges = self.edges().map(|(a, b)| (a as usize, b as usize));
        Graph::from_edges(self.len(), edges).expect("the lists are within a graph's limits")
    }

    /// Removes again and again a vertex with fewer than `least` neighbours left. Gives those in that order,
    /// and the components that remain, each with its vertices.
    pub fn peel(&self, least: usize) -> (Vec<u32>, Vec<(Self, Vec<u32>)>) {
        let mut degrees = Vec::from_iter(self.vertices().map(|at| self.around(at).len()));
        let mut peeled = Vec::from_iter(self.vertices().filter(|&at| degrees[at as usize] < least));
        let mut next = 0;
        while let Some(&vertex) = peeled.get(next) {
            next += 1;
            for &other in self.around(vertex) {
                peeled.extend((degrees[other as usize] == least).then_some(other));
                degrees[other as usize] -= 1;
            }
        }
        let (mut places, mut parts) = (vec![NONE; self.len()], Vec::new());
        for start in self.vertices() {
            let mut reach = |vertex: u32, members: &mut Vec<u32>| {
                if degrees[vertex as usize] >= least && places[vertex as usize] == NONE {
                    places[vertex as usize] = members.len() as u32;
                    members.push(vertex);
                }
            };
            let (mut members, mut next) = (Vec::new(), 0);
            reach(start, &mut members);
            while let Some(&vertex) = members.get(next) {
                next += 1;
                self.around(vertex).iter().for_each(|&other| reach(other, &mut members));
            }
            let around = |at: usize, own: &mut Vec<u32>| {
                let all = self.around(members[at]).iter().map(|&other| places[other as usize]);
                own.extend(all.filter(|&place| place != NONE));
            };
            if !members.is_empty() {
                parts.push((Self::new(members.len(), around), members));
            }
        }
        (peeled, parts)
    }
}
