//! The formats in which other tools take a graph.

use std::{
    io::{BufWriter, Write},
    str::FromStr,
};

use queens_base::Error;
use queens_base::cells;
use queens_graph::{Graph, Weight};

use crate::{
    dot, escape,
    names::{Names, check_writable, unwritable},
    nauty,
};

/// The weight of each vertex, if they have any.
type Weighted<'w> = Option<&'w [Weight]>;
type Written = Result<(), Error>;

/// A format for exchanging graphs. Each holds every vertex, isolated ones too, and each edge once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GraphFormat {
    /// DOT with names, and no positions or styling. For those, see [`Drawing`](crate::Drawing).
    Dot,
    /// DIMACS, with vertices numbered from 1.
    Dimacs,
    /// nauty's graph6, one line without names.
    Graph6,
    /// nauty's sparse6, one line without names.
    Sparse6,
    /// GraphML with names. On a board, vertices have a row and a column, and edges their kinds.
    GraphMl,
    /// Two names a line, and then each isolated vertex on a line of its own.
    Edges,
    /// METIS, with a line of neighbours for each vertex, numbered from 1.
    Metis,
    /// GML, with the names as labels.
    Gml,
    /// CSV under the header `source,target`. An isolated vertex has a row with no target. A name that
    /// a spreadsheet would take for a formula gets an apostrophe in front.
    Csv,
    /// The adjacency matrix: a line of 0s and 1s for each vertex, with spaces between them.
    Matrix,
    /// The same as a symmetric pattern in Matrix Market's coordinate format.
    MatrixMarket,
    /// Node-link JSON, as NetworkX and D3 read it, with the names as ids.
    Json,
}

impl GraphFormat {
    /// Whether the format has a place for these weights of the vertices. GraphML, GML, DIMACS and JSON
    /// hold any, and METIS holds whole numbers from 0 to 2³¹ − 1.
    pub fn holds(self, weights: &[Weight]) -> bool {
        match self {
            Self::GraphMl | Self::Gml | Self::Dimacs | Self::Json => true,
            Self::Metis => are_all::<i32>(weights) && are_all::<u32>(weights),
            Self::Dot | Self::Graph6 | Self::Sparse6 | Self::Edges | Self::Csv => false,
            Self::Matrix | Self::MatrixMarket => false,
        }
    }
}

/// Whether every weight is a whole number that fits `T`.
fn are_all<T: FromStr>(weights: &[Weight]) -> bool {
    weights.iter().all(|weight| weight.to_string().parse::<T>().is_ok())
}

/// Streams `graph` to `out`, in memory that grows with its vertices and not with its edges.
/// Fails if it has more than [`Graph::MAX_STORED_VERTICES`], or for graph6 and a matrix more than 100,000.
pub fn write_graph(graph: &Graph, format: GraphFormat, mut out: impl Write) -> Result<(), Error> {
    write_to(graph, None, format, &mut out)
}

/// As [`write_graph`], with a weight for each vertex. Fails unless the format
/// [holds](GraphFormat::holds) them.
pub fn write_weighted_graph(
    graph: &Graph,
    weights: &[Weight],
    format: GraphFormat,
    mut out: impl Write,
) -> Result<(), Error> {
    if weights.len() != graph.vertex_count() || !format.holds(weights) {
        return Err(Error::unsupported("the format cannot hold these weights")
            .advise("give one for each vertex, and write GraphML, GML or DIMACS"));
    }
    write_to(graph, Some(weights), format, &mut out)
}

/// Not generic, so that the writers are compiled once.
fn write_to(graph: &Graph, weights: Weighted, format: GraphFormat, out: &mut dyn Write) -> Written {
    check_writable(graph)?;
    match format {
        GraphFormat::Graph6 => {
            graph.check_size(100_000, "graph6, which has a bit for each pair")?
        }
        GraphFormat::Matrix => {
            graph.check_size(100_000, "a matrix, which has a digit for each pair")?
        }
        _ => {}
    }
    let out = &mut BufWriter::with_capacity(1 << 16, out);
    match format {
        GraphFormat::Dot => dot::write_plain(graph, out)?,
        GraphFormat::Dimacs => write_dimacs(graph, weights, out)?,
        GraphFormat::Graph6 => nauty::write_graph6(graph, out)?,
        GraphFormat::Sparse6 => nauty::write_sparse6(graph, out)?,
        GraphFormat::GraphMl => write_graphml(graph, weights, out)?,
        GraphFormat::Edges => write_edges(graph, out)?,
        GraphFormat::Metis => write_metis(graph, weights, out)?,
        GraphFormat::Gml => write_gml(graph, weights, out)?,
        GraphFormat::Csv => write_csv(graph, out)?,
        GraphFormat::Matrix => write_matrix(graph, out)?,
        GraphFormat::MatrixMarket => write_matrix_market(graph, out)?,
        GraphFormat::Json => write_json(graph, weights, out)?,
    }
    Ok(out.flush()?)
}

