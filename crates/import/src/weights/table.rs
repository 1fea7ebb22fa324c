//! A table with the name and the weight of each vertex.

use std::borrow::Cow;

use indexmap::IndexSet;
use queens_graph::{Graph, Weight};

use super::Notation;
use crate::{
    Error,
    error::quote,
    fields::{Fields, Separator},
    text,
};

const MOST_COLUMNS: usize = 1000;
/// A header is looked for among this many lines.
const MOST_TITLES: usize = 10;
/// The headings that say that their column has the names.
const NAMES: [&str; 4] = ["name", "node", "vertex", "square"];

/// A line's number and its fields.
type Row<'t> = (usize, Vec<Cow<'t, str>>);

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
    pub fn split(graph: &Graph, text: &'t str, separator: Separator) -> Result<Self, Error> {
        let rows = || text::data_lines(text).filter_map(|line| row(line, separator).transpose());
        let (skipped, layout) =
            preamble(graph, rows().take(MOST_TITLES).collect::<Result<_, _>>()?)?;
        let columns = layout.names.iter().copied().map(Names::new).collect();
        let mut table = Self { separator, layout, columns, numbers: Vec::new() };
        for row in rows().skip(skipped) {
            let (line, mut fields) = row?;
            table.add_name(graph, &fields).map_err(|error| error.on(line))?;
            table.numbers.push((line, fields.swap_remove(table.layout.weight)));
        }
        Ok(table)
    }

    /// A column drops out at its first cell that names no new vertex, and the last one says why.
    fn add_name(&mut self, graph: &Graph, fields: &[Cow<str>]) -> Result<(), Error> {
        let Layout { weight, width, .. } = self.layout;
        if !(weight.max(1) + 1..=width).contains(&fields.len()) {
            let (found, plural) = (fields.len(), if fields.len() == 1 { "" } else { "s" });
            return Err(Error::invalid(format!(
                "the row has {found} field{plural}, and not {width}; write a name and a weight, \
                 or give the table a header with a column `weight`"
            )));
        }
        let mut fault = None;
        self.columns.retain_mut(|names| {
            names.add(graph, fields).map_err(|error| _ = fault.get_or_insert(error)).is_ok()
        });
        let Some(first) = self.columns.first() else { return fault.map_or(Ok(()), Err) };
        if self.layout.headings.get(first.column).is_some_and(|heading| is_name(heading)) {
            self.columns.truncate(1);
        }
        Ok(())
    }

    /// The weight of each vertex that has a row. Fails if the table could give two sets of them.
    pub fn weights(&self, graph: &Graph) -> Result<Vec<Option<Weight>>, Error> {
        let numbers = self.numbers.iter().map(|(_, number)| &**number);
        let notation = Notation::of(numbers, self.separator == Separator::Exactly(';'));
        let read = |(line, number): &(usize, Cow<str>)| {
            notation.read(number).map_err(|error| error.on(*line))
        };
        let weights: Vec<_> = self.numbers.iter().map(read).collect::<Result<_, _>>()?;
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
        let [first, other] = [first, other].map(|names| self.layout.describe(names.column));
        Err(Error::invalid(format!(
            "the vertices could be named in {first} or in {other}; head the right one `name`"
        )))
    }
}

/// The fields up to the last that is not empty, or `None` if all are.
fn row((at, line): (usize, &str), separator: Separator) -> Result<Option<Row<'_>>, Error> {
    let fields = Fields::new(line, separator).take(MOST_COLUMNS).collect::<Result<Vec<_>, _>>();
    let mut fields = fields.map_err(|error| error.on(at))?;
    fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |at| at + 1));
    Ok((!fields.is_empty()).then_some((at, fields)))
}

/// How many rows are titles and a header, and the layout that they give. A row could be data if it
/// starts with a vertex or ends in a number.
fn preamble<'t>(graph: &Graph, mut start: Vec<Row<'t>>) -> Result<(usize, Layout<'t>), Error> {
    let starts_with_vertex = |(_, fields): &Row| vertex(graph, &fields[0]).is_ok();
    let is_data = |row @ (_, fields): &Row| {
        // pandas heads a series that has no name with `,0`.
        let has_number =
            fields[fields.len() - 1].parse::<Weight>().is_ok() && fields[..] != ["", "0"];
        starts_with_vertex(row) || has_number
    };
    let has_weight = |(_, fields): &Row| fields.len() > 1 && fields.iter().any(|f| is_weight(f));
    let headed = start.iter().position(has_weight).filter(|&at| {
        !start[..at].iter().any(|row| starts_with_vertex(row) && row.1.len() > 1)
            && start[at].1.iter().all(|field| field.parse::<Weight>().is_err())
    });
    let skipped = headed.map_or(start.iter().take_while(|row| !is_data(row)).count(), |at| at + 1);
    start.truncate(skipped);
    let layout = match start.pop() {
        Some((line, headings)) => Layout::under(headings).map_err(|error| error.on(line))?,
        None => None,
    };
    Ok((
        skipped,
        layout.unwrap_or(Layout { headings: Vec::new(), names: vec![0], weight: 1, width: 2 }),
    ))
}

fn is_weight(heading: &str) -> bool {
    heading.eq_ignore_ascii_case("weight")
}

fn is_name(heading: &str) -> bool {
    NAMES.iter().any(|name| heading.eq_ignore_ascii_case(name))
}

fn vertex(graph: &Graph, name: &str) -> Result<usize, Error> {
    let as_number = || graph.vertex(&text::number(name)?.to_string()).ok();
    Ok(graph.vertex(name).or_else(|error| as_number().ok_or(error))?)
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
    fn under(headings: Vec<Cow<'t, str>>) -> Result<Option<Self>, Error> {
        let width = headings.len();
        // A column of row numbers has no heading.
        let first = usize::from(width > 2 && headings[0].is_empty());
        let weight = match Vec::from_iter((0..width).filter(|&at| is_weight(&headings[at])))[..] {
            [weight] if width > 1 => weight,
            [] if width == first + 2 => first + usize::from(!is_name(&headings[first + 1])),
            [] | [_] => return Ok(None),
            _ => return Err(Error::invalid("two columns are headed `weight`; keep one")),
        };
        let mut names = Vec::from_iter((0..width).filter(|&at| at != weight));
        names.sort_by_key(|&at| (!is_name(&headings[at]), headings[at].is_empty()));
        Ok(Some(Self { headings, names, weight, width }))
    }

    fn describe(&self, column: usize) -> String {
        match &*self.headings[column] {
            "" => format!("column {}", column + 1),
            heading => format!("the column {}", quote(heading)),
        }
    }
}

/// A column in which each cell so far has named another vertex.
struct Names {
    column: usize,
    vertices: IndexSet<usize>,
}

impl Names {
    fn new(column: usize) -> Self {
        Self { column, vertices: IndexSet::new() }
    }

    fn add(&mut self, graph: &Graph, fields: &[Cow<str>]) -> Result<(), Error> {
        let name = fields.get(self.column).map_or("", |name| name);
        if !self.vertices.insert(vertex(graph, name)?) {
            return Err(Error::invalid(format!("{} has a second weight; keep one", quote(name))));
        }
        Ok(())
    }
}
