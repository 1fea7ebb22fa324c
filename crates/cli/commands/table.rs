//! Rows of named numbers: as plain lines, as JSON objects, or as CSV under a header.

use std::io::{self, Write};

use queens::SizeCounts;

use crate::options::Format;

pub const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv];

pub struct Table<'k> {
    pub format: Option<Format>,
    pub keys: Vec<&'k str>,
}

impl Table<'_> {
    pub fn write_header(&self, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            Some(Format::Csv) => writeln!(out, "{}", self.keys.join(",")),
            _ => Ok(()),
        }
    }

    /// The cells are our own numbers and words, so none needs quotes.
    pub fn write_row(&self, cells: &[String], out: &mut impl Write) -> io::Result<()> {
        match self.format {
            Some(Format::Json) => {
                let members =
                    self.keys.iter().zip(cells).map(|(key, cell)| format!("\"{key}\":{cell}"));
                writeln!(out, "{{{}}}", Vec::from_iter(members).join(","))
            }
            Some(Format::Csv) => writeln!(out, "{}", cells.join(",")),
            _ => writeln!(out, "{}", cells.join(" ")),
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
