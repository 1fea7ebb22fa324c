use std::{collections::BTreeSet, fmt, hash::Hash};

use petgraph::{
    graph::{NodeIndex, UnGraph},
    visit::{EdgeRef, IntoEdgeReferences, IntoNodeIdentifiers},
};
use queens_base::Error;

use crate::{
    Board, Degrees, EdgeKinds, Edges, EdgesAt, Neighbours, NodeIds, Piece, Shape, Symmetry,
    attacks::Attacks,
    edge::BaseNeighbours,
    shape::Shaped,
    square::is_number,
    stored::{Names, Stored},
};

/// A simple undirected graph: a piece's attacks on a board, or any other.
///
/// A board's graph is implicit. Its neighbours are computed, so its memory grows with the side of
/// the board and not with its edges. `&Graph` implements petgraph's visitor traits.
///
/// Methods that take a vertex panic if the graph does not have it.
///
/// ```
/// use queens::{Board, EdgeKind, Graph, Piece};
///
/// let knights = Graph::new(Board::new(8, 8)?, Piece::knight());
/// assert_eq!(knights.edge_count(), 168);
///
/// let queens = Graph::queens(8)?;
/// let kinds = queens.edge(queens.vertex("a8")?, queens.vertex("h1")?);
/// assert_eq!(kinds, Some(EdgeKind::CounterDiagonal.into()));
///
/// let path = Graph::from_named_edges(["ann", "bo", "cy"], [(0, 1), (1, 2)])?;
/// assert_eq!(path.complement().edge_count(), 1);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    pub(crate) base: Base,
    complemented: bool,
    numbered: bool,
}

/// The graph before any complement is taken.
#[derive(Clone, Debug)]
pub(crate) enum Base {
    Attacks(Attacks),
    Stored(Stored),
}

impl Graph {
    /// The most vertices of a graph that is built from its edges, or written out edge by edge.
    pub const MAX_STORED_VERTICES: usize = 4_000_000;

    /// The graph of `piece` on `board`.
    pub fn new(board: Board, piece: Piece) -> Self {
        Self::of(Base::Attacks(Attacks::new(board, piece)))
    }

    /// The Queens graph of the `n`×`n` board.
    pub fn queens(n: usize) -> Result<Self, Error> {
        Ok(Self::new(Board::new(n, n)?, Piece::queen()))
    }

    /// The graph with these edges between the vertices `0..vertex_count`, which are named by their
    /// numbers, from 1. A repeated edge is one edge, and a loop is none.
    pub fn from_edges(
        vertex_count: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        Ok(Self::of(Base::Stored(Stored::new(vertex_count, edges)?)))
    }

    /// Like [`Graph::from_edges`], with a vertex for each of the names, which must differ.
    pub fn from_named_edges(
        names: impl IntoIterator<Item = impl Into<String>>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        let names: Vec<String> = names.into_iter().map(Into::into).collect();
        Self::from_edges(names.len(), edges)?.named(names)
    }

    /// Copies any petgraph graph, without its directions and weights. Vertex `i` is the `i`-th of
    /// its `node_identifiers`, and [`NodeIds`] translates either way.
    pub fn from_petgraph<G>(graph: G) -> Result<Self, Error>
    where
        G: IntoNodeIdentifiers + IntoEdgeReferences,
        G::NodeId: Eq + Hash,
    {
        let vertices = NodeIds::new(graph).vertices;
        let ends = |edge: G::EdgeRef| (vertices[&edge.source()], vertices[&edge.target()]);
        Self::from_edges(vertices.len(), graph.edge_references().map(ends))
    }

    /// Copies the graph into petgraph's own type, with the vertices' names and the edges' kinds.
    /// Fails if it has more than [`Graph::MAX_STORED_VERTICES`].
    pub fn to_ungraph(&self) -> Result<UnGraph<String, EdgeKinds>, Error> {
        self.check_size(Self::MAX_STORED_VERTICES, "a stored graph")?;
        let mut copy = UnGraph::with_capacity(self.vertex_count(), 0);
        for vertex in 0..self.vertex_count() {
            copy.add_node(self.name(vertex));
        }
        for edge in self.edges() {
            copy.add_edge(
                NodeIndex::new(edge.source()),
                NodeIndex::new(edge.target()),
                edge.kinds(),
            );
        }
        Ok(copy)
    }

