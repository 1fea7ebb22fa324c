//! What separates the fields of an edge list, and what starts a comment.

use crate::{
    fields::{Fields, Separator, is_hashtag, is_outside_quotes},
    text::{self, is_failed_cell, is_number},
};

/// After this first line, every row is an edge or a vertex, and names are exactly as written.
pub(crate) const HEADERLESS: &str = "# edge list without a header";

/// The first line of the CSV that is written, which is a header whatever follows.
pub(crate) const CSV_HEADER: &str = "source,target";

/// The rows from which titles and headers are told.
pub(super) const SAMPLE: usize = 200;

/// Excel's line `sep=;` counts as one.
pub(super) fn is_comment(line: &str) -> bool {
    text::is_comment(line, &['#', '%'])
        || line.starts_with("//")
        || line.starts_with("sep=") && line.len() <= 5
}

/// As in `(0, 0) (0, 1)`.
pub(super) fn is_pair_of_tuples(line: &str) -> bool {
    line.starts_with('(') && line.contains(") (")
}

/// The part of a line before the attributes that NetworkX writes, if it has them.
fn before_attributes(line: &str) -> Option<&str> {
    let (edge, _) = line.split_once(" {")?;
    (line.ends_with('}') && !line.contains("\" {\"")).then_some(edge)
}

fn first_rows(text: &str) -> impl Iterator<Item = &str> {
    text::lines(text).map(|(_, line)| line.trim()).filter(|line| !is_comment(line)).take(SAMPLE)
}

/// Whether names start with `#`: one stands where the second end of an edge belongs, or starts a line
/// that has NetworkX's attributes.
pub(super) fn has_hashtags(text: &str, separator: Separator) -> bool {
    // Above numbers, `#nodes #edges` is a comment.
    let is_numbers = first_rows(text).all(|line| text::words(line).take(2).all(is_number))
        && first_rows(text).next().is_some();
    let is_evidence = |line: &str| {
        let mut fields = Fields::new(before_attributes(line).unwrap_or(line), separator);
        fields.has_hashtags = true;
        let fields: Vec<_> = fields.take(4).flatten().collect();
        match &fields[..] {
            _ if is_failed_cell(line) || line.contains('"') => false,
            [first, _] if is_hashtag(first) && before_attributes(line).is_some() => true,
            [_, second] => second.starts_with('#'),
            [_, second, weight] if text::real(weight).is_some() => second.starts_with('#'),
            [_, second, ..] => second.starts_with('#') && separator != Separator::Loose,
            _ => false,
        }
    };
    !is_numbers
        && text.lines().filter(|line| line.contains(['#', '%'])).take(SAMPLE).any(is_evidence)
}

/// The separator that splits most of the first lines into names.
pub(super) fn separator(text: &str) -> Separator {
    let lines: Vec<_> = first_rows(text).collect();
    if text.lines().next() == Some(CSV_HEADER) {
        return Separator::Exactly(',');
    }
    let is_usual = |&mark: &char| {
        2 * lines.iter().filter(|line| splits(line, mark)).count() >= lines.len().max(1)
    };
    ['\t', ';', '|', ','].into_iter().find(is_usual).map_or(Separator::Loose, Separator::Exactly)
}

fn splits(line: &str, mark: char) -> bool {
    let edge = match before_attributes(line) {
        // NetworkX puts its own separator before the braces, so these commas are in names.
        Some(edge) if mark == ',' && !edge.ends_with(mark) => return false,
        edge => edge.unwrap_or(line),
    };
    // In `a b 0,5` the comma is a decimal point.
    let is_decimal = matches!(edge.split(' ').take(4).collect::<Vec<_>>()[..], [a, b, weight]
        if !a.contains(mark) && !b.contains(mark) && weight.split(',').all(is_number));
    is_outside_quotes(mark, edge) && !is_decimal && !is_pair_of_tuples(edge)
}
