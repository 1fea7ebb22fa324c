//! Tells the titles and the header at the top of an edge list from its first edges.

use super::rows::Row;
use crate::{
    Error,
    error::quote,
    text::{number, real},
};

/// At most this many rows precede the edges.
const LONGEST: usize = 6;

/// Where the edges are, and what the reader should be told about that.
#[derive(Default)]
pub(super) struct Preamble {
    pub rows: usize,
    /// The columns of the two ends, if a header names them.
    pub columns: Option<[usize; 2]>,
    /// Whether the first column numbers the rows, and has no heading.
    pub has_index: bool,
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
    // So are `V1 V2` and `protein1 protein2`.
    let is_numbered = |at: usize| {
        row.fields[at].ends_with('1')
            && row.fields[at + 1].ends_with('2')
            && stems[at] == stems[at + 1]
            && (stems[at] == "v" || stems[at].len() > 2)
    };
    let is_coded_too =
        |other: &Row| {
            other.fields.iter().take(2).any(|field| {
                number(field).is_none() && field.ends_with(|c: char| c.is_ascii_digit())
            })
        };
    if stems.len() > 1 && is_numbered(0) && !later.is_empty() && !later.iter().any(is_coded_too) {
        return Some([0, 1]);
    }
    let ends = columns(&either);
    let twins = ends.windows(2).find(|pair| stems[pair[0]] == stems[pair[1]]);
    let [first, second, ..] = *twins.unwrap_or(&ends) else { return None };
    Some([first, second]).filter(|_| !later.iter().any(is_alike))
}

fn recurs(name: &str, later: &[Row]) -> bool {
    later.iter().any(|row| row.fields.iter().any(|field| field == name))
}

/// Whether a name is a number, perhaps after a letter or two, as a square is.
fn is_coded(field: &str) -> bool {
    let digits = field.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    field.len() - digits.len() <= 2 && number(digits).is_some()
}

impl Preamble {
    /// Looks at the first rows of a file. Unless it `is_sure` to be an edge list, doubt is an error.
    pub fn find(rows: &[Row], is_sure: bool) -> Result<Self, Error> {
        let top = 0..rows.len().min(LONGEST);
        for at in top.clone() {
            let (row, later) = (&rows[at], &rows[at + 1..]);
            let columns = header_columns(row, later);
            let has_index = has_index(row, later, columns.is_some(), is_sure)?;
            if has_index || columns.is_some() {
                let (columns, warning) =
                    (columns.or(Some([0, 1])), (at > 0).then(|| skipped(&rows[0])));
                return Ok(Self { rows: at + 1, columns, has_index, warning });
            }
        }
        let titles = top.take_while(|&at| Self::is_text(&rows[at], &rows[at + 1..])).count();
        if titles > 0 {
            return Ok(Self { rows: titles, warning: Some(skipped(&rows[0])), ..Self::default() });
        }
        let [first, later @ ..] = rows else { return Ok(Self::default()) };
        let is_apart = |at: usize| {
            let is_named_elsewhere =
                |name: &str| recurs(name, &rows[..at]) || recurs(name, &rows[at + 1..]);
            !rows[at].fields.iter().take(2).any(|name| is_named_elsewhere(name))
        };
        let is_odd = later.len() > 1 && is_apart(0) && !(1..rows.len().min(LONGEST)).any(is_apart);
        let is_words = !first.fields.iter().take(2).any(|field| is_coded(field));
        let warning = (is_odd && is_words).then(|| {
            let row = quote(&first.fields.join(" "));
            format!("line {} is read as an edge: {row}; if it is a title or a header, start it with `#`", first.line)
        });
        Ok(Self { warning, ..Self::default() })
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
        // A word above a column of weights, or pandas' `0,1` above names.
        let heads_weights = |at: usize| {
            real(&row.fields[at]).is_none()
                && later
                    .iter()
                    .all(|row| row.fields.get(at).is_some_and(|field| real(field).is_some()))
        };
        let is_named = |row: &Row| row.fields.iter().take(2).all(|field| number(field).is_none());
        let counts_columns =
            row.fields.iter().zip(0..).all(|(field, at)| number(field) == Some(at));
        let is_header = (2..row.fields.len()).any(heads_weights)
            && ends().all(|name| !recurs(name, later))
            || counts_columns && later.iter().all(is_named);
        is_header
            || is_wordy && is_new(&row.fields[0])
            || is_unlike && ends().all(|name| !recurs(name, later))
    }
}

/// Whether `row` heads a table whose first column numbers its rows. pandas leaves the corner above
/// that column empty, and R leaves it out.
fn has_index(row: &Row, later: &[Row], is_header: bool, is_sure: bool) -> Result<bool, Error> {
    let is_wider = |other: &Row| other.fields.len() == row.fields.len() + 1;
    let is_outdented =
        |other: &Row| other.indent == 0 && other.fields.len() <= row.fields.len() + 1;
    if row.fields.len() < 2 || later.is_empty() && row.indent != 1 {
        return Ok(false);
    } else if row.indent == 1 {
        return Ok(
            later.iter().all(is_outdented) && (later.is_empty() || later.iter().any(is_wider))
        );
    }
    let is_counted = |(other, place): (&Row, usize)| number(&other.fields[0]) == Some(place);
    let is_all_quoted = later.iter().chain([row]).all(|row| row.starts_quoted);
    let has_names =
        later.iter().any(|other| other.fields.get(2).is_some_and(|field| real(field).is_none()));
    let has_reals =
        later.iter().any(|other| other.fields.get(2).is_some_and(|field| number(field).is_none()));
    if !later.iter().all(is_wider) || !later.iter().all(|other| number(&other.fields[0]).is_some())
    {
        return Ok(false);
    }
    match (is_all_quoted, later.iter().zip(1..).all(is_counted)) {
        (true, _) => Ok(is_header || later.iter().zip(1..).all(is_counted)),
        (false, true) if has_names => Ok(is_header),
        (false, true) if is_header && !has_reals && !is_sure => Err(Error::at(
            row.line,
            "the rows have one column more than the header, which could be their numbers or a weight; \
             give it a heading, or add --input-format edges to take the first two as the ends",
        )),
        (false, _) => Ok(false),
    }
}

pub(super) fn skipped(row: &Row) -> String {
    format!("the title or header at line {} is skipped: {}", row.line, quote(&row.fields.join(" ")))
}
