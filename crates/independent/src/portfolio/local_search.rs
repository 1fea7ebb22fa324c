//! Iterated local search: a good set, and no proof.
//!
//! A move forces a few vertices that lie close together into the set, and then *repairs* it: by
//! adding a vertex that outweighs its neighbours in the set, or by swapping one vertex for two, as
//! Andrade, Resende and Werneck (2012) do. A move that loses weight is undone, but for a chance that
//! falls with the loss and with the temperature. Each turn cools once.

use std::rc::Rc;

use fastrand::Rng;

use queens_engine::{Error, Stopwatch};

use super::contest::{Competitor, Turn};
use crate::sparse::{NONE, Sparse};

/// The first and the last temperature, as parts of the mean weight.
const HOT: f64 = 0.4;
const COLD: f64 = 0.04;
/// The chance that a move forces one more vertex.
const ONE_MORE: f64 = 0.4;
/// About the nanoseconds that a neighbour takes, and how many go between two looks at the clock.
const NEIGHBOUR_COST: f64 = 2.0;
const STRETCH: usize = 20_000;

pub(super) struct LocalSearch {
    graph: Rc<Sparse>,
    rng: Rng,
}

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// Rounded to fit 64 bits.
    weight: i64,
    /// Its weight, less that of its *blockers*: its neighbours in the set.
    gain: i64,
    blocker_count: u32,
    /// All of them in one exclusive or, which is the blocker if there is just one.
    blockers: u32,
    is_inside: bool,
    is_queued: bool,
    is_marked: bool,
    /// The best set is the present one, but for the changed vertices.
    is_changed: bool,
    is_in_best: bool,
}

struct State<'g> {
    graph: &'g Sparse,
    vertices: Vec<Vertex>,
    weight: i64,
    best_weight: i64,
    changed: Vec<u32>,
    /// The flips of this move, and the vertices at which it may be repaired.
    flipped: Vec<u32>,
    queue: Vec<u32>,
    loose: Vec<u32>,
    work: usize,
}

impl LocalSearch {
    pub fn new(graph: &Rc<Sparse>) -> Self {
        Self { graph: Rc::clone(graph), rng: Rng::with_seed(1) }
    }
}

impl Competitor for LocalSearch {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        let (graph, control) = (&*self.graph, saved.control());
        let (mut state, started) = (State::new(graph), Stopwatch::start());
        incumbent.set.iter().for_each(|&vertex| state.flip::<false>(vertex));
        state.keep_if_best();
        let mean =
            state.vertices.iter().map(|own| own.weight as f64).sum::<f64>() / graph.len() as f64;
        // A cooling that a time limit would cut short is hurried instead.
        let allowed =
            control.time_to_plan_for().map_or(f64::INFINITY, |left| 0.95 * left.as_secs_f64());
        let (mut progress, mut outcome) = (0.0, Ok(()));
        let stretch = STRETCH.min((nanoseconds / NEIGHBOUR_COST / 16.0) as usize);
        while progress < 1.0 && outcome.is_ok() {
            let end = state.work + stretch;
            while state.work <= end {
                state.try_move(mean * (HOT + (COLD - HOT) * progress), &mut self.rng);
            }
            progress = state.work as f64 * NEIGHBOUR_COST / nanoseconds;
            progress = progress.max(started.elapsed().as_secs_f64() / allowed);
            outcome = control.check();
        }
        let set = Vec::from_iter(graph.vertices().filter(|&v| state.at(v).is_in_best));
        let weight = graph.weight_of(&set);
        incumbent.offer(set, weight);
        Ok(outcome?)
    }
}

impl<'g> State<'g> {
    fn new(graph: &'g Sparse) -> Self {
        let shift = graph.weights.iter().sum::<i128>().max(1).ilog2().saturating_sub(60);
        let weights = graph.weights.iter().map(|weight| (weight >> shift) as i64);
        let vertices = weights.map(|weight| Vertex { weight, gain: weight, ..Vertex::default() });
        let (vertices, [changed, flipped, queue, loose]) = (vertices.collect(), Default::default());
        Self { graph, vertices, weight: 0, best_weight: 0, changed, flipped, queue, loose, work: 0 }
    }

    #[inline]
    fn at(&self, vertex: u32) -> &Vertex {
        &self.vertices[vertex as usize]
    }

