//! The output of `count --heatmap`.

use std::io::{BufWriter, Write};

use queens::{Board, Graph, Square, export::Diagram};
use serde_json::json;

use crate::{failure::Result, options::Format, output::Output};

/// `counts` has the number of sets that hold each vertex.
pub fn write(
    diagram: Diagram,
    graph: &Graph,
    counts: Vec<u64>,
    format: Option<Format>,
    out: &mut Output,
) -> Result {
    if let Some(format) = format.filter(|format| format.is_picture()) {
        let place = if graph.board().is_some() { "square" } else { "vertex" };
        let caption = format!("{graph}: the sets that use each {place}");
        return format.write_picture(&diagram.heat(counts).caption(caption).picture()?, out);
    }
    let mut out = BufWriter::new(out);
    let mut named = counts.iter().enumerate().map(|(vertex, count)| (graph.name(vertex), count));
    match (format, graph.board()) {
        (Some(Format::Json), _) => named.try_for_each(|(name, count)| {
            writeln!(out, r#"{{"name":{},"count":{count}}}"#, json!(name))
        })?,
        (_, Some(board)) => write_grid(board, &counts, &mut out)?,
        (_, None) => named.try_for_each(|(name, count)| writeln!(out, "{name} {count}"))?,
    }
    Ok(out.flush()?)
}

/// The counts on their squares, top row first, with `x` where a square is removed.
fn write_grid(board: &Board, counts: &[u64], out: &mut impl Write) -> Result {
    let width = counts.iter().max().map_or(1, |most| most.to_string().len());
    for row in (0..board.rows()).rev() {
        let cell = |column| match board.vertex(Square::new(row, column)) {
            Ok(vertex) => format!("{:>width$}", counts[vertex]),
            Err(_) => format!("{:>width$}", "x"),
        };
        writeln!(out, "{}", Vec::from_iter((0..board.columns()).map(cell)).join(" "))?;
    }
    Ok(())
}
