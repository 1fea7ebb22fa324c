//! Bron–Kerbosch with Tomita's pivot, among the later neighbours of one vertex.
//!
//! A hub may have very many earlier neighbours. They only ever show that a clique is not maximal, so
//! they are kept in a list, and each has a row of bits for the later ones alone.

use std::ops::RangeInclusive;

use fearless_simd::Level;
use queens_engine::dispatch_wide;

use super::{Cliques, places::Places};
use crate::{portfolio::Event, rows};

pub(super) struct Maximal {
    sizes: RangeInclusive<usize>,
    level: Level,
    words: usize,
    /// For the later neighbours, and then for the earlier ones.
    rows: Vec<u64>,
    /// For each node on the path: its candidates, and its branches.
    frames: Vec<u64>,
    /// The rows that are adjacent to the whole clique and are no candidates, node after node.
    excluded: Vec<u32>,
    /// For each node below the root: its vertex, and where its excluded rows start.
    path: Vec<(u32, usize)>,
    is_expanded: bool,
}

impl Maximal {
    pub fn new(cliques: &Cliques, first: u32, sizes: RangeInclusive<usize>) -> Self {
        let (all, later) = (cliques.part.graph.neighbours(first), cliques.later(first));
        let words = later.len().div_ceil(64).max(1);
        let (mut rows, places) = (vec![0; all.len() * words], Places::new(later));
        for (a, &vertex) in later.iter().chain(&all[..all.len() - later.len()]).enumerate() {
            places.each_of(cliques.later(vertex), |b| {
                rows::insert(&mut rows[a * words..], b);
                if a < later.len() {
                    rows::insert(&mut rows[b * words..], a);
                }
            });
        }
        let mut frames = vec![0; 2 * words * (later.len() + 2)];
        rows::fill(&mut frames[..words], later.len());
        let excluded = (later.len() as u32..all.len() as u32).collect();
        let (level, path) = (cliques.level, Vec::new());
        Self { sizes, level, words, rows, frames, excluded, path, is_expanded: false }
    }

    /// The places of the clique's later vertices.
    pub fn set(&self) -> impl Iterator<Item = u32> {
        self.path.iter().map(|&(place, _)| place)
    }

    pub fn next(&mut self, work: &mut i64) -> Event {
        dispatch_wide!(self.level, _simd => match self.words {
            1 => self.walk(1, work),
            words => self.walk(words, work),
        })
    }

    #[inline(always)]
    fn walk(&mut self, words: usize, work: &mut i64) -> Event {
        let Self { sizes, rows, frames, excluded, path, is_expanded, .. } = self;
        let row = |place: usize| &rows[place * words..][..words];
        loop {
            let own = path.last().map_or(0, |&(_, start)| start)..excluded.len();
            let (frame, child) = frames[2 * words * path.len()..].split_at_mut(2 * words);
            let (candidates, branches) = frame.split_at_mut(words);
            if !*is_expanded {
                if *work <= 0 {
                    return Event::Paused;
                }
                *is_expanded = true;
                let count = rows::common(candidates, candidates) as usize;
                *work -= (8 + (own.len() + count) * words) as i64;
                branches.fill(0);
                let size = path.len();
                if count == 0 && own.is_empty() && sizes.contains(&size) {
                    return Event::Found;
                } else if count > 0 && size + count >= *sizes.start() && size < *sizes.end() {
                    let mut pivot = (0, 0);
                    let mut offer =
                        |at| pivot = pivot.max((1 + rows::common(candidates, row(at)), at));
                    excluded[own.clone()].iter().for_each(|&at| offer(at as usize));
                    rows::for_each(candidates, offer);
                    (0..words).for_each(|at| branches[at] = candidates[at] & !row(pivot.1)[at]);
                }
            }
            if let Some(place) = rows::pop_last(branches) {
                rows::remove(candidates, place);
                (0..words).for_each(|at| child[at] = candidates[at] & row(place)[at]);
                // From now on this node excludes the branch too.
                excluded.push(place as u32);
                let (start, mut end) = (excluded.len(), excluded.len());
                excluded.resize(start + own.len(), 0);
                for at in own {
                    excluded[end] = excluded[at];
                    end += usize::from(rows::has(row(excluded[at] as usize), place));
                }
                excluded.truncate(end);
                path.push((place as u32, start));
                *is_expanded = false;
            } else if let Some((_, start)) = path.pop() {
                excluded.truncate(start);
            } else {
                return Event::Finished;
            }
        }
    }
}
