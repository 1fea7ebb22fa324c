//! Edge lists that could be another graph than the one that their rows first suggest.

use std::{borrow::Cow, collections::HashSet};

use queens_base::{Setting, cells};

use super::rows::Rows;
use crate::{
    Error, Result,
    builder::Builder,
    error::{aside, quote, read_as},
    fields::{Fields, Separator, is_hashtag},
    headings, matrix,
    row::Row,
    text::{self, number, real},
};

/// The first rows, if they could count the vertices and the edges, on one line or on two.
pub(super) fn counts<'r>(rows: &'r [Row<'r>]) -> &'r [Row<'r>] {
    let is_count = |row: &&Row| row.is_numbers() && !row.has_comment;
    let widths = rows.iter().take(2).take_while(is_count).map(|row| row.fields.len());
    match Vec::from_iter(widths)[..] {
        [1, 1] => &rows[..2],
        [1 | 2, ..] => &rows[..1],
        _ => &[],
    }
}

/// Whether `rows` count the others, which `builder` holds. If so, adds the vertices that have no
/// edge. Fails if they may as well be data, unless the user has `said` whether they are a header.
pub(super) fn are_counts(rows: &[Row], builder: &mut Builder, said: Option<bool>) -> Result<bool> {
    let mut numbers = rows.iter().flat_map(Row::ends).filter_map(number);
    let (vertices, edges) = (numbers.next().unwrap_or(0), numbers.next());
    let (listed, named) = (builder.edges.len(), builder.names.len());
    let first = usize::from(!builder.names.iter().any(|name| number(name) == Some(0)));
    let range = first..first.saturating_add(vertices);
    let counts_edges = edges.is_none_or(|edges| {
        edges == listed || edges.checked_mul(2) == Some(listed) && builder.is_symmetric()
    });
    // Numbers that are out of range may be ids, if it is no accident that there are so many.
    let are_ids = named == vertices && (listed > 3 || edges.is_none());
    let is_counted =
        |name: &String| number(name).map_or(named == vertices, |n| are_ids || range.contains(&n));
    let fits = listed > 0 && counts_edges && builder.names.iter().all(is_counted);
    let is_known = |own: usize| builder.names.iter().any(|name| number(name) == Some(own));
    // As data, they would have to bring in a vertex of their own and match the rest by chance.
    let is_plain = match edges {
        Some(edges) => fits && !is_known(edges) && (named == vertices || edges > vertices),
        None => named == vertices || listed == vertices && is_known(vertices) && !fits,
    };
    if is_plain || said == Some(true) {
        if fits && named < Builder::check_vertex_count(vertices)? {
            let known: HashSet<_> = builder.names.iter().filter_map(|name| number(name)).collect();
            for name in range.filter(|name| !known.contains(name)) {
                builder.vertex(&name.to_string())?;
            }
        }
        return Ok(true);
    } else if said.is_some() || !fits && rows[0].fields.len() == 2 {
        return Ok(false);
    }
    let doubt = "could be a part of the graph, or a header that counts its vertices and edges";
    Err(rows[0].refusal(doubt).suggest(Setting::Header, &["no", "yes"]))
}

/// What is skipped above the edges must not hide the first line of another format.
pub(super) fn check_titles(text: &str, above: &[Row]) -> Result {
    const BANNER: &str = "%MatrixMarket";
    let is_code = |c: char| c.is_control() && !c.is_whitespace();
    if let Some(row) = above.iter().find(|row| row.fields.iter().any(|own| own.contains(is_code))) {
        return Err(row.refusal("has control characters, such as colour codes; remove them"));
    }
    // In a row of edges, those letters are a part of a name.
    let is_titled = above.iter().flat_map(|row| row.fields.iter()).any(|own| own.contains(BANNER));
    let is_banner =
        |line: &str| line.contains(BANNER) && (is_titled || line.trim_start().starts_with('%'));
    match text::lines(text).take(10).find(|(_, line)| is_banner(line)) {
        Some((at, _)) => bail_at!(at, "Matrix Market starts here; remove all that precedes `%`"),
        None => Ok(()),
    }
}

/// The first row under a header may give units, if it has only new words and one is above numbers.
pub(super) fn check_units(file: &Rows, rows: &[Row]) -> Result {
    let [row, later @ ..] = rows else { return Ok(()) };
    let is_unit = |(at, cell): (usize, &str)| {
        let is_word = !cell.is_empty() && !cells::is_missing(cell) && cell.parse::<f64>().is_err();
        is_word && at > 1 && later.iter().all(|other| real(other.cell(at)).is_some())
    };
    if later.len() > 1
        && row.quoted.is_empty()
        && row.indent == later[0].indent
        && row.fields.iter().all(|cell| real(cell).is_none())
        && row.fields.iter().map(|cell| &**cell).enumerate().any(is_unit)
        && !(0..2).any(|at| file.repeats(row, at, later))
    {
        return Err(row.refusal("could be units or an edge; remove it, or put its names in quotes"));
    }
    Ok(())
}

/// Without a header, words after the two ends must look like one label for each edge, which names no
/// vertex. Otherwise they may be parts of names, or further neighbours.
pub(super) fn check_labels(sample: &[Row], separator: Separator) -> Result {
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
                     neighbours";
        let error = first.refusal(doubt).advise("put each name in quotes");
        return Err(error.suggest(Setting::Ends, &["1,2"]).hint(read_as("adjacency")));
    }
    Ok(())
}

