//! Edge lists that could be another graph than the one that their rows first suggest.

use std::collections::HashSet;

use queens_base::Setting;

use crate::{
    Error,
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
pub(super) fn are_counts(
    rows: &[Row],
    builder: &mut Builder,
    said: Option<bool>,
) -> Result<bool, Error> {
    let mut numbers = rows.iter().flat_map(Row::ends).filter_map(number);
    let (vertices, edges) = (numbers.next().unwrap_or(0), numbers.next());
    let (listed, named) = (builder.edges.len(), builder.names.len());
    let first = usize::from(!builder.names.contains("0"));
    let mut range = first..first.saturating_add(vertices);
    let counts_edges = edges.is_none_or(|edges| {
        edges == listed || edges.checked_mul(2) == Some(listed) && builder.is_symmetric()
    });
    // Numbers that are out of range may be ids, if it is no accident that there are so many.
    let are_ids = named == vertices && (listed > 3 || edges.is_none());
    let is_counted =
        |name: &String| number(name).map_or(named == vertices, |n| are_ids || range.contains(&n));
    let fits = listed > 0 && counts_edges && builder.names.iter().all(is_counted);
    let is_known = |number: usize| builder.names.contains(&*number.to_string());
    // As data, they would have to bring in a vertex of their own and match the rest by chance.
    let is_plain = match edges {
        Some(edges) => fits && !is_known(edges) && (named == vertices || edges > vertices),
        None => named == vertices || listed == vertices && is_known(vertices) && !fits,
    };
    if is_plain || said == Some(true) {
        if fits && named < Builder::check_vertex_count(vertices)? {
            range.try_for_each(|name| builder.vertex(&name.to_string()).map(drop))?;
        }
        return Ok(true);
    } else if said.is_some() || !fits && rows[0].fields.len() == 2 {
        return Ok(false);
    }
    let doubt = "could be a part of the graph, or a header that counts its vertices and edges";
    Err(rows[0].refusal(doubt).suggest(Setting::Header, &["no", "yes"]))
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
                     neighbours";
        let error = first.refusal(doubt).advise("put each name in quotes");
        return Err(error.suggest(Setting::Ends, &["1,2"]).hint(read_as("adjacency")));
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
    let doubt = format!("this looks like an adjacency matrix ({})", aside(&error));
    Err(Error::invalid(doubt).hint_if(read_as("edges"), "if it is not"))
}

/// Among names, a comment like `#rust,ann` may be an edge if it is as wide as the `model` row. Above
/// the line `start` there are no edges.
pub(super) fn check_comments(
    text: &str,
    separator: Separator,
    model: &Row,
    start: usize,
    builder: &Builder,
) -> Result<(), Error> {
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
