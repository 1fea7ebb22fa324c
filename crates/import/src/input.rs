use std::collections::BTreeMap;

use queens_base::{Hint, Spelling};
use queens_graph::{Graph, Weight};

/// A graph that was read, and what came with it.
#[derive(Clone, Debug)]
pub struct Input {
    pub(crate) graph: Graph,
    pub(crate) placed: Vec<usize>,
    pub(crate) warnings: Vec<String>,
    pub(crate) hints: BTreeMap<String, Hint>,
    pub(crate) looped: Vec<usize>,
    pub(crate) weights: Vec<(usize, String)>,
    /// The weight of a vertex that is given none, where others are.
    pub(crate) default_weight: Option<Weight>,
    pub(crate) is_two_sided: bool,
}

impl Input {
    /// The warning that does not apply where the weights are used.
    #[doc(hidden)]
    pub const UNUSED_WEIGHTS: &str = "the weights of the vertices are dropped";

    /// The warning that does not apply to a vertex cover.
    #[doc(hidden)]
    pub const UNUSED_LOOPS: &str = "self-loops are dropped";

    pub(crate) fn new(graph: Graph) -> Self {
        Self {
            graph,
            placed: Vec::new(),
            warnings: Vec::new(),
            hints: BTreeMap::new(),
            looped: Vec::new(),
            weights: Vec::new(),
            default_weight: None,
            is_two_sided: false,
        }
    }

    /// The graph. That of a board file lacks the squares that the file blocks, and is the graph of
    /// the piece that it shows, or else of the queen.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Whether it is a table whose two columns have no name in common, as one of who takes part in what.
    #[doc(hidden)]
    pub fn is_two_sided(&self) -> bool {
        self.is_two_sided
    }

    /// Gives up the graph.
    pub fn into_graph(self) -> Graph {
        self.graph
    }

    /// The vertices on which a board file has placed pieces, in ascending order.
    pub fn placed(&self) -> &[usize] {
        &self.placed
    }

    /// The vertices that the file joins to themselves, in ascending order. The graph has no such
    /// loops. A vertex cover must hold these vertices, so block them in the search for its complement.
    pub fn looped(&self) -> &[usize] {
        &self.looped
    }

    /// What the graph does not hold, such as loops, weights or a title, and what else is worth a look
    /// in the file: one line a kind.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// One of the warnings, and the setting that would avoid it, if any, in a front end's words.
    pub fn spelled(&self, warning: &str, spell: Spelling) -> String {
        let hint = self.hints.get(warning).and_then(|hint| hint.spelled(spell));
        hint.iter().fold(warning.to_owned(), |warning, hint| format!("{warning}; {hint}"))
    }
}
