//! Matrix Market: a banner, the size, and then the entries, numbered from 1.
//!
//! A square matrix is an adjacency matrix. Any other joins its rows to its columns.

use crate::{
    Input, Result,
    builder::{Builder, Dropped},
    error::{OnLine, quote},
    konect,
    text::{self, check_promise, number, real, vertex_number, words},
};

/// The Network Repository writes one `%` where the standard has two.
pub(crate) fn has_banner(line: &str) -> bool {
    let word = line.trim_start_matches('%').get(..12);
    line.starts_with('%') && word.is_some_and(|word| word.eq_ignore_ascii_case("MatrixMarket"))
}

/// The graph of a square matrix that has lost its banner.
pub(crate) fn fit(text: &str) -> Option<Input> {
    let mut size = words(text::data_lines(text).next()?.1).map(number);
    let (rows, columns, entries) = (size.next()??, size.next()??, size.next()??);
    (rows == columns && entries > 1).then(|| read(text).ok())?
}

pub(crate) fn read(text: &str) -> Result<Input> {
    let banner = text::lines(text).next().filter(|(_, line)| has_banner(line.trim_start()));
    let banner = banner.map_or(String::new(), |(_, line)| line.to_lowercase());
    let mut lines = text::data_lines(text);
    let (header, size) = lines.next().unwrap_or((1, ""));
    let size: Option<Vec<_>> = words(size).take(4).map(number).collect();
    let (rows, columns, entries) = match (size.as_deref(), banner.contains("array")) {
        (Some(&[rows, columns, entries]), false) => (rows, columns, Some(entries)),
        (Some(&[rows, columns]), true) => (rows, columns, None),
        _ => bail_at!(header, "this is no matrix's size; write its rows, columns and entries"),
    };
    let first_column = if rows == columns { 0 } else { rows };
    Builder::check_vertex_count(first_column.saturating_add(columns)).on(header)?;
    let mut builder = Builder::default();
    // A dense matrix runs column by column, and a symmetric one has only its lower half.
    let (is_whole, is_skew) = (banner.contains("general"), banner.contains("skew"));
    let first_row = |column| if is_whole { 0 } else { column + usize::from(is_skew) };
    let column_places = |column| (first_row(column)..rows).map(move |row| (row, column));
    let (mut found, mut places) = (0, (0..columns).flat_map(column_places));
    for (at, line) in lines {
        let mut words = words(line);
        let mut end = |count| vertex_number(words.next(), count).on(at);
        let (row, column) = match entries {
            Some(_) => (end(rows)?, end(columns)?),
            None if let Some(place) = places.next() => place,
            None => bail_at!(at, "the matrix is full already; correct its size"),
        };
        let misfit = |word| invalid!("{} is no number; mend it", quote(word)).on(at);
        let values = words.take(2).map(|word| real(word).ok_or_else(|| misfit(word)));
        let values: Vec<_> = values.collect::<Result<_>>()?;
        // A sparse matrix may store a zero too. One that has only a pattern has no values.
        if values.is_empty() || values.iter().any(|&value| value != 0.0) {
            if values.iter().any(|&value| value != 1.0) {
                builder.discard(Dropped::Weights);
            }
            builder.edge(row, first_column + column).on(at)?;
        }
        found += 1;
    }
    if places.next().is_some() && entries.is_none() {
        bail!("the matrix lacks some entries; the file may be cut short");
    }
    check_promise(entries.unwrap_or(found), found, "entries").on(header)?;
    if rows != columns {
        return konect::two_sided(builder, rows, columns);
    }
    if is_whole {
        builder.discard_any_directions();
    }
    builder.numbered(rows)
}
