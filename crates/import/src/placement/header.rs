//! The lines above a placement: titles, and a header.

use queens_graph::Square;

use super::reader::{PlacementReader, vertex, words};
use crate::{
    fields::Separator,
    headings::{heads_list, is_name},
    row::{MOST_FIELDS, Row},
    text::{self, number},
};

/// A header is looked for among this many lines.
const MOST_TITLES: usize = 5;
const MOST_HEADINGS: usize = 20;

/// The words of a line, in lower case.
fn lowered(line: &str) -> Vec<String> {
    let words = words(line).take(MOST_HEADINGS).map_while(Result::ok);
    words.map(|(_, word)| word.to_lowercase()).collect()
}

/// Whether the line has only usual headings and numbers.
pub(super) fn is_usual(line: &str) -> bool {
    lowered(line).iter().all(|word| heads_list(word) || number(word).is_some())
}

/// The headings of a table's columns, in lower case.
pub(super) fn headings(header: &str) -> Vec<String> {
    let row = Row::split((1, header), Separator::of_line(header), MOST_FIELDS).unwrap_or_default();
    let spelt = row.fields.iter().map(|field| field.trim_matches(['(', ')']).to_lowercase());
    spelt.map(|own| if own == "col" { "column".to_owned() } else { own }).collect()
}

/// Whether the line heads the columns of a spreadsheet, among which are those of a placement.
pub(super) fn heads_table(line: &str) -> bool {
    let headings = headings(line);
    let has = |heading: &str| headings.iter().any(|own| own == heading);
    Separator::of_line(line) != Separator::List
        && (headings.iter().any(|own| is_name(own)) || has("row") && has("column"))
}

/// pandas heads a series that has no name with `,0`.
fn heads_series(line: &str) -> bool {
    matches!(line.trim_end(), ",0" | ";0" | "\t0")
}

impl PlacementReader<'_> {
    /// The last line above the data, with its number. No line counts that could be a misspelt vertex,
    /// unless a header follows it.
    pub(super) fn header(self, text: &str) -> Option<(usize, &str)> {
        let lines = text::lines(text).filter(|(_, line)| !line.starts_with('#'));
        let mut lines = Vec::from_iter(lines.take(MOST_TITLES + 1));
        lines.pop();
        let above = lines.into_iter().take_while(|(_, line)| self.is_without_vertices(line));
        let is_header = |line: &str| is_usual(line) || heads_table(line);
        let mut found = None;
        for (at, line) in above {
            // Below a header, a line of other words is a damaged row.
            let is_below_header = found.is_some_and(|(_, above)| is_header(above));
            if is_header(line) || !is_below_header && self.is_title(line) {
                found = Some((at, line));
            }
        }
        found
    }

    /// Whether the line starts with a word, and names no vertex other than by a number.
    fn is_without_vertices(self, line: &str) -> bool {
        let words: Result<Vec<_>, _> = words(line).take(MOST_HEADINGS).collect();
        let Ok(words) = words else { return false };
        let is_square = |word: &str| {
            self.graph.has_squares()
                && word.split('.').next().is_some_and(|start| start.parse::<Square>().is_ok())
        };
        let is_vertex = |word: &str| vertex(self.graph, word).is_ok() || is_square(word);
        heads_series(line)
            || words.first().is_some_and(|(_, word)| number(word).is_none())
                && words.iter().all(|(_, word)| number(word).is_some() || !is_vertex(word))
    }

    /// Where the vertices are squares or numbers, a word is none of them. Among other names, only a
    /// colon shows a title.
    fn is_title(self, line: &str) -> bool {
        let graph = self.graph;
        let is_word = |word: &String| {
            word.chars().filter(|c| c.is_alphabetic()).count() >= 3 && word.parse::<f64>().is_err()
        };
        let is_numbered = || (0..graph.vertex_count()).all(|v| number(&graph.name(v)).is_some());
        line.trim_end_matches([',', ';', '\t']).ends_with(':')
            || lowered(line).iter().any(is_word) && (graph.has_squares() || is_numbered())
    }
}
