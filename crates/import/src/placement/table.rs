//! A placement as a table, with a row for each vertex: its name, or its row and column.

use std::borrow::Cow;

use queens_graph::{Board, Square};

use super::{
    header::{self, heads_table},
    reader::{PlacementReader, Reading, Words},
};
use crate::{
    Error, Result,
    error::{OnLine, quote},
    fields::Separator,
    headings::{NAMES, describe, is_among},
    row::{MOST_FIELDS, Row},
    text::{self, number},
};

const REMEDY: &str = "keep only the rows of the set, under a heading `name` or under `row,column`";

/// A field with its line.
type Cell<'t> = (usize, Cow<'t, str>);

impl PlacementReader<'_> {
    /// Reads the `words` below the header at `line`. `None` if they are one plain list.
    pub(super) fn read_table<'t>(
        self,
        text: &'t str,
        line: usize,
        words: impl Words<'t>,
    ) -> Option<Result<Reading>> {
        let header = text.lines().nth(line - 1)?;
        let (separator, mut headings) = (Separator::of_line(header), header::headings(header));
        let lines =
            text::lines(text).filter(|&(at, row)| at > line && !text::is_comment(row, &['#']));
        let rows = lines.clone().map(|line| Row::split(line, separator, MOST_FIELDS));
        let ((_, first_row), width) =
            (lines.clone().next()?, rows.clone().next()?.ok()?.fields.len());
        // pandas prints no heading over its index, and R's `write.table` writes none.
        let is_quoted = header.starts_with('"') && first_row.starts_with('"');
        if width == headings.len() + 1 && (header.starts_with(' ') || is_quoted) {
            headings.insert(0, String::new());
        } else if width > headings.len() && header.ends_with([',', ';', '\t']) {
            headings.resize(width, String::new());
        }
        let board = self.graph.rectangle().filter(|_| !self.numbers_only);
        let find = |heading: &str| headings.iter().position(|own| own == heading);
        let names = Vec::from_iter(NAMES.into_iter().filter_map(find));
        let is_table = headings.len() > 1 && (heads_table(header) || header::is_usual(header));
        let is_indexed = [width, headings.len()] == [2, 2]
            && (headings[0].is_empty()
                || is_table
                    && is_among(&headings[0], "id index queen piece")
                    && number(&headings[1]).is_none());
        let cells = |columns: &[usize]| self.cells(rows.clone(), &headings, columns);
        let list = |column| self.read_words("", cells(&[column])?.iter().cloned().map(Ok));
        Some(match (board, find("row"), find("column"), &names[..]) {
            (Some(board), Some(row), Some(column), _) if headings.len() == 2 => {
                let cells = words.collect::<Result<Vec<_>>>();
                cells.and_then(|cells| pairs(board, &cells, row < column))
            }
            (Some(board), Some(row), Some(column), _) if is_table => {
                cells(&[row, column]).and_then(|cells| pairs(board, &cells, true))
            }
            (Some(_), Some(_), None, []) if headings.len() == 1 || is_table => {
                Err(Error::at(line, "there are rows, and no columns; put both under `row,column`"))
            }
            (.., &[column]) if is_table => list(column),
            _ if is_indexed => list(1),
            _ => {
                let could_head =
                    |heading: &String| number(heading).is_none() && !heading.ends_with(':');
                let has_numbers = || words.flatten().any(|(_, word)| number(&word).is_some());
                let is_headed =
                    width > 1 && width == headings.len() && headings.iter().all(could_head);
                if !is_headed || !has_numbers() {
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
        rows: impl Iterator<Item = Result<Row<'t>>>,
        headings: &[String],
        columns: &[usize],
    ) -> Result<Vec<Cell<'t>>> {
        let (rows, mut cells) = (rows.collect::<Result<Vec<_>>>()?, Vec::new());
        for row in &rows {
            let has_gap = columns.iter().any(|&at| row.cell(at).is_empty());
            if has_gap || row.fields.len() > headings.len() {
                let remedy = "give it a field for each heading";
                bail_at!(row.line, "the row does not fit the header; {remedy}");
            }
            cells.extend(columns.iter().map(|&at| (row.line, row.fields[at].clone())));
        }
        let is_choice = |&column: &usize| {
            let values = || rows.iter().map(|row| row.cell(column));
            let is_no = |value: &str| is_among(&value.to_lowercase(), "0 0.0 false no");
            let is_yes = |value: &str| is_among(&value.to_lowercase(), "1 1.0 true yes");
            rows.len() == self.graph.vertex_count()
                || values().any(is_no) && values().all(|value| is_no(value) || is_yes(value))
        };
        if let Some(at) = headings.iter().position(|own| own == "set")
            && let Some(row) = rows.iter().find(|row| row.cell(at) != rows[0].cell(at))
        {
            bail_at!(
                row.line,
                "the column `set` changes here, so the table has several sets; {REMEDY}"
            );
        }
        let is_index =
            |at: usize| is_among(&headings[at], "index set") || at == 0 && headings[at].is_empty();
        let is_other = |&at: &usize| !columns.contains(&at) && !is_index(at);
        if let Some(column) = (0..headings.len()).filter(is_other).find(is_choice) {
            let column = describe(headings, column);
            bail!("the set could be all the rows, or those that {column} chooses; {REMEDY}");
        }
        Ok(cells)
    }
}

/// The vertices at pairs of coordinates, counted from 1. No pair runs over two lines.
fn pairs(board: &Board, cells: &[Cell], row_first: bool) -> Result<Reading> {
    let vertex = |pair: &[Cell]| {
        let line = pair[0].0;
        let value = |at: usize| {
            let (_, cell) = pair.get(at).filter(|(own, _)| *own == line)?;
            // NumPy saves even whole numbers with an exponent.
            number(cell).or_else(|| number(&cell.parse::<f64>().ok()?.to_string()))
        };
        let (Some(a @ 1..), Some(b @ 1..)) = (value(0), value(1)) else {
            bail_at!(line, "this is no row and column; write two numbers, each from 1");
        };
        let (row, column) = if row_first { (a, b) } else { (b, a) };
        board.vertex(Square::new(row - 1, column - 1)).on(line)
    };
    Ok(Reading::new(cells.chunks(2).map(vertex).collect::<Result<_>>()?, None))
}