    fn try_move(&mut self, temperature: f64, rng: &mut Rng) {
        let (before, mut forced) = (self.weight, rng.u32(self.graph.vertices()));
        self.work += 4;
        if self.at(forced).is_inside {
            return;
        }
        self.insert(forced);
        while rng.f64() < ONE_MORE {
            // A neighbour of a vertex that has just moved, if it evicts no more than one.
            let around = self.graph.neighbours(self.flipped[rng.usize(..self.flipped.len())]);
            let fits = |&next: &u32| !self.at(next).is_inside && self.at(next).blocker_count <= 1;
            let next = rng.choice(around).copied().filter(fits);
            next.into_iter().for_each(|next| self.insert(next));
            forced = next.unwrap_or(forced);
        }
        self.repair(forced, rng);
        // The bits of a float are nearly its logarithm, and are the same on every machine.
        let steps = (u32::MAX as f32).to_bits() - (rng.u32(..) as f32).to_bits();
        let allowed = temperature * std::f64::consts::LN_2 * f64::from(steps) / f64::from(1 << 23);
        if ((before - self.weight) as f64) > allowed {
            while let Some(vertex) = self.flipped.pop() {
                self.flip::<false>(vertex);
            }
        }
        self.flipped.clear();
        self.keep_if_best();
    }

    /// Makes every improvement near the move that leaves `forced` in the set.
    fn repair(&mut self, forced: u32, rng: &mut Rng) {
        while !self.queue.is_empty() {
            let vertex = self.queue.swap_remove(rng.usize(..self.queue.len()));
            self.vertices[vertex as usize].is_queued = false;
            let own = *self.at(vertex);
            let evicts_forced = || self.graph.neighbours(vertex).contains(&forced);
            if own.is_inside && vertex != forced {
                self.swap_for_two(vertex);
            } else if !own.is_inside && own.gain > 0 && (own.blocker_count == 0 || !evicts_forced())
            {
                self.insert(vertex);
            }
        }
    }

    /// Replaces a vertex by two of its neighbours that only it blocks, if they outweigh it.
    fn swap_for_two(&mut self, vertex: u32) {
        let Self { graph, vertices, loose, work, .. } = self;
        let around = graph.neighbours(vertex);
        loose.clear();
        loose.extend(around.iter().filter(|&&v| vertices[v as usize].blocker_count == 1));
        *work += around.len();
        let mut pair = [NONE; 2];
        while let Some(first) = loose.pop().filter(|_| !loose.is_empty() && pair[0] == NONE) {
            let (adjacent, lacking) = (graph.neighbours(first), -vertices[first as usize].gain);
            adjacent.iter().for_each(|&v| vertices[v as usize].is_marked = true);
            let fits = |own: &Vertex| !own.is_marked && own.weight > lacking;
            let second = loose.iter().find(|&&v| fits(&vertices[v as usize]));
            pair = second.map_or(pair, |&second| [first, second]);
            adjacent.iter().for_each(|&v| vertices[v as usize].is_marked = false);
            *work += adjacent.len();
        }
        pair.into_iter().filter(|&next| next != NONE).for_each(|next| self.insert(next));
    }

    fn insert(&mut self, vertex: u32) {
        self.flip::<true>(vertex);
        let mut around = self.graph.neighbours(vertex).iter();
        while self.at(vertex).blocker_count > 1
            && let Some(&blocker) = around.find(|&&other| self.at(other).is_inside)
        {
            self.flip::<true>(blocker);
        }
        if self.at(vertex).blocker_count == 1 {
            self.flip::<true>(self.at(vertex).blockers);
        }
    }

    #[inline]
    fn flip<const IS_MOVE: bool>(&mut self, vertex: u32) {
        let (own, around) = (&mut self.vertices[vertex as usize], self.graph.neighbours(vertex));
        own.is_inside ^= true;
        let sign = if own.is_inside { 1 } else { -1 };
        let change = i64::from(sign) * own.weight;
        self.changed.extend((!std::mem::replace(&mut own.is_changed, true)).then_some(vertex));
        self.flipped.extend(IS_MOVE.then_some(vertex));
        (self.weight, self.work) = (self.weight + change, self.work + around.len() + 4);
        for &other in around {
            let next = &mut self.vertices[other as usize];
            (next.gain, next.blockers) = (next.gain - change, next.blockers ^ vertex);
            next.blocker_count = next.blocker_count.wrapping_add_signed(sign);
            if IS_MOVE && sign < 0 && (next.gain > 0 || next.blocker_count == 1) {
                let place = if next.gain > 0 { other } else { next.blockers };
                if !std::mem::replace(&mut self.vertices[place as usize].is_queued, true) {
                    self.queue.push(place);
                }
            }
        }
    }

    fn keep_if_best(&mut self) {
        if self.weight > self.best_weight {
            self.best_weight = self.weight;
            for vertex in self.changed.drain(..) {
                let own = &mut self.vertices[vertex as usize];
                (own.is_in_best, own.is_changed) = (own.is_inside, false);
            }
        }
    }
}
