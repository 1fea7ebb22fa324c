//! The numbers of a graph's vertices, edges, paths of two edges and triangles, from which those of its
//! small independent sets follow by inclusion and exclusion.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;
use queens_graph::{BitGraph, Graph};

use crate::{Control, Stop};

/// Up to this share of a board may be absent, for its triangles to be counted as those of the whole
/// board less those that are lost.
const MOST_LOST: f64 = 0.25;
/// If no more vertices than this are present, they are copied into a graph of their own.
const MOST_COPIED: usize = 8192;

/// A graph without some of its vertices.
#[derive(Debug)]
pub struct Census<'a> {
    /// Never a complement, whose edges could not be listed.
    graph: Graph,
    is_complement: bool,
    /// Ascending. Unless there are none, memory is taken for each vertex.
    absent: &'a [usize],
    control: &'a Control,
}

impl<'a> Census<'a> {
    /// The most vertices of the sets that it counts.
    pub const LARGEST: usize = 3;
    /// The longest side of a board whose moves it lists.
    pub const LONGEST_SIDE: usize = 100_000;

    /// Of `graph` without the `absent` vertices, which must ascend.
    pub fn new(graph: &Graph, absent: &'a [usize], control: &'a Control) -> Self {
        let is_complement = graph.is_complement();
        let graph = if is_complement { graph.clone().complement() } else { graph.clone() };
        Self { graph, is_complement, absent, control }
    }

    /// The number of independent sets of a size up to [`Census::LARGEST`].
    pub fn independent_sets(&self, size: usize) -> Result<u128, Stop> {
        self.sets(size, self.is_complement)
    }

    /// The number of triangles.
    pub fn triangles(&self) -> Result<u128, Stop> {
        self.sets(3, !self.is_complement)
    }

    fn sets(&self, size: usize, are_cliques: bool) -> Result<u128, Stop> {
        let vertices = (self.graph.vertex_count() - self.absent.len()) as u128;
        if size < 2 || vertices < size as u128 {
            return Ok(if size == 0 { 1 } else { vertices * u128::from(size == 1) });
        }
        let pairs = vertices * (vertices - 1) / 2;
        Ok(match (size, are_cliques) {
            (2, _) => {
                let is_whole = self.absent.is_empty();
                let edges =
                    if is_whole { self.graph.edge_count() } else { self.edges_and_paths()?.0 };
                if are_cliques { edges } else { pairs - edges }
            }
            (_, true) => self.own_triangles()?,
            (_, false) => {
                let (edges, paths) = self.edges_and_paths()?;
                pairs * (vertices - 2) / 3 + paths
                    - edges * (vertices - 2)
                    - self.own_triangles()?
            }
        })
    }

    fn edges_and_paths(&self) -> Result<(u128, u128), Stop> {
        let (graph, mut sums) = (&self.graph, (0, 0));
        let mut add = |degree: usize| {
            let degree = degree as u128;
            sums = (sums.0 + degree, sums.1 + degree * degree.saturating_sub(1) / 2);
        };
        if self.absent.is_empty() {
            for (vertex, degree) in graph.degrees().enumerate() {
                if vertex % (1 << 16) == 0 {
                    self.control.check()?;
                }
                add(degree);
            }
        } else if 2 * self.absent.len() < graph.vertex_count() {
            let mut degrees = Vec::from_iter(graph.degrees());
            for &vertex in self.absent {
                self.control.check()?;
                graph.neighbours(vertex).for_each(|other| degrees[other] -= 1);
            }
            self.present().ones().for_each(|vertex| add(degrees[vertex]));
        } else {
            let present = self.present();
            for vertex in present.ones() {
                self.control.check()?;
                add(graph.neighbours(vertex).filter(|&other| present[other]).count());
            }
        }
        Ok((sums.0 / 2, sums.1))
    }

    fn present(&self) -> FixedBitSet {
        let mut present = FixedBitSet::with_capacity(self.graph.vertex_count());
        self.absent.iter().for_each(|&vertex| present.insert(vertex));
        present.toggle_range(..);
        present
    }

    fn own_triangles(&self) -> Result<u128, Stop> {
        let graph = &self.graph;
        if let Some((board, piece)) = graph.rectangle().zip(graph.piece())
            && (board.removed().len() + self.absent.len()) as f64
                <= MOST_LOST * (board.rows() * board.columns()) as f64
        {
            let whole = Graph::new(board.without_holes(), piece.clone());
            let all = whole.triangles_of_whole_board(&|| self.control.check())?;
            let squares = board.removed().chain(self.absent.iter().map(|&v| board.square(v)));
            let lost =
                Vec::from_iter(squares.map(|own| own.row() * board.columns() + own.column()));
            let mut present = FixedBitSet::with_capacity(lost.len().min(1) * whole.vertex_count());
            present.insert_range(..);
            return Ok(all - self.delete(&whole, &lost, present)?);
        }
        let left = Vec::from_iter(self.present().ones());
        if !self.absent.is_empty() && left.len() <= MOST_COPIED {
            let earlier = |(at, &vertex): (usize, &usize)| {
                let places = graph
                    .neighbours(vertex)
                    .filter_map(|other| left[..at].binary_search(&other).ok());
                Vec::from_iter(places.map(|place| (place, at)))
            };
            let part = Graph::from_edges(left.len(), left.iter().enumerate().flat_map(earlier));
            return Census::new(&part.expect("it is within the limits"), &[], self.control)
                .own_triangles();
        }
        // With the hubs first, each edge costs the lesser of its ends' degrees (Chiba and Nishizeki, 1985).
        let (present, degrees) = (self.present(), Vec::from_iter(graph.degrees()));
        let mut order = Vec::from_iter(present.ones());
        order.sort_by_key(|&vertex| Reverse(degrees[vertex]));
        self.delete(graph, &order, present)
    }

    /// The triangles among the `present` vertices that are lost as these are deleted in turn.
    fn delete(
        &self,
        graph: &Graph,
        vertices: &[usize],
        mut present: FixedBitSet,
    ) -> Result<u128, Stop> {
        let is_dense = graph.edge_count() > (graph.vertex_count() as u128).pow(2) / 256;
        let is_worth_rows = is_dense && 64 * vertices.len() > graph.vertex_count();
        let rows = is_worth_rows.then(|| BitGraph::new(graph).ok()).flatten();
        let (mut is_neighbour, mut lost) = (FixedBitSet::with_capacity(present.len()), 0);
        for &vertex in vertices {
            self.control.check()?;
            present.remove(vertex);
            let neighbours = Vec::from_iter(graph.neighbours(vertex).filter(|&own| present[own]));
            is_neighbour.extend(neighbours.iter().copied());
            for &other in &neighbours {
                is_neighbour.remove(other);
                lost += match &rows {
                    Some(rows) => rows.row(other).intersection_count(&is_neighbour),
                    None => graph.neighbours(other).filter(|&third| is_neighbour[third]).count(),
                } as u128;
            }
        }
        Ok(lost)
    }
}
