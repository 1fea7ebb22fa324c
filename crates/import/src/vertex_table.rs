//! A table with the name of each vertex and a number, such as its weight or its colour.

use std::borrow::Cow;

use indexmap::IndexSet;
use queens_graph::{Graph, Weight};

use crate::{
    Error, Result,
    error::{OnLine, quote},
    fields::{Separator, is_outside_quotes},
    headings::{describe, is_name},
    row::{MOST_FIELDS, Row},
    text::{self, named_vertex},
};

/// A header is looked for among this many lines.
const MOST_TITLES: usize = 10;

const SEPARATORS: [Separator; 4] =
    [Separator::Exactly('\t'), Separator::Exactly(';'), Separator::Exactly(','), Separator::Loose];

/// What the numbers of a table are.
#[derive(Clone, Copy)]
pub(crate) struct Quantity {
    pub noun: &'static str,
    pub is_heading: fn(&str) -> bool,
    /// Whether a row may leave its cell empty.
    pub is_optional: bool,
}

/// A table whose rows each name a vertex.
pub(crate) struct Table<'t> {
    pub separator: Separator,
    quantity: Quantity,
    layout: Layout<'t>,
    /// The columns that could hold the names, of which there is at least one.
    columns: Vec<Names>,
    /// The number in each row as it is written, with its line.
    pub numbers: Vec<(usize, Cow<'t, str>)>,
}

impl<'t> Table<'t> {
    pub fn read(graph: &Graph, text: &'t str, quantity: Quantity) -> Result<Self> {
        let last_line = text::data_lines(text).last().map_or("", |(_, line)| line);
        let splits = |separator: &Separator| match *separator {
            Separator::Exactly(mark) => is_outside_quotes(mark, last_line),
            _ => true,
        };
        // Where no separator fits, the one that got furthest tells what is wrong.
        let mut furthest = None::<Error>;
        for separator in SEPARATORS.into_iter().filter(splits) {
            let error = match Self::split(graph, text, separator, quantity) {
                Ok(table) => return Ok(table),
                Err(error) => error,
            };
            if furthest.as_ref().is_none_or(|old| error.line() > old.line()) {
                furthest = Some(error);
            }
        }
        Err(furthest.expect("the last separator is always tried"))
    }

    /// Fails if the text is no such table with this separator.
    fn split(
        graph: &Graph,
        text: &'t str,
        separator: Separator,
        quantity: Quantity,
    ) -> Result<Self> {
        let split = |line| Row::split(line, separator, MOST_FIELDS);
        let is_blank = |row: &Row| row.fields.is_empty();
        let rows =
            || text::data_lines(text).map(split).filter(|row| !row.as_ref().is_ok_and(is_blank));
        let (skipped, layout) =
            preamble(graph, rows().take(MOST_TITLES).collect::<Result<_>>()?, quantity)?;
        // Where a vertex need not have a row, nothing else would show that its row was taken for a title.
        for (line, title) in text::data_lines(text).take(skipped).filter(|_| quantity.is_optional) {
            let row = Row::split((line, title), Separator::Loose, 3).unwrap_or_default();
            if row.fields.len() == 2
                && text::number(row.cell(1)).is_some()
                && named_vertex(graph, row.cell(0)).is_ok()
            {
                return Err(
                    row.refusal("has another separator than the last row; use the same in all")
                );
            }
        }
        let columns =
            layout.names.iter().map(|&column| Names { column, ..Names::default() }).collect();
        let mut table = Self { separator, quantity, layout, columns, numbers: Vec::new() };
        for row in rows().skip(skipped) {
            let mut row = row?;
            if quantity.is_optional && row.fields.len() == table.layout.value {
                row.fields.push("".into());
            }
            table.add_name(graph, &row).on(row.line)?;
            table.numbers.push((row.line, row.fields.swap_remove(table.layout.value)));
        }
        Ok(table)
    }

    /// A column drops out at its first cell that names no new vertex, and the last one says why.
    fn add_name(&mut self, graph: &Graph, row: &Row) -> Result {
        let (Layout { value, width, .. }, found) = (&self.layout, row.fields.len());
        if !(value.max(&1) + 1..=*width).contains(&found) {
            let (plural, noun) = (if found == 1 { "" } else { "s" }, self.quantity.noun);
            bail!(
                "the row has {found} field{plural}, and not {width}; write a name and a {noun}, \
                 or give the table a header with a column `{noun}`"
            );
        }
        let mut fault = None;
        self.columns.retain_mut(|names| {
            names
                .add(graph, row, self.quantity.noun)
                .map_err(|error| _ = fault.get_or_insert(error))
                .is_ok()
        });
        let Some(first) = self.columns.first() else { return fault.map_or(Ok(()), Err) };
        if self.layout.headings.get(first.column).is_some_and(|heading| is_name(heading)) {
            self.columns.truncate(1);
        }
        Ok(())
    }

