//! Rows of named numbers: as plain lines, as JSON objects, as CSV under a header, or for LaTeX.

use queens::{Estimate, SizeCounts};

use super::latex;
use crate::{options::Format, output::Row};

pub const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Latex];
pub const KEYS_OF_ESTIMATE: &[&str] = &["estimate", "low", "high"];

pub struct Table<'k> {
    pub format: Option<Format>,
    pub keys: Vec<&'k str>,
}

impl Table<'_> {
    /// The first row, with the header before it.
    pub fn headed(&self, row: Row) -> Row {
        let (header, sequels) = match self.format {
            Some(Format::Csv) => (self.keys.join(",") + "\n", Vec::new()),
            Some(Format::Latex) => (latex::opening(&self.keys), vec![latex::CLOSING.to_owned()]),
            _ => return row,
        };
        Row { text: [header.as_bytes(), &row.text].concat(), sequels, ..row }
    }

    /// A line for each list of cells. They are our own numbers and words, so none needs quotes.
    pub fn rows(&self, lines: impl IntoIterator<Item = Vec<String>>) -> Row {
        let line = |cells: Vec<String>| match self.format {
            Some(Format::Json) => {
                let members =
                    self.keys.iter().zip(cells).map(|(key, cell)| format!("\"{key}\":{cell}"));
                format!("{{{}}}\n", Vec::from_iter(members).join(","))
            }
            Some(Format::Csv) => cells.join(",") + "\n",
            Some(Format::Latex) => latex::line(&cells),
            _ => cells.join(" ") + "\n",
        };
        Row {
            text: String::from_iter(lines.into_iter().map(line)).into(),
            is_answer: true,
            ..Row::default()
        }
    }
}

pub fn keys_of_counts(by_size: bool) -> &'static [&'static str] {
    if by_size { &["size", "count"] } else { &["count"] }
}

/// Each size that occurs, with its count.
pub fn rows_by_size(counts: &SizeCounts) -> Vec<Vec<String>> {
    counts.iter().map(|(size, count)| vec![size.to_string(), count.to_string()]).collect()
}

pub fn cells_of_estimate(estimate: &Estimate, format: Option<Format>) -> Vec<String> {
    let cell = if format == Some(Format::Latex) { latex::scientific } else { str::to_owned };
    estimate.to_string().split(' ').map(cell).collect()
}
