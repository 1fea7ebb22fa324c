//! The output of `count --heatmap`, unless it is a picture.

use std::io::{BufWriter, Write};

use queens::{Board, Count, Graph, export::csv_cell};
use serde_json::json;

use crate::{failure::Result, options::Format, output::Output};

/// `counts` has the number of sets that hold each vertex.
pub fn write(graph: &Graph, counts: &[Count], format: Option<Format>, out: &mut Output) -> Result {
    let counts: Vec<_> = counts.iter().map(Count::to_string).collect();
    let mut out = BufWriter::new(out);
    let mut named = counts.iter().enumerate().map(|(vertex, count)| (graph.name(vertex), count));
    match (format, graph.board()) {
        (Some(Format::Json), _) => named.try_for_each(|(name, count)| {
            writeln!(out, r#"{{"name":{},"count":{count}}}"#, json!(name))
        })?,
        (Some(Format::Csv), _) => {
            writeln!(out, "name,count")?;
            named.try_for_each(|(name, count)| writeln!(out, "{},{count}", csv_cell(&name)))?;
        }
        (_, Some(shape)) => write_grid(graph, shape, &counts, &mut out)?,
        (_, None) => named.try_for_each(|(name, count)| writeln!(out, "{name} {count}"))?,
    }
    Ok(out.flush()?)
}

/// The counts on their squares, top row first, with `x` where a square is removed and `P` for a wall.
fn write_grid(graph: &Graph, shape: &Board, counts: &[String], out: &mut impl Write) -> Result {
    let is_slanted = shape.text_rows().any(|row| row.indent > 0);
    // Half a cell and its gap must be a whole number of characters.
    let width = widest(counts) | usize::from(is_slanted);
    let cell = |cell| {
        let text = match graph.vertex(&shape.cell_name(cell)) {
            Ok(vertex) => &counts[vertex],
            Err(_) if shape.walls().binary_search(&cell).is_ok() => "P",
            Err(_) => "x",
        };
        " ".repeat(width - text.len()) + text
    };
    for row in shape.text_rows() {
        row.heading.into_iter().try_for_each(|heading| writeln!(out, "{heading}"))?;
        let indent = " ".repeat(row.indent * width.div_ceil(2));
        writeln!(out, "{indent}{}", Vec::from_iter(row.cells.map(cell)).join(" "))?;
    }
    Ok(())
}

fn widest(counts: &[String]) -> usize {
    counts.iter().map(String::len).max().unwrap_or(1)
}
