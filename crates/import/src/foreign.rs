//! Known formats that are not read. Each is refused by name, so that none passes for an edge list.

use crate::{
    Error, Result, grid, nauty,
    text::{self, number, real},
};

/// The first bytes of each packed or binary format.
const MAGIC: [(&[u8], &str); 8] = [
    (b"\x1f\x8b", "gzip"),
    (b"PK\x03\x04", "zip or spreadsheet"),
    (b"\xd0\xcf\x11\xe0", "spreadsheet"),
    (b"\xfd7zXZ", "xz"),
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"BZh91AY", "bzip2"),
    (b"\x80\x04\x95", "Python pickle"),
    (b"\x80\x05\x95", "Python pickle"),
];

/// Formats that are known by the start of their first line, in lower case.
const STARTS: [(&str, &str); 9] = [
    ("nodedef>", "GDF"),
    ("leda.graph", "LEDA"),
    ("(tlp", "Tulip"),
    ("dl n=", "UCINET's DL"),
    ("*node data", "Netdraw's VNA"),
    ("\\documentclass", "LaTeX"),
    ("[event \"", "a game of chess in PGN"),
    ("╟──", "NetworkX's network text"),
    ("╙──", "NetworkX's network text"),
];

/// The words of each of the first lines.
type Rows<'t> = [Vec<&'t str>];
type Shape = fn(&Rows) -> bool;

/// Formats that would fit an edge list, with their extensions and shapes.
const SHAPES: [(&str, Shape, &str); 4] = [
    ("tgf", is_tgf, "TGF"),
    ("sif", is_sif, "Cytoscape's SIF"),
    ("lgl", is_lgl, "LGL"),
    ("multiline-adjlist", is_multiline, "NetworkX's multiline adjacency list"),
];

pub(crate) fn check_bytes(bytes: &[u8]) -> Result {
    if let Some((_, name)) = MAGIC.into_iter().find(|(magic, _)| bytes.starts_with(magic)) {
        bail!("this is a {name} file; unpack it, or save it as text");
    }
    // The length of a preamble in DIMACS, and then a triangle of bits.
    let mut lines = bytes.splitn(2, |&byte| byte == b'\n');
    let length = lines.next().and_then(|line| number(str::from_utf8(line).ok()?));
    let parts = length.and_then(|length| lines.next()?.split_at_checked(length));
    let is_dimacs = matches!(parts, Some(([b'c', ..] | [b'p', b' ', ..], [0, ..])));
    if is_dimacs { Err(refusal("binary DIMACS")) } else { Ok(()) }
}

pub(crate) fn refusal(format: &str) -> Error {
    let remedy = "save the graph as GraphML, GML or an edge list";
    Error::unsupported(format!("this looks like {format}, which is not read; {remedy}"))
}

/// Fails if the extension or the first lines show one of the formats.
pub(crate) fn check_text(text: &str, extension: &str) -> Result {
    let start = text::data_lines(text).next().map_or("", |(_, line)| line.trim_start());
    let start = start.chars().take(20).collect::<String>().to_lowercase();
    let words = |(_, line)| str::split_whitespace(line).take(4).collect();
    let rows: Vec<Vec<_>> = text::lines(text).take(200).map(words).collect();
    let by_start = STARTS.into_iter().find(|(own, _)| start.starts_with(own));
    // Under a comment, the rows of a board or of graph6 are single words too.
    let has_shape = |fits: Shape| fits(&rows) && !grid::is_board(text) && !nauty::fits(text);
    let by_shape = SHAPES.into_iter().find(|&(own, fits, _)| own == extension || has_shape(fits));
    let found = by_start.map(|(_, name)| name).or(by_shape.map(|(.., name)| name));
    found.map_or(Ok(()), |name| Err(refusal(name)))
}

fn data<'r>(rows: &'r Rows) -> impl Iterator<Item = &'r [&'r str]> {
    rows.iter().map(|row| &row[..]).filter(|row| !row[0].starts_with(['#', '%']))
}

/// Vertices that count from 1, perhaps with labels, and then a lone `#`.
fn is_tgf(rows: &Rows) -> bool {
    let is_vertex = |(row, place): (&Vec<&str>, usize)| {
        number(row[0]) == Some(place) && row.get(1).is_none_or(|label| number(label).is_none())
    };
    let end = rows.iter().position(|row| *row == ["#"]);
    end.is_some_and(|end| end > 1 && rows[..end].iter().zip(1..).all(is_vertex))
}

/// The kind of an interaction stands between its ends.
fn is_sif(rows: &Rows) -> bool {
    data(rows).count() > 1 && data(rows).all(|row| matches!(row, [_, "pp" | "pd", _, ..]))
}

/// Each `# vertex` is followed by its neighbours, each alone or with a weight.
fn is_lgl(rows: &Rows) -> bool {
    let fits = |row: &Vec<&str>| match row[..] {
        ["#", _] => true,
        [name] => !name.contains([',', ';', '|']),
        [_, weight] => real(weight).is_some(),
        _ => false,
    };
    // With weights, only a heading that names a neighbour tells it from edges under a comment.
    let is_no_edge_list = data(rows).map(<[_]>::len).max() == Some(1)
        || data(rows).any(|row| rows.contains(&vec!["#", row[0]]));
    rows.first().is_some_and(|row| row[0] == "#") && rows.iter().all(fits) && is_no_edge_list
}

/// A vertex and its degree, and then a line for each neighbour with its attributes.
fn is_multiline(rows: &Rows) -> bool {
    matches!(data(rows).next(), Some([_, degree, ..]) if number(degree).is_some())
        && data(rows).any(|row| matches!(row, [_, attributes, ..] if attributes.starts_with('{')))
}
