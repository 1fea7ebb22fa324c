//! The cliques of a large sparse graph, after Eppstein, Löffler and Strash (2010).
//!
//! The vertices are put in *degeneracy order*, in which each has few later neighbours. A clique is
//! its first vertex and some of those, so each vertex starts a search on a small graph.

mod maximal;
mod places;

use std::{
    ops::{Range, RangeInclusive},
    sync::Arc,
};

use queens_engine::{Batch, Choices, Control, Lister, Listing, Spec};

use crate::{
    portfolio::{Dense, Event, Incumbent, STRETCH},
    sparse::{NONE, Part, Sparse},
};
use maximal::Maximal;
use places::Places;

/// The independent sets of the complement of a sparse graph.
#[derive(Debug)]
pub(crate) struct Cliques {
    choices: Choices,
    /// The sparse graph. Its vertices are numbered in degeneracy order, and its lists ascend.
    part: Part,
    /// Where the later neighbours of each vertex start among the graph's targets.
    later_starts: Vec<u32>,
    level: fearless_simd::Level,
}

/// Which cliques are listed.
#[derive(Clone, Debug)]
pub(crate) enum Wanted {
    /// The maximal ones that have these sizes, apart from the placed vertices.
    Maximal(RangeInclusive<usize>),
    /// Those of at least this weight, and at most this many vertices.
    Weighing(i128, usize),
}

/// The cliques whose first vertices are in a range.
struct Task {
    cliques: Arc<Cliques>,
    wanted: Wanted,
    firsts: Range<u32>,
    /// The search that starts at the first of them, if it has begun.
    search: Option<Local>,
}

enum Local {
    Maximal(Maximal),
    Weighing(Dense),
}

impl Cliques {
    /// The spec's graph is a complement, and it has no turn.
    pub fn new(spec: &Spec, choices: Choices) -> Self {
        let given = Part::joined_by(spec, &choices, |v| spec.graph.neighbours_before_complement(v));
        let (order, mut places) = (degeneracy_order(&given.graph), vec![NONE; given.graph.len()]);
        order.iter().zip(0..).for_each(|(&vertex, place)| places[vertex as usize] = place);
        let mut graph = Sparse::new();
        for &vertex in &order {
            let (start, around) = (graph.targets.len(), given.graph.neighbours(vertex).iter());
            graph.push(given.graph.weight(vertex), around.map(|&other| places[other as usize]));
            graph.targets[start..].sort_unstable();
        }
        let earlier = |v: u32| graph.neighbours(v).partition_point(|&other| other < v) as u32;
        let later_starts =
            graph.vertices().map(|v| graph.starts[v as usize] + earlier(v)).collect();
        let vertices = given.outside(&order).collect();
        Self { choices, part: Part { graph, vertices }, later_starts, level: spec.control.level() }
    }

    /// The search's own set for that of an [`Incumbent`].
    pub fn whole_set(&self, set: &[u32]) -> Vec<usize> {
        self.part.whole_set(&self.choices, set)
    }

    /// The heaviest clique, or the best that is known when the control says stop.
    pub fn heaviest(&self, control: &Control) -> Incumbent {
        let graph = &self.part.graph;
        let mut incumbent = Incumbent { is_searched: true, ..Incumbent::new(Vec::new(), 0, 0) };
        let mut work = STRETCH;
        for first in graph.vertices().rev() {
            if self.bound(first) <= incumbent.weight {
                continue;
            }
            let (mut dense, later) = (self.dense(first, incumbent.weight), self.later(first));
            work -= later.len().pow(2) as i64;
            loop {
                let mut best = None;
                let is_finished = dense.improve(&mut best, &mut work, control);
                if let Some(set) = best {
                    let set = set.iter().map(|&at| later[at as usize]).chain([first]);
                    incumbent.offer(set.collect(), dense.floor + graph.weight(first));
                }
                if is_finished {
                    break;
                } else if let Err(stop) = control.check() {
                    let bound =
                        (0..=first).map(|v| self.bound(v)).fold(incumbent.weight, i128::max);
                    let stop = (incumbent.weight < bound).then_some(stop);
                    return Incumbent { bound, stop, ..incumbent };
                }
                work = STRETCH;
            }
        }
        Incumbent { bound: incumbent.weight, ..incumbent }
    }

    pub fn list<'s>(self, wanted: Wanted) -> Listing<'s> {
        let has_empty = match &wanted {
            Wanted::Maximal(sizes) => self.part.graph.len() == 0 && sizes.contains(&0),
            Wanted::Weighing(least, _) => *least == 0,
        };
        // The number past the last vertex stands for the empty clique.
        let firsts = 0..self.part.graph.len() as u32 + u32::from(has_empty);
        let task = Task { cliques: Arc::new(self), wanted, firsts, search: None };
        Listing::Tasks(vec![Box::new(task)])
    }

    fn later(&self, vertex: u32) -> &[u32] {
        let (graph, at) = (&self.part.graph, vertex as usize);
        &graph.targets[self.later_starts[at] as usize..graph.starts[at + 1] as usize]
    }