    /// The graph with an edge just where this one has none.
    #[must_use]
    pub fn complement(self) -> Self {
        Self { complemented: !self.complemented, ..self }
    }

    /// The same edges between vertices with these names, and no board. Fails unless there is one
    /// name for each vertex, and they all differ.
    pub fn named(self, names: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, Error> {
        let names = Names::new(names.into_iter().map(Into::into).collect())?;
        let (name_count, vertex_count) = (names.by_vertex.len(), self.vertex_count());
        if name_count != vertex_count {
            let cause = format!("there are {name_count} names for {vertex_count} vertices");
            return Err(Error::invalid(cause).advise("give one for each"));
        }
        let mut stored = match self.base {
            Base::Stored(stored) if !self.complemented => stored,
            _ => Stored::new(vertex_count, self.edges().map(|edge| (edge.source, edge.target)))?,
        };
        (stored.names, stored.shaped) = (Some(names), None);
        Ok(Self::of(Base::Stored(stored)))
    }

    /// The same graph with each vertex named by its number, from 1.
    #[must_use]
    pub fn numbered(mut self) -> Self {
        if let Base::Stored(stored) = &mut self.base {
            stored.names = None;
        }
        Self { numbered: true, ..self }
    }

    /// Whether this is the complement of the graph that was built.
    pub fn is_complement(&self) -> bool {
        self.complemented
    }

    /// The board, if the vertices are the squares of a rectangle without walls.
    pub fn board(&self) -> Option<&Board> {
        self.attacks().map(|attacks| &attacks.board)
    }

    /// The board, whatever its shape, if the vertices are squares.
    pub fn shape(&self) -> Option<Shape> {
        self.other_shape().cloned().or_else(|| self.board().cloned().map(Shape::from))
    }

    /// The board, if it is none that [`Graph::board`] gives.
    #[doc(hidden)]
    pub fn other_shape(&self) -> Option<&Shape> {
        self.shaped().map(|shaped| &shaped.shape)
    }

    /// The piece, if the vertices are squares.
    pub fn piece(&self) -> Option<&Piece> {
        self.attacks().map(|attacks| &attacks.piece).or(self.shaped().map(|shaped| &shaped.piece))
    }

    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        match &self.base {
            Base::Attacks(attacks) => attacks.board.square_count(),
            Base::Stored(stored) => stored.vertex_count(),
        }
    }

    /// The number of edges, found without listing them.
    pub fn edge_count(&self) -> u128 {
        let edges = match &self.base {
            Base::Attacks(attacks) => attacks.edge_count(),
            Base::Stored(stored) => stored.edge_count() as u128,
        };
        let vertices = self.vertex_count() as u128;
        if self.complemented { vertices * vertices.saturating_sub(1) / 2 - edges } else { edges }
    }

    /// The kinds of the edge between `a` and `b`, or `None` if there is no edge.
    pub fn edge(&self, a: usize, b: usize) -> Option<EdgeKinds> {
        assert!(a.max(b) < self.vertex_count(), "the graph has no vertex {}", a.max(b));
        let kinds = match &self.base {
            _ if a == b => return None,
            Base::Attacks(attacks) => Some(attacks.kinds(a, b)).filter(|kinds| !kinds.is_empty()),
            Base::Stored(stored) => {
                let place = stored.neighbours(a).binary_search(&(b as u32)).ok();
                place.map(|at| stored.kinds(a).get(at).copied().unwrap_or_default())
            }
        };
        if self.complemented { kinds.is_none().then(EdgeKinds::default) } else { kinds }
    }

