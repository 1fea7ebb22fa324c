//! The rows of an edge list, and the separator between their fields.

use std::borrow::Cow;

use crate::{
    Error,
    fields::{Fields, Separator, is_failed_cell},
    text,
};

#[derive(Clone)]
pub(super) struct Row<'t> {
    pub line: usize,
    /// Without empty ones at either end, and not empty itself.
    pub fields: Vec<Cow<'t, str>>,
    /// Whether the line lacks the file's separator.
    pub is_unseparated: bool,
    pub has_attributes: bool,
    pub is_directed: bool,
    pub has_comment: bool,
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '%']) && !is_failed_cell(line) || line.starts_with("//")
}

/// A line without the attributes that NetworkX writes after an edge.
fn without_attributes(line: &str) -> &str {
    let cut = line.find(" {").filter(|_| line.ends_with('}') && !line.contains("\" {\""));
    &line[..cut.unwrap_or(line.len())]
}

/// The separator that splits most of the first lines into names.
pub(super) fn separator(text: &str) -> Separator {
    let lines = text::lines(text).map(|(_, line)| line.trim()).filter(|line| !is_comment(line));
    let lines: Vec<_> = lines.take(200).map(without_attributes).collect();
    let splits = |line: &str, mark: char| {
        // In `a b 0,5` the comma is a decimal point.
        let words: Vec<_> = line.split(' ').take(4).collect();
        let is_decimal = matches!(words[..], [a, b, weight] if !(a.to_owned() + b).contains(mark)
            && weight.split(',').all(text::is_number));
        let outside_quotes = line.split('"').step_by(2).any(|part| part.contains(mark));
        outside_quotes && !is_decimal
    };
    let is_usual = |&mark: &char| {
        2 * lines.iter().filter(|line| splits(line, mark)).count() >= lines.len().max(1)
    };
    ['\t', ';', '|', ','].into_iter().find(is_usual).map_or(Separator::Loose, Separator::Exactly)
}

#[derive(Clone)]
pub(super) struct Rows<'t> {
    rest: &'t str,
    line: usize,
    separator: Separator,
}

impl<'t> Rows<'t> {
    pub fn new(text: &'t str, separator: Separator) -> Self {
        Self { rest: text, line: 1, separator }
    }

    fn read_line(&mut self) -> Result<Row<'t>, Error> {
        let (start, line) = (self.rest, self.line);
        let first_line = start.split('\n').next().unwrap_or(start).trim();
        let is_unseparated =
            matches!(self.separator, Separator::Exactly(mark) if !first_line.contains(mark));
        let is_tuple = first_line.starts_with(['(', '['])
            && first_line.trim_end_matches(',').ends_with([')', ']']);
        if is_tuple && first_line.matches([')', ']']).count() > 1 {
            return Err(Error::new("this is a list of lists; write one edge a line"));
        }
        let separator = if is_tuple {
            Separator::List
        } else if is_unseparated {
            Separator::Loose
        } else {
            self.separator
        };
        let mut reader = Fields::new(start, separator);
        let mut row = Row {
            line,
            fields: Vec::new(),
            is_unseparated,
            has_attributes: false,
            is_directed: false,
            has_comment: false,
        };
        while !is_comment(first_line) {
            let is_bare = !reader.rest.trim_start().starts_with('"');
            let Some(field) = reader.next().transpose()? else { break };
            if is_bare && row.fields.len() == 1 && ["-", "--", "->", "<->", "–"].contains(&&*field)
            {
                row.is_directed = field == "->";
            } else if is_bare && row.fields.len() == 2 && field.starts_with('{') {
                row.has_attributes = field != "{}";
                break;
            } else if !(is_bare && field.is_empty() && row.fields.is_empty()) {
                row.fields.push(field);
            }
        }
        if self.separator != Separator::Loose {
            while row.fields.pop_if(|field| field.is_empty()).is_some() {}
        }
        row.has_comment = reader.rest.starts_with('#');
        self.rest = reader.rest.split_once('\n').map_or("", |(_, rest)| rest);
        self.line += start[..start.len() - self.rest.len()].matches('\n').count();
        Ok(row)
    }
}

impl<'t> Iterator for Rows<'t> {
    type Item = Result<Row<'t>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            match self.read_line() {
                Ok(row) if row.fields.is_empty() => {}
                Ok(row) => return Some(Ok(row)),
                Err(error) => {
                    self.rest = "";
                    return Some(Err(error.on(self.line)));
                }
            }
        }
        None
    }
}
