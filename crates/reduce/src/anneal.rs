//! Simulated annealing: a good set, and no proof.
//!
//! A move puts a vertex into the set and evicts its neighbours. One that loses weight is made with a
//! chance that falls with the loss and with the temperature. Each turn cools once, from hot to cold.

use fastrand::Rng;
use queens_engine::{Control, Stop, Stopwatch};

use crate::{Method, Sparse, Standing};

/// The first and last temperatures, as parts of the mean weight, for equal weights and for others.
const EQUAL: [f64; 2] = [0.2, 0.08];
const UNEQUAL: [f64; 2] = [0.17, 0.01];
/// About the nanoseconds of a look at a vertex, and of a change to one.
const LOOK_COST: f64 = 2.0;
const CHANGE_COST: f64 = 1.5;
/// Taken off the gain of a vertex in the set, so that it is never tried.
const INSIDE: i64 = 1 << 61;

pub(crate) struct Anneal {
    rng: Rng,
}

struct State<'g> {
    graph: &'g Sparse,
    /// Rounded to fit 64 bits.
    weights: Vec<i64>,
    /// What the set would gain by each move.
    gains: Vec<i64>,
    is_inside: Vec<bool>,
    weight: i64,
    /// The best set is the present one, but for the `changed` vertices that differ here.
    is_in_best: Vec<bool>,
    best_weight: i64,
    changed: Vec<u32>,
    is_changed: Vec<bool>,
    spent: f64,
}

impl Anneal {
    pub fn new() -> Self {
        Self { rng: Rng::with_seed(1) }
    }
}

impl Method for Anneal {
    fn advance(
        &mut self,
        graph: &Sparse,
        standing: &mut Standing,
        nanoseconds: f64,
        control: &Control,
    ) -> Result<(), Stop> {
        let (mut state, started) = (State::new(graph), Stopwatch::start());
        standing.set.iter().for_each(|&vertex| state.flip(vertex));
        let mean = state.weights.iter().sum::<i64>() as f64 / graph.len() as f64;
        let [hot, cold] = if graph.common_weight().is_some() { EQUAL } else { UNEQUAL };
        // A cooling that a time limit would cut short is hurried instead.
        let allowed = control.time_left().map_or(f64::INFINITY, |left| 0.95 * left.as_secs_f64());
        let (mut progress, mut outcome) = (0.0, Ok(()));
        let passes = (nanoseconds / 200.0 / (LOOK_COST * graph.len() as f64)).clamp(1.0, 16.0);
        while progress < 1.0 && outcome.is_ok() {
            for _ in 0..passes as usize {
                state.pass(mean * (hot + (cold - hot) * progress), &mut self.rng);
            }
            progress = (state.spent / nanoseconds).max(started.elapsed().as_secs_f64() / allowed);
            outcome = control.check();
        }
        state.pass(0.0, &mut self.rng);
        state.keep_if_best();
        let set = Vec::from_iter(graph.vertices().filter(|&v| state.is_in_best[v as usize]));
        let weight = graph.weight_of(&set);
        standing.offer(set, weight);
        outcome
    }
}

impl<'g> State<'g> {
    fn new(graph: &'g Sparse) -> Self {
        let shift = graph.weights.iter().sum::<i128>().max(1).ilog2().saturating_sub(58);
        let weights = Vec::from_iter(graph.weights.iter().map(|weight| (weight >> shift) as i64));
        let none = vec![false; graph.len()];
        Self {
            graph,
            gains: weights.clone(),
            weights,
            is_inside: none.clone(),
            weight: 0,
            is_in_best: none.clone(),
            best_weight: 0,
            changed: Vec::new(),
            is_changed: none,
            spent: 0.0,
        }
    }

    fn pass(&mut self, temperature: f64, rng: &mut Rng) {
        // The bits of a float are nearly its logarithm, which makes the losses exponential.
        let scale = (temperature * std::f64::consts::LN_2 / f64::from(1 << 23)) as f32;
        let top = (u32::MAX as f32).to_bits();
        for vertex in self.graph.vertices() {
            let allowed = (top - (rng.u32(..) as f32).to_bits()) as f32 * scale;
            if self.gains[vertex as usize] >= -(allowed as i64) {
                if self.gains[vertex as usize] < 0 {
                    self.keep_if_best();
                }
                for &other in self.graph.neighbours(vertex) {
                    if self.is_inside[other as usize] {
                        self.flip(other);
                    }
                }
                self.flip(vertex);
            }
        }
        self.spent += LOOK_COST * self.graph.len() as f64;
    }

    #[inline]
    fn flip(&mut self, vertex: u32) {
        let (at, around) = (vertex as usize, self.graph.neighbours(vertex));
        self.is_inside[at] ^= true;
        let sign = if self.is_inside[at] { 1 } else { -1 };
        let change = sign * self.weights[at];
        around.iter().for_each(|&other| self.gains[other as usize] -= change);
        self.gains[at] -= sign * INSIDE;
        self.weight += change;
        self.spent += CHANGE_COST * (around.len() + 10) as f64;
        if !std::mem::replace(&mut self.is_changed[at], true) {
            self.changed.push(vertex);
        }
    }

    fn keep_if_best(&mut self) {
        if self.weight > self.best_weight {
            self.best_weight = self.weight;
            for at in self.changed.drain(..).map(|vertex| vertex as usize) {
                (self.is_in_best[at], self.is_changed[at]) = (self.is_inside[at], false);
            }
        }
    }
}
