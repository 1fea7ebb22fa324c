//! The formats, and how they are told apart.

use crate::{Error, Input, dimacs, dot, edge_list, graphml, grid, nauty, param, text};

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
}

impl InputFormat {
    /// The format of `text`, from its first lines.
    pub(crate) fn detect(text: &str) -> Result<Self, Error> {
        let Some((at, first)) = text::lines(text).next() else {
            return Err(Error::new("the input is empty; give a graph or a board"));
        };
        let first = first.trim_start();
        let foreign =
            [("%%MatrixMarket", "Matrix Market"), ("*Vertices", "Pajek"), ("*vertices", "Pajek")];
        let foreign =
            foreign.into_iter().find(|(start, _)| first.starts_with(start)).map(|(_, name)| name);
        let bare: String = text.chars().take(400).filter(|c| !c.is_whitespace()).collect();
        Ok(match () {
            () if first == edge_list::HEADERLESS => Self::Edges,
            () if first.starts_with('<') => Self::GraphMl,
            () if dot::is_dot(text) => Self::Dot,
            () if dimacs::is_dimacs(text) => Self::Dimacs,
            () if param::is_param(text) => Self::Param,
            () if grid::is_board(text) => Self::Board,
            () if bare.starts_with("{\"") || bare.starts_with("[[") => {
                return Err(unread(at, "JSON"));
            }
            () if nauty::is_nauty(text) && !bare.starts_with("graph[") => Self::Graph6,
            () if bare.starts_with("graph[") || bare.contains("graph[node[") => {
                return Err(unread(at, "GML"));
            }
            () => foreign.map_or(Ok(Self::Edges), |name| Err(unread(at, name)))?,
        })
    }

    /// Reads a whole text that holds one graph. `None` for graph6, which is read line by line.
    pub(crate) fn read(self, text: &str) -> Option<Result<Input, Error>> {
        Some(match self {
            Self::Dimacs => dimacs::read(text),
            Self::Graph6 => return None,
            Self::GraphMl => graphml::read(text),
            Self::Dot => dot::read(text),
            Self::Edges => edge_list::read(text),
            Self::Board => grid::read(text),
            Self::Param => param::read(text),
        })
    }
}

fn unread(line: usize, format: &str) -> Error {
    let remedy = "convert it to an edge list, DIMACS, GraphML, DOT or graph6";
    Error::at(line, format!("this looks like {format}, which is not read; {remedy}"))
}