    /// Every edge once, from its lower vertex to its higher, in ascending order.
    pub fn edges(&self) -> Edges<'_> {
        Edges::new(self)
    }

    /// The edges from `vertex`, in ascending order of their targets.
    pub fn edges_at(&self, vertex: usize) -> EdgesAt<'_> {
        EdgesAt::new(self, vertex, false)
    }

    /// The neighbours of `vertex`, in ascending order.
    pub fn neighbours(&self, vertex: usize) -> Neighbours<'_> {
        Neighbours(self.edges_at(vertex))
    }

    /// Each vertex's number of neighbours, in order. On a board this takes time for each square,
    /// and not for each edge, and memory for one row.
    pub fn degrees(&self) -> Degrees<'_> {
        Degrees::new(self)
    }

    /// The name of `vertex`: its square, the name that it was given, or else its number from 1.
    pub fn name(&self, vertex: usize) -> String {
        assert!(vertex < self.vertex_count(), "the graph has no vertex {vertex}");
        match &self.base {
            Base::Attacks(attacks) if !self.numbered => attacks.board.square(vertex).to_string(),
            Base::Stored(Stored { names: Some(names), .. }) => names.by_vertex[vertex].clone(),
            Base::Stored(Stored { shaped: Some(shaped), .. }) if !self.numbered => {
                shaped.name(vertex)
            }
            _ => (vertex + 1).to_string(),
        }
    }

    /// The vertex with this [name](Graph::name). On a board its number, from 1, serves too.
    pub fn vertex(&self, name: &str) -> Result<usize, Error> {
        let found = match &self.base {
            Base::Stored(Stored { names: Some(names), .. }) => names.vertices.get(name).copied(),
            _ if is_number(name) => {
                let vertex_count = self.vertex_count();
                return match name.parse::<usize>() {
                    Ok(number) if (1..=vertex_count).contains(&number) => Ok(number - 1),
                    _ => Err(no_such_number(name, vertex_count)),
                };
            }
            Base::Attacks(attacks) => Some(attacks.board.vertex(name.parse()?)?),
            Base::Stored(stored) => {
                stored.shaped.as_ref().map(|own| own.vertex(name)).transpose()?
            }
        };
        found.ok_or_else(|| {
            Error::invalid(format!("the graph has no vertex named `{name}`"))
                .advise("spell it as the graph does")
        })
    }

    /// The rotations and reflections that preserve both the board and the piece's attacks on it,
    /// the identity first. A graph without a board has only the identity. A box with tens of millions of
    /// symmetries and squares, multiplied together, has only those of its first few axes.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        match self.attacks() {
            Some(attacks) => Symmetry::ALL.into_iter().filter(|s| s.preserves(attacks)).collect(),
            None => self.shaped().map_or(&[Symmetry::IDENTITY][..], Shaped::symmetries).to_vec(),
        }
    }

    /// The image of `vertex` under one of the graph's [symmetries](Graph::symmetries).
    ///
    /// # Panics
    ///
    /// If the symmetry takes the vertex off the board.
    pub fn image(&self, symmetry: Symmetry, vertex: usize) -> usize {
        let image = match (self.board(), self.shaped()) {
            (Some(board), _) => board.vertex(symmetry.apply(board, board.square(vertex))).ok(),
            (_, Some(shaped)) => shaped.image(symmetry, vertex),
            (None, None) => Some(vertex),
        };
        image.expect("a symmetry of the board maps squares to squares")
    }

    /// The different sets to which these symmetries map `set`, each ascending, in ascending order.
    ///
    /// # Panics
    ///
    /// As [`Graph::image`] does.
    pub fn images(&self, symmetries: &[Symmetry], set: &[usize]) -> Vec<Vec<usize>> {
        let image = |&symmetry: &Symmetry| {
            let mut image: Vec<_> =
                set.iter().map(|&vertex| self.image(symmetry, vertex)).collect();
            image.sort_unstable();
            image
        };
        Vec::from_iter(symmetries.iter().map(image).collect::<BTreeSet<_>>())
    }

    /// Fails if the graph has more than `limit` vertices, with a message that names the `job`.
    #[doc(hidden)]
    pub fn check_size(&self, limit: usize, job: &'static str) -> Result<(), Error> {
        Self::check_limit(self.vertex_count(), limit, job)
    }

    /// Whether [`Graph::edge_count`] takes next to no time and memory, however large the board.
    #[doc(hidden)]
    pub fn has_edge_formula(&self) -> bool {
        self.attacks().is_none_or(|attacks| attacks.edge_formula().is_some())
    }

    /// The neighbours of `vertex` in the graph that was built, of which this may be the complement.
    #[doc(hidden)]
    pub fn neighbours_before_complement(&self, vertex: usize) -> impl Iterator<Item = usize> {
        BaseNeighbours::new(self, vertex, false).map(|(target, _)| target)
    }

    /// Whether this is a plain rectangle on which the squares of each row and each column are all adjacent.
    #[doc(hidden)]
    pub fn has_rook_moves(&self) -> bool {
        !self.complemented && self.attacks().is_some_and(|own| own.piece.includes(&Piece::rook()))
    }

    /// Whether the vertices are the squares of a board of any shape.
    #[doc(hidden)]
    pub fn has_squares(&self) -> bool {
        self.piece().is_some()
    }

    /// The kinds of the piece's moves on its board.
    #[doc(hidden)]
    pub fn move_kinds(&self) -> EdgeKinds {
        self.shaped().map(Shaped::move_kinds).or(self.piece().map(Piece::kinds)).unwrap_or_default()
    }

    /// Whether [`Graph::symmetries`] leaves none out.
    #[doc(hidden)]
    pub fn has_all_symmetries(&self) -> bool {
        self.shaped().is_none_or(Shaped::has_all_symmetries)
    }

    /// Fails if the graph lacks one of the vertices.
    #[doc(hidden)]
    pub fn check_vertices(&self, vertices: &[usize]) -> Result<(), Error> {
        vertices.iter().try_for_each(|&vertex| Self::check_index(vertex, self.vertex_count()))
    }

    pub(crate) fn check_limit(
        vertex_count: usize,
        limit: usize,
        job: &'static str,
    ) -> Result<(), Error> {
        if vertex_count > limit {
            let cause = format!(
                "the graph has {vertex_count} vertices, and the limit for {job} is {limit}"
            );
            return Err(Error::too_large(cause).advise("use a smaller one"));
        }
        Ok(())
    }

    pub(crate) fn check_index(vertex: usize, vertex_count: usize) -> Result<(), Error> {
        if vertex >= vertex_count {
            return Err(no_such_number(vertex as u128 + 1, vertex_count));
        }
        Ok(())
    }

    pub(crate) fn stored(stored: Stored) -> Self {
        Self::of(Base::Stored(stored))
    }

    pub(crate) fn shaped(&self) -> Option<&Shaped> {
        match &self.base {
            Base::Attacks(_) => None,
            Base::Stored(stored) => stored.shaped.as_deref(),
        }
    }

    fn of(base: Base) -> Self {
        Self { base, complemented: false, numbered: false }
    }

    fn attacks(&self) -> Option<&Attacks> {
        match &self.base {
            Base::Attacks(attacks) => Some(attacks),
            Base::Stored(_) => None,
        }
    }
}

