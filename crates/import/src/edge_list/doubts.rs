//! Edge lists that could be another graph than the one that their rows first suggest.

use std::collections::HashSet;

use super::{preamble::skipped, rows::Row};
use crate::{
    Error,
    builder::Builder,
    error::quote,
    fields::{Fields, Separator, is_hashtag},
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
        let (rows, named) = (builder.edges.len(), builder.names.len());
        let is_both_ways = self.edges.checked_mul(2) == Some(rows) && builder.is_symmetric();
        if rows == 0 || named > self.vertices || self.edges != rows && !is_both_ways {
            return Ok(false);
        }
        let numbers: Option<Vec<_>> = builder.names.iter().map(|name| number(name)).collect();
        let first = usize::from(!builder.names.contains("0"));
        let is_in_range = numbers
            .is_some_and(|numbers| numbers.iter().all(|&number| number - first < self.vertices));
        if !is_in_range && named < self.vertices {
            return Ok(false);
        }
        // As an edge, it would have to bring in a vertex of its own and match both counts by chance.
        let is_header = !builder.names.contains(&*self.edges.to_string())
            && (named == self.vertices || self.edges > self.vertices);
        if !is_header && !is_sure {
            let (vertices, edges) = (self.vertices, self.edges);
            return Err(Error::at(
                self.row.line,
                format!(
                    "`{vertices} {edges}` could be an edge, or could count {vertices} vertices and {edges} edges; \
                 if it is an edge, add --input-format edges, and if not, write `p edge {vertices} {edges}` or remove it"
                ),
            ));
        }
        if is_header {
            builder.warn(skipped(self.row));
            let all = first..first + Builder::check_vertex_count(self.vertices)?;
            all.filter(|_| is_in_range)
                .try_for_each(|number| builder.vertex(&number.to_string()).map(drop))?;
        }
        Ok(is_header)
    }
}

/// Without a header, words after the two ends must look like one label for each edge, which repeats
/// and names no vertex. Otherwise they may be parts of names, or further neighbours.
pub(super) fn check_columns(
    sample: &[Row],
    separator: Separator,
    has_header: bool,
) -> Result<(), Error> {
    let is_word = |field: &&str| {
        real(field).is_none()
            && field.contains(char::is_alphabetic)
            && !field.starts_with(|c: char| c.is_ascii_digit())
    };
    let words = |row: &Row| {
        Vec::from_iter(
            row.fields.iter().skip(2).map(|field| &**field).filter(is_word).map(str::to_owned),
        )
    };
    let Some(first) = sample.iter().find(|row| !has_header && !words(row).is_empty()) else {
        return Ok(());
    };
    let labels: HashSet<_> = sample.iter().flat_map(words).collect();
    let names_a_vertex =
        sample.iter().flat_map(|row| row.fields.iter().take(2)).any(|end| labels.contains(&**end));
    let may_be_spaced = separator == Separator::Loose
        && !first.starts_quoted
        && (words(first).len() > 1
            || labels.iter().any(|label| label.starts_with(char::is_uppercase)));
    if names_a_vertex || may_be_spaced {
        return Err(Error::at(
            first.line,
            format!(
                "{} could be an edge with a label, names with spaces, or a vertex with its neighbours; add a \
             header, put each name in quotes, or choose --input-format edges or --input-format adjacency",
                quote(&first.fields.join(" "))
            ),
        ));
    }
    Ok(())
}

/// A comment like `#rust,ann` may be an edge. It is not if it only turns off a row of known vertices.
pub(super) fn check_comments(
    text: &str,
    separator: Separator,
    header: Option<&Row>,
    builder: &Builder,
) -> Result<(), Error> {
    let is_doubtful = |&(at, line): &(usize, &str)| {
        let fields: Vec<_> = Fields::new(&line[1..], separator).take(100).flatten().collect();
        let is_known = |at: usize| builder.names.contains(&*fields[at]);
        let is_like_the_rows = match header {
            Some(header) => at > header.line && fields.len() == header.fields.len(),
            None => fields.len() == 2 && is_known(1),
        };
        is_like_the_rows
            && !builder
                .names
                .contains(line.split([' ', ',', ';', '\t', '|']).next().unwrap_or(line))
            && number(&fields[0]).is_none()
            && !is_known(0)
    };
    let lines = text.contains(['#', '%']).then(|| text::lines(text)).into_iter().flatten();
    match lines.filter(|(_, line)| is_hashtag(line)).find(is_doubtful) {
        Some((at, line)) => Err(Error::at(
            at,
            format!(
                "{} could be a comment or an edge; if it is a comment, add --input-format edges, and if not, put its first name in quotes",
                quote(line)
            ),
        )),
        None => Ok(()),
    }
}