    /// The number of each vertex that has a row. Fails if the table could give two sets of them.
    pub fn values<T: Copy + PartialEq>(
        &self,
        graph: &Graph,
        read: impl Fn(&str) -> Result<T>,
    ) -> Result<Vec<Option<T>>> {
        let values: Vec<_> = self
            .numbers
            .iter()
            .map(|(line, number)| read(number).on(*line))
            .collect::<Result<_>>()?;
        let by_vertex = |names: &Names| {
            let mut by_vertex = vec![None; graph.vertex_count()];
            for (&vertex, &value) in names.vertices.iter().zip(&values) {
                by_vertex[vertex] = Some(value);
            }
            by_vertex
        };
        let (first, reading) = (&self.columns[0], by_vertex(&self.columns[0]));
        let Some(other) = self.columns[1..].iter().find(|other| by_vertex(other) != reading) else {
            return Ok(reading);
        };
        let [first, other] =
            [first, other].map(|names| describe(&self.layout.headings, names.column));
        Err(invalid!(
            "the vertices could be named in {first} or in {other}; head the right one `name`"
        ))
    }
}

/// How many rows are titles and a header, and the layout that they give. A row could be data if it
/// starts with a vertex or ends in a number.
fn preamble<'t>(
    graph: &Graph,
    mut start: Vec<Row<'t>>,
    quantity: Quantity,
) -> Result<(usize, Layout<'t>)> {
    let starts_with_vertex = |row: &Row| named_vertex(graph, row.cell(0)).is_ok();
    let is_number = |field: &Cow<str>| field.parse::<Weight>().is_ok();
    // pandas heads a series that has no name with `,0`.
    let is_weighed = |row: &Row| row.fields.last().is_some_and(is_number);
    let is_data = |row: &Row| starts_with_vertex(row) || is_weighed(row) && row.fields != ["", "0"];
    let has_heading =
        |row: &Row| row.fields.len() > 1 && row.fields.iter().any(|own| (quantity.is_heading)(own));
    let headed = start.iter().position(has_heading).filter(|&at| {
        !start[..at].iter().any(|row| starts_with_vertex(row) && row.fields.len() > 1)
            && !start[at].fields.iter().any(is_number)
    });
    let skipped = headed.map_or(start.iter().take_while(|row| !is_data(row)).count(), |at| at + 1);
    start.truncate(skipped);
    let layout =
        start.pop().map_or(Ok(None), |row| Layout::under(row.fields, quantity).on(row.line))?;
    let plain = Layout { headings: Vec::new(), names: vec![0], value: 1, width: 2 };
    Ok((skipped, layout.unwrap_or(plain)))
}

/// Which column holds what.
struct Layout<'t> {
    headings: Vec<Cow<'t, str>>,
    /// Where the names may be, the likeliest first.
    names: Vec<usize>,
    value: usize,
    width: usize,
}

impl<'t> Layout<'t> {
    /// `None` if the line is a title and no header.
    fn under(
        headings: Vec<Cow<'t, str>>,
        Quantity { noun, is_heading, .. }: Quantity,
    ) -> Result<Option<Self>> {
        let width = headings.len();
        // A column of row numbers has no heading.
        let first = usize::from(width > 2 && headings[0].is_empty());
        let value = match Vec::from_iter((0..width).filter(|&at| is_heading(&headings[at])))[..] {
            [value] if width > 1 => value,
            [] if width == first + 2 => first + usize::from(!is_name(&headings[first + 1])),
            [] | [_] => return Ok(None),
            _ => bail!("two columns are headed `{noun}`; keep one"),
        };
        let mut names = Vec::from_iter((0..width).filter(|&at| at != value));
        names.sort_by_key(|&at| (!is_name(&headings[at]), headings[at].is_empty()));
        Ok(Some(Self { headings, names, value, width }))
    }
}

/// A column in which each cell so far has named another vertex.
#[derive(Default)]
struct Names {
    column: usize,
    vertices: IndexSet<usize>,
}

impl Names {
    fn add(&mut self, graph: &Graph, row: &Row, noun: &str) -> Result {
        let name = row.cell(self.column);
        // In CSV, an apostrophe guards a name that a spreadsheet would run.
        let unguarded =
            |error| name.strip_prefix('\'').and_then(|own| graph.vertex(own).ok()).ok_or(error);
        if !self.vertices.insert(named_vertex(graph, name).or_else(unguarded)?) {
            bail!("{} has a second {noun}; keep one", quote(name));
        }
        Ok(())
    }
}
