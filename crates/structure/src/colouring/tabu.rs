//! Hertz and de Werra's TabuCol: recolours the clashing vertex that gains the most, and forbids
//! undoing that for a while.

use fastrand::Rng;
use queens_engine::{Control, Stop};
use queens_graph::BitGraph;

use super::heuristics::Colours;

/// The steps without a new best, for each vertex.
const PATIENCE: usize = 600;

/// A colouring with `count` colours, found from `start`, or `None` once patience runs out.
pub(super) fn colouring(
    graph: &BitGraph,
    start: &Colours,
    count: usize,
    control: &Control,
) -> Result<Option<Colours>, Stop> {
    let mut current = Current::new(graph, start, count);
    let (mut fewest, mut step, mut last_best) = (current.clashes, 0, 0);
    while current.clashes > 0 {
        step += 1;
        if step - last_best > PATIENCE * graph.vertex_count() {
            return Ok(None);
        }
        if step % 64 == 0 {
            control.check()?;
        }
        current.advance(step, fewest);
        if current.clashes < fewest {
            (fewest, last_best) = (current.clashes, step);
        }
    }
    Ok(Some(current.colours))
}

struct Current<'g> {
    graph: &'g BitGraph,
    count: usize,
    colours: Colours,
    /// The edges whose ends have one colour.
    clashes: i32,
    /// At `vertex * count + colour`: the vertex's neighbours of that colour.
    neighbours: Vec<i32>,
    /// Likewise: the last step at which the vertex may not take that colour.
    tabu_until: Vec<usize>,
    rng: Rng,
}

impl<'g> Current<'g> {
    fn new(graph: &'g BitGraph, start: &Colours, count: usize) -> Self {
        let mut rng = Rng::with_seed(0);
        let allowed = |&colour: &usize| if colour < count { colour } else { rng.usize(..count) };
        let colours: Colours = start.iter().map(allowed).collect();
        let (mut neighbours, mut clashes) = (vec![0; colours.len() * count], 0);
        for (vertex, &colour) in colours.iter().enumerate() {
            clashes += neighbours[vertex * count + colour];
            graph.row(vertex).ones().for_each(|other| neighbours[other * count + colour] += 1);
        }
        let tabu_until = vec![0; neighbours.len()];
        Self { graph, count, colours, clashes, neighbours, tabu_until, rng }
    }

    /// Makes the best move, or a random one of the best. A forbidden one must beat `fewest`.
    fn advance(&mut self, step: usize, fewest: i32) {
        let (mut best, mut least, mut ties, mut clashing) = (None, i32::MAX, 0, 0);
        for (vertex, &own) in self.colours.iter().enumerate() {
            let row = vertex * self.count;
            if self.neighbours[row + own] == 0 {
                continue;
            }
            clashing += 1;
            for colour in (0..self.count).filter(|&colour| colour != own) {
                let change = self.neighbours[row + colour] - self.neighbours[row + own];
                let is_allowed =
                    || self.tabu_until[row + colour] < step || self.clashes + change < fewest;
                if change <= least && is_allowed() {
                    ties = if change == least { ties + 1 } else { 1 };
                    least = change;
                    if self.rng.usize(..ties) == 0 {
                        best = Some((vertex, colour));
                    }
                }
            }
        }
        let Some((vertex, colour)) = best else { return };
        let old = std::mem::replace(&mut self.colours[vertex], colour);
        self.tabu_until[vertex * self.count + old] = step + self.rng.usize(..10) + clashing * 3 / 5;
        for other in self.graph.row(vertex).ones() {
            self.neighbours[other * self.count + old] -= 1;
            self.neighbours[other * self.count + colour] += 1;
        }
        self.clashes += least;
    }
}
