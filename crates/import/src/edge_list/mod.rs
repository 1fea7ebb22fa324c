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

    let mut builder = Builder::default();
    preamble.warning.into_iter().for_each(|warning| builder.warn(warning));
    let columns = preamble.columns.unwrap_or([0, 1]);
    let numbers = |row: &&Row| {
        columns.iter().all(|&at| row.fields.get(at).is_some_and(|f| number(f).is_some()))
    };
    let is_numbers = !is_exact && 2 * sample.iter().filter(numbers).count() > sample.len();
    let width =
        sample.iter().map(|row| row.fields.len()).filter(|&width| width > 1).min().unwrap_or(2);
    let (mut first_lone, mut first_odd) = (None, None);
    let mut rows = rows.skip(preamble.rows).peekable();
    while let Some(row) = rows.next().transpose()? {
        let line = row.line;
        let mut vertex = |name: &str| match number(name) {
            Some(value) if is_numbers && value < usize::MAX => builder.vertex(&value.to_string()),
            _ => {
                first_odd = first_odd.or(is_numbers.then_some(line));
                builder.vertex(name)
            }
        };
        let on_line = |error: Error| error.on(line);
        match columns.map(|at| row.fields.get(at).filter(|name| is_exact || !name.is_empty())) {
            [Some(a), Some(b)] => {
                let (a, b) = (vertex(a).map_err(on_line)?, vertex(b).map_err(on_line)?);
                builder.edge(a, b).map_err(on_line)?;
                if !is_exact && preamble.columns.is_none() {
                    check_width(&row, width, separator)?;
                }
                if row.is_directed {
                    builder.discard(Dropped::Directions);
                }
                if row.fields.len() > 2 || row.has_attributes {
                    builder.discard(Dropped::Weights);
                }
            }
            [Some(name), None]
                if row.fields.len() == 1 && (row.has_comment || rows.peek().is_some()) =>
            {
                vertex(name).map_err(on_line)?;
                first_lone = first_lone.or((!row.has_comment).then_some(line));
            }
            _ => {
                let remedy =
                    "the file may be cut short; if the vertex has no edge, add `# isolated`";
                return Err(Error::at(
                    line,
                    format!("{} is half an edge: {remedy}", quote(&row.fields.join(" "))),
                ));
            }
        }
    }
    if let Some(line) = first_lone {
        builder.warn(format!(
            "line {line} has one name, which is read as a vertex and not as an edge"
        ));
    }
    if let Some(line) = first_odd {
        builder.warn(format!(
            "line {line} has a name where the others have numbers; it is read as a vertex"
        ));
    }
    if let Some([first, second]) = near_twins(&builder).filter(|_| !is_exact) {
        builder.warn(format!("{} and {} are read as two vertices", quote(first), quote(second)));
    }
    builder.sort_by(number);
    builder.sort_by(|name| name.parse::<Square>().ok());
    builder.named()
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
    let is_bits =
        |row: &Row| row.fields.iter().skip(1).all(|field| matches!(number(field), Some(0 | 1)));
    let body = &rows[usize::from(rows.len() > 3)..];
    if !has_header
        && body
            .iter()
            .all(|row| row.fields.len() >= rows.len().saturating_sub(1).max(3) && is_bits(row))
        && rows.len() > 2
        && body.iter().flat_map(|row| &row.fields).any(|field| field == "0")
    {
        return Err(Error::at(
            first.line,
            "this looks like an adjacency matrix; write one edge a line",
        ));
    }
    Ok(())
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
