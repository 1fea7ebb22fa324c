use std::{fmt, str::FromStr};

use queens_engine::Error;

use crate::value::joined;

macro_rules! invariants {
    ($($(#[$doc:meta])* $variant:ident $name:literal,)*) => {
        /// A property of a graph that does not depend on the names of its vertices.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Invariant {
            $($(#[$doc])* $variant,)*
        }

        impl Invariant {
            /// Every invariant.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that is shown and read, such as `chromatic-number`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

invariants! {
    /// The number of vertices.
    Vertices "vertices",
    /// The number of edges.
    Edges "edges",
    /// How many vertices have each degree.
    Degrees "degrees",
    /// The fraction of the pairs of vertices that are edges.
    Density "density",
    /// The number of connected components.
    Components "components",
    /// The greatest distance between two vertices. Infinite if the graph is not connected.
    Diameter "diameter",
    /// The least distance within which one vertex has all others. Infinite likewise.
    Radius "radius",
    /// The length of a shortest cycle. Infinite if there is none.
    Girth "girth",
    /// The number of triangles.
    Triangles "triangles",
    /// The number of cliques to which no vertex can be added.
    MaximalCliques "maximal-cliques",
    /// Whether two colours are enough.
    Bipartite "bipartite",
    /// Whether the graph is connected, and one closed walk takes every edge once.
    Eulerian "eulerian",
    /// Whether one cycle passes through every vertex. A cycle has at least three.
    Hamiltonian "hamiltonian",
    /// The size of a largest clique.
    CliqueNumber "clique-number",
    /// The size of a largest independent set.
    IndependenceNumber "independence-number",
    /// The size of a smallest set that holds or is adjacent to every vertex.
    DominationNumber "domination-number",
    /// The size of a smallest maximal independent set.
    IndependentDominationNumber "independent-domination-number",
    /// The fewest colours with which adjacent vertices differ.
    ChromaticNumber "chromatic-number",
    /// The number of independent sets of each size, from 0.
    IndependencePolynomial "independence-polynomial",
    /// The eigenvalues of the adjacency matrix.
    Spectrum "spectrum",
    /// The order of the graph's own automorphism group, which may exceed the board's.
    Automorphisms "automorphisms",
    /// The number of orbits of the vertices under that group.
    Orbits "orbits",
    /// The size of a smallest set in which every vertex has a neighbour. Infinite if there is none.
    TotalDominationNumber "total-domination-number",
    /// The number of dominating sets of each size, from 0.
    DominationPolynomial "domination-polynomial",
    /// The fewest colours for the edges, with which those that share an end differ.
    ChromaticIndex "chromatic-index",
    /// The size of a smallest dominating set that is connected. Infinite if there is none.
    ConnectedDominationNumber "connected-domination-number",
    /// The size of a largest dominating set from which no vertex can be dropped.
    UpperDominationNumber "upper-domination-number",
    /// The most edges that share no end.
    MatchingNumber "matching-number",
    /// The fewest vertices whose removal disconnects the graph, or leaves only one vertex.
    Connectivity "connectivity",
    /// Whether the graph can be drawn in the plane with no two edges crossing.
    Planar "planar",
    /// The number of spanning trees.
    SpanningTrees "spanning-trees",
    /// The sum of the distances between all pairs of vertices. Infinite if the graph is not connected.
    WienerIndex "wiener-index",
    /// The number of cycles of four vertices, with or without chords.
    FourCycles "4-cycles",
    /// The number of cliques of each size, from 0.
    CliquePolynomial "clique-polynomial",
    /// The coefficients of det(xI − A), where A is the adjacency matrix, from the constant one.
    CharacteristicPolynomial "characteristic-polynomial",
}

impl Invariant {
    /// Those of a [report](crate::Structure::report). The others are found only when they are asked for.
    pub const REPORTED: &[Self] = Self::ALL.split_at(Self::ChromaticIndex as usize).0;
}

impl fmt::Display for Invariant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Invariant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_named = |own: &Self| own.name().eq_ignore_ascii_case(text);
        Self::ALL.iter().copied().find(is_named).ok_or_else(|| {
            let advice = format!("choose from {}", joined(Self::ALL, ", "));
            Error::invalid(format!("`{text}` is not an invariant")).advise(advice)
        })
    }
}
