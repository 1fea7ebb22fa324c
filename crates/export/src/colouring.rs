//! A colouring as text.

use std::io::{self, BufWriter, Write};

use queens_base::Error;
use queens_graph::{Board, Content, Graph, Square, TextRow};

use crate::{SetFormat, escape, palette, spelling::word};

/// How a colouring is written. Its colours are shown from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColouringFormat {
    /// A line for each vertex, with its name and its colour.
    Text,
    /// The same under the header `name,colour`.
    Csv,
    /// `{"colours":2,"colouring":{"a":1,"b":2}}`.
    Json,
    /// The board from the top, with its colour's number on each square.
    Board,
    /// The same with coordinates, and in a terminal's colours.
    ColouredBoard,
}

/// Writes the colour of each vertex, which counts from 0 here.
///
/// ```
/// use queens::{Graph, export::{ColouringFormat, write_colouring}};
///
/// let mut text = Vec::new();
/// write_colouring(&Graph::queens(2)?, &[0, 1, 2, 3], ColouringFormat::Board, &mut text)?;
/// assert_eq!(text, b"3 4\n1 2\n");
/// # Ok::<(), queens::Error>(())
/// ```
pub fn write_colouring(
    graph: &Graph,
    colours: &[usize],
    format: ColouringFormat,
    out: impl Write,
) -> Result<(), Error> {
    if colours.len() != graph.vertex_count() {
        let cause =
            format!("there are {} colours for {} vertices", colours.len(), graph.vertex_count());
        return Err(Error::invalid(cause).advise("give one for each"));
    }
    let (out, mut shown) =
        (&mut BufWriter::new(out), colours.iter().map(|own| own.saturating_add(1)).enumerate());
    let count = shown.clone().map(|own| own.1).max().unwrap_or(0);
    match format {
        ColouringFormat::Text => shown.try_for_each(|(at, own)| {
            writeln!(out, "{} {own}", word(graph, SetFormat::Names, at))
        })?,
        ColouringFormat::Csv => {
            writeln!(out, "name,colour")?;
            shown.try_for_each(|(at, own)| {
                writeln!(out, "{},{own}", escape::cell(&graph.name(at)))
            })?;
        }
        ColouringFormat::Json => {
            write!(out, r#"{{"colours":{count},"colouring":{{"#)?;
            for (at, own) in shown {
                write!(
                    out,
                    "{}{}:{own}",
                    if at > 0 { "," } else { "" },
                    serde_json::Value::from(graph.name(at))
                )?;
            }
            writeln!(out, "}}}}")?;
        }
        ColouringFormat::Board | ColouringFormat::ColouredBoard => {
            let misfit = || Error::unsupported("the graph has no board").advise("write it as text");
            let board = graph.board().ok_or_else(misfit)?;
            Painted {
                graph,
                board,
                colours,
                count,
                is_coloured: format == ColouringFormat::ColouredBoard,
            }
            .write(out)?;
        }
    }
    Ok(out.flush()?)
}

struct Painted<'a> {
    graph: &'a Graph,
    board: &'a Board,
    colours: &'a [usize],
    count: usize,
    is_coloured: bool,
}

impl Painted<'_> {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { graph, board, colours, count, is_coloured } = *self;
        let digits = count.to_string().len().max(if is_coloured { 2 } else { 1 });
        // A row of hexagons is shifted by half a cell.
        let width = if board.is_hexagonal() { digits | 1 } else { digits };
        let margin = board.rows().to_string().len();
        for TextRow { heading, number, indent, cells } in board.text_rows() {
            heading.into_iter().try_for_each(|heading| writeln!(out, "{heading}"))?;
            let start = if is_coloured { format!("{number:margin$} ") } else { String::new() };
            let mut line = start + &" ".repeat(indent * width.div_ceil(2));
            for cell in cells {
                line += &match graph.content(cell) {
                    Content::Vertex(at) if is_coloured => {
                        let fill = palette::of_class(colours[at], count);
                        let [_, red, green, blue] = fill.0.to_be_bytes();
                        let ink = if fill.ink() == palette::INK { 16 } else { 231 };
                        format!(
                            "\x1b[38;5;{ink};48;2;{red};{green};{blue}m{:width$} \x1b[0m",
                            colours[at] + 1
                        )
                    }
                    Content::Vertex(at) => format!("{:width$} ", colours[at] + 1),
                    Content::Removed => format!("{:>width$} ", 'x'),
                    Content::Wall => format!("{:>width$} ", 'P'),
                };
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        if is_coloured && !board.is_hexagonal() {
            let name = |column| format!(" {:>width$}", Square::new(0, column).column_name());
            writeln!(out, "{:margin$}{}", "", String::from_iter((0..board.columns()).map(name)))?;
        }
        Ok(())
    }
}
