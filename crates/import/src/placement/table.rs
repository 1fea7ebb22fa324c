//! A placement as a table, with a row for each vertex: its name, or its row and column.

use std::borrow::Cow;

use queens_graph::{Board, Square};

use super::{PlacementReader, Reading, header, list::Word};
use crate::{
    Error,
    error::quote,
    fields::{Fields, Separator},
    text::{self, number},
};

const MOST_COLUMNS: usize = 1000;
/// The headings that say that their column has the vertices.
const NAMES: [&str; 4] = ["name", "node", "vertex", "square"];
const REMEDY: &str = "keep only the rows of the set, under a heading `name` or under `row,column`";

/// A field with its line.
type Cell<'t> = (usize, Cow<'t, str>);

fn separator(header: &str) -> Separator {
    let found = ['\t', ';', ','].into_iter().find(|&mark| header.contains(mark));
    found.map_or(Separator::List, Separator::Exactly)
}

/// The fields of a line, up to the last that is not empty.
fn fields(line: &str, separator: Separator) -> Result<Vec<Cow<'_, str>>, Error> {
    let mut fields: Vec<_> =
        Fields::new(line, separator).take(MOST_COLUMNS).collect::<Result<_, _>>()?;
    fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |at| at + 1));
    Ok(fields)
}

/// In lower case.
fn headings(header: &str) -> Vec<String> {
    let fields = fields(header, separator(header)).unwrap_or_default();
    let spelt = |field: &Cow<str>| field.trim_matches(['(', ')']).to_lowercase();
    fields
        .iter()
        .map(spelt)
        .map(|own| if own == "col" { "column".to_owned() } else { own })
        .collect()
}

/// Whether the line heads the columns of a spreadsheet, among which are those of a placement.
pub(super) fn is_header(line: &str) -> bool {
    let headings = headings(line);
    let has = |heading: &str| headings.iter().any(|own| own == heading);
    separator(line) != Separator::List
        && (NAMES.into_iter().any(has) || has("row") && has("column"))
}

