//! The conflict optimiser of Crombez, da Fonseca, Gerard and Gonzalez-Lorenzo (2022).
//!
//! A waiting vertex takes the colour in which its neighbours weigh the least, and those then wait. A vertex
//! gains weight whenever it must wait, so the hard ones come to stay. It needs no table, and does best on
//! timetables and other graphs with structure.

use std::collections::VecDeque;

use fastrand::Rng;

use super::{Colours, NONE, lists::Lists};

/// A weight grows as this power of the times that its vertex has waited.
const EXPONENT: f32 = 1.2;
/// The part by which chance may raise a colour's cost.
const NOISE: f32 = 0.5;

pub(super) struct Evictions {
    pub colours: Colours,
    waiting: VecDeque<u32>,
    waits: Vec<u32>,
    weights: Vec<f32>,
    /// For each colour, and last for having none.
    costs: Vec<f32>,
    rng: Rng,
}

impl Evictions {
    pub fn new(colours: Colours, count: usize) -> Self {
        let waiting =
            (0..colours.len() as u32).filter(|&at| colours[at as usize] == NONE).collect();
        let (waits, weights) = (vec![0; colours.len()], vec![1.0; colours.len()]);
        Self {
            colours,
            waiting,
            waits,
            weights,
            costs: vec![0.0; count + 1],
            rng: Rng::with_seed(1),
        }
    }

    /// Colours one vertex, and gives about the nanoseconds that it took. `None` once all are coloured.
    pub fn step(&mut self, graph: &Lists) -> Option<usize> {
        let Self { colours, waiting, waits, weights, costs, rng } = self;
        let (vertex, count) = (waiting.pop_front()?, costs.len() - 1);
        costs.fill(0.0);
        for &other in graph.around(vertex) {
            costs[count.min(colours[other as usize] as usize)] += weights[other as usize];
        }
        let noisy =
            costs[..count].iter().map(|cost| ((cost + 0.01) * (1.0 + NOISE * rng.f32())).to_bits());
        let (_, colour) = noisy.zip(0..).min().expect("there is a colour");
        for &other in graph.around(vertex) {
            if colours[other as usize] == colour {
                colours[other as usize] = NONE;
                waiting.push_back(other);
            }
        }
        colours[vertex as usize] = colour;
        waits[vertex as usize] = waits[vertex as usize].saturating_add(1);
        weights[vertex as usize] = 1.0 + (waits[vertex as usize] as f32).powf(EXPONENT);
        Some(50 + 2 * count + 3 * graph.around(vertex).len() / 2)
    }
}