/// A matrix with a title, a total or a damaged cell is no edge list. It shows by the zeros on its
/// diagonal, or by holding only zeros and ones.
pub(super) fn check_matrix(text: &str, sample: &[Row]) -> Result {
    // Names may take a row and a column.
    let has_top_names = sample.first().is_some_and(|row| row.ends().all(|end| real(end).is_none()));
    let rows = &sample[has_top_names.into()..];
    let entry = |row: &Row, column: usize| real(row.fields.get(column.checked_sub(row.indent)?)?);
    let has_diagonal = |left: usize| {
        // A row of totals and a damaged one may be among them.
        let entries = rows.iter().zip(left..).filter_map(|(row, column)| entry(row, column));
        entries.take_while(|&entry| entry == 0.0).count() >= rows.len().saturating_sub(2).max(3)
    };
    let is_bit = |field: &Cow<str>| matches!(number(field), Some(0 | 1));
    let is_bits = |row: &Row| row.fields.len() > 3 && row.fields[1..].iter().all(is_bit);
    let is_short = sample.len() > 3 && sample.len() <= sample[1].fields.len() + 2;
    let is_like_one = (0..2).any(has_diagonal) || is_short && sample[1..].iter().all(is_bits);
    if is_like_one && let Err(error) = matrix::read(text) {
        let doubt = invalid!("this looks like an adjacency matrix ({})", aside(&error));
        return Err(doubt.hint_if(read_as("edges"), "if it is not"));
    }
    Ok(())
}

/// Among names, a comment like `#rust,ann` may be an edge if it is as wide as the `model` row. Above
/// the line `start` there are no edges.
pub(super) fn check_comments(file: &Rows, model: &Row, start: usize, builder: &Builder) -> Result {
    let (text, separator) = (file.rest, file.separator);
    let is_doubtful = |&(at, line): &(usize, &str)| {
        let fields: Vec<_> = Fields::new(&line[1..], separator).take(100).flatten().collect();
        at > start
            && fields.len() == model.fields.len().max(2)
            && !builder.names.contains(&format!("{}{}", &line[..1], fields[0]))
            && !fields[..2].iter().all(|field| headings::is_usual(field))
    };
    let lines = text.contains(['#', '%']).then(|| text::lines(text)).into_iter().flatten();
    let Some((at, line)) = lines.filter(|(_, line)| is_hashtag(line)).find(is_doubtful) else {
        return Ok(());
    };
    Err(Error::at(at, format!("{} could be a comment or an edge", quote(line)))
        .hint_if(read_as("edges"), "if it is a comment")
        .advise("put its first name in quotes if it is an edge"))
}
