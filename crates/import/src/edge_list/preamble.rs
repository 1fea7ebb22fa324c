//! Tells the titles and the header at the top of an edge list from its first edges.

use super::rows::Row;
use crate::{
    Error,
    text::{number, real},
};

/// At most this many rows precede the edges.
const LONGEST: usize = 6;

/// The headings of an edge's first end, of its second, and of either.
const FIRSTS: [&str; 8] = ["source", "src", "from", "start", "origin", "tail", "first", "parent"];
const SECONDS: [&str; 9] =
    ["target", "dst", "dest", "destination", "to", "end", "head", "second", "child"];
const EITHER: [&str; 7] = ["node", "vertex", "id", "name", "person", "square", "endpoint"];

/// Where the edges are, and what the reader should be told about that.
#[derive(Default)]
pub(super) struct Preamble {
    pub rows: usize,
    /// The columns of the two ends, if there is a header.
    pub columns: Option<[usize; 2]>,
    /// Whether the first column numbers the rows, and has no heading.
    pub has_index: bool,
    pub warning: Option<String>,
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
                let warning = (at > 0).then(|| skipped(&rows[0]));
                let columns = columns.or(Some([0, 1]));
                return Ok(Self { rows: at + 1, columns, has_index, warning });
            }
        }
        let titles = top.take_while(|&at| is_title(&rows[at], &rows[at + 1..])).count();
        let warning = if titles > 0 { Some(skipped(&rows[0])) } else { odd_first_edge(rows) };
        Ok(Self { rows: titles, warning, ..Self::default() })
    }

    /// The header that CSV is written with. It is one even if vertices have the same names.
    pub fn of_csv(rows: &[Row]) -> Self {
        let is_doubtful = rows[0].ends().any(|heading| recurs(heading, &rows[1..]));
        let warning = is_doubtful.then(|| skipped(&rows[0]));
        Self { rows: 1, columns: Some([0, 1]), has_index: false, warning }
    }
}

pub(super) fn skipped(row: &Row) -> String {
    format!("the title or header at line {} is skipped: {}", row.line, row.shown())
}

fn recurs(name: &str, rows: &[Row]) -> bool {
    rows.iter().any(|row| row.fields.iter().any(|field| field == name))
}

fn is_number(field: &str) -> bool {
    number(field).is_some()
}

/// Whether a name is a number, perhaps after a letter or two, as a square is.
fn is_coded(field: &str) -> bool {
    let digits = field.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    field.len() - digits.len() <= 2 && is_number(digits)
}

/// A heading in lower case without its spaces, marks and numbering: `Node_1` is `node`.
fn stem(field: &str) -> String {
    let field = field.to_lowercase();
    let words = field.split(|c: char| !c.is_alphabetic());
    let kept: String =
        words.filter(|word| word.len() > 1 && !["id", "name"].contains(word)).collect();
    if kept.is_empty() { field.replace(|c: char| !c.is_alphabetic(), "") } else { kept }
}

/// The columns of the two ends, if `row` is a header that says which they are.
fn header_columns(row: &Row, later: &[Row]) -> Option<[usize; 2]> {
    let stems: Vec<_> = row.fields.iter().map(|field| stem(field)).collect();
    let columns = |words: &[&str]| -> Vec<usize> {
        let is_word = |stem: &str| {
            let bare = ["node", "vertex"].iter().find_map(|end| stem.strip_suffix(end));
            words.contains(&stem) || bare.is_some_and(|bare| words.contains(&bare))
        };
        (0..stems.len()).filter(|&at| is_word(&stems[at])).collect()
    };
    if let ([first, ..], [second, ..]) = (&columns(&FIRSTS)[..], &columns(&SECONDS)[..]) {
        let are_names = [first, second].iter().any(|&&at| recurs(&row.fields[at], later));
        return (!are_names).then_some([*first, *second]);
    }
    // `V1 V2`, `protein1 protein2` and `node1 node2` are headers only if no vertex is named so.
    let is_numbered = |name: &str| name.ends_with(|c: char| c.is_ascii_digit()) && !is_number(name);
    if let ([first, second, ..], [stem, twin, ..]) = (&row.fields[..], &stems[..])
        && first.ends_with('1')
        && second.ends_with('2')
        && stem == twin
        && (stem == "v" || stem.len() > 2)
        && !later.is_empty()
        && !later.iter().flat_map(Row::ends).any(is_numbered)
    {
        return Some([0, 1]);
    }
    let ends = columns(&EITHER);
    let twins = ends.windows(2).find(|pair| stems[pair[0]] == stems[pair[1]]);
    let [first, second, ..] = *twins.unwrap_or(&ends) else { return None };
    let mut names = later.iter().flat_map(|row| &row.fields);
    (!names.any(|name| EITHER.contains(&&*stem(name)))).then_some([first, second])
}

