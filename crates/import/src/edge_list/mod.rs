//! Edge lists: two names or numbers a line, from any program, spreadsheet or keyboard.

mod preamble;
mod rows;

use std::collections::HashMap;

use preamble::Preamble;
use queens_graph::Square;
use rows::{Row, Rows};
use unicode_normalization::UnicodeNormalization;

use crate::{
    Error, Input,
    builder::{Builder, Dropped},
    error::quote,
    fields::Separator,
    text::number,
};

/// After this first line, every row is an edge or a vertex, and names are exactly as written.
pub(crate) const HEADERLESS: &str = "# edge list without a header";

/// The rows from which titles and headers are told.
const SAMPLE: usize = 200;

pub(crate) fn read(text: &str) -> Result<Input, Error> {
    let is_exact = text.starts_with(HEADERLESS);
    let separator = if is_exact { Separator::Loose } else { rows::separator(text) };
    let rows = Rows::new(text, separator);
    let sample = rows.clone().take(SAMPLE).collect::<Result<Vec<_>, _>>()?;
    let preamble = if is_exact {
        Preamble::default()
    } else {
        Preamble::find(&sample, || rows.clone().count())
    };
    let sample = &sample[preamble.rows..];
    if !is_exact {
        check_shape(sample, preamble.columns.is_some())?;
    }

    let columns = preamble.columns.unwrap_or([0, 1]);
    let has_numbers = |row: &&Row| {
        columns.iter().all(|&at| row.fields.get(at).is_some_and(|field| number(field).is_some()))
    };
    let width = sample.iter().map(|row| row.fields.len()).filter(|&width| width > 1).min();
    let mut list = List {
        separator,
        columns,
        is_exact,
        is_numbers: !is_exact && 2 * sample.iter().filter(has_numbers).count() > sample.len(),
        width: (!is_exact && preamble.columns.is_none()).then_some(width.unwrap_or(2)),
        builder: Builder::default(),
        first_lone: None,
        first_odd: None,
    };
    preamble.warning.into_iter().for_each(|warning| list.builder.warn(warning));
    let mut rows = rows.skip(preamble.rows).peekable();
    while let Some(row) = rows.next().transpose()? {
        list.add(&row, rows.peek().is_none()).map_err(|error| error.on(row.line))?;
    }
    list.finish()
}

/// What the first rows say of the rest, and what has been read.
struct List {
    separator: Separator,
    /// Those of the two ends.
    columns: [usize; 2],
    is_exact: bool,
    /// Whether the names are numbers, so that `07` and `7.0` are both 7.
    is_numbers: bool,
    /// The fields of a row, where there is no header to explain more.
    width: Option<usize>,
    builder: Builder,
    /// The first line with one name, and the first with a name among numbers.
    first_lone: Option<usize>,
    first_odd: Option<usize>,
}

impl List {
    fn add(&mut self, row: &Row, is_last: bool) -> Result<(), Error> {
        let end = |at: usize| row.fields.get(at).filter(|name| self.is_exact || !name.is_empty());
        match self.columns.map(end) {
            [Some(a), Some(b)] => {
                let (a, b) = (self.vertex(a, row.line)?, self.vertex(b, row.line)?);
                self.builder.edge(a, b)?;
                if let Some(width) = self.width {
                    check_width(row, width, self.separator)?;
                }
                if row.is_directed {
                    self.builder.discard(Dropped::Directions);
                }
                if row.fields.len() > 2 || row.has_attributes {
                    self.builder.discard(Dropped::Weights);
                }
            }
            [Some(name), None] if row.fields.len() == 1 && (row.has_comment || !is_last) => {
                self.vertex(name, row.line)?;
                self.first_lone = self.first_lone.or((!row.has_comment).then_some(row.line));
            }
            _ => {
                let row = quote(&row.fields.join(" "));
                let remedy =
                    "the file may be cut short; if the vertex has no edge, add `# isolated`";
                return Err(Error::new(format!("{row} is half an edge: {remedy}")));
            }
        }
        Ok(())
    }

    fn vertex(&mut self, name: &str, line: usize) -> Result<usize, Error> {
        if self.is_numbers {
            match number(name) {
                Some(value @ ..usize::MAX) => return self.builder.vertex(&value.to_string()),
                _ => self.first_odd = self.first_odd.or(Some(line)),
            }
        }
        self.builder.vertex(name)
    }

    fn finish(self) -> Result<Input, Error> {
        let mut builder = self.builder;
        if let Some(line) = self.first_lone {
            builder.warn(format!(
                "line {line} has one name, which is read as a vertex and not as an edge"
            ));
        }
        if let Some(line) = self.first_odd {
            builder.warn(format!(
                "line {line} has a name where the others have numbers; it is read as a vertex"
            ));
        }
        if let Some([first, second]) = near_twins(&builder).filter(|_| !self.is_exact) {
            builder.warn(format!(
                "{} and {} are read as two vertices",
                quote(first),
                quote(second)
            ));
        }
        builder.sort_by(number);
        builder.sort_by(|name| name.parse::<Square>().ok());
        builder.named()
    }
}

/// Two names that differ only in case, width or a last full stop, as one name typed twice would.
fn near_twins(builder: &Builder) -> Option<[&str; 2]> {
    let mut seen = HashMap::new();
    let mut words = builder.names.iter().filter(|name| number(name).is_none());
    words.find_map(|name| {
        let folded: String =
            name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).collect();
        seen.insert(folded, name).map(|earlier| [&**earlier, &**name])
    })
}

/// Refuses tables that would otherwise pass for edges with weights.
fn check_shape(rows: &[Row], has_header: bool) -> Result<(), Error> {
    let Some(first) = rows.first() else {
        return if has_header {
            Ok(())
        } else {
            Err(Error::new("there are no edges; write two names a line"))
        };
    };
    if !has_header && is_matrix(rows) {
        return Err(Error::at(
            first.line,
            "this looks like an adjacency matrix; write one edge a line",
        ));
    }
    Ok(())
}

/// Whether the rows are a square of zeros and ones, perhaps with names along its top and side.
fn is_matrix(rows: &[Row]) -> bool {
    let side = rows.len().saturating_sub(1).max(3);
    let is_bits = |row: &Row| {
        row.fields.len() >= side
            && row.fields[1..].iter().all(|field| matches!(number(field), Some(0 | 1)))
    };
    let body = &rows[usize::from(rows.len() > 3)..];
    rows.len() > 2
        && body.iter().all(is_bits)
        && body.iter().flat_map(|row| &row.fields).any(|field| field == "0")
}

/// Without a header, extra columns must be in every row. Only a table may leave a weight blank.
/// Anything else is an adjacency list, or has names with spaces.
fn check_width(row: &Row, width: usize, separator: Separator) -> Result<(), Error> {
    let is_weight = |field: &str| field.replace(',', ".").parse::<f64>().is_ok();
    let has_weight =
        separator != Separator::Loose && matches!(&row.fields[2..], [only] if is_weight(only));
    let cause = if row.fields[0].ends_with(':') {
        "looks like an adjacency list or a total; write one edge a line"
    } else if row.fields.len() > width.min(6) && !has_weight {
        "has more than two names; write one edge a line, and put a name that has spaces in quotes"
    } else {
        return Ok(());
    };
    Err(Error::at(row.line, format!("{} {cause}", quote(&row.fields.join(" ")))))
}
