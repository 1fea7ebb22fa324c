//! A table with the name and the weight of each vertex.

use std::borrow::Cow;

use indexmap::IndexSet;
use queens_graph::{Graph, Weight};

use super::Notation;
use crate::{
    Result,
    error::{OnLine, quote},
    fields::Separator,
    headings::{describe, is_name, is_weight},
    row::{MOST_FIELDS, Row},
    text::{self, named_vertex},
};

/// A header is looked for among this many lines.
const MOST_TITLES: usize = 10;

/// A table whose rows each name a vertex.
pub(super) struct Table<'t> {
    separator: Separator,
    layout: Layout<'t>,
    /// The columns that could hold the names, of which there is at least one.
    columns: Vec<Names>,
    /// The weight in each row as it is written, with its line.
    numbers: Vec<(usize, Cow<'t, str>)>,
}

impl<'t> Table<'t> {
    /// Fails if the text is no such table with this separator.
    pub fn split(graph: &Graph, text: &'t str, separator: Separator) -> Result<Self> {
        let split = |line| Row::split(line, separator, MOST_FIELDS);
        let is_blank = |row: &Row| row.fields.is_empty();
        let rows =
            || text::data_lines(text).map(split).filter(|row| !row.as_ref().is_ok_and(is_blank));
        let (skipped, layout) = preamble(graph, rows().take(MOST_TITLES).collect::<Result<_>>()?)?;
        let columns =
            layout.names.iter().map(|&column| Names { column, ..Names::default() }).collect();
        let mut table = Self { separator, layout, columns, numbers: Vec::new() };
        for row in rows().skip(skipped) {
            let mut row = row?;
            table.add_name(graph, &row).on(row.line)?;
            table.numbers.push((row.line, row.fields.swap_remove(table.layout.weight)));
        }
        Ok(table)
    }

    /// A column drops out at its first cell that names no new vertex, and the last one says why.
    fn add_name(&mut self, graph: &Graph, row: &Row) -> Result {
        let (Layout { weight, width, .. }, found) = (&self.layout, row.fields.len());
        if !(weight.max(&1) + 1..=*width).contains(&found) {
            let plural = if found == 1 { "" } else { "s" };
            bail!(
                "the row has {found} field{plural}, and not {width}; write a name and a weight, \
                 or give the table a header with a column `weight`"
            );
        }
        let mut fault = None;
        self.columns.retain_mut(|names| {
            names.add(graph, row).map_err(|error| _ = fault.get_or_insert(error)).is_ok()
        });
        let Some(first) = self.columns.first() else { return fault.map_or(Ok(()), Err) };
        if self.layout.headings.get(first.column).is_some_and(|heading| is_name(heading)) {
            self.columns.truncate(1);
        }
        Ok(())
    }

    /// The weight of each vertex that has a row. Fails if the table could give two sets of them.
    pub fn weights(&self, graph: &Graph) -> Result<Vec<Option<Weight>>> {
        let numbers = self.numbers.iter().map(|(_, number)| &**number);
        let notation = Notation::of(numbers, self.separator);
        let read = |(line, number): &(usize, Cow<str>)| notation.read(number).on(*line);
        let weights: Vec<_> = self.numbers.iter().map(read).collect::<Result<_>>()?;
        let by_vertex = |names: &Names| {
            let mut by_vertex = vec![None; graph.vertex_count()];
            for (&vertex, &weight) in names.vertices.iter().zip(&weights) {
                by_vertex[vertex] = Some(weight);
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
fn preamble<'t>(graph: &Graph, mut start: Vec<Row<'t>>) -> Result<(usize, Layout<'t>)> {
    let starts_with_vertex = |row: &Row| named_vertex(graph, row.cell(0)).is_ok();
    let is_number = |field: &Cow<str>| field.parse::<Weight>().is_ok();
    // pandas heads a series that has no name with `,0`.
    let is_weighed = |row: &Row| row.fields.last().is_some_and(is_number);
    let is_data = |row: &Row| starts_with_vertex(row) || is_weighed(row) && row.fields != ["", "0"];
    let has_weight =
        |row: &Row| row.fields.len() > 1 && row.fields.iter().any(|own| is_weight(own));
    let headed = start.iter().position(has_weight).filter(|&at| {
        !start[..at].iter().any(|row| starts_with_vertex(row) && row.fields.len() > 1)
            && !start[at].fields.iter().any(is_number)
    });
    let skipped = headed.map_or(start.iter().take_while(|row| !is_data(row)).count(), |at| at + 1);
    start.truncate(skipped);
    let layout = start.pop().map_or(Ok(None), |row| Layout::under(row.fields).on(row.line))?;
    let plain = Layout { headings: Vec::new(), names: vec![0], weight: 1, width: 2 };
    Ok((skipped, layout.unwrap_or(plain)))
}

/// Which column holds what.
struct Layout<'t> {
    headings: Vec<Cow<'t, str>>,
    /// Where the names may be, the likeliest first.
    names: Vec<usize>,
    weight: usize,
    width: usize,
}

impl<'t> Layout<'t> {
    /// `None` if the line is a title and no header.
    fn under(headings: Vec<Cow<'t, str>>) -> Result<Option<Self>> {
        let width = headings.len();
        // A column of row numbers has no heading.
        let first = usize::from(width > 2 && headings[0].is_empty());
        let weight = match Vec::from_iter((0..width).filter(|&at| is_weight(&headings[at])))[..] {
            [weight] if width > 1 => weight,
            [] if width == first + 2 => first + usize::from(!is_name(&headings[first + 1])),
            [] | [_] => return Ok(None),
            _ => bail!("two columns are headed `weight`; keep one"),
        };
        let mut names = Vec::from_iter((0..width).filter(|&at| at != weight));
        names.sort_by_key(|&at| (!is_name(&headings[at]), headings[at].is_empty()));
        Ok(Some(Self { headings, names, weight, width }))
    }
}

/// A column in which each cell so far has named another vertex.
#[derive(Default)]
struct Names {
    column: usize,
    vertices: IndexSet<usize>,
}

impl Names {
    fn add(&mut self, graph: &Graph, row: &Row) -> Result {
        let name = row.cell(self.column);
        if !self.vertices.insert(named_vertex(graph, name)?) {
            bail!("{} has a second weight; keep one", quote(name));
        }
        Ok(())
    }
}
