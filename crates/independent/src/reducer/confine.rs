//! Unconfined vertices, after Xiao, Huang, Zhou and Ding (2021).
//!
//! Suppose that every optimum holds a vertex. If a neighbour outweighs what is so held around it,
//! then it could be swapped in, unless the optimum also holds another of its neighbours. Where there
//! is just one such other, every optimum holds that too. Where they are too light to prevent the
//! swap, the supposition was false, and the vertex can go.

use super::state::{ConfineScratch, Reducer};

/// The most list items that are read for one vertex, once its own neighbours have been tried.
const MOST_READ: u64 = 3000;

/// The mark of a held vertex. One on the border has its place there, plus one.
const HELD: usize = 0;

impl Reducer {
    pub fn remove_if_unconfined(&mut self, vertex: u32) -> bool {
        let is_unconfined = self.confining_set(vertex).is_none();
        if is_unconfined {
            self.remove(vertex);
        }
        is_unconfined
    }

    /// What every optimum holds, if every optimum holds `vertex`. `None` if that cannot be.
    pub fn confining_set(&mut self, vertex: u32) -> Option<&[u32]> {
        let Self { lists, weights, marks, work, .. } = self;
        let ConfineScratch { held, border } = &mut self.confine;
        let last_read = *work + MOST_READ;
        held.clear();
        border.clear();
        marks.clear();
        let mut next = Some(vertex);
        while let Some(vertex) = next.take() {
            held.push(vertex);
            marks.set(vertex, HELD);
            for other in lists.neighbours(vertex) {
                let place = marks.get(other).unwrap_or_else(|| {
                    border.push((other, 0));
                    marks.set(other, border.len());
                    border.len()
                });
                border[place - 1].1 += weights[vertex as usize];
            }
            for &(child, pressure) in border.iter() {
                let mut margin = weights[child as usize] - pressure;
                if margin < 0 {
                    continue;
                }
                let (mut count, mut last) = (0, child);
                for &other in lists.with_dead(child) {
                    *work += 1;
                    if marks.get(other).is_none() && lists.is_alive(other) {
                        (count, last) = (count + 1, other);
                        margin -= weights[other as usize];
                        if count > 1 && margin < 0 {
                            break;
                        }
                    }
                }
                if margin >= 0 {
                    return None;
                } else if count == 1 && *work + (lists.degree(last) as u64) < last_read {
                    next = next.or(Some(last));
                }
            }
            *work += border.len() as u64;
        }
        Some(held)
    }
}