/// Says how the graph was built, as in `queen graph, 8x8`.
impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.complemented {
            f.write_str("complement of the ")?;
        }
        if let Some((regions, piece)) = self.regions().zip(self.piece()) {
            let (side, stars) = (regions.side(), regions.stars());
            let stars = if stars > 1 { format!(", {stars} stars") } else { String::new() };
            let diagonals = if *piece == Piece::queen() { ", whole diagonals" } else { "" };
            return write!(f, "region puzzle, {side}x{side}{stars}{diagonals}");
        }
        if let Some(shaped @ Shaped { shape, piece, .. }) = self.shaped() {
            return write!(f, "{piece} graph, {shape}{}", shaped.details());
        }
        let Some(Attacks { board, piece, .. }) = self.attacks() else {
            return write!(f, "graph of order {}", self.vertex_count());
        };
        write!(f, "{piece} graph, {board}")?;
        match board.removed().len() {
            0 => Ok(()),
            1 => f.write_str(" less 1 square"),
            removed => write!(f, " less {removed} squares"),
        }
    }
}

fn no_such_number(number: impl fmt::Display, vertex_count: usize) -> Error {
    let numbering = match vertex_count {
        0 => "the graph has no vertices".to_owned(),
        last => format!("the vertices are numbered from 1 to {last}"),
    };
    Error::invalid(format!("there is no vertex number {number}; {numbering}"))
}
