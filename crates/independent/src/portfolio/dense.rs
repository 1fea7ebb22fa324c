//! Branch and bound with weights, on rows of bits.
//!
//! A node must gain more than some *gap* to be of interest. That gap is spent on cliques, each of
//! which covers a part of the weight of its members, as Tavares (2016) does. The vertices that are
//! wholly covered cannot gain enough among themselves, so only the others are branches.

use fearless_simd::Level;
use queens_engine::{Control, Error};

use super::contest::{Competitor, Turn};
use crate::{narrow, rows, sparse::Sparse};

/// About the nanoseconds of a unit of work, and the units between two looks at the clock.
pub(crate) const WORK_COST: f64 = 2.5;
pub(crate) const STRETCH: i64 = 1 << 20;

/// With fewer vertices, a search is over before it would gain from [`narrow`].
const FEWEST_TO_LEAP: usize = 48;

/// Why a search that can pause has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Found,
    Paused,
    Finished,
}

/// A search that stops at each independent set that is heavier than its floor.
#[derive(Debug)]
pub(crate) struct Dense {
    pub floor: i128,
    /// The most vertices of a set.
    pub most: usize,
    words: usize,
    /// By place: the vertex, its weight, and its neighbours.
    vertices: Vec<u32>,
    weights: Vec<i128>,
    rows: Vec<u64>,
    /// For each node on the path: its candidates and its branches.
    frames: Vec<u64>,
    /// The places of the set, each with the set's weight up to there.
    path: Vec<(usize, i128)>,
    stage: Stage,
    nodes: u64,
    uncovered: Vec<i128>,
    joinable: Vec<u64>,
    clique: Vec<usize>,
    /// While only one heavier set is wanted, [`narrow`] may search with these instructions.
    leaps: Option<Level>,
    /// The weights as it takes them. Empty if they are too large, or the graph too small.
    short_weights: Vec<i64>,
}

/// What is next to be done at the last node of the path.
#[derive(Clone, Copy, Debug)]
enum Stage {
    Report,
    Expand,
    Branch,
}

impl Dense {
    /// The most vertices, at which the rows take 128 MiB.
    pub const MAX_VERTICES: usize = 32_768;

    pub fn new(graph: &Sparse, floor: i128) -> Self {
        let (vertices, words) = (order(graph), graph.len().div_ceil(64).max(1));
        let (mut places, mut rows) = (vec![0; graph.len()], vec![0; graph.len() * words]);
        vertices.iter().enumerate().for_each(|(place, &vertex)| places[vertex as usize] = place);
        for (row, &vertex) in rows.chunks_exact_mut(words).zip(&vertices) {
            graph.neighbours(vertex).iter().for_each(|&v| rows::insert(row, places[v as usize]));
        }
        let weights = Vec::from_iter(vertices.iter().map(|&vertex| graph.weight(vertex)));
        let fits =
            graph.len() >= FEWEST_TO_LEAP && weights.iter().sum::<i128>() < (i64::MAX / 2).into();
        let mut dense = Self {
            leaps: None,
            short_weights: weights.iter().filter(|_| fits).map(|&weight| weight as i64).collect(),
            floor,
            most: usize::MAX,
            words,
            vertices,
            uncovered: weights.clone(),
            weights,
            rows,
            frames: vec![0; 2 * words],
            path: Vec::new(),
            stage: Stage::Report,
            nodes: 0,
            joinable: vec![0; words],
            clique: Vec::new(),
        };
        dense.restart();
        dense
    }

    pub fn restart(&mut self) {
        self.path.clear();
        self.stage = Stage::Report;
        rows::fill(&mut self.frames[..self.words], self.vertices.len());
    }

    pub fn set(&self) -> impl Iterator<Item = u32> {
        self.path.iter().map(|&(place, _)| self.vertices[place])
    }

    pub fn weight(&self) -> i128 {
        self.path.last().map_or(0, |&(_, weight)| weight)
    }

    /// Goes on to the next set, unless the work runs out first.
    pub fn next(&mut self, work: &mut i64) -> Event {
        match self.words {
            1 => self.walk(1, work),
            2 => self.walk(2, work),
            3 => self.walk(3, work),
            4 => self.walk(4, work),
            words => self.walk(words, work),
        }
    }

    /// Raises the floor to each set that is found, and keeps the last in `best`. False if paused.
    pub fn improve(
        &mut self,
        best: &mut Option<Vec<u32>>,
        work: &mut i64,
        control: &Control,
    ) -> bool {
        let may_leap =
            !self.short_weights.is_empty() && self.most == usize::MAX && !control.is_plain();
        self.leaps = may_leap.then(|| control.level());
        loop {
            match self.next(work) {
                Event::Found => (self.floor, *best) = (self.weight(), Some(self.set().collect())),
                event => return event == Event::Finished,
            }
        }
    }

