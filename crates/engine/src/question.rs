use queens_graph::{Graph, Symmetry};

/// Which sets a search looks for.
///
/// The 3×3 board has no independent set of size 3, 8 maximum sets, 9 maximal sets and 18 in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// The independent sets of exactly this size.
    Size(usize),
    /// The largest independent sets among those that meet the search's constraints.
    Maximum,
    /// The independent sets to which no vertex can be added, other than a blocked one.
    Maximal,
    /// The maximal sets of exactly this size.
    MaximalOfSize(usize),
    /// The smallest maximal sets, which are the smallest independent dominating sets.
    SmallestMaximal,
    /// Every independent set, the empty one included.
    All,
    /// The smallest sets that hold or are adjacent to every vertex, blocked ones too, among those
    /// that meet the search's constraints. They need not be independent.
    Dominating,
    /// Every set that holds or is adjacent to every vertex.
    AllDominating,
    /// The dominating sets from which no vertex can be dropped, not even a placed one.
    MinimalDominating,
    /// The smallest *total* dominating sets: those in which every vertex has a neighbour, even the
    /// set's own.
    TotalDominating,
    /// Every total dominating set.
    AllTotalDominating,
    /// The total dominating sets from which no vertex can be dropped.
    MinimalTotalDominating,
    /// The largest minimal dominating sets, whose size is the *upper domination number*.
    LargestMinimalDominating,
    /// The largest minimal total dominating sets.
    LargestMinimalTotalDominating,
    /// The smallest *connected* dominating sets: those in which each vertex can reach each other one
    /// through the set.
    ConnectedDominating,
    /// Every connected dominating set.
    AllConnectedDominating,
}

impl Question {
    /// What a search asks unless told otherwise.
    ///
    /// On a rectangle without walls, a piece that moves as a rook gets the classic puzzle: as many
    /// pieces as the board's shorter side. A region puzzle gets the question of all its stars. For
    /// any other graph, the default is [`Question::Maximum`].
    pub fn default_for(graph: &Graph) -> Self {
        if let Some(regions) = graph.regions().filter(|_| !graph.is_complement()) {
            return Self::Size(regions.side() * regions.stars());
        }
        match graph.rectangle() {
            Some(board) if graph.has_rook_moves() => Self::Size(board.rows().min(board.columns())),
            _ => Self::Maximum,
        }
    }
}

/// A rotation of the board, under which a search may ask its sets to be symmetric.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turn {
    /// By 180°.
    Half,
    /// By 90°.
    Quarter,
}

impl From<Turn> for Symmetry {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Half => Self::HALF_TURN,
            Turn::Quarter => Self::QUARTER_TURN,
        }
    }
}

impl std::fmt::Display for Turn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Half => "half",
            Self::Quarter => "quarter",
        })
    }
}
