//! The output of `count --heatmap`.

use std::io::{BufWriter, Write};

use queens::{Graph, Square, export::Diagram};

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
        let diagram = diagram.heat(counts).caption(format!(
            "{graph}: the sets that use each {}",
            graph.board().map_or("vertex", |_| "square")
        ));
        return format.write_picture(&diagram.picture()?, out);
    }
    let mut out = BufWriter::new(out);
    match graph.board().filter(|_| format != Some(Format::Json)) {
        Some(board) => {
            let width = counts.iter().max().map_or(1, |most| most.to_string().len());
            for row in (0..board.rows()).rev() {
                let cell = |column| {
                    board
                        .vertex(Square::new(row, column))
                        .map_or("x".to_owned(), |vertex| counts[vertex].to_string())
                };
                let cells: Vec<_> = (0..board.columns())
                    .map(|column| format!("{:>width$}", cell(column)))
                    .collect();
                writeln!(out, "{}", cells.join(" "))?;
            }
        }
        None => {
            for (name, count) in
                (0..).map(|vertex| graph.name(vertex)).take(counts.len()).zip(counts)
            {
                match format {
                    Some(Format::Json) => writeln!(
                        out,
                        r#"{{"name":{},"count":{count}}}"#,
                        serde_json::Value::from(name)
                    )?,
                    _ => writeln!(out, "{name} {count}")?,
                }
            }
        }
    }
    Ok(out.flush()?)
}
