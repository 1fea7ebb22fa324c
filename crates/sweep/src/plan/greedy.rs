//! Orders that grow outward, each time by the node that lengthens the border least.
//!
//! Such an order starts badly, since a corner grows as a square where a strip would be better, but
//! it ends well. So its end is turned round to be the start of the next, which is then regrown.

use queens_engine::SplitMix64;

use super::steps::WIDEST;
use crate::model::Model;

#[derive(Clone, Copy, Default)]
struct Marks {
    /// Whether it is in the order, or adjacent to a node that is.
    is_seen: bool,
    is_placed: bool,
    /// Its neighbours that are not seen, and those that are not placed.
    unseen: i32,
    unplaced: i32,
    /// The placed nodes of which this is the last unplaced neighbour.
    closes: i32,
}

/// The weights in a node's score. Its unseen neighbours count against it. The nodes that it closes
/// and its placed neighbours count for it.
type Weights = [i32; 3];

/// The last follows cliques, as rooks and bishops need.
const STYLES: [Weights; 5] = [[1, 1, 0], [1, 0, 0], [2, 2, 1], [1, 0, 1], [0, 0, 1]];

pub(super) struct Grower<'m> {
    model: &'m Model,
    marks: Vec<Marks>,
    rng: SplitMix64,
}

impl<'m> Grower<'m> {
    pub fn new(model: &'m Model) -> Self {
        let marks = vec![Marks::default(); model.nodes.len()];
        Self { model, marks, rng: SplitMix64::default() }
    }

    /// A new order of a component, whose nodes are given from the nearest to the furthest.
    pub fn grow(&mut self, component: &[u32], round: usize) -> Option<Vec<u32>> {
        // A node with few neighbours is likely to lie in a corner.
        let degree = |node: &u32| self.model.neighbours[*node].len();
        let start = match round {
            0 | 1 => component.iter().rev().copied().min_by_key(degree),
            _ => (0..8).map(|_| component[self.rng.below(component.len())]).min_by_key(degree),
        };
        let style = if round == 1 { STYLES.len() - 1 } else { round % STYLES.len() };
        self.extend(component, start.into_iter(), STYLES[style])
    }

    /// Keeps the end of an order, backwards, and grows the rest again.
    pub fn regrow(&mut self, order: &[u32], is_first: bool) -> Option<Vec<u32>> {
        let (kept, style) = match is_first {
            true => (order.len() / 4, 0),
            false => (self.rng.below(order.len()), self.rng.below(STYLES.len())),
        };
        self.extend(order, order.iter().rev().copied().take(kept + 1), STYLES[style])
    }

    /// An order that takes one large clique after another, as the rows of a board of rooks are.
    pub fn by_cliques(&mut self, component: &[u32]) -> Vec<u32> {
        let (model, marks, mut order) = (self.model, &mut self.marks, Vec::new());
        component.iter().for_each(|&node| marks[node as usize].is_placed = false);
        for &first in component {
            let is_left = |node: &u32| !marks[*node as usize].is_placed;
            let around = Some(first).filter(is_left).into_iter().flat_map(|v| model.around(v));
            let all = Vec::from_iter(around.filter(is_left));
            let mut joinable = all.clone();
            joinable.sort_by_cached_key(|&node| {
                (node == first, all.iter().filter(|&&v| model.are_adjacent(node, v)).count())
            });
            while let Some(node) = joinable.pop() {
                marks[node as usize].is_placed = true;
                order.push(node);
                joinable.retain(|&other| model.are_adjacent(node, other));
            }
        }
        order
    }

    /// `None` if the border grows too long.
    fn extend(
        &mut self,
        component: &[u32],
        mut start: impl Iterator<Item = u32>,
        [unseen, closes, placed]: Weights,
    ) -> Option<Vec<u32>> {
        let neighbours = &self.model.neighbours;
        for &node in component {
            let degree = neighbours[node].len() as i32;
            let marks = &mut self.marks[node as usize];
            *marks = Marks { unseen: degree, unplaced: degree, ..Marks::default() };
        }
        // The border's oldest node wins a tie, which keeps it straight.
        let (mut order, mut border) = (Vec::with_capacity(component.len()), Vec::new());
        loop {
            let score = |&node: &u32| {
                let marks = self.marks[node as usize];
                let placed_neighbours = neighbours[node].len() as i32 - marks.unplaced;
                unseen * marks.unseen - closes * marks.closes - placed * placed_neighbours
            };
            let next = start.next().or_else(|| border.iter().copied().min_by_key(score));
            let Some(node) = next else { return Some(order) };
            self.place(node, &mut border);
            order.push(node);
            if border.len() > WIDEST {
                return None;
            }
        }
    }

    fn place(&mut self, node: u32, border: &mut Vec<u32>) {
        let (model, marks) = (self.model, &mut self.marks);
        marks[node as usize].is_placed = true;
        for other in model.around(node) {
            if !std::mem::replace(&mut marks[other as usize].is_seen, true) {
                border.push(other);
                model.neighbours[other].iter().for_each(|&v| marks[v as usize].unseen -= 1);
            }
            let own = &mut marks[other as usize];
            own.unplaced -= i32::from(other != node);
            if own.is_placed
                && own.unplaced == 1
                && let Some(last) = model.around(other).find(|&v| !marks[v as usize].is_placed)
            {
                marks[last as usize].closes += 1;
            }
        }
        border.retain(|&other| other != node);
    }
}
