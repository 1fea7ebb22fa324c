//! Where the vertices and edges of a graph without a board lie, with y downward.
//!
//! Each component is drawn on its own, and then they are set in rows, the largest first. All chance
//! comes from one fixed seed, so a graph looks the same on every run.

mod component;
mod geometry;
mod stress;

use std::{cmp::Reverse, collections::BTreeMap};

use component::Component;
use queens_graph::Graph;

use crate::{
    curve::{Point, Route},
    lettering::{shortened, text_width},
};

pub(crate) const NAME_SIZE: f64 = 12.0;
pub(crate) const NOTE_SIZE: f64 = 10.0;
/// The space between two components.
const GAP: f64 = 24.0;

/// A vertex is a disc that is stretched sideways until its name fits in it.
#[derive(Debug)]
pub(crate) struct Layout {
    pub names: Vec<String>,
    pub centres: Vec<Point>,
    pub radius: f64,
    /// How far each vertex is stretched to each side.
    pub reaches: Vec<f64>,
    pub size: Point,
    bends: BTreeMap<[usize; 2], [f64; 2]>,
}

impl Layout {
    /// If there are `notes`, each vertex has room for one under its name.
    pub fn new(graph: &Graph, notes: &[&str]) -> Self {
        let count = graph.vertex_count();
        let names = Vec::from_iter((0..count).map(|vertex| shortened(&graph.name(vertex))));
        let radius = if notes.is_empty() { 13.0 } else { 18.0 };
        let reach = |(vertex, name): (usize, &String)| {
            let note = notes.get(vertex).map_or(0.0, |note| text_width(note, NOTE_SIZE));
            (text_width(name, NAME_SIZE).max(note) / 2.0 - 8.0).max(0.0)
        };
        let reaches = names.iter().enumerate().map(reach).collect();
        let (centres, bends) = (vec![(0.0, 0.0); count], BTreeMap::new());
        let mut layout = Self { names, centres, radius, reaches, size: (0.0, 0.0), bends };
        let mut components = components(graph);
        components.sort_by_key(|vertices| Reverse(vertices.len()));
        let sizes = Vec::from_iter(components.iter().map(|vertices| layout.draw(graph, vertices)));
        layout.pack(&components, &sizes);
        layout
    }

    pub fn route(&self, a: usize, b: usize) -> Route {
        let edge = [a.min(b), a.max(b)];
        let bend = self.bends.get(&edge).copied().unwrap_or_default();
        let curve = geometry::bent(edge.map(|end| self.centres[end]), bend);
        Route { curves: vec![curve], wraps: false }
    }

    /// Draws a component in the top left corner, and gives its size.
    fn draw(&mut self, graph: &Graph, vertices: &[usize]) -> Point {
        let place = |other| vertices.binary_search(&other).ok();
        let own = |&vertex| graph.neighbours(vertex).filter_map(place).collect();
        let neighbours: Vec<Vec<usize>> = vertices.iter().map(own).collect();
        let reaches = Vec::from_iter(vertices.iter().map(|&vertex| self.reaches[vertex]));
        let Component { edges, centres, bends, .. } =
            Component::new(&neighbours, &reaches, self.radius);
        let mut outermost = Vec::new();
        for (edge, bend) in edges.into_iter().zip(bends).filter(|(_, bend)| *bend != [0.0; 2]) {
            self.bends.insert(edge.map(|end| vertices[end]), bend);
            let curve = geometry::bent(edge.map(|end| centres[end]), bend);
            outermost.extend(geometry::chords(curve).map(|chord| chord[0]));
        }
        for (&(x, y), reach) in centres.iter().zip(reaches) {
            let corner = |side: f64| (x + side * (reach + self.radius), y + side * self.radius);
            outermost.extend([-1.0, 1.0].map(corner));
        }
        let widen = |(low, high): Point, at| (low.min(at), high.max(at));
        let ends =
            |of: fn(&Point) -> f64| outermost.iter().map(of).fold((f64::MAX, f64::MIN), widen);
        let ((left, right), (top, bottom)) = (ends(|point| point.0), ends(|point| point.1));
        for (&vertex, (x, y)) in vertices.iter().zip(centres) {
            self.centres[vertex] = (x - left, y - top);
        }
        (right - left, bottom - top)
    }

    fn pack(&mut self, components: &[Vec<usize>], sizes: &[Point]) {
        let area: f64 = sizes.iter().map(|(width, height)| (width + GAP) * (height + GAP)).sum();
        let room = sizes.iter().map(|size| size.0).fold((1.6 * area).sqrt(), f64::max);
        let (mut x, mut y) = (0.0, 0.0);
        for (vertices, &(width, height)) in components.iter().zip(sizes) {
            if x > 0.0 && x + width > room {
                (x, y) = (0.0, self.size.1 + GAP);
            }
            for &vertex in vertices {
                self.centres[vertex] = (self.centres[vertex].0 + x, self.centres[vertex].1 + y);
            }
            self.size = (self.size.0.max(x + width), self.size.1.max(y + height));
            x += width + GAP;
        }
    }
}

/// The vertices of each component, in ascending order.
fn components(graph: &Graph) -> Vec<Vec<usize>> {
    let mut joined = queens_graph::petgraph::unionfind::UnionFind::new(graph.vertex_count());
    graph.edges().for_each(|edge| _ = joined.union(edge.source(), edge.target()));
    let mut components: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (vertex, root) in joined.into_labeling().into_iter().enumerate() {
        components.entry(root).or_default().push(vertex);
    }
    components.into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_overlaps_or_leaves_the_frame_and_no_edge_runs_behind_a_vertex() {
        for seed in 0..80 {
            let rng = &mut fastrand::Rng::with_seed(seed);
            let count = rng.usize(1..30);
            let names =
                Vec::from_iter((0..count).map(|at| format!("{}{at}", "n".repeat(rng.usize(..7)))));
            let edges = Vec::from_iter(
                (0..rng.usize(..=2 * count)).map(|_| (rng.usize(..count), rng.usize(..count))),
            );
            let graph = Graph::from_named_edges(names, edges).unwrap();
            let layout = Layout::new(&graph, &[]);
            assert_eq!(layout.centres, Layout::new(&graph, &[]).centres);
            let depth = |vertex: usize, (x, y): Point, reach: f64| {
                let (own_x, own_y) = layout.centres[vertex];
                ((x - own_x).abs() - layout.reaches[vertex] - reach).max(0.0).hypot(y - own_y)
            };
            let is_framed = |(x, y): Point| {
                (-1.0..layout.size.0 + 1.0).contains(&x) && (-1.0..layout.size.1 + 1.0).contains(&y)
            };
            for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
                assert!(
                    depth(a, layout.centres[b], layout.reaches[b]) > 2.0 * layout.radius,
                    "seed {seed}"
                );
            }
            for edge in graph.edges() {
                let ends = [edge.source(), edge.target()];
                let curve = layout.route(ends[0], ends[1]).curves[0];
                for point in (0..=100).map(|at| curve.at(f64::from(at) / 100.0)) {
                    let mut others = (0..count).filter(|vertex| !ends.contains(vertex));
                    assert!(is_framed(point), "seed {seed}");
                    assert!(
                        others.all(|vertex| depth(vertex, point, 0.0) > layout.radius),
                        "seed {seed}"
                    );
                }
            }
        }
    }
}