impl PlacementReader<'_> {
    /// Reads the `words` below the header at `line`. `None` if they are one plain list.
    pub(super) fn read_table<'t>(
        self,
        text: &'t str,
        line: usize,
        words: impl Iterator<Item = Word<'t>> + Clone,
    ) -> Option<Result<Reading, Error>> {
        let header = text.lines().nth(line - 1)?;
        let (separator, mut headings) = (separator(header), headings(header));
        let lines = text::lines(text).filter(|&(at, row)| at > line && !row.starts_with('#'));
        let (_, first_row) = lines.clone().next()?;
        let width = fields(first_row, separator).ok()?.len();
        // pandas prints no heading over its index, and R's `write.table` writes none.
        let is_quoted = header.starts_with('"') && first_row.starts_with('"');
        if width == headings.len() + 1 && (header.starts_with(' ') || is_quoted) {
            headings.insert(0, String::new());
        }
        let board = self.graph.rectangle().filter(|_| !self.numbers_only);
        let find = |heading: &str| headings.iter().position(|own| own == heading);
        let names = Vec::from_iter(NAMES.into_iter().filter_map(find));
        let is_table = headings.len() > 1 && (is_header(header) || header::is_usual(header));
        let is_indexed =
            headings.len() == 2 && ["", "id", "index", "queen", "piece"].contains(&&*headings[0]);
        let cells = |columns: &[usize]| self.cells(lines.clone(), separator, &headings, columns);
        let list = |column| self.read_words("", cells(&[column])?.iter().cloned().map(Ok));
        Some(match (board, find("row"), find("column"), &names[..]) {
            (Some(board), Some(row), Some(column), _) if headings.len() == 2 => {
                let cells = words.collect::<Result<Vec<_>, _>>();
                cells.and_then(|cells| pairs(board, &cells, row < column))
            }
            (Some(board), Some(row), Some(column), _) if is_table => {
                cells(&[row, column]).and_then(|cells| pairs(board, &cells, true))
            }
            (Some(_), Some(_), None, []) if headings.len() == 1 || is_table => {
                Err(Error::at(line, "there are rows, and no columns; put both under `row,column`"))
            }
            (.., &[column]) if is_table => list(column),
            _ if is_indexed
                && width == 2
                && (headings[0].is_empty() || is_table && number(&headings[1]).is_none()) =>
            {
                list(1)
            }
            _ => {
                let could_head =
                    |heading: &String| number(heading).is_none() && !heading.ends_with(':');
                let has_numbers = || words.flatten().any(|(_, word)| number(&word).is_some());
                if width < 2
                    || width != headings.len()
                    || !headings.iter().all(could_head)
                    || !has_numbers()
                {
                    return None;
                }
                let cause = format!("{} could be a title or head a table", quote(header.trim()));
                Err(Error::at(line, format!("{cause}; start a title with #, or {REMEDY}")))
            }
        })
    }

    /// The cells of these `columns`, row by row. Fails if another column may say which rows count.
    fn cells<'t>(
        self,
        lines: impl Iterator<Item = (usize, &'t str)>,
        separator: Separator,
        headings: &[String],
        columns: &[usize],
    ) -> Result<Vec<Cell<'t>>, Error> {
        let (mut rows, mut cells) = (Vec::new(), Vec::new());
        for (at, line) in lines {
            let row = fields(line, separator).map_err(|error| error.on(at))?;
            for &column in columns {
                let cell =
                    row.get(column).filter(|cell| !cell.is_empty() && row.len() <= headings.len());
                let misfit = || {
                    Error::at(
                        at,
                        "the row does not fit the header; give it a field for each heading",
                    )
                };
                cells.push((at, cell.ok_or_else(misfit)?.clone()));
            }
            rows.push(row);
        }
        let is_choice = |&column: &usize| {
            let values = || rows.iter().map(|row| row.get(column).map_or("", |cell| cell));
            let is_any_of = |words: [&str; 4], value: &str| {
                words.iter().any(|word| word.eq_ignore_ascii_case(value))
            };
            let is_no = |value: &str| is_any_of(["0", "0.0", "false", "no"], value);
            let is_yes = |value: &str| is_any_of(["1", "1.0", "true", "yes"], value);
            rows.len() == self.graph.vertex_count()
                || values().any(is_no) && values().all(|value| is_no(value) || is_yes(value))
        };
        let is_other = |column: &usize| {
            !columns.contains(column) && !["", "index"].contains(&&*headings[*column])
        };
        match (0..headings.len()).filter(is_other).find(is_choice) {
            Some(column) => Err(Error::invalid(format!(
                "the set could be all the rows, or those that the column {} chooses; {REMEDY}",
                quote(&headings[column])
            ))),
            None => Ok(cells),
        }
    }
}

/// The vertices at pairs of coordinates, counted from 1. No pair runs over two lines.
fn pairs(board: &Board, cells: &[Cell], row_first: bool) -> Result<Reading, Error> {
    let vertex = |pair: &[Cell]| {
        let line = pair[0].0;
        let value = |at: usize| {
            let (_, cell) = pair.get(at).filter(|(own, _)| *own == line)?;
            // NumPy saves even whole numbers with an exponent.
            number(cell).or_else(|| number(&cell.parse::<f64>().ok()?.to_string()))
        };
        let (Some(a @ 1..), Some(b @ 1..)) = (value(0), value(1)) else {
            return Err(Error::at(
                line,
                "this is no row and column; write two numbers, each from 1",
            ));
        };
        let (row, column) = if row_first { (a, b) } else { (b, a) };
        board.vertex(Square::new(row - 1, column - 1)).map_err(|error| error.on(line))
    };
    Ok(Reading::new(cells.chunks(2).map(vertex).collect::<Result<_, _>>()?, None))
}