/// Whether `row` heads a table whose first column numbers its rows.
fn has_index(row: &Row, later: &[Row], is_header: bool, is_sure: bool) -> Result<bool, Error> {
    let width = row.fields.len() + 1;
    let is_full = |other: &Row| other.fields.len() == width;
    if width > 2 && row.indent == 1 {
        // pandas leaves the corner above that column empty.
        let fits = |other: &Row| other.indent == 0 && other.fields.len() <= width;
        return Ok(later.iter().all(fits) && (later.is_empty() || later.iter().any(is_full)));
    } else if width <= 2 || later.is_empty() {
        return Ok(false);
    }
    // R leaves the corner out, and a printed table has spaces there.
    let index = |other: &Row| other.fields[0].split(' ').next().and_then(number);
    let counts_from = |first| later.iter().zip(first..).all(|(other, at)| index(other) == Some(at));
    let is_counted = counts_from(1) || counts_from(0);
    let is_printed =
        is_header && is_counted && row.starts_with_space && !later[0].starts_with_space;
    let is_table = later.iter().all(|other| is_full(other) && is_number(&other.fields[0]));
    let has_words = |at: usize| later.iter().any(|other| real(&other.fields[at]).is_none());
    let has_third_numbers = || later.iter().all(|other| is_number(&other.fields[2]));
    let doubt = match () {
        () if is_printed && !is_table => "the rows differ from their header; put names in quotes",
        () if is_printed || !is_table => return Ok(is_table),
        () if later.iter().chain([row]).all(|row| row.starts_quoted) => {
            return Ok(is_header || counts_from(1));
        }
        () if !is_header || !is_counted => return Ok(false),
        () if is_sure || !has_third_numbers() => return Ok(has_words(1) && has_words(2)),
        () => {
            "the rows have one column more than the header, which could be their numbers or a \
             weight; give it a heading, or add --input-format edges to take the first two as the ends"
        }
    };
    Err(Error::at(row.line, doubt))
}

/// Whether `row` is unlike the edges that follow it.
fn is_title(row: &Row, later: &[Row]) -> bool {
    let Some(last) = later.iter().rfind(|row| row.fields.len() > 1) else { return false };
    if row.fields.len() == 1 {
        return !row.has_comment;
    }
    // The rows just below may be titles too.
    let body = &later[(later.len() - 1).min(LONGEST)..];
    let all_ends = |test: fn(&str) -> bool| body.iter().flat_map(Row::ends).all(test);
    let is_word = |field: &str| real(field).is_none();

    // An edge whose names have spaces is long too, but starts or ends with a vertex.
    let last_word = row.extras().filter(|field| is_word(field)).last();
    let is_prose = row.fields.len() > last.fields.len()
        && !row.has_braces
        && !recurs(&row.fields[0], body)
        && last_word.is_some_and(|word| all_ends(is_coded) || !recurs(word, later));
    let is_other_kind = all_ends(is_number) && !row.ends().any(is_number)
        || all_ends(is_coded) && !row.ends().any(is_coded)
        || row.is_unseparated && !last.is_unseparated;
    let is_weights =
        |at: usize| later.iter().all(|row| row.fields.get(at).is_some_and(|f| !is_word(f)));
    let heads_weights = row.extras().zip(2..).any(|(field, at)| is_word(field) && is_weights(at));
    // pandas numbers the columns that have no names.
    let numbers_columns = row.fields.iter().zip(0..).all(|(field, at)| number(field) == Some(at))
        && !later.iter().flat_map(Row::ends).any(is_number);
    let is_new = !row.ends().any(|name| recurs(name, later));
    is_prose || numbers_columns || is_new && (is_other_kind || heads_weights)
}

/// A warning if the first row alone has words that occur nowhere else, as a title would.
fn odd_first_edge(rows: &[Row]) -> Option<String> {
    let is_apart = |at: usize| {
        !rows[at].ends().any(|name| recurs(name, &rows[..at]) || recurs(name, &rows[at + 1..]))
    };
    let is_odd = rows.len() > 2 && is_apart(0) && !(1..rows.len().min(LONGEST)).any(is_apart);
    (is_odd && !rows[0].ends().any(is_coded)).then(|| {
        let remedy = "if it is a title or a header, start it with `#`";
        format!("line {} is read as an edge: {}; {remedy}", rows[0].line, rows[0].shown())
    })
}
