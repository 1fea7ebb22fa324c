//! The checker. It shares no code with the searches, and on a board it finds attacks from the
//! squares' lines, not from the table of offsets that gives the searches their edges.

use std::{borrow::Cow, collections::BTreeSet};

use fixedbitset::FixedBitSet;
use queens_base::Error;

use crate::{
    Board, Edge, Graph,
    graph::Base,
    lines::{Lines, landings},
    stored::repeated,
};

/// A set of vertices, to be checked against its graph.
///
/// ```
/// use queens::{Graph, Placement};
///
/// let graph = Graph::queens(4)?;
/// assert!(Placement::new(&graph, &[1, 7, 8, 14])?.is_independent());
///
/// let attacks = Placement::new(&graph, &[0, 5])?.attacks(10);
/// assert_eq!(attacks[0].kinds().to_string(), "diagonal");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Placement<'a> {
    graph: &'a Graph,
    /// Strictly ascending.
    vertices: Cow<'a, [usize]>,
}

impl<'a> Placement<'a> {
    /// Fails if a vertex is not in the graph, or is given twice.
    pub fn new(graph: &'a Graph, vertices: &'a [usize]) -> Result<Self, Error> {
        graph.check_vertices(vertices)?;
        let mut vertices = Cow::Borrowed(vertices);
        if !vertices.is_sorted() {
            vertices.to_mut().sort_unstable();
        }
        match vertices.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(repeated(&graph.name(pair[0]))),
            None => Ok(Self { graph, vertices }),
        }
    }

    /// Whether `vertex` is in the set.
    pub fn contains(&self, vertex: usize) -> bool {
        self.vertices.binary_search(&vertex).is_ok()
    }

    /// Whether no two of the vertices are adjacent. Takes linear time for a chess piece that rides.
    pub fn is_independent(&self) -> bool {
        self.attacks(1).is_empty()
    }

    /// Whether the set is independent, and no vertex can be added to it.
    /// Fails as [`Placement::undominated`] does.
    pub fn is_maximal(&self) -> Result<bool, Error> {
        Ok(self.is_independent() && self.is_dominating()?)
    }

    /// Whether every vertex is in the set or adjacent to it.
    /// Fails as [`Placement::undominated`] does.
    pub fn is_dominating(&self) -> Result<bool, Error> {
        Ok(self.undominated()?.is_empty())
    }

    /// The edges within the set, in ascending order: all of them, or `limit` if there are more.
    pub fn attacks(&self, limit: usize) -> Vec<Edge> {
        let mut pairs = BTreeSet::new();
        let mut collect = |found: &mut dyn Iterator<Item = (usize, usize)>| {
            while pairs.len() < limit
                && let Some(pair) = found.next()
            {
                pairs.insert(pair);
            }
        };
        let graph = self.graph;
        let inside = |&(a, b): &(usize, usize)| a < b && self.vertices.binary_search(&b).is_ok();
        let vertices = || self.vertices.iter().copied();
        match &graph.base {
            _ if graph.is_complement() => {
                let is_edge = |&(a, b): &_| graph.edge(a, b).is_some();
                collect(&mut all_pairs(&self.vertices).filter(is_edge));
            }
            Base::Stored(_) => {
                let around = |a| graph.neighbours(a).map(move |b| (a, b));
                collect(&mut vertices().flat_map(around).filter(inside));
            }
            Base::Attacks(attacks) => {
                let board = &attacks.board;
                for &step in attacks.piece.moves() {
                    if step.rides {
                        let shared = self.shared_lines(board, Lines::new(board, step));
                        collect(&mut shared.iter().flat_map(|line| all_pairs(line)));
                    } else {
                        let around =
                            |a| landings(board, board.square(a), step).map(move |b| (a, b));
                        collect(&mut vertices().flat_map(around).filter(inside));
                    }
                }
            }
        }
        let edge =
            |(source, target)| Some(Edge { source, target, kinds: graph.edge(source, target)? });
        pairs.into_iter().filter_map(edge).collect()
    }

    /// The vertices that are neither in the set nor adjacent to it, in ascending order.
    /// Fails if the graph has more than [`Graph::MAX_STORED_VERTICES`].
    pub fn undominated(&self) -> Result<Vec<usize>, Error> {
        self.graph.check_size(Graph::MAX_STORED_VERTICES, "checking domination")?;
        let mut dominated = FixedBitSet::with_capacity(self.graph.vertex_count());
        for &vertex in self.vertices.iter() {
            dominated.insert(vertex);
            dominated.extend(self.graph.neighbours(vertex));
        }
        Ok(dominated.zeroes().collect())
    }

    /// The vertices of each line that holds more than one.
    fn shared_lines(&self, board: &Board, lines: Lines) -> Vec<Vec<usize>> {
        // Lines fall into buckets, and only those in a bucket hit twice are compared. A queen's
        // lines are consecutive numbers, so those of a solution never meet in one.
        let buckets = (2 * self.vertices.len()).next_power_of_two();
        let line = |vertex| lines.through(board.square(vertex));
        let bucket = |(a, b): (i64, i64)| {
            a.wrapping_mul(0x9e37_79b1).wrapping_add(b) as usize & (buckets - 1)
        };
        let mut hit = FixedBitSet::with_capacity(buckets);
        let mut hit_twice = hit.clone();
        for &vertex in self.vertices.iter() {
            let bucket = bucket(line(vertex));
            if hit.put(bucket) {
                hit_twice.insert(bucket);
            }
        }
        if hit_twice.is_clear() {
            return Vec::new();
        }
        let keyed = self.vertices.iter().map(|&vertex| (line(vertex), vertex));
        let mut suspects: Vec<_> = keyed.filter(|&(line, _)| hit_twice[bucket(line)]).collect();
        suspects.sort_unstable();
        let shared = suspects.chunk_by(|a, b| a.0 == b.0).filter(|line| line.len() > 1);
        shared.map(|line| line.iter().map(|&(_, vertex)| vertex).collect()).collect()
    }
}

fn all_pairs(vertices: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let later = |(i, &a)| vertices[i + 1..].iter().map(move |&b| (a, b));
    vertices.iter().enumerate().flat_map(later)
}
