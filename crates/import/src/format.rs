//! The formats that are read.

use queens_base::{Hint, Setting};

use crate::{
    Error, Input, Result, adjacency, dimacs, dot, edge_list, error::read_as, gml, graphml, grid,
    json, matrix, matrix_market, metis, options::Options, pajek, param, regions,
};

/// A format of graph or board files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// DIMACS or PACE: a `p` line, and then the edges.
    Dimacs,
    /// graph6 or sparse6: one graph a line.
    Graph6,
    /// GraphML. Vertices are named by their ids.
    GraphMl,
    /// Graphviz's DOT. Vertices are named by their ids.
    Dot,
    /// Two names or numbers a line.
    Edges,
    /// A board drawn with `Q`, `.` and `x`, or written as FEN.
    Board,
    /// A blocked or partly filled board as a CSPLib `.param` file.
    Param,
    /// METIS: the counts, and then a line of neighbours for each vertex.
    Metis,
    /// A sparse or dense matrix in the Matrix Market format.
    MatrixMarket,
    /// GML. Vertices are named by their labels.
    Gml,
    /// Pajek's `.net`. Vertices are named by their labels.
    Pajek,
    /// An adjacency matrix, perhaps with names along its top and side.
    Matrix,
    /// A vertex and then its neighbours on each line.
    Adjacency,
    /// Node-link JSON, as D3 and NetworkX have it.
    Json,
    /// A region puzzle: rows with a letter or a number for each square.
    Regions,
}

impl InputFormat {
    /// The format that a file's extension promises.
    pub(crate) fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "g6" | "s6" => Self::Graph6,
            "edges" | "edgelist" | "el" | "ncol" => Self::Edges,
            "board" | "fen" => Self::Board,
            "graph" | "metis" => Self::Metis,
            "mtx" => Self::MatrixMarket,
            "regions" => Self::Regions,
            "gml" => Self::Gml,
            "adjlist" => Self::Adjacency,
            "adjacency" | "matrix" => Self::Matrix,
            _ => return None,
        })
    }

    /// What the format is called in a message, and by a user who chooses it.
    pub(crate) fn names(self) -> [&'static str; 2] {
        match self {
            Self::Dimacs => ["DIMACS", "dimacs"],
            Self::Graph6 => ["graph6", "graph6"],
            Self::GraphMl => ["GraphML", "graphml"],
            Self::Dot => ["DOT", "dot"],
            Self::Edges => ["an edge list", "edges"],
            Self::Board => ["a board", "board"],
            Self::Param => ["a CSPLib board", "param"],
            Self::Metis => ["METIS", "metis"],
            Self::MatrixMarket => ["Matrix Market", "matrix-market"],
            Self::Gml => ["GML", "gml"],
            Self::Pajek => ["Pajek", "pajek"],
            Self::Matrix => ["an adjacency matrix", "matrix"],
            Self::Adjacency => ["an adjacency list", "adjacency"],
            Self::Json => ["node-link JSON", "json"],
            Self::Regions => ["a region puzzle", "regions"],
        }
    }

    /// Fails if the format has no attributes to name vertices by, or no columns to lay out.
    pub(crate) fn check_options(self, options: &Options) -> Result {
        let [format, _] = self.names();
        if let Some(setting) = options.setting().filter(|_| self != Self::Edges) {
            let misfit = Error::about(setting, format!("is for edge lists, and this is {format}"));
            return Err(misfit.hint(Hint::LeaveOut(setting)).hint(read_as("edges")));
        }
        if options.names.is_some()
            && !matches!(self, Self::GraphMl | Self::Dot | Self::Gml | Self::Json)
        {
            let cause = format!("this is {format}, whose vertices have no attributes");
            return Err(Error::invalid(cause).hint(Hint::LeaveOut(Setting::Names)));
        }
        Ok(())
    }

    /// Reads a whole text that holds one graph. Of graph6 it reads the first line.
    pub(crate) fn read(self, text: &str, options: &Options) -> Result<Input> {
        let names = options.names.as_deref();
        match self {
            Self::Dimacs => dimacs::read(text),
            Self::Graph6 => crate::nauty::read_first(text),
            Self::GraphMl => graphml::read(text, names),
            Self::Dot => dot::read(text, names),
            Self::Edges => edge_list::read(text, options, true),
            Self::Board => grid::read(text)?.into_input(),
            Self::Param => param::read(text),
            Self::Metis => metis::read(text),
            Self::MatrixMarket => matrix_market::read(text),
            Self::Gml => gml::read(text, names),
            Self::Pajek => pajek::read(text),
            Self::Matrix => matrix::read(text),
            Self::Adjacency => adjacency::read(text),
            Self::Json => json::read(text, names),
            Self::Regions => regions::read(text),
        }
    }
}