fn write_all(out: &mut impl Write, pieces: &[&str]) -> Written {
    Ok(pieces.iter().try_for_each(|piece| out.write_all(piece.as_bytes()))?)
}

fn write_dimacs(graph: &Graph, weights: Weighted, out: &mut impl Write) -> Written {
    let numbers = Names::new(graph, |vertex| (vertex + 1).to_string())?;
    writeln!(out, "c {graph}\np edge {} {}", graph.vertex_count(), graph.edge_count())?;
    for (vertex, weight) in weights.unwrap_or_default().iter().enumerate() {
        writeln!(out, "n {} {weight}", numbers.get(vertex))?;
    }
    graph.edges().try_for_each(|edge| {
        write_all(out, &["e ", numbers.get(edge.source()), " ", numbers.get(edge.target()), "\n"])
    })
}

fn write_edges(graph: &Graph, out: &mut impl Write) -> Written {
    let names = Names::new(graph, |vertex| escape::field(&graph.name(vertex)).into_owned())?;
    let is_numbered = (0..graph.vertex_count()).all(|v| names.get(v) == (v + 1).to_string());
    // Without this line, a reader could take given names for a header, a title or another format.
    if graph.rectangle().is_none() && !is_numbered || graph.edges().next().is_none() {
        writeln!(out, "# edge list without a header")?;
    }
    for edge in graph.edges() {
        write_all(out, &[names.get(edge.source()), " ", names.get(edge.target()), "\n"])?;
    }
    // A bare name on the last line would look like half an edge.
    isolated(graph).try_for_each(|vertex| write_all(out, &[names.get(vertex), " # isolated\n"]))
}

fn write_csv(graph: &Graph, out: &mut impl Write) -> Written {
    // No row may look like the header, a missing value or a total, which is a word beside a number.
    let is_number = |name: &str| name.starts_with(|c: char| c.is_ascii_digit());
    let has_numbers = (0..graph.vertex_count()).any(|vertex| is_number(&graph.name(vertex)));
    let names = Names::new(graph, |vertex| {
        let cell = escape::cell(&graph.name(vertex)).into_owned();
        let is_reserved = cell == "source" || cells::is_missing(&cell) || cells::is_total(&cell);
        let is_odd = has_numbers && !is_number(&cell) && !cell.starts_with('"');
        if is_reserved || is_odd { format!("\"{cell}\"") } else { cell }
    })?;
    writeln!(out, "source,target")?;
    for edge in graph.edges() {
        write_all(out, &[names.get(edge.source()), ",", names.get(edge.target()), "\n"])?;
    }
    isolated(graph).try_for_each(|vertex| write_all(out, &[names.get(vertex), ",\n"]))
}

fn isolated(graph: &Graph) -> impl Iterator<Item = usize> {
    (0..graph.vertex_count()).filter(|&vertex| graph.neighbours(vertex).next().is_none())
}

