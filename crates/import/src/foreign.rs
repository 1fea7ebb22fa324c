//! Known formats that are not read. Each is refused by name, so that none passes for an edge list.

use crate::{
    Error,
    text::{self, number, words},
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

/// Each text format with its extension, and how its first line starts if that shows what it is.
const FORMATS: [(&str, &str, Option<&str>); 10] = [
    ("GDF", "gdf", Some("nodedef>")),
    ("LEDA", "gw", Some("leda.graph")),
    ("Tulip", "tlp", Some("(tlp")),
    ("UCINET's DL", "dl", Some("dl n=")),
    ("Netdraw's VNA", "vna", Some("*node data")),
    ("GEXF", "gexf", Some("<gexf")),
    ("TGF", "tgf", None),
    ("Cytoscape's SIF", "sif", None),
    ("LGL", "lgl", None),
    ("NetworkX's multiline adjacency list", "multiline-adjlist", None),
];

pub(crate) fn check_bytes(bytes: &[u8]) -> Result<(), Error> {
    if let Some((_, name)) = MAGIC.into_iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Error::new(format!("this is a {name} file; unpack it, or save it as text")));
    }
    // The length of a preamble in DIMACS, and then a triangle of bits.
    let mut lines = bytes.splitn(2, |&byte| byte == b'\n');
    let length = lines.next().and_then(|line| number(str::from_utf8(line).ok()?));
    match length.and_then(|length| lines.next()?.split_at_checked(length)) {
        Some((preamble, [0, ..])) if preamble.starts_with(b"c") || preamble.starts_with(b"p ") => {
            Err(refusal("binary DIMACS"))
        }
        _ => Ok(()),
    }
}

pub(crate) fn refusal(format: &str) -> Error {
    let remedy = "save the graph as GraphML, GML or an edge list";
    Error::new(format!("this looks like {format}, which is not read; {remedy}"))
}

/// Fails if the extension or the first lines show one of the formats.
pub(crate) fn check_text(text: &str, extension: &str) -> Result<(), Error> {
    let start = text::data_lines(text).next().map_or("", |(_, line)| line.trim_start());
    let start = start.chars().take(20).collect::<String>().to_lowercase();
    let is_named = |&(_, own, first): &(_, &str, Option<&str>)| {
        own == extension || first.is_some_and(|first| start.starts_with(first))
    };
    let found = FORMATS.into_iter().find(is_named).map(|(name, ..)| name);
    found.or_else(|| by_shape(text)).map_or(Ok(()), |name| Err(refusal(name)))
}

/// The formats that have no first line of their own, and would fit an edge list.
fn by_shape(text: &str) -> Option<&'static str> {
    let rows: Vec<Vec<_>> =
        text::lines(text).take(200).map(|(_, line)| words(line).take(4).collect()).collect();
    let is_data =
        |row: &&Vec<&str>| row.first().is_some_and(|first| !first.starts_with(['#', '%']));
    let data: Vec<_> = rows.iter().filter(is_data).collect();
    let is_heading = |row: &Vec<&str>| matches!(row[..], ["#", _]);
    let has_attributes =
        |row: &&Vec<&str>| row.get(1).is_some_and(|second| second.starts_with('{'));
    let is_relation = |row: &&Vec<&str>| matches!(row[..], [_, "pp" | "pd", _, ..]);
    // In TGF a lone `#` parts the vertices, each with a number of its own, from the edges.
    let is_counted = |rows: &[Vec<&str>]| {
        (1..).zip(rows).all(|(at, row)| row.first().and_then(|id| number(id)) == Some(at))
    };
    let is_labelled = |rows: &[Vec<&str>]| {
        rows.iter().all(|row| row.get(1).is_none_or(|label| number(label).is_none()))
    };
    match rows.iter().position(|row| *row == ["#"]) {
        Some(at @ 2..) if is_counted(&rows[..at]) && is_labelled(&rows[..at]) => Some("TGF"),
        _ if data.iter().any(has_attributes)
            && data[0].get(1).is_some_and(|count| number(count).is_some()) =>
        {
            Some(FORMATS[9].0)
        }
        _ if data.len() > 1 && data.iter().all(is_relation) => Some("Cytoscape's SIF"),
        // In LGL each `# vertex` is followed by neighbours, each alone or with a weight.
        _ if rows.first().is_some_and(is_heading)
            && rows.iter().all(|row| {
                is_heading(row)
                    || is_data(&row)
                        && row.len() < 3
                        && row[1..].iter().all(|weight| text::real(weight).is_some())
            })
            && (data.iter().all(|row| row.len() == 1) && !data.is_empty()
                || data.iter().any(|row| rows.contains(&vec!["#", row[0]]))) =>
        {
            Some("LGL")
        }
        _ => None,
    }
}
