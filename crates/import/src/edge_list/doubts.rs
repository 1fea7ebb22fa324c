//! Edge lists that could be another graph than the one that their rows first suggest.

use std::collections::HashSet;

use super::{preamble::skipped, rows::Row};
use crate::{
    Error,
    builder::Builder,
    error::quote,
    fields::{Fields, Separator, is_hashtag},
    matrix,
    text::{self, number, real},
};

/// A first row of two numbers, which is an edge or the counts of the vertices and edges.
pub(super) struct Counts<'r> {
    row: &'r Row<'r>,
    vertices: usize,
    edges: usize,
}

impl<'r> Counts<'r> {
    pub fn of(row: &'r Row) -> Option<Self> {
        let [vertices, edges] = &row.fields[..] else { return None };
        Some(Self { row, vertices: number(vertices)?, edges: number(edges)? })
    }

    /// Whether the row counts the others, which `builder` holds. If so, adds the vertices that have
    /// no edge. Fails if it may as well be an edge, unless the file `is_sure` to be all edges.
    pub fn are_header(&self, builder: &mut Builder, is_sure: bool) -> Result<bool, Error> {
        let Self { row, vertices, edges } = *self;
        let (rows, named) = (builder.edges.len(), builder.names.len());
        let is_both_ways = edges.checked_mul(2) == Some(rows) && builder.is_symmetric();
        let first = usize::from(!builder.names.contains("0"));
        let range = first..first.saturating_add(vertices);
        let counts_edges = rows > 0 && (edges == rows || is_both_ways);
        // Numbers that are out of range may be ids, if it is no accident that there are so many.
        let are_ids = named == vertices && rows > 3;
        let counts_name = |name: &String| {
            number(name).map_or(named == vertices, |n| are_ids || range.contains(&n))
        };
        if !counts_edges || !builder.names.iter().all(counts_name) {
            return Ok(false);
        }
        // As an edge, it would have to bring in a vertex of its own and match both counts by chance.
        if !builder.names.contains(&*edges.to_string()) && (named == vertices || edges > vertices) {
            builder.warn(skipped(row));
            if named < Builder::check_vertex_count(vertices)? {
                range
                    .into_iter()
                    .try_for_each(|name| builder.vertex(&name.to_string()).map(drop))?;
            }
            return Ok(true);
        }
        let doubt = format!(
            "`{vertices} {edges}` could be an edge, or could count {vertices} vertices and {edges} \
             edges; if it is an edge, add --input-format edges, and if not, write \
             `p edge {vertices} {edges}` or remove it"
        );
        if is_sure { Ok(false) } else { Err(Error::at(row.line, doubt)) }
    }
}

/// Without a header, words after the two ends must look like one label for each edge, which names no
/// vertex. Otherwise they may be parts of names, or further neighbours.
pub(super) fn check_labels(sample: &[Row], separator: Separator) -> Result<(), Error> {
    let is_word = |field: &&str| {
        real(field).is_none()
            && field.contains(char::is_alphabetic)
            && !field.starts_with(|c: char| c.is_ascii_digit())
    };
    let Some(first) = sample.iter().find(|row| row.extras().any(|field| is_word(&field))) else {
        return Ok(());
    };
    let labels: HashSet<_> = sample.iter().flat_map(Row::extras).filter(is_word).collect();
    let ends = || sample.iter().flat_map(Row::ends);
    // Commas split `Lee, Ann Ray, Bo` in the middle of each name.
    let is_split_in_names = |row: &Row| row.ends().map(|end| end.contains(' ')).eq([false, true]);
    let may_be_split = !first.starts_quoted
        && ends().any(|end| is_word(&end))
        && (separator == Separator::Loose || sample.iter().all(is_split_in_names));
    let is_like_names = first.extras().filter(is_word).count() > 1
        || labels.iter().any(|label| label.starts_with(char::is_uppercase));
    if ends().any(|end| labels.contains(end)) || may_be_split && is_like_names {
        let doubt = "could be an edge with a label, names with spaces, or a vertex with its \
                     neighbours; add a header, put each name in quotes, or choose --input-format \
                     edges or --input-format adjacency";
        return Err(Error::at(first.line, format!("{} {doubt}", first.shown())));
    }
    Ok(())
}

/// A matrix with a title, a total or a damaged cell is no edge list. It shows by the zeros on its
/// diagonal, or by holding only zeros and ones.
pub(super) fn check_matrix(text: &str, sample: &[Row]) -> Result<(), Error> {
    // Names may take a row and a column.
    let has_top_names = sample.first().is_some_and(|row| row.ends().all(|end| real(end).is_none()));
    let rows = &sample[has_top_names.into()..];
    let entry = |row: &Row, column: usize| real(row.fields.get(column.checked_sub(row.indent)?)?);
    let has_diagonal = |left: usize| {
        // A row of totals and a damaged one may be among them.
        let entries = rows.iter().zip(left..).filter_map(|(row, column)| entry(row, column));
        entries.take_while(|&entry| entry == 0.0).count() >= rows.len().saturating_sub(2).max(3)
    };
    let is_bits = |row: &Row| {
        row.fields.len() > 3
            && row.fields[1..].iter().all(|field| matches!(number(field), Some(0 | 1)))
    };
    let is_like_one = has_diagonal(0)
        || has_diagonal(1)
        || sample.len() > 3
            && sample[1..].iter().all(is_bits)
            && sample.len() <= sample[1].fields.len() + 2;
    let Some(error) = is_like_one.then(|| matrix::read(text).err()).flatten() else {
        return Ok(());
    };
    Err(Error::new(format!(
        "this looks like an adjacency matrix ({error}); if it is not, add --input-format edges"
    )))
}

/// A comment like `#rust,ann` may be an edge if it is as wide as the `model`, which is the header or
/// else the first edge. It is not if it only turns off a row of known vertices.
pub(super) fn check_comments(
    text: &str,
    separator: Separator,
    model: &Row,
    has_header: bool,
    builder: &Builder,
) -> Result<(), Error> {
    let is_doubtful = |&(at, line): &(usize, &str)| {
        let fields: Vec<_> = Fields::new(&line[1..], separator).take(100).flatten().collect();
        let [first, second, extras @ ..] = &fields[..] else { return false };
        let is_known = |name: &str| builder.names.contains(name);
        let has_weights = !extras.is_empty() && extras.iter().all(|field| real(field).is_some());
        let is_like_an_edge = match has_header {
            true => at > model.line,
            // Among numbers, `#nodes 5` is a comment.
            false => (is_known(second) || has_weights) && number(&model.fields[0]).is_none(),
        };
        let is_read_or_off = is_known(&format!("{}{first}", &line[..1])) || is_known(first);
        fields.len() == model.fields.len()
            && is_like_an_edge
            && !is_read_or_off
            && number(first).is_none()
    };
    let lines = text.contains(['#', '%']).then(|| text::lines(text)).into_iter().flatten();
    let doubt = "could be a comment or an edge; if it is a comment, add --input-format edges, and if \
                 not, put its first name in quotes";
    let found = lines.filter(|(_, line)| is_hashtag(line)).find(is_doubtful);
    found.map_or(Ok(()), |(at, line)| Err(Error::at(at, format!("{} {doubt}", quote(line)))))
}