fn write_metis(graph: &Graph, weights: Weighted, out: &mut impl Write) -> Written {
    let numbers = Names::new(graph, |vertex| (vertex + 1).to_string())?;
    // Without the comment, a small graph could also be read as a list of edges.
    write!(out, "% METIS: {graph}\n{} {}", graph.vertex_count(), graph.edge_count())?;
    writeln!(out, "{}", if weights.is_some() { " 010" } else { "" })?;
    for vertex in 0..graph.vertex_count() {
        if let Some(weights) = weights {
            write!(out, "{}", weights[vertex])?;
        }
        for (at, other) in graph.neighbours(vertex).enumerate() {
            let gap = if at == 0 && weights.is_none() { "" } else { " " };
            write_all(out, &[gap, numbers.get(other)])?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_matrix(graph: &Graph, out: &mut impl Write) -> Written {
    for vertex in 0..graph.vertex_count() {
        let mut row = b"0 ".repeat(graph.vertex_count());
        graph.neighbours(vertex).for_each(|other| row[2 * other] = b'1');
        row[2 * graph.vertex_count() - 1] = b'\n';
        out.write_all(&row)?;
    }
    Ok(())
}

fn write_matrix_market(graph: &Graph, out: &mut impl Write) -> Written {
    let (numbers, order) =
        (Names::new(graph, |vertex| (vertex + 1).to_string())?, graph.vertex_count());
    writeln!(out, "%%MatrixMarket matrix coordinate pattern symmetric")?;
    writeln!(out, "{order} {order} {}", graph.edge_count())?;
    // The format holds the lower triangle.
    graph.edges().try_for_each(|edge| {
        write_all(out, &[numbers.get(edge.target()), " ", numbers.get(edge.source()), "\n"])
    })
}

fn write_json(graph: &Graph, weights: Weighted, out: &mut impl Write) -> Written {
    let ids = Names::new(graph, |vertex| serde_json::Value::from(graph.name(vertex)).to_string())?;
    let opening = |at| if at == 0 { "\n" } else { ",\n" };
    write!(out, r#"{{"directed":false,"multigraph":false,"graph":{{}},"nodes":["#)?;
    for vertex in 0..graph.vertex_count() {
        let weight = weights.map(|own| format!(r#","weight":{}"#, own[vertex])).unwrap_or_default();
        write_all(out, &[opening(vertex), r#"{"id":"#, ids.get(vertex), &weight, "}"])?;
    }
    write!(out, "\n],\"edges\":[")?;
    for (at, edge) in graph.edges().enumerate() {
        let (source, target) = (ids.get(edge.source()), ids.get(edge.target()));
        write_all(out, &[opening(at), r#"{"source":"#, source, r#","target":"#, target, "}"])?;
    }
    Ok(writeln!(out, "\n]}}")?)
}

fn write_gml(graph: &Graph, weights: Weighted, out: &mut impl Write) -> Written {
    writeln!(out, "graph [\n  directed 0")?;
    for vertex in 0..graph.vertex_count() {
        write!(out, r#"  node [ id {vertex} label "{}""#, escape::gml(&graph.name(vertex)))?;
        if let Some(weights) = weights {
            // GML has no exponent without a point.
            let text = weights[vertex].to_string();
            let text = if text.contains('.') { text } else { text.replace('e', ".0e") };
            write!(out, " weight {text}")?;
        }
        writeln!(out, " ]")?;
    }
    for edge in graph.edges() {
        writeln!(out, "  edge [ source {} target {} ]", edge.source(), edge.target())?;
    }
    Ok(writeln!(out, "]")?)
}

fn write_graphml(graph: &Graph, weights: Weighted, out: &mut impl Write) -> Written {
    let mut names = (0..graph.vertex_count()).map(|vertex| graph.name(vertex));
    if let Some(name) = names.find(|name| !name.chars().all(escape::is_xml)) {
        return Err(unwritable(&name, "GraphML"));
    }
    let ids = Names::new(graph, |vertex| escape::xml(&graph.name(vertex)))?;
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
    let mut keys = Vec::new();
    if graph.rectangle().is_some() {
        keys.extend([("row", "node", "int"), ("column", "node", "int")]);
    }
    keys.extend(graph.has_squares().then_some(("kinds", "edge", "string")));
    let kind = |weights| if are_all::<i64>(weights) { "long" } else { "double" };
    keys.extend(weights.map(|weights| ("weight", "node", kind(weights))));
    for (id, owner, kind) in keys {
        writeln!(out, r#"  <key id="{id}" for="{owner}" attr.name="{id}" attr.type="{kind}"/>"#)?;
    }
    writeln!(out, r#"  <graph edgedefault="undirected">"#)?;
    for vertex in 0..graph.vertex_count() {
        write!(out, r#"    <node id="{}""#, ids.get(vertex))?;
        let square = graph.rectangle().map(|board| board.square(vertex));
        if square.is_none() && weights.is_none() {
            writeln!(out, "/>")?;
            continue;
        }
        write!(out, ">")?;
        if let Some(square) = square {
            let (row, column) = (square.row() + 1, square.column() + 1);
            write!(out, r#"<data key="row">{row}</data><data key="column">{column}</data>"#)?;
        }
        if let Some(weights) = weights {
            write!(out, r#"<data key="weight">{}</data>"#, weights[vertex])?;
        }
        writeln!(out, "</node>")?;
    }
    for edge in graph.edges() {
        let (source, target) = (ids.get(edge.source()), ids.get(edge.target()));
        write!(out, r#"    <edge source="{source}" target="{target}""#)?;
        match edge.kinds() {
            kinds if kinds.is_empty() => writeln!(out, "/>")?,
            kinds => writeln!(out, r#"><data key="kinds">{kinds}</data></edge>"#)?,
        }
    }
    write_all(out, &["  </graph>\n</graphml>\n"])
}