    #[inline(always)]
    fn walk(&mut self, words: usize, work: &mut i64) -> Event {
        loop {
            let start = 2 * words * self.path.len();
            match self.stage {
                Stage::Report => {
                    self.stage = Stage::Expand;
                    if self.weight() > self.floor {
                        return Event::Found;
                    }
                }
                Stage::Expand if *work <= 0 => return Event::Paused,
                Stage::Expand if self.path.len() == self.most => {
                    self.frames[start + words..][..words].fill(0);
                    (self.stage, *work) = (Stage::Branch, *work - 8);
                }
                Stage::Expand => {
                    *work -= self.find_branches(words, start) as i64;
                    (self.stage, self.nodes) = (Stage::Branch, self.nodes + 1);
                    if let Some(level) = self.leaps {
                        *work -= self.leap(level, start);
                    }
                }
                Stage::Branch => {
                    let branches = &mut self.frames[start + words..][..words];
                    let Some(place) = rows::pop_last(branches) else {
                        match self.path.pop() {
                            Some(_) => continue,
                            None => return Event::Finished,
                        }
                    };
                    self.take(words, start, place);
                }
            }
        }
    }

    /// Goes to a child of the last node, whose frame is at `start`.
    #[inline(always)]
    fn take(&mut self, words: usize, start: usize, place: usize) {
        self.frames.resize(self.frames.len().max(start + 4 * words), 0);
        let (parent, child) = self.frames[start..].split_at_mut(2 * words);
        rows::remove(parent, place);
        let row = &self.rows[place * words..][..words];
        (0..words).for_each(|at| child[at] = parent[at] & !row[at]);
        self.path.push((place, self.weight() + self.weights[place]));
        self.stage = Stage::Report;
    }

    /// Lets [`narrow`] search below the last node, and takes over what is left. Gives the work.
    fn leap(&mut self, level: Level, mut start: usize) -> i64 {
        let words = self.words;
        let (candidates, branches) = self.frames[start..][..2 * words].split_at(words);
        let [size, breadth] = [candidates, branches].map(|set| rows::common(set, set) as usize);
        if !narrow::suits(size, breadth) {
            return 0;
        }
        // Since the node has branches, its candidates together outweigh this.
        let needed = (self.floor + 1 - self.weight()).max(1) as i64;
        let row = &|place: usize| &self.rows[place * words..][..words];
        let (trail, nodes) = narrow::search(level, row, &self.short_weights, candidates, needed);
        self.frames[start + words..][..words].fill(0);
        for narrow::Descent { candidates, branches, next } in trail {
            let frame = &mut self.frames[start..][..2 * words];
            frame.fill(0);
            candidates.into_iter().for_each(|place| rows::insert(frame, place));
            let others = branches.into_iter().filter(|&place| place != next);
            others.for_each(|place| rows::insert(&mut frame[words..], place));
            self.take(words, start, next);
            start += 2 * words;
        }
        self.nodes += nodes as u64;
        (nodes * (100 + 3 * size)) as i64
    }

    /// Gives the work that it took.
    #[inline(always)]
    fn find_branches(&mut self, words: usize, start: usize) -> usize {
        let mut gap = self.floor - self.weight();
        let Self { frames, weights, rows, uncovered, joinable, clique, .. } = self;
        let (candidates, branches) = frames[start..][..2 * words].split_at_mut(words);
        let (joinable, mut work) = (&mut joinable[..words], 8 + words);
        branches.copy_from_slice(candidates);
        rows::for_each(candidates, |place| uncovered[place] = weights[place]);
        while gap > 0 {
            (0..words).for_each(|at| joinable[at] = branches[at]);
            let mut share = gap;
            for at in 0..words {
                while joinable[at] != 0 {
                    let place = 64 * at + joinable[at].trailing_zeros() as usize;
                    let row = &rows[place * words..][..words];
                    (0..words).for_each(|at| joinable[at] &= row[at]);
                    clique.push(place);
                    share = share.min(uncovered[place]);
                }
            }
            if clique.is_empty() {
                break;
            }
            (gap, work) = (gap - share, work + (1 + clique.len()) * (3 + words / 2));
            for &place in clique.iter() {
                uncovered[place] -= share;
                branches[place / 64] &= !(u64::from(uncovered[place] == 0) << (place % 64));
            }
            clique.clear();
        }
        work
    }
}

/// A weighted degeneracy order. The vertex with the heaviest neighbours is last, and is the first branch.
fn order(graph: &Sparse) -> Vec<u32> {
    let weight = |vertex: u32| graph.weight(vertex) as f64;
    let around = |vertex| graph.neighbours(vertex).iter().map(|&other| weight(other)).sum::<f64>();
    let mut scores = Vec::from_iter(graph.vertices().map(around));
    let mut order = Vec::from_iter(graph.vertices());
    for end in (1..order.len()).rev() {
        let score = |at: &usize| scores[order[*at] as usize];
        let last = (0..=end).max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or(end);
        order.swap(last, end);
        let lost = weight(order[end]);
        graph.neighbours(order[end]).iter().for_each(|&other| scores[other as usize] -= lost);
    }
    order
}

impl Competitor for Dense {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        let control = saved.control();
        let mut left = (nanoseconds / WORK_COST) as i64;
        self.floor = incumbent.to_beat();
        while left > 0 {
            control.check()?;
            let (mut best, mut work) = (None, STRETCH.min(left));
            let is_finished = self.improve(&mut best, &mut work, control);
            control.report_nodes(std::mem::take(&mut self.nodes));
            left -= STRETCH;
            best.into_iter().for_each(|set| incumbent.offer(set, self.floor));
            if is_finished {
                incumbent.settle();
                break;
            }
        }
        Ok(())
    }
}
