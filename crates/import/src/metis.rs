//! METIS: the counts of vertices and edges, and then each vertex's neighbours, numbered from 1.
//!
//! A third number in the header has a digit each for vertex sizes, vertex weights and edge weights,
//! and a fourth says how many weights a vertex has. An empty line is a vertex without neighbours.

use crate::{
    Error, Input, Result,
    builder::{Builder, Dropped},
    error::OnLine,
    text::{self, check_promise, number, vertex_number, words},
};

struct Header {
    line: usize,
    vertices: usize,
    edges: usize,
    /// The third number.
    flags: usize,
    vertex_weights: usize,
}

fn header(text: &str) -> Result<Header> {
    let (line, first) = text::data_lines(text).next().unwrap_or((1, ""));
    let numbers: Option<Vec<_>> = words(first).take(5).map(number).collect();
    let (vertices, edges, flags, weights) = match numbers.as_deref() {
        Some(&[vertices, edges]) => (vertices, edges, 0, 1),
        Some(&[vertices, edges, flags]) => (vertices, edges, flags, 1),
        Some(&[vertices, edges, flags, weights]) => (vertices, edges, flags, weights),
        _ => (0, 0, usize::MAX, 0),
    };
    if ![0, 1, 10, 11, 100, 101, 110, 111].contains(&flags) {
        bail_at!(line, "this is no METIS header; write the numbers of vertices and edges");
    }
    Builder::check_vertex_count(vertices).on(line)?;
    let vertex_weights = if flags / 10 % 10 == 1 { weights } else { 0 };
    Ok(Header { line, vertices, edges, flags, vertex_weights })
}

/// The graph, if the text is METIS with some edges, whether or not it was meant to be.
pub(crate) fn fit(text: &str) -> Option<Input> {
    header(text).ok().filter(|header| header.edges > 0 && header.vertices <= text.len())?;
    read(text).ok()
}

pub(crate) fn read(text: &str) -> Result<Input> {
    let header = header(text)?;
    let (mut builder, mut backward) = (Builder::default(), Vec::new());
    let rows = (1..).zip(text.lines()).skip(header.line);
    let rows = rows.filter(|(_, row)| !row.trim_start().starts_with(['%', '#']));
    for (vertex, (at, row)) in rows.enumerate() {
        if vertex < header.vertices {
            read_row(&header, vertex, row, &mut builder, &mut backward).on(at)?;
        } else if words(row).next().is_some() {
            let (count, remedy) =
                (header.vertices, "correct the header, or remove the blank lines");
            bail_at!(at, "the header promises {count} vertices, and more lines follow; {remedy}");
        }
    }
    builder.edges.sort_unstable();
    backward.sort_unstable();
    let count = builder.edges.len().max(backward.len());
    if let Some(at) = (0..count).find(|&at| builder.edges.get(at) != backward.get(at)) {
        let lone = [builder.edges.get(at), backward.get(at)].into_iter().flatten().min();
        let (a, b) = lone.map_or((0, 0), |(a, b)| (a + 1, b + 1));
        bail!(
            "the edge between {a} and {b} is listed at only one of its ends; the file may be cut short"
        );
    }
    check_promise(header.edges, count, "edges").on(header.line)?;
    builder.numbered(header.vertices)
}

/// Adds the edges to higher vertices, and notes in `backward` those that should be there already.
fn read_row(
    header: &Header,
    vertex: usize,
    row: &str,
    builder: &mut Builder,
    backward: &mut Vec<(u32, u32)>,
) -> Result {
    let missing = || Error::invalid("a weight is missing; the file may be cut short");
    let mut words = words(row).skip(header.flags / 100);
    for at in 0..header.vertex_weights {
        let weight = words.next().ok_or_else(missing)?;
        if at == 0 {
            builder.weight(vertex, weight);
        }
    }
    while let Some(word) = words.next() {
        match vertex_number(Some(word), header.vertices)? {
            other if other > vertex => builder.edge(vertex, other)?,
            other if other < vertex => {
                builder.check_room(backward.len().saturating_sub(builder.edges.len()))?;
                backward.push((other as u32, vertex as u32));
            }
            _ => bail!("a vertex lists itself, and METIS has no loops; remove it"),
        }
        if header.flags % 10 == 1 {
            words.next().ok_or_else(missing)?;
            builder.discard(Dropped::Weights);
        }
    }
    Ok(())
}