    /// No clique that starts at `first` is heavier than this.
    fn bound(&self, first: u32) -> i128 {
        self.part.graph.weight(first) + self.part.graph.weight_of(self.later(first))
    }

    /// The search for the cliques that start at `first` and are heavier than `floor`.
    fn dense(&self, first: u32, floor: i128) -> Dense {
        let (later, mut graph) = (self.later(first), Sparse::new());
        let places = Places::new(later);
        let mut are_joined = vec![false; later.len().pow(2)];
        for (a, &vertex) in later.iter().enumerate() {
            are_joined[a * later.len() + a] = true;
            places.each_of(self.later(vertex), |b| {
                (are_joined[a * later.len() + b], are_joined[b * later.len() + a]) = (true, true);
            });
            let row = (0..).zip(&are_joined[a * later.len()..][..later.len()]);
            graph.push(self.part.graph.weight(vertex), row.filter(|(_, is)| !**is).map(|(b, _)| b));
        }
        Dense::new(&graph, floor - self.part.graph.weight(first))
    }
}

impl Task {
    fn start(&self, first: u32) -> Option<Local> {
        let (later, heaviest) = (self.cliques.later(first), || self.cliques.bound(first));
        match self.wanted {
            Wanted::Maximal(ref sizes) if later.len() + 1 >= *sizes.start() && *sizes.end() > 0 => {
                let rest = sizes.start().saturating_sub(1)..=sizes.end() - 1;
                Some(Local::Maximal(Maximal::new(&self.cliques, first, rest)))
            }
            Wanted::Weighing(least, most @ 1..) if heaviest() >= least => {
                let mut search = self.cliques.dense(first, least - 1);
                search.most = most - 1;
                Some(Local::Weighing(search))
            }
            _ => None,
        }
    }
}

impl Lister for Task {
    fn list(mut self: Box<Self>, rest: &mut Vec<Box<dyn Lister>>) -> Batch {
        let (mut batch, mut work, mut set) = (Batch::default(), STRETCH, Vec::new());
        let cliques = Arc::clone(&self.cliques);
        let (placed, vertices) = (&cliques.choices.placed, &cliques.part.vertices);
        while !self.firsts.is_empty() && work > 0 && !batch.is_full() {
            let first = self.firsts.start;
            let Some(&own) = vertices.get(first as usize) else {
                batch.push(placed.len(), placed.iter().copied());
                self.firsts.start += 1;
                break;
            };
            let later = cliques.later(first);
            if self.search.is_none() {
                work -= 50 + (cliques.part.graph.neighbours(first).len() * later.len()) as i64;
                self.search = self.start(first);
            }
            let outside = |at: u32| vertices[later[at as usize] as usize] as usize;
            let event = match &mut self.search {
                Some(Local::Maximal(search)) => search.next(&mut work),
                Some(Local::Weighing(search)) => search.next(&mut work),
                None => Event::Finished,
            };
            match (event, &self.search) {
                (Event::Paused, _) => break,
                (Event::Found, Some(Local::Maximal(own))) => set.extend(own.set().map(outside)),
                (Event::Found, Some(Local::Weighing(own))) => set.extend(own.set().map(outside)),
                _ => {
                    (self.search, self.firsts.start) = (None, first + 1);
                    continue;
                }
            }
            set.extend(placed.iter().copied().chain([own as usize]));
            set.sort_unstable();
            batch.push(set.len(), set.drain(..));
            batch.nodes += 1;
        }
        let (end, middle) = (self.firsts.end, self.firsts.start.midpoint(self.firsts.end));
        let other = (self.firsts.len() > 1).then(|| {
            self.firsts.end = middle;
            Self { cliques, wanted: self.wanted.clone(), firsts: middle..end, search: None }
        });
        let tasks = [*self].into_iter().chain(other).filter(|task| !task.firsts.is_empty());
        rest.extend(tasks.map(|task| Box::new(task) as Box<dyn Lister>));
        batch
    }

    fn share(&self) -> f64 {
        self.firsts.len() as f64 / (self.cliques.part.graph.len() + 1) as f64
    }
}

/// Again and again, the vertex that has the fewest neighbours left.
fn degeneracy_order(graph: &Sparse) -> Vec<u32> {
    let mut degrees = Vec::from_iter(graph.vertices().map(|v| Some(graph.neighbours(v).len())));
    let mut buckets = vec![Vec::new(); degrees.iter().flatten().max().map_or(0, |most| most + 1)];
    graph.vertices().for_each(|vertex| buckets[graph.neighbours(vertex).len()].push(vertex));
    let (mut order, mut lowest) = (Vec::with_capacity(graph.len()), 0);
    while order.len() < graph.len() {
        let Some(vertex) = buckets[lowest].pop() else {
            lowest += 1;
            continue;
        };
        if degrees[vertex as usize].take().is_some() {
            order.push(vertex);
            for &other in graph.neighbours(vertex) {
                if let Some(degree) = &mut degrees[other as usize] {
                    *degree -= 1;
                    buckets[*degree].push(other);
                    lowest = lowest.min(*degree);
                }
            }
        }
    }
    order
}
