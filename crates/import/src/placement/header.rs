//! The lines above a placement, and the tables that a header announces.

use std::borrow::Cow;

use queens_graph::{Board, Square};

use super::{
    PlacementReader, Reading,
    list::{Word, words},
    vertex,
};
use crate::{
    Error,
    error::quote,
    text::{self, number},
};

/// A header is looked for among this many lines.
const MOST_TITLES: usize = 5;
const MOST_HEADINGS: usize = 20;
/// The words that head a list, in the singular. R heads any vector `x`.
const HEADINGS: [&str; 17] = [
    "name",
    "node",
    "vertex",
    "vertices",
    "square",
    "queen",
    "row",
    "column",
    "col",
    "id",
    "label",
    "set",
    "cover",
    "solution",
    "placement",
    "x",
    "y",
];
/// The headings of a column that only numbers the rows.
const INDEXES: [&str; 6] = ["", "index", "id", "no", "queen", "piece"];

/// The words of a line, in lower case.
fn headings(line: &str) -> Vec<String> {
    let words = words(line).take(MOST_HEADINGS).map_while(Result::ok);
    words.map(|(_, word)| word.to_lowercase()).collect()
}

fn is_heading(word: &str) -> bool {
    HEADINGS.contains(&word) || word.strip_suffix('s').is_some_and(|one| HEADINGS.contains(&one))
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
        above.filter(|(_, line)| self.is_title(line)).last()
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
    /// usual heading is safe to skip.
    fn is_title(self, line: &str) -> bool {
        let (graph, headings) = (self.graph, headings(line));
        let is_known = |word: &String| {
            is_heading(word) || INDEXES.contains(&&**word) || number(word).is_some()
        };
        let is_word = |word: &String| word.chars().filter(|c| c.is_alphabetic()).count() >= 3;
        let is_numbered = || (0..graph.vertex_count()).all(|v| number(&graph.name(v)).is_some());
        line.trim_end_matches([',', ';', '\t']).ends_with(':')
            || headings.iter().all(is_known)
            || headings.iter().any(is_word) && (graph.has_squares() || is_numbered())
    }

    /// Reads the `words` below the header at `line`. `None` if they are one plain list.
    pub(super) fn read_table<'t>(
        self,
        text: &str,
        line: usize,
        words: impl Iterator<Item = Word<'t>> + Clone,
    ) -> Option<Result<Reading, Error>> {
        let header = text.lines().nth(line - 1)?;
        let first_line = words.clone().next()?.ok()?.0;
        let is_in_first = |word: &Word| word.as_ref().is_ok_and(|(own, _)| *own == first_line);
        let (mut headings, width) =
            (headings(header), words.clone().take_while(is_in_first).count());
        // pandas leaves the heading of its index empty, and R's `write.table` leaves it out.
        let is_indented = header.starts_with([',', ';', '\t', ' ']);
        let is_quoted =
            header.starts_with('"') && text.lines().nth(first_line - 1)?.starts_with('"');
        if width == headings.len() + 1 && (is_indented || is_quoted) {
            headings.insert(0, String::new());
        }
        let headings = Vec::from_iter(headings.iter().map(String::as_str));
        let is_indexed =
            headings.len() > 1 && INDEXES.contains(&headings[0]) && width == headings.len();
        let board = self.graph.board().filter(|_| !self.numbers_only);
        let is_table = width > 1 && width == headings.len() && !header.trim_end().ends_with(':');
        let are_numbers = || words.clone().flatten().any(|(_, word)| number(&word).is_some());
        let cells = || without_index(words.clone(), width, is_indexed);
        Some(match (&headings[usize::from(is_indexed)..], board) {
            (["row", "column" | "col"], Some(board)) => {
                cells().and_then(|cells| pairs(board, &cells, true))
            }
            (["column" | "col", "row"], Some(board)) => {
                cells().and_then(|cells| pairs(board, &cells, false))
            }
            ([heading], _) if is_indexed && (headings[0].is_empty() || is_heading(heading)) => {
                cells().and_then(|cells| self.read_words("", cells.iter().cloned().map(Ok)))
            }
            ([.., last], _) if is_table && number(last).is_none() && are_numbers() => {
                Err(Error::at(
                    line,
                    format!(
                        "{} could be a title or head a table; start a title with #, and keep of a table \
                     only the column of the vertices, or the columns `row` and `column`",
                        quote(header.trim())
                    ),
                ))
            }
            _ => return None,
        })
    }
}

/// The words, but for the first of each row if the table `is_indexed`.
fn without_index<'t>(
    words: impl Iterator<Item = Word<'t>>,
    width: usize,
    is_indexed: bool,
) -> Result<Vec<(usize, Cow<'t, str>)>, Error> {
    let words = words.collect::<Result<Vec<_>, _>>()?;
    if !is_indexed {
        return Ok(words);
    }
    let mut cells = Vec::new();
    for row in words.chunk_by(|a, b| a.0 == b.0) {
        if row.len() != width {
            let cause = format!("the row does not have the {width} fields of the first; mend it");
            return Err(Error::at(row[0].0, cause));
        }
        cells.extend_from_slice(&row[1..]);
    }
    Ok(cells)
}

/// The vertices at pairs of coordinates, counted from 1. No pair runs over two lines.
fn pairs(board: &Board, cells: &[(usize, Cow<str>)], row_first: bool) -> Result<Reading, Error> {
    let vertex = |pair: &[(usize, Cow<str>)]| {
        let line = pair[0].0;
        let value = |at: usize| number(&pair.get(at).filter(|(own, _)| *own == line)?.1);
        let (Some(a @ 1..), Some(b @ 1..)) = (value(0), value(1)) else {
            return Err(Error::at(
                line,
                "this is no row and column; write two numbers, each from 1",
            ));
        };
        let (row, column) = if row_first { (a, b) } else { (b, a) };
        board.vertex(Square::new(row - 1, column - 1)).map_err(|error| Error::at(line, error))
    };
    Ok(Reading::new(cells.chunks(2).map(vertex).collect::<Result<_, _>>()?, None))
}
