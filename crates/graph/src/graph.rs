use std::{collections::BTreeSet, fmt, hash::Hash};

use petgraph::{
    graph::{NodeIndex, UnGraph},
    visit::{EdgeRef, IntoEdgeReferences, IntoNodeIdentifiers},
};
use queens_base::Error;

use crate::{
    Board, Edge, EdgeKinds, EdgesAt, NodeIds, Piece, Regions, Symmetry,
    attacks::Attacks,
    edge::BaseNeighbours,
    limits::{self, check_index, check_limit, no_such_number},
    shaped::Shaped,
    square::is_number,
    stored::{Names, Stored},
};

/// A simple undirected graph: a piece's attacks on a board, or any other.
///
/// The graph of a rectangle without walls is implicit. Its neighbours are computed, so its memory
/// grows with the side of the board and not with its edges. Any other graph stores its edges.
/// `&Graph` implements petgraph's visitor traits.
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
    pub const MAX_STORED_VERTICES: usize = limits::MAX_STORED_VERTICES;

    /// The graph of `piece` on `board`.
    ///
    /// | piece | in a box | on hexagonal cells, as in Gliński's chess |
    /// |---|---|---|
    /// | rook | rides along one axis | rides through a cell's six sides |
    /// | bishop | rides along two or more axes at once | rides through its six corners |
    /// | queen, king | has all those directions | has all twelve |
    /// | leaper (a, b), a < b | goes a along one axis and b along another | goes a through corners, and b − a through the side beside them |
    ///
    /// # Panics
    ///
    /// Where [`Graph::try_new`] fails, which it never does on a rectangle without walls.
    pub fn new(board: Board, piece: Piece) -> Self {
        Self::try_new(board, piece).unwrap_or_else(|error| panic!("{error}"))
    }

    /// As [`Graph::new`], for a board that comes from a user. Fails if a hexagon or a triangle wraps,
    /// or if the edges must be stored and there are more than 50,000,000 of them, or more than
    /// [`Graph::MAX_STORED_VERTICES`] squares.
    pub fn try_new(mut board: Board, piece: Piece) -> Result<Self, Error> {
        if !board.is_rectangle() {
            return Ok(Self::of(Base::Stored(Shaped::build(board, None, piece)?)));
        }
        let piece = board.kinds.take().into_iter().fold(piece, Piece::only);
        Ok(Self::of(Base::Attacks(Attacks::new(board, piece))))
    }

    /// The graph of a region puzzle. With a king, stars may not touch. With a queen, they may not share
    /// a diagonal either, and any other piece fails.
    ///
    /// With one star, the squares of each row, column and region are adjacent too.
    pub fn of_regions(regions: Regions, piece: Piece) -> Result<Self, Error> {
        if ![Piece::king(), Piece::queen()].contains(&piece) {
            let cause = format!(
                "the stars of a region puzzle are kings or queens, and no {piece}; choose one of those"
            );
            return Err(Error::invalid(cause));
        }
        let board = Board::new(regions.side(), regions.side())?;
        Ok(Self::of(Base::Stored(Shaped::build(board, Some(regions), piece)?)))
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
        for Edge { source, target, kinds } in self.edges() {
            copy.add_edge(NodeIndex::new(source), NodeIndex::new(target), kinds);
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

    /// The board, whatever its form, if the vertices are squares.
    pub fn board(&self) -> Option<&Board> {
        self.rectangle().or(self.shaped().map(|shaped| &shaped.board))
    }

    /// The board, if it is a rectangle without walls or regions. Only then do the edges follow from
    /// the rows, the columns and the piece alone, so this is what an engine must ask for.
    pub fn rectangle(&self) -> Option<&Board> {
        self.attacks().map(|attacks| &attacks.board)
    }

    /// The regions, if this is the graph of a region puzzle.
    pub fn regions(&self) -> Option<&Regions> {
        self.shaped()?.regions.as_ref()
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
    pub fn edges(&self) -> impl Iterator<Item = Edge> + Clone {
        (0..self.vertex_count()).flat_map(|vertex| EdgesAt::new(self, vertex, true))
    }

    /// The edges from `vertex`, in ascending order of their targets.
    pub fn edges_at(&self, vertex: usize) -> EdgesAt<'_> {
        EdgesAt::new(self, vertex, false)
    }

    /// The neighbours of `vertex`, in ascending order.
    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> + Clone {
        self.edges_at(vertex).map(Edge::target)
    }

    /// Each vertex's number of neighbours, in order. On a board this takes time for each square,
    /// and not for each edge, and memory for one row.
    pub fn degrees(&self) -> impl Iterator<Item = usize> + Send + Sync {
        let count = self.vertex_count();
        let degrees: Box<dyn Iterator<Item = _> + Send + Sync> = match &self.base {
            Base::Attacks(attacks) => Box::new(attacks.degrees()),
            Base::Stored(stored) => Box::new((0..count).map(|v| stored.neighbours(v).len())),
        };
        let flipped = move |degree| if self.complemented { count - 1 - degree } else { degree };
        degrees.take(count).map(flipped)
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
    /// the identity first. A graph without a board has only the identity. Where a box's symmetries times
    /// its squares reach tens of millions, only those of its first few axes are given.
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
        let image = match (self.rectangle(), self.shaped()) {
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
            let mut image = Vec::from_iter(set.iter().map(|&own| self.image(symmetry, own)));
            image.sort_unstable();
            image
        };
        Vec::from_iter(symmetries.iter().map(image).collect::<BTreeSet<_>>())
    }

    /// Fails if the graph has more than `limit` vertices, with a message that names the `job`.
    #[doc(hidden)]
    pub fn check_size(&self, limit: usize, job: &'static str) -> Result<(), Error> {
        check_limit(self.vertex_count(), limit, job)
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
        vertices.iter().try_for_each(|&vertex| check_index(vertex, self.vertex_count()))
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

    pub(crate) fn attacks(&self) -> Option<&Attacks> {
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
        let Some((board, piece)) = self.board().zip(self.piece()) else {
            return write!(f, "graph of order {}", self.vertex_count());
        };
        write!(f, "{piece} graph, {board}")?;
        if board.kinds.is_some() {
            write!(f, " ({})", self.move_kinds())?;
        }
        let mut count = |before: &str, cells: &[usize], noun: &str| match cells.len() {
            0 => Ok(()),
            1 => write!(f, " {before} 1 {noun}"),
            count => write!(f, " {before} {count} {noun}s"),
        };
        count("less", &board.removed, "square")?;
        count("with", &board.walls, "wall")
    }
}
