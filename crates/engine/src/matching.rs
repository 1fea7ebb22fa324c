//! A largest matching in a bipartite graph, by augmenting paths.
//!
//! petgraph's matching recurses as deep as its paths are long, and needs every edge stored. This one
//! is breadth first, and asks for edges as it goes.

use std::ops::IndexMut;

const FREE: u32 = u32::MAX;

/// A matching between *left* and *right* vertices, each numbered from 0. `List` is `Vec<u32>`, or an
/// array where an inner loop must not allocate.
#[derive(Debug)]
pub struct Matching<List> {
    /// The right mate of each left vertex, and the left mate of each right one.
    mates: List,
    owners: List,
    /// For each right vertex, the left one from which a search reached it.
    reached_from: List,
    queue: List,
}

impl<List: Clone + IndexMut<usize, Output = u32> + AsMut<[u32]>> Matching<List> {
    /// An empty matching. `room` is as long as the larger side.
    #[inline]
    pub fn new(mut room: List) -> Self {
        room.as_mut().fill(FREE);
        Self { mates: room.clone(), owners: room.clone(), reached_from: room.clone(), queue: room }
    }

    /// The mate of a left vertex.
    pub fn mate(&self, left: usize) -> Option<usize> {
        (self.mates[left] != FREE).then_some(self.mates[left] as usize)
    }

    /// Whether a right vertex has a mate.
    pub fn is_taken(&self, right: usize) -> bool {
        self.owners[right] != FREE
    }

    /// Gives a mate to the left vertex `start`, if need be by moving others. False if it cannot.
    #[inline]
    pub fn augment<I: Iterator<Item = usize>>(
        &mut self,
        start: usize,
        neighbours: impl Fn(usize) -> I,
    ) -> bool {
        let Self { mates, owners, reached_from, queue } = self;
        let (mut left, mut next, mut reached) = (start, 0, 0);
        let mut end = loop {
            let free = neighbours(left).find(|&right| {
                if reached_from[right] == FREE {
                    (reached_from[right], queue[reached]) = (left as u32, right as u32);
                    reached += 1;
                }
                owners[right] == FREE
            });
            match free {
                Some(right) => break right as u32,
                // What was reached leads to no free vertex, now or later, and so stays marked.
                None if next == reached => return false,
                None => (left, next) = (owners[queue[next] as usize] as usize, next + 1),
            }
        };
        while end != FREE {
            owners[end as usize] = reached_from[end as usize];
            end = std::mem::replace(&mut mates[owners[end as usize] as usize], end);
        }
        (0..reached).for_each(|at| reached_from[queue[at] as usize] = FREE);
        true
    }
}
