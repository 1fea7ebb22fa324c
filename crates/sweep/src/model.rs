//! Every question in one form.
//!
//! A *node* stands for a vertex, or for an orbit where the sets must be symmetric. A node that is
//! *taken* *touches* itself and its neighbours. A *needy* node must be touched. In an independent
//! set, a touched node cannot be taken. In a minimal set, each taken node must be the only one to
//! touch some node, its *private* neighbour.
//!
//! For total domination each vertex has two nodes, one to take and one in need, so that it does not
//! serve itself. A bipartite graph then falls into two halves.

use queens_engine::{Choices, Family, Lists, Orbits, Spec};
use queens_graph::Square;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    /// The first vertex of its orbit.
    pub vertex: u32,
    /// The vertices that it adds to a set. Zero if it cannot be taken.
    pub size: u32,
    /// What it adds to the size that the tables keep, which with weights is its weight.
    pub gain: usize,
    pub is_forced: bool,
    pub is_needy: bool,
}

/// Checkpoints rely on the numbering of the nodes, which follows that of the vertices.
#[derive(Debug)]
pub(crate) struct Model {
    pub family: Family,
    pub nodes: Vec<Node>,
    /// Only the neighbours that can touch a node to some effect, or be touched by it.
    pub neighbours: Lists,
    /// For minimal sets: each needy node with a node whose orbit touches it twice. Ascending.
    pub repeats: Vec<(u32, u32)>,
    pub orbits: Orbits,
    /// Each node's square. Empty without a board.
    pub squares: Vec<Square>,
}

impl Model {
    /// `vertices` ascend, and are whole components of what `choices` leaves.
    pub fn new(spec: &Spec, choices: &Choices, vertices: &[usize]) -> Self {
        let (graph, family, orbits) = (spec.graph, spec.constraints.family, &choices.orbits);
        let mut nodes = Vec::new();
        // The node that takes each vertex, and the node that has its need.
        let mut roles = vec![[NONE; 2]; graph.vertex_count()];
        for &vertex in vertices.iter().filter(|&&v| orbits.of(v).all(|other| other >= v)) {
            let gain: i128 = orbits.of(vertex).map(|other| spec.constraints.units_of(other)).sum();
            // No heaviest set holds a vertex of negative weight, and for a lightest one it is placed.
            let can_be_taken = choices.candidates[vertex] && gain >= 0;
            let node = Node {
                vertex: vertex as u32,
                size: if can_be_taken { orbits.of(vertex).count() as u32 } else { 0 },
                gain: if can_be_taken { gain as usize } else { 0 },
                is_forced: choices.forced[vertex],
                is_needy: orbits.of(vertex).any(|other| choices.undominated[other]),
            };
            let taker = Node { is_needy: false, ..node };
            let halves = [taker, Node { size: 0, gain: 0, is_forced: false, ..node }];
            let mut own = [NONE; 2];
            for &node in if family.is_total() { &halves[..] } else { std::slice::from_ref(&node) } {
                let number = nodes.len() as u32;
                own = [(node.size > 0, own[0]), (node.is_needy, own[1])]
                    .map(|(has_role, other)| if has_role { number } else { other });
                nodes.extend(own.contains(&number).then_some(node));
            }
            orbits.of(vertex).for_each(|other| roles[other] = own);
        }

        let (mut neighbours, mut repeats) = (Lists::default(), Vec::new());
        let mut around = Vec::new();
        for (node, number) in nodes.iter().zip(0..) {
            let others = || graph.neighbours(node.vertex as usize).map(|other| roles[other]);
            if node.is_needy || family.is_independent() {
                around.extend(others().map(|[taker, _]| taker).filter(|&taker| taker != NONE));
            }
            if family.is_minimal() && orbits.next().is_some() {
                around.extend((node.size > 0).then_some(number));
                around.sort_unstable();
                let twice = around.chunk_by(|a, b| a == b).filter(|same| same.len() > 1);
                repeats.extend(twice.map(|same| (number, same[0])));
            }
            if node.size > 0 && family != Family::Independent {
                around.extend(others().map(|[_, needy]| needy));
            }
            around.retain(|&other| other != NONE && other != number);
            neighbours.push(&mut around);
        }
        let square = |node: &Node| Some(graph.rectangle()?.square(node.vertex as usize));
        let squares = nodes.iter().map_while(square).collect();
        Self { family, nodes, neighbours, repeats, orbits: orbits.clone(), squares }
    }

    #[inline]
    pub fn node(&self, node: u32) -> Node {
        self.nodes[node as usize]
    }

    /// The node and its neighbours.
    pub fn around(&self, node: u32) -> impl Iterator<Item = u32> {
        self.neighbours[node].iter().copied().chain([node])
    }

    pub fn are_adjacent(&self, a: u32, b: u32) -> bool {
        self.neighbours[a].binary_search(&b).is_ok()
    }

    /// Whether some need can never be met.
    pub fn is_hopeless(&self) -> bool {
        (0..self.nodes.len() as u32).any(|node| self.around(node).all(|v| self.node(v).size == 0))
    }

    /// The vertices that a node adds to a set.
    pub fn vertices(&self, node: u32) -> impl Iterator<Item = usize> {
        self.orbits.of(self.node(node).vertex as usize)
    }
}
