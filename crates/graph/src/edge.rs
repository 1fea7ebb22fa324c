//! Edges, and the iterator over those at one vertex.

use std::{iter::FusedIterator, ops::Range, slice};

use crate::{Board, EdgeKinds, Graph, Square, attacks::Offset, graph::Base};

/// Two adjacent vertices, and the lines along which they attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    pub(crate) source: usize,
    pub(crate) target: usize,
    pub(crate) kinds: EdgeKinds,
}

impl Edge {
    /// The vertex from which the edge was reached.
    pub fn source(self) -> usize {
        self.source
    }

    /// The other vertex.
    pub fn target(self) -> usize {
        self.target
    }

    /// The edge's kinds.
    pub fn kinds(self) -> EdgeKinds {
        self.kinds
    }
}

/// The neighbours of a vertex in the graph as it was built, ascending.
#[derive(Clone, Debug)]
pub(crate) enum BaseNeighbours<'g> {
    Attacks { board: &'g Board, from: Square, offsets: slice::Iter<'g, Offset> },
    Stored(slice::Iter<'g, u32>, slice::Iter<'g, EdgeKinds>),
}

impl<'g> BaseNeighbours<'g> {
    pub fn new(graph: &'g Graph, vertex: usize, higher_only: bool) -> Self {
        match &graph.base {
            Base::Attacks(attacks) => {
                let offsets = attacks.offsets();
                let skipped = if higher_only { offsets.len() / 2 } else { 0 };
                let (board, offsets) = (&attacks.board, offsets[skipped..].iter());
                Self::Attacks { board, from: board.square(vertex), offsets }
            }
            Base::Stored(stored) => {
                let targets = stored.neighbours(vertex);
                let skipped = targets.partition_point(|&t| higher_only && (t as usize) < vertex);
                let kinds = stored.kinds(vertex).get(skipped..).unwrap_or_default();
                Self::Stored(targets[skipped..].iter(), kinds.iter())
            }
        }
    }
}

impl Iterator for BaseNeighbours<'_> {
    type Item = (usize, EdgeKinds);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Self::Attacks { board, from, offsets } => {
                offsets.find_map(|offset| Some((offset.target(board, *from)?, offset.kinds)))
            }
            Self::Stored(targets, kinds) => {
                Some((*targets.next()? as usize, kinds.next().copied().unwrap_or_default()))
            }
        }
    }
}

/// The edges at one vertex: see [`Graph::edges_at`].
#[derive(Clone, Debug)]
pub struct EdgesAt<'g> {
    vertex: usize,
    base: BaseNeighbours<'g>,
    gaps: Option<Gaps>,
}

/// In a complement: the vertices still to try, and the next of them that is to be skipped.
#[derive(Clone, Debug)]
struct Gaps {
    untried: Range<usize>,
    skip: Option<usize>,
}

impl<'g> EdgesAt<'g> {
    pub(crate) fn new(graph: &'g Graph, vertex: usize, higher_only: bool) -> Self {
        let mut base = BaseNeighbours::new(graph, vertex, higher_only);
        let gaps = graph.is_complement().then(|| Gaps {
            untried: if higher_only { vertex } else { 0 }..graph.vertex_count(),
            skip: base.next().map(|(target, _)| target),
        });
        Self { vertex, base, gaps }
    }
}

impl Iterator for EdgesAt<'_> {
    type Item = Edge;

    #[inline]
    fn next(&mut self) -> Option<Edge> {
        let (other, kinds) = match &mut self.gaps {
            None => self.base.next()?,
            Some(gaps) => loop {
                let other = gaps.untried.next()?;
                if gaps.skip == Some(other) {
                    gaps.skip = self.base.next().map(|(target, _)| target);
                } else if other != self.vertex {
                    break (other, EdgeKinds::default());
                }
            },
        };
        Some(Edge { source: self.vertex, target: other, kinds })
    }
}

impl FusedIterator for EdgesAt<'_> {}
