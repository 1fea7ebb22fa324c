//! Blöchliger and Zufferey's PartialCol (2008), which does best on graphs without structure.
//!
//! It makes the move that leaves the fewest vertices without a colour, and for a while forbids those that it
//! evicts to take their colour back.

use fastrand::Rng;

use super::{Colours, NONE, lists::Lists};

/// The most entries of its tables.
pub(super) const MOST_ENTRIES: usize = 1 << 24;
/// The most waiting vertices among which a move is chosen.
const MOST_WEIGHED: usize = 100;

pub(super) struct Tabu {
    pub colours: Colours,
    count: usize,
    waiting: Vec<u32>,
    /// At `vertex * count + colour`: the vertex's neighbours of that colour.
    neighbours: Vec<u32>,
    /// Likewise: the last step at which the vertex may not take that colour.
    forbidden_until: Vec<u64>,
    now: u64,
    rng: Rng,
}

impl Tabu {
    pub fn new(graph: &Lists, colours: Colours, count: usize) -> Self {
        let (waiting, coloured): (Vec<_>, Vec<_>) =
            graph.vertices().partition(|&at| colours[at as usize] == NONE);
        let (neighbours, forbidden_until) =
            (vec![0; graph.len() * count], vec![0; graph.len() * count]);
        let mut tabu = Self {
            colours,
            count,
            waiting,
            neighbours,
            forbidden_until,
            now: 0,
            rng: Rng::with_seed(1),
        };
        coloured.into_iter().for_each(|vertex| tabu.tell_neighbours(graph, vertex, 1));
        tabu
    }

    /// Colours one vertex, and gives about the nanoseconds that it took. `None` once all are coloured.
    pub fn step(&mut self, graph: &Lists) -> Option<usize> {
        let (count, last) = (self.count, self.waiting.len().checked_sub(1)?);
        let first = self.rng.usize(..=last.saturating_sub(MOST_WEIGHED));
        let (mut best, mut least, mut ties) = ((first, self.rng.usize(..count)), u32::MAX, 0);
        self.now += 1;
        for at in first..=last.min(first + MOST_WEIGHED) {
            let row = self.waiting[at] as usize * count;
            for (colour, &evicted) in self.neighbours[row..][..count].iter().enumerate() {
                if evicted <= least && self.forbidden_until[row + colour] < self.now {
                    (ties, least) = (if evicted == least { ties + 1 } else { 1 }, evicted);
                    best = if self.rng.u32(..ties) == 0 { (at, colour) } else { best };
                }
            }
        }
        let (vertex, colour) = (self.waiting.swap_remove(best.0), best.1);
        let mut work = 3 * graph.around(vertex).len();
        for &other in graph.around(vertex) {
            if self.colours[other as usize] == colour as u32 {
                self.tell_neighbours(graph, other, -1);
                self.colours[other as usize] = NONE;
                self.waiting.push(other);
                let tenure = self.rng.u64(..10) + self.waiting.len() as u64 * 3 / 5;
                self.forbidden_until[other as usize * count + colour] = self.now + tenure;
                work += graph.around(other).len();
            }
        }
        self.colours[vertex as usize] = colour as u32;
        self.tell_neighbours(graph, vertex, 1);
        Some(50 + work / 2 + (last.min(MOST_WEIGHED) + 1) * count)
    }

    fn tell_neighbours(&mut self, graph: &Lists, vertex: u32, change: i32) {
        let colour = self.colours[vertex as usize] as usize;
        for &other in graph.around(vertex) {
            let own = &mut self.neighbours[other as usize * self.count + colour];
            *own = own.wrapping_add_signed(change);
        }
    }
}
