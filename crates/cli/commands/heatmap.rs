//! The output of `count --heatmap`.

use std::io::{BufWriter, Write};

use queens::{Board, Count, Graph, Square, export::Diagram};
use serde_json::json;

use crate::{failure::Result, options::Format, output::Output};

/// A picture rounds longer counts.
const MOST_DRAWN_DIGITS: usize = 12;

/// `counts` has the number of sets that hold each vertex.
pub fn write(
    diagram: Diagram,
    graph: &Graph,
    counts: &[Count],
    format: Option<Format>,
    out: &mut Output,
) -> Result {
    let counts: Vec<_> = counts.iter().map(Count::to_string).collect();
    if let Some(format) = format.filter(|format| format.is_picture()) {
        let place = if graph.board().is_some() { "square" } else { "vertex" };
        let caption = format!("{graph}: the sets that use each {place}");
        let power = widest(&counts).saturating_sub(MOST_DRAWN_DIGITS);
        let leading =
            |count: &String| count[..count.len().saturating_sub(power)].parse().unwrap_or(0);
        let diagram = diagram.scaled_heat(counts.iter().map(leading), power);
        return format.write_picture(&diagram.caption(caption).picture()?, out);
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
fn write_grid(board: &Board, counts: &[String], out: &mut impl Write) -> Result {
    let width = widest(counts);
    for row in (0..board.rows()).rev() {
        let cell = |column| match board.vertex(Square::new(row, column)) {
            Ok(vertex) => " ".repeat(width - counts[vertex].len()) + &counts[vertex],
            Err(_) => " ".repeat(width - 1) + "x",
        };
        writeln!(out, "{}", Vec::from_iter((0..board.columns()).map(cell)).join(" "))?;
    }
    Ok(())
}

fn widest(counts: &[String]) -> usize {
    counts.iter().map(String::len).max().unwrap_or(1)
}
