//! Good sets without a proof. A good one at the start spares the exact search the
//! many nodes that only a weak bound would let through.

use fixedbitset::FixedBitSet;
use queens_engine::SplitMix64;
use queens_graph::BitGraph;

use super::vertex_set;
use crate::tree::Goal;

/// The vertices that tabu search may look at, over all its steps.
const EFFORT: usize = 8_000_000;
const STEPS_A_VERTEX: usize = 30;
/// The exact search settles a smaller graph sooner than tabu search would help it.
const FEWEST_VERTICES: usize = 64;

/// Takes what it can, in ascending order of degree.
pub(super) fn greedy(graph: &BitGraph, vertices: &[usize]) -> Vec<usize> {
    let mut free = vertex_set(graph, vertices);
    let mut order = vertices.to_vec();
    order.sort_by_cached_key(|&vertex| graph.row(vertex).intersection_count(&free));
    order.retain(|&vertex| {
        let is_free = free[vertex];
        if is_free {
            free.difference_with(graph.row(vertex));
        }
        is_free
    });
    order
}

/// Tabu search from `best`: adds a free vertex where there is one, and otherwise swaps in a vertex
/// that has one neighbour in the set. Stops early at the size `enough`.
pub(super) fn improve(
    graph: &BitGraph,
    vertices: &[usize],
    mut best: Vec<usize>,
    enough: usize,
) -> Vec<usize> {
    if vertices.len() < FEWEST_VERTICES {
        return best;
    }
    let mut rng = SplitMix64::default();
    let mut current = Current {
        graph,
        inside: vertex_set(graph, vertices),
        set: FixedBitSet::with_capacity(graph.vertex_count()),
        pressure: vec![0; graph.vertex_count()],
    };
    best.iter().for_each(|&vertex| current.flip(vertex));
    let mut tabu_until = vec![0; graph.vertex_count()];
    best.iter().for_each(|&vertex| tabu_until[vertex] = usize::MAX);
    // The vertices that may join the set, by their neighbours in it: none, or one.
    let mut choices = [(); 2].map(|()| vec![0; vertices.len()]);
    for step in 0..(STEPS_A_VERTEX * vertices.len()).min(EFFORT / vertices.len()) {
        if best.len() >= enough {
            break;
        }
        // Each vertex is written to both lists and kept in at most one, which needs no jump.
        let mut counts = [0; 2];
        for &vertex in vertices {
            for (pressure, list) in choices.iter_mut().enumerate() {
                list[counts[pressure]] = vertex;
                let fits = usize::from(current.pressure[vertex]) == pressure;
                counts[pressure] += usize::from(fits & (tabu_until[vertex] <= step));
            }
        }
        let is_kick = step % 100 == 99;
        let list = (0..2).find(|&list| !is_kick && counts[list] > 0);
        let from = list.map_or(vertices, |list| &choices[list][..counts[list]]);
        let vertex = from[rng.below(from.len())];
        if current.set[vertex] {
            continue;
        }
        for rival in (&current.set & graph.row(vertex)).ones() {
            current.flip(rival);
            tabu_until[rival] = step + 2 + rng.below(8);
        }
        current.flip(vertex);
        tabu_until[vertex] = usize::MAX;
        if current.set.count_ones(..) > best.len() {
            best = current.set.ones().collect();
        }
    }
    best
}

struct Current<'g> {
    graph: &'g BitGraph,
    inside: FixedBitSet,
    set: FixedBitSet,
    /// Each vertex's neighbours in the set.
    pressure: Vec<u16>,
}

impl Current<'_> {
    fn flip(&mut self, vertex: usize) {
        self.set.toggle(vertex);
        let change = if self.set[vertex] { 1 } else { -1 };
        for other in (&self.inside & self.graph.row(vertex)).ones() {
            self.pressure[other] = self.pressure[other].wrapping_add_signed(change);
        }
    }
}

/// A small dominating set of a component: the best of some greedy runs with random ties. Each takes
/// the vertex that dominates the most, among the undominated ones if the set must be independent.
pub(super) fn dominating(
    graph: &BitGraph,
    vertices: &[usize],
    Goal { independent, total, .. }: Goal,
    runs: usize,
) -> Vec<usize> {
    let mut rng = SplitMix64::default();
    let dominated_by = |vertex| graph.row(vertex).ones().chain((!total).then_some(vertex));
    let degrees: Vec<_> = vertices.iter().map(|&vertex| graph.row(vertex).count_ones(..)).collect();
    let (mut best, mut effort) = (Vec::new(), 0);
    let mut gain = vec![0; graph.vertex_count()];
    for _ in 0..runs {
        vertices
            .iter()
            .zip(&degrees)
            .for_each(|(&vertex, degree)| gain[vertex] = degree + usize::from(!total));
        let (mut set, mut undominated) = (Vec::new(), vertex_set(graph, vertices));
        while !undominated.is_clear() {
            // A random first vertex makes the runs differ.
            let noise = if set.is_empty() && !best.is_empty() { 256 * vertices.len() } else { 256 };
            let allowed =
                vertices.iter().filter(|&&v| gain[v] > 0 && (!independent || undominated[v]));
            let Some(&taken) = allowed.max_by_key(|&&v| 256 * gain[v] + rng.below(noise)) else {
                break;
            };
            set.push(taken);
            effort += vertices.len();
            for dominated in dominated_by(taken) {
                if undominated[dominated] {
                    undominated.remove(dominated);
                    dominated_by(dominated).for_each(|other| gain[other] -= 1);
                }
            }
        }
        if best.is_empty() || set.len() < best.len() {
            best = set;
        }
        effort += degrees.iter().sum::<usize>() + vertices.len() * graph.vertex_count() / 64;
        if effort > EFFORT {
            break;
        }
    }
    best
}
