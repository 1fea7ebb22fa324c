//! Tells the titles and the header at the top of an edge list from its first edges.

use queens_graph::Square;

use super::rows::Row;
use crate::{error::quote, text::number};

/// At most this many rows precede the edges.
const LONGEST: usize = 6;

/// Where the edges are, and what the reader should be told about that.
#[derive(Default)]
pub(super) struct Preamble {
    pub rows: usize,
    /// The columns of the two ends, if a header names them.
    pub columns: Option<[usize; 2]>,
    pub warning: Option<String>,
}

/// A heading in lower case without its spaces, marks and numbering: `Node_1` is `node`.
fn stem(field: &str) -> String {
    let field = field.to_lowercase();
    let words = field.split(|c: char| !c.is_alphabetic());
    let kept: Vec<_> =
        words.filter(|word| word.len() > 1 && !["id", "name"].contains(word)).collect();
    if kept.is_empty() { field.replace(|c: char| !c.is_alphabetic(), "") } else { kept.concat() }
}

/// The columns of the two ends, if `row` is a header that says which they are.
fn header_columns(row: &Row, later: &[Row]) -> Option<[usize; 2]> {
    let firsts = ["source", "src", "from", "start", "origin", "tail", "first", "parent"];
    let seconds = ["target", "dst", "dest", "destination", "to", "end", "head", "second", "child"];
    let either = ["node", "vertex", "id", "name", "person", "square", "endpoint"];
    let stems: Vec<_> = row.fields.iter().map(|field| stem(field)).collect();
    let columns = |words: &[&str]| -> Vec<usize> {
        let is_word = |stem: &str| {
            let bare = ["node", "vertex"].iter().find_map(|end| stem.strip_suffix(end));
            words.contains(&stem) || bare.is_some_and(|bare| words.contains(&bare))
        };
        (0..stems.len()).filter(|&at| is_word(&stems[at])).collect()
    };
    if let Some((&first, &second)) = columns(&firsts).first().zip(columns(&seconds).first()) {
        return Some([first, second])
            .filter(|ends| ends.iter().all(|&at| !recurs(&row.fields[at], later)));
    }
    // `node1 node2` is a header only if no other vertex is named so.
    let is_alike = |other: &Row| other.fields.iter().any(|field| either.contains(&&*stem(field)));
    let ends = columns(&either);
    let twins = ends.windows(2).find(|pair| stems[pair[0]] == stems[pair[1]]);
    let [first, second, ..] = *twins.unwrap_or(&ends) else { return None };
    Some([first, second]).filter(|_| !later.iter().any(is_alike))
}

fn recurs(name: &str, later: &[Row]) -> bool {
    later.iter().any(|row| row.fields.iter().any(|field| field == name))
}

fn is_coded(field: &str) -> bool {
    number(field).is_some() || field.parse::<Square>().is_ok_and(|square| square.column() < 700)
}

impl Preamble {
    /// Looks at the first rows of a file. `total` counts all of them.
    pub fn find(rows: &[Row], total: impl FnOnce() -> usize) -> Self {
        let top = 0..rows.len().min(LONGEST);
        let header =
            top.clone().find_map(|at| Some((at, header_columns(&rows[at], &rows[at + 1..])?)));
        let is_text = |at: usize| Self::is_text(&rows[at], &rows[at + 1..]);
        if let Some((at, columns)) = header {
            return Self {
                rows: at + 1,
                columns: Some(columns),
                warning: (at > 0).then(|| skipped(&rows[0])),
            };
        }
        let titles = top.take_while(|&at| is_text(at)).count();
        if titles > 0 {
            return Self { rows: titles, columns: None, warning: Some(skipped(&rows[0])) };
        }
        let [first, later @ ..] = rows else { return Self::default() };
        let as_edge = |guess: &str| {
            let row = quote(&first.fields.join(" "));
            Some(format!(
                "line {} is read as an edge: {row}; if it is {guess}, start it with `#`",
                first.line
            ))
        };
        let values =
            || later.iter().flat_map(|row| row.fields.iter().take(2)).map(|field| number(field));
        if let [Some(vertices), Some(edges)] =
            first.fields.iter().map(|field| number(field)).collect::<Vec<_>>()[..]
            && !later.is_empty()
            && values().all(|value| value.is_some_and(|value| value <= vertices))
            && total() == edges.saturating_add(1)
        {
            let rows = usize::from(edges > vertices);
            let warning = if rows == 1 {
                Some(skipped(first))
            } else {
                as_edge("the counts of vertices and edges")
            };
            return Self { rows, columns: None, warning };
        }
        let is_apart = |at: usize| {
            let is_named_elsewhere =
                |name: &str| recurs(name, &rows[..at]) || recurs(name, &rows[at + 1..]);
            !rows[at].fields.iter().take(2).any(|name| is_named_elsewhere(name))
        };
        let is_odd = later.len() > 1 && is_apart(0) && !(1..rows.len().min(LONGEST)).any(is_apart);
        let is_words = !first.fields.iter().take(2).any(|field| is_coded(field));
        Self {
            warning: as_edge("a title or a header").filter(|_| is_odd && is_words),
            ..Self::default()
        }
    }

    /// Whether `row` is unlike the edges that follow it.
    fn is_text(row: &Row, later: &[Row]) -> bool {
        let Some(last) = later.iter().rfind(|row| row.fields.len() > 1) else { return false };
        if row.fields.len() == 1 {
            return !row.has_comment;
        }
        let body = &later[later.len().saturating_sub(1).min(LONGEST)..];
        let all = |test: fn(&str) -> bool| {
            body.iter().all(|row| row.fields.iter().take(2).all(|f| test(f)))
        };
        let is_new = |name: &str| !recurs(name, body);
        let ends = || row.fields.iter().take(2);
        let is_wordy = row.fields.len() > last.fields.len()
            && row.fields[2..].iter().any(|field| field.parse::<f64>().is_err());
        let is_numbers = all(|field| number(field).is_some());
        let is_uncoded =
            ends().all(|f| if is_numbers { number(f).is_none() } else { !is_coded(f) });
        let is_unlike = row.is_unseparated && !last.is_unseparated || all(is_coded) && is_uncoded;
        is_wordy && is_new(&row.fields[0]) || is_unlike && ends().all(|name| !recurs(name, later))
    }
}

fn skipped(row: &Row) -> String {
    format!("the title or header at line {} is skipped: {}", row.line, quote(&row.fields.join(" ")))
}
