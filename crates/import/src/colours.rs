//! The colours of a graph's vertices, from a table beside it.

use std::io::Read;

use queens_graph::Graph;
use serde_json::Value;

use crate::{
    Error, Result, TextFile,
    error::quote,
    headings::is_among,
    text::{named_vertex, number},
    vertex_table::{Quantity, Table},
};

const COLOUR: Quantity = Quantity {
    noun: "colour",
    is_heading: |heading| is_among(&heading.to_lowercase(), "colour color slot"),
    is_optional: true,
};

/// Reads a table with the names of some vertices and their colours, as [`read_weights`](crate::read_weights)
/// does, or a JSON object of them. The colours count from 1 in the file, and from 0 in the result.
///
/// ```
/// let input = queens::import::read("Ann,Bo\nBo,Cy\n".as_bytes())?;
/// let fixed = queens::import::read_colours(input.graph(), "name,colour\nCy,3\n".as_bytes())?;
/// assert_eq!(fixed, [(2, 2)]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn read_colours(graph: &Graph, table: impl Read) -> Result<Vec<(usize, usize)>> {
    TextFile::read(table, None)?.fixed_colours(graph)
}

impl TextFile {
    /// As [`read_colours`].
    pub fn fixed_colours(&self, graph: &Graph) -> Result<Vec<(usize, usize)>> {
        let given = self.colours(graph, 1)?.into_iter().enumerate();
        let fixed = Vec::from_iter(given.filter_map(|(vertex, own)| Some((vertex, own? - 1))));
        if fixed.is_empty() && graph.vertex_count() > 0 {
            bail!("no vertex has a colour here; write a name and a number on each line");
        }
        Ok(fixed)
    }

    /// Each vertex's colour as it is written, which must be `least` or more.
    pub fn colours(&self, graph: &Graph, least: usize) -> Result<Vec<Option<usize>>> {
        graph.check_size(Graph::MAX_STORED_VERTICES, "a colouring")?;
        let read = |cell: &str| match number(cell) {
            _ if cell.is_empty() => Ok(None),
            Some(colour) if (least..usize::MAX).contains(&colour) => Ok(Some(colour)),
            _ => Err(invalid!("{} is no colour; number the colours from 1", quote(cell))),
        };
        if !self.text.trim_start().starts_with('{') {
            let colours = Table::read(graph, &self.text, COLOUR)?.values(graph, read)?;
            return Ok(colours.into_iter().map(Option::flatten).collect());
        }
        let damaged = |error: serde_json::Error| {
            Error::at(error.line(), "this is not whole JSON; write it again")
        };
        let whole: Value = serde_json::from_str(&self.text).map_err(damaged)?;
        let (members, mut colours) = (
            whole["colouring"].as_object().or(whole.as_object()),
            vec![None; graph.vertex_count()],
        );
        for (name, colour) in members.into_iter().flatten() {
            colours[named_vertex(graph, name)?] = read(&colour.to_string())?;
        }
        Ok(colours)
    }
}
