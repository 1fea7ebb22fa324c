//! The reductions, applied until none fits, and the way back.
//!
//! A *reduction* replaces a few vertices by fewer, in a way that keeps at least one optimum. What no
//! reduction touches is the *kernel*, and a set of the kernel is *lifted* back through the reductions.
//!
//! ```text
//! p - a - v - b - q    ->    p - ab - q      An optimum takes v, or else both a and b.
//! ```
//!
//! | rule | covers |
//! |---|---|
//! | [`struction`] | vertices of degree 0, 1 and 2, simplicial vertices, funnels, and heavy vertices |
//! | [`confine`] | dominated and unconfined vertices |
//! | twins, in this file | vertices that have the same neighbours |
//! | [`flow`] | crowns, and all bipartite graphs |

mod confine;
pub(crate) mod flow;
mod lists;
mod state;
mod struction;
mod trail;

use queens_engine::{Control, Stop};

pub(crate) use state::Reducer;
use trail::Step;
pub(crate) use trail::Trail;

/// Twins are looked for among the neighbours of a vertex of at most this degree.
const MOST_FOR_TWINS: usize = 256;

impl Reducer {
    /// Applies every rule everywhere, until none fits.
    pub fn reduce(&mut self, control: &Control) -> Result<(), Stop> {
        // New edges blur the cliques of a graph that encodes a formula, so they must pay for themselves.
        self.may_grow = self.common_weight.is_none();
        self.exhaust(true, control)?;
        let is_centre =
            |v| self.lists.is_alive(v) && self.lists.degree(v) <= struction::MOST_NEIGHBOURS;
        let has_centre = (0..self.weights.len() as u32).any(is_centre);
        if !std::mem::replace(&mut self.may_grow, true) && has_centre {
            let mut grown = self.clone();
            grown.exhaust(false, control)?;
            if 5 * grown.lists.arc_count() < 4 * self.lists.arc_count() {
                *self = grown;
            }
        }
        Ok(())
    }

    fn exhaust(&mut self, uses_flow: bool, control: &Control) -> Result<(), Stop> {
        let mut is_after_flow = false;
        loop {
            let before = self.lists.alive_count();
            (0..self.weights.len() as u32).for_each(|vertex| self.enqueue(vertex));
            self.settle(control)?;
            // A further pass finds only what a distant change has allowed.
            if (before - self.lists.alive_count()) * 1000 > before {
                is_after_flow = false;
            } else if is_after_flow || !uses_flow || !self.apply_flow(control)? {
                return Ok(());
            } else {
                is_after_flow = true;
            }
        }
    }

    /// Applies the local rules wherever something has changed.
    pub fn settle(&mut self, control: &Control) -> Result<(), Stop> {
        let mut checked_at = self.work;
        while let Some(queue) = (0..3).find(|&queue| !self.queues[queue].is_empty()) {
            // What has just changed is still in the cache, but a hub should wait for more changes.
            let waiting = &mut self.queues[queue];
            let next = if queue == 0 { waiting.pop_back() } else { waiting.pop_front() };
            let Some(vertex) = next else { break };
            self.is_queued[vertex as usize][queue] = false;
            if self.lists.is_alive(vertex) {
                self.work += 4;
                _ = self.apply_struction(vertex, queue < 2)
                    || self.remove_if_unconfined(vertex)
                    || self.merge_twin(vertex)
                    || queue == 2 && self.may_grow && self.apply_struction(vertex, true);
            }
            if self.work - checked_at > 1 << 16 {
                checked_at = self.work;
                control.check()?;
            }
        }
        Ok(())
    }

    /// Two vertices with the same neighbours are taken together or not at all, and so become one.
    pub fn merge_twin(&mut self, vertex: u32) -> bool {
        let degree = self.lists.degree(vertex);
        let around = || self.lists.neighbours(vertex);
        let pivot = around().min_by_key(|&other| self.lists.degree(other));
        // With equal weights, only a merged pair of degree 3 is sure to be reduced further.
        let may_pay = self.common_weight.is_none() || degree <= 3;
        let pivot = pivot.filter(|&pivot| may_pay && self.lists.degree(pivot) <= MOST_FOR_TWINS);
        let Some(pivot) = pivot else { return false };
        self.marks.set_all(around());
        self.work += (degree + self.lists.degree(pivot)) as u64;
        let is_twin = |&other: &u32| {
            other != vertex
                && self.lists.degree(other) == degree
                && self.lists.neighbours(other).all(|next| self.marks.get(next).is_some())
        };
        let Some(twin) = self.lists.neighbours(pivot).find(is_twin) else { return false };
        self.weights[vertex as usize] += self.weight(twin);
        self.trail.steps.push(Step::Twin { kept: vertex, twin });
        self.remove(twin);
        self.enqueue(vertex);
        true
    }

    pub fn apply_flow(&mut self, control: &Control) -> Result<bool, Stop> {
        let before = self.lists.alive_count();
        for part in self.kernel() {
            part.outside(&flow::sure_vertices(&part.graph, control)?).for_each(|v| self.take(v));
        }
        Ok(self.lists.alive_count() < before)
    }
}
