//! A row of any table: an edge list, a matrix, a placement or a table of weights.

use std::borrow::Cow;

use crate::{
    Error, Result,
    error::{OnLine, quote},
    fields::{Fields, Separator},
    text::number,
};

/// The most columns of a table, unless it is a matrix.
pub(crate) const MOST_FIELDS: usize = 1000;

#[derive(Clone, Default)]
pub(crate) struct Row<'t> {
    pub line: usize,
    /// Up to the last that is not empty.
    pub fields: Vec<Cow<'t, str>>,
    /// The empty fields that an edge list counts, and does not keep, at the start.
    pub indent: usize,
    pub starts_with_space: bool,
    /// Whether the line starts with a quote.
    pub starts_quoted: bool,
    /// The columns whose fields are in quotes.
    pub quoted: Vec<usize>,
    /// Whether the last is followed by a separator.
    pub ends_empty: bool,
    /// Whether spaces separate the fields, since the line or the file has no other separator.
    pub is_spaced: bool,
    /// Whether NetworkX's braces follow, and whether anything is in them.
    pub has_braces: bool,
    pub has_attributes: bool,
    pub is_directed: bool,
    pub has_comment: bool,
}

impl<'t> Row<'t> {
    /// The first `most` fields of a line, which comes with its number.
    pub fn split(
        (line, text): (usize, &'t str),
        separator: Separator,
        most: usize,
    ) -> Result<Self> {
        let fields = Fields::new(text, separator).take(most).collect::<Result<Vec<_>>>();
        let mut fields = fields.on(line)?;
        fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |at| at + 1));
        Ok(Self { line, fields, ..Self::default() })
    }

    /// The field in a column, which is empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| field)
    }

    /// The first two fields.
    pub fn ends(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().take(2).map(|field| &**field)
    }

    /// The fields after those.
    pub fn extras(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().skip(2).map(|field| &**field)
    }

    pub fn is_numbers(&self) -> bool {
        self.fields.iter().all(|field| number(field).is_some())
    }

    /// Whether this heads `later` rows with an empty corner, as pandas leaves one above their names.
    pub fn has_corner_above(&self, later: &[Row]) -> bool {
        let widest = later.iter().map(|row| row.fields.len()).max();
        (self.indent == 1 && self.fields.len() > 1)
            && later.iter().all(|row| row.indent == 0)
            && widest.is_none_or(|widest| widest > 2 && widest <= self.fields.len() + 1)
    }

    /// An error at this row, which the `predicate` describes.
    pub fn refusal(&self, predicate: &str) -> Error {
        Error::at(self.line, format!("{} {predicate}", self.shown()))
    }

    /// The row as a message shows it.
    pub fn shown(&self) -> String {
        quote(&self.fields.join(" "))
    }
}

/// The rows of a table as a program writes it, in strict CSV, from the line `first` on. Rows that
/// hold nothing are left out, and the others keep all their fields.
pub(crate) fn csv_rows(
    text: &str,
    first: usize,
    separator: char,
    most_fields: usize,
) -> impl Iterator<Item = Result<Row<'_>>> {
    let start: usize = text.split_inclusive('\n').take(first - 1).map(str::len).sum();
    let (mut reader, mut line) =
        (Fields::new(&text[start..], Separator::Exactly(separator)), first);
    reader.is_strict = true;
    let mut read_row = move || {
        let (start, mut row) = (reader.rest, Row { line, ..Row::default() });
        loop {
            row.quoted.extend(reader.is_at_quote().then_some(row.fields.len()));
            let Some(field) = reader.next().transpose().on(line)? else { break };
            if row.fields.len() > most_fields {
                return Err(too_many_fields(most_fields).on(line));
            }
            row.fields.push(field);
        }
        let read = &start[..start.len() - reader.rest.len()];
        row.fields.extend(read.trim_end_matches(' ').ends_with(separator).then_some("".into()));
        line += 1 + read.matches('\n').count();
        reader.rest = reader.rest.get(1..).unwrap_or("");
        Ok((!start.is_empty()).then_some(row))
    };
    let is_blank = |row: &Row| row.fields.iter().all(|field| field.is_empty());
    std::iter::from_fn(move || read_row().transpose())
        .filter(move |row| !row.as_ref().is_ok_and(is_blank))
}

pub(crate) fn too_many_fields(most: usize) -> Error {
    let remedy = "keep only those that are needed";
    Error::too_large(format!("the row is past the limit of {most} columns; {remedy}"))
}
