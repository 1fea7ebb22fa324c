//! The drawing of one connected component, made legible.
//!
//! Of several drawings of low stress, the one with the fewest crossings is taken. Then vertices are
//! moved off each other and off the edges, and an edge that would still run behind one is bent.

use std::{collections::HashMap, f64::consts::TAU};

use fastrand::Rng;

use super::{
    geometry::{Segment, are_near, bent, chords, cross, distance},
    stress::{self, fraction},
};
use crate::curve::Point;

/// The least space between two vertices, and between a vertex and an edge that passes it.
const VERTEX_GAP: f64 = 12.0;
const EDGE_GAP: f64 = 5.0;
/// Edges are kept clear of vertices while the product of their numbers is at most this.
const MOST_CLEARED: usize = 120_000;

#[derive(Clone)]
pub(super) struct Component<'a> {
    neighbours: &'a [Vec<usize>],
    reaches: &'a [f64],
    radius: f64,
    pub edges: Vec<[usize; 2]>,
    pub centres: Vec<Point>,
    /// For each edge, how far its control points lie to the side.
    pub bends: Vec<[f64; 2]>,
}

impl<'a> Component<'a> {
    /// A vertex is all that lies within `radius` of a level segment, which `reaches` to each side.
    pub fn new(neighbours: &'a [Vec<usize>], reaches: &'a [f64], radius: f64) -> Self {
        let ends = |(a, own): (usize, &'a Vec<usize>)| {
            own.iter().filter(move |&&b| a < b).map(move |&b| [a, b])
        };
        let edges = Vec::from_iter(neighbours.iter().enumerate().flat_map(ends));
        let (centres, bends) = (Vec::new(), vec![[0.0; 2]; edges.len()]);
        let (mut rough, rng) =
            (Self { neighbours, reaches, radius, edges, centres, bends }, &mut Rng::with_seed(1));
        rough.centres = rough.best_start(rng);
        // In a dense graph, no amount of room would clear every edge.
        let is_cleared = neighbours.len() * rough.edges.len() <= MOST_CLEARED;
        let mut attempts = if is_cleared && rough.edges.len() <= 400 { 4 } else { 1 };
        loop {
            let mut tidy = rough.clone();
            tidy.separate(rng);
            attempts -= 1;
            if !is_cleared || tidy.clear_edges(rng) || attempts == 0 {
                return tidy;
            }
            rough.centres.iter_mut().for_each(|centre| *centre = (1.2 * centre.0, 1.2 * centre.1));
        }
    }

    fn best_start(&mut self, rng: &mut Rng) -> Vec<Point> {
        let count = self.neighbours.len();
        let unit = 4.5 * self.radius + 1.6 * self.reaches.iter().sum::<f64>() / count as f64;
        let mut pairs = stress::pairs(self.neighbours, unit);
        let tries = (20_000 / (count * count + self.edges.len().pow(2) / 50)).clamp(1, 4 * count);
        let mut starts =
            Vec::from_iter((0..tries).map(|_| stress::descend(count, &mut pairs, rng)));
        if tries > 1 && count > 2 {
            // Nearly complete graphs look best on a circle.
            let size = unit * (0.55 + count as f64 / 9.0);
            let on_circle = |vertex| (TAU * vertex as f64 / count as f64).sin_cos();
            let rounded = |(x, y): Point| ((size * x).round(), (-size * y).round());
            starts.push((0..count).map(on_circle).map(rounded).collect());
        }
        if starts.len() == 1 {
            return starts.swap_remove(0);
        }
        let mut judged = |centres: Vec<Point>| {
            self.centres = centres;
            let segments = Vec::from_iter(self.edges.iter().map(|&edge| self.segment(edge)));
            let crossings = |at: usize| {
                segments[..at].iter().filter(|&&other| cross(segments[at], other)).count()
            };
            let hidden = self.edges.iter().map(|&edge| self.hiders(edge, &[self.segment(edge)]));
            let faults =
                (0..segments.len()).map(crossings).sum::<usize>() + 4 * hidden.sum::<usize>();
            let stress = stress::stress(&self.centres, &pairs);
            let cost = (faults + segments.len() / 2 + 1) as f64 * (stress + 0.03);
            (cost, std::mem::take(&mut self.centres))
        };
        starts.into_iter().map(&mut judged).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1
    }

    fn segment(&self, edge: [usize; 2]) -> Segment {
        edge.map(|vertex| self.centres[vertex])
    }

    fn core(&self, vertex: usize) -> Segment {
        let ((x, y), reach) = (self.centres[vertex], self.reaches[vertex]);
        [(x - reach, y), (x + reach, y)]
    }

