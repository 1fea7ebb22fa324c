//! Lists of neighbours that can change.

use std::ops::Range;

use crate::sparse::Sparse;

const DEAD: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct List {
    start: usize,
    len: u32,
    capacity: u32,
}

/// A removed vertex stays in its neighbours' lists, until the dead are half of a list.
#[derive(Clone)]
pub(super) struct Lists {
    lists: Vec<List>,
    degrees: Vec<u32>,
    items: Vec<u32>,
    alive_count: usize,
}

impl Lists {
    pub fn new(graph: &Sparse) -> Self {
        let list = |ends: &[u32]| {
            let len = ends[1] - ends[0];
            List { start: ends[0] as usize, len, capacity: len }
        };
        let lists = Vec::from_iter(graph.starts.windows(2).map(list));
        let degrees = lists.iter().map(|list| list.len).collect();
        Self { lists, degrees, items: graph.targets.clone(), alive_count: graph.len() }
    }

    pub fn arc_count(&self) -> usize {
        self.degrees.iter().filter(|&&degree| degree != DEAD).map(|&degree| degree as usize).sum()
    }

    pub fn alive_count(&self) -> usize {
        self.alive_count
    }

    #[inline]
    pub fn is_alive(&self, vertex: u32) -> bool {
        self.degrees[vertex as usize] != DEAD
    }

    #[inline]
    pub fn degree(&self, vertex: u32) -> usize {
        self.degrees[vertex as usize] as usize
    }

    /// The places of a list's items. Those of a dead vertex no longer change.
    #[inline]
    pub fn range(&self, vertex: u32) -> Range<usize> {
        let list = self.lists[vertex as usize];
        list.start..list.start + list.len as usize
    }

    #[inline]
    pub fn item(&self, at: usize) -> u32 {
        self.items[at]
    }

    #[inline]
    pub fn with_dead(&self, vertex: u32) -> &[u32] {
        &self.items[self.range(vertex)]
    }

    #[inline]
    pub fn neighbours(&self, vertex: u32) -> impl Iterator<Item = u32> {
        self.with_dead(vertex).iter().copied().filter(|&other| self.is_alive(other))
    }

    /// Reads the shorter list.
    pub fn are_adjacent(&self, a: u32, b: u32) -> bool {
        let (a, b) = if self.degree(a) < self.degree(b) { (a, b) } else { (b, a) };
        self.with_dead(a).contains(&b)
    }

    pub fn remove(&mut self, vertex: u32) {
        (self.degrees[vertex as usize], self.alive_count) = (DEAD, self.alive_count - 1);
        for at in self.range(vertex) {
            let other = self.items[at];
            if self.is_alive(other) {
                self.degrees[other as usize] -= 1;
                if self.range(other).len() > 2 * self.degree(other) + 2 {
                    self.drop_dead(other);
                }
            }
        }
    }

    pub fn add_vertex(&mut self) -> u32 {
        self.lists.push(List { start: 0, len: 0, capacity: 0 });
        self.degrees.push(0);
        self.alive_count += 1;
        self.lists.len() as u32 - 1
    }

    /// The edge must be new.
    pub fn add_edge(&mut self, a: u32, b: u32) {
        for (vertex, other) in [(a, b), (b, a)] {
            let (old, list) = (self.range(vertex), &mut self.lists[vertex as usize]);
            if list.len == list.capacity {
                (list.start, list.capacity) = (self.items.len(), 2 * list.len + 2);
                self.items.extend_from_within(old);
                self.items.resize(list.start + list.capacity as usize, 0);
            }
            self.items[list.start + list.len as usize] = other;
            list.len += 1;
            self.degrees[vertex as usize] += 1;
        }
    }

    fn drop_dead(&mut self, vertex: u32) {
        let range = self.range(vertex);
        let mut end = range.start;
        for at in range.clone() {
            self.items[end] = self.items[at];
            end += usize::from(self.is_alive(self.items[at]));
        }
        self.lists[vertex as usize].len = (end - range.start) as u32;
    }
}

/// Numbers for a few vertices, which are all forgotten at once.
#[derive(Clone)]
pub(super) struct Marks {
    /// Each number, plus `base` as it then was.
    values: Vec<u64>,
    base: u64,
}

impl Marks {
    pub fn new(count: usize) -> Self {
        Self { values: vec![0; count], base: 1 }
    }

    pub fn add_vertex(&mut self) {
        self.values.push(0);
    }

    #[inline]
    pub fn clear(&mut self) {
        // A number is below the most vertices, even with those that reductions add.
        self.base += 1 << 26;
    }

    /// Forgets all others, and numbers these from 0.
    #[inline]
    pub fn set_all(&mut self, vertices: impl Iterator<Item = u32>) {
        self.clear();
        vertices.enumerate().for_each(|(number, vertex)| self.set(vertex, number));
    }

    #[inline]
    pub fn set(&mut self, vertex: u32, number: usize) {
        self.values[vertex as usize] = self.base + number as u64;
    }

    #[inline]
    pub fn get(&self, vertex: u32) -> Option<usize> {
        self.values[vertex as usize].checked_sub(self.base).map(|number| number as usize)
    }
}