    fn overlap(&self, a: usize, b: usize) -> bool {
        a != b && are_near(self.core(a), self.core(b), 2.0 * self.radius + VERTEX_GAP)
    }

    fn hides(&self, vertex: usize, edge: [usize; 2], way: &[Segment]) -> bool {
        let core = self.core(vertex);
        !edge.contains(&vertex)
            && way.iter().any(|&part| are_near(part, core, self.radius + EDGE_GAP))
    }

    /// The number of vertices behind which the edge would run, if it went this way.
    fn hiders(&self, edge: [usize; 2], way: &[Segment]) -> usize {
        (0..self.centres.len()).filter(|&vertex| self.hides(vertex, edge, way)).count()
    }

    /// Settles the vertices one by one, each on a free spot near its own.
    fn separate(&mut self, rng: &mut Rng) {
        let cell =
            2.0 * (self.reaches.iter().copied().fold(0.0, f64::max) + self.radius) + VERTEX_GAP;
        let cell_of = |(x, y): Point| ((x / cell).floor() as i64, (y / cell).floor() as i64);
        let mut settled: HashMap<_, Vec<usize>> = HashMap::new();
        for vertex in 0..self.centres.len() {
            let ((x, y), mut roam) = (self.centres[vertex], 0.0);
            loop {
                self.centres[vertex] = (x + roam * fraction(rng), y + roam * fraction(rng));
                let (column, row) = cell_of(self.centres[vertex]);
                let cells =
                    (0..9).filter_map(|at| settled.get(&(column + at % 3 - 1, row + at / 3 - 1)));
                if !cells.flatten().any(|&other| self.overlap(vertex, other)) {
                    break settled.entry((column, row)).or_default().push(vertex);
                }
                roam = 1.03 * roam + 1.0;
            }
        }
    }

    /// Says whether every edge is now clear of every vertex but its own.
    fn clear_edges(&mut self, rng: &mut Rng) -> bool {
        let homes = self.centres.clone();
        for round in 1..=(1500 / self.edges.len().max(1)).clamp(1, 6) {
            for (vertex, &home) in homes.iter().enumerate() {
                self.nudge(vertex, home, (0.7 + 0.4 * round as f64) * self.radius, rng);
            }
        }
        (0..self.edges.len()).filter(|&edge| !self.bend(edge)).count() == 0
    }

    /// Moves a vertex that hides edges, or whose edges are hidden, to a better spot near its home.
    fn nudge(&mut self, vertex: usize, home: Point, roam: f64, rng: &mut Rng) {
        let faults = |this: &Self| {
            let own = this.neighbours[vertex].iter().map(|&other| [vertex, other]);
            let hidden: usize = own.map(|edge| this.hiders(edge, &[this.segment(edge)])).sum();
            let is_behind = |&&edge: &&_| this.hides(vertex, edge, &[this.segment(edge)]);
            hidden + this.edges.iter().filter(is_behind).count()
        };
        let cost = |this: &Self| {
            faults(this) as f64 + distance(this.centres[vertex], home) / (4.0 * this.radius)
        };
        if faults(self) == 0 {
            return;
        }
        let mut best = (cost(self), self.centres[vertex]);
        for _ in 0..24 {
            self.centres[vertex] = (home.0 + roam * fraction(rng), home.1 + roam * fraction(rng));
            if !(0..self.centres.len()).any(|other| self.overlap(vertex, other)) {
                let tried = (cost(self), self.centres[vertex]);
                best = std::cmp::min_by(best, tried, |a, b| a.0.total_cmp(&b.0));
            }
        }
        self.centres[vertex] = best.1;
    }

    /// Gives an edge the gentlest bend that clears it, and says whether there is one.
    fn bend(&mut self, at: usize) -> bool {
        // Each shape bends to one side, and then to the other.
        const SHAPES: [[f64; 2]; 4] = [[1.0, 1.0], [1.5, 0.0], [0.0, 1.5], [2.0, -2.0]];
        let (edge, straight) = (self.edges[at], self.segment(self.edges[at]));
        if self.hiders(edge, &[straight]) == 0 {
            return true;
        }
        let both_ways = |shape: [f64; 2]| [shape, shape.map(|out| 0.0 - out)];
        let shapes = SHAPES.into_iter().flat_map(both_ways);
        let scaled = |size| shapes.clone().map(move |own| own.map(|out| out * 6.0 * size));
        let mut bends = (1..=12).map(f64::from).flat_map(scaled);
        let clear = bends.find(|&bend| {
            let way = chords(bent(straight, bend));
            !(0..self.centres.len()).any(|vertex| self.hides(vertex, edge, &way))
        });
        self.bends[at] = clear.unwrap_or_default();
        clear.is_some()
    }
}
