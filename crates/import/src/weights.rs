//! The weights of a graph's vertices, from its own file or from a table beside it.

use std::{borrow::Cow, io::Read};

use queens_graph::{Graph, Weight, Weights};

use crate::{
    Error,
    error::quote,
    fields::{Fields, Separator},
    text,
};

/// The most columns of a table.
const MOST_COLUMNS: usize = 1000;
/// The headings under which names are looked for first.
const NAMES: [&str; 4] = ["name", "node", "vertex", "square"];
const SEPARATORS: [Separator; 4] =
    [Separator::Exactly('\t'), Separator::Exactly(';'), Separator::Exactly(','), Separator::Loose];

/// Reads a table that has a row for each vertex of `graph`, with its name and its weight.
///
/// Tabs, semicolons, commas or spaces may stand between them. A table may have a header, and then
/// more columns, of which the one headed `weight` is taken.
///
/// ```
/// let input = queens_import::read("Ann,Bo\nBo,Cy\n".as_bytes())?;
/// let table = "name;weight\nBo;2,5\nCy;1\nAnn;-1\n";
/// let weights = queens_import::read_weights(input.graph(), table.as_bytes())?;
/// assert_eq!(weights.total(&[0, 1]).to_string(), "1.5");
/// # Ok::<(), queens_import::Error>(())
/// ```
pub fn read_weights(graph: &Graph, mut table: impl Read) -> Result<Weights, Error> {
    graph.check_size(Graph::MAX_STORED_VERTICES, "weights")?;
    let text = text::read(&mut table, None)?.text;
    // Where no separator fits, the one that got furthest tells what is wrong.
    let mut furthest = None::<Error>;
    for separator in SEPARATORS {
        let splits = |(_, line): (_, &str)| Fields::new(line, separator).nth(1).is_some();
        if separator != Separator::Loose && !text::data_lines(&text).last().is_some_and(splits) {
            continue;
        }
        match read_rows(graph, &text, separator) {
            Ok(weights) => return complete(graph, weights).map_err(|own| furthest.unwrap_or(own)),
            Err(error) if furthest.as_ref().is_none_or(|old| error.line() > old.line()) => {
                furthest = Some(error)
            }
            Err(_) => {}
        }
    }
    Err(furthest.expect("the last separator is always tried"))
}

fn read_rows(
    graph: &Graph,
    text: &str,
    separator: Separator,
) -> Result<Vec<Option<Weight>>, Error> {
    let find = |name: &str| {
        let as_number = || graph.vertex(&text::number(name)?.to_string()).ok();
        graph.vertex(name).or_else(|error| as_number().ok_or(error))
    };
    let (mut weights, mut columns) = (vec![None; graph.vertex_count()], None);
    let mut read = |line: &str| -> Result<(), Error> {
        let fields = Fields::new(line, separator).take(MOST_COLUMNS);
        let mut fields: Vec<Cow<str>> = fields.collect::<Result<_, _>>()?;
        fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |at| at + 1));
        let is_data = fields.first().is_some_and(|name| find(name).is_ok())
            || fields.last().is_some_and(|last| last.parse::<Weight>().is_ok());
        if fields.is_empty() || columns.is_none() && !is_data {
            columns = columns.take().or(Columns::under(&fields));
            return Ok(());
        }
        let Columns { names, weight, count } =
            columns.get_or_insert(Columns { names: vec![0], weight: 1, count: 2 });
        // The first row settles which column has the names.
        let has_name = |&at: &usize| fields.get(at).is_some_and(|name| find(name).is_ok());
        let name = names.iter().copied().find(has_name).unwrap_or(names[0]);
        *names = vec![name];
        if fields.len() > *count || fields.len() <= name.max(*weight) {
            let (found, plural) = (fields.len(), if fields.len() == 1 { "" } else { "s" });
            return Err(Error::new(format!(
                "the row has {found} field{plural}, and not {count}; write a name and a weight, \
                 or give the table a header with a column `weight`"
            )));
        }
        let vertex = find(&fields[name])?;
        let weight = match separator {
            // Semicolons are what a spreadsheet writes where the comma is the decimal mark.
            Separator::Exactly(';') => fields[*weight].parse()?,
            _ => unambiguous(&fields[*weight])?,
        };
        match weights[vertex].replace(weight) {
            Some(_) => {
                Err(Error::new(format!("{} has a second weight; keep one", quote(&fields[name]))))
            }
            None => Ok(()),
        }
    };
    text::data_lines(text).try_for_each(|(at, line)| read(line).map_err(|error| error.on(at)))?;
    Ok(weights)
}

struct Columns {
    /// Where the names may be, the likeliest first.
    names: Vec<usize>,
    weight: usize,
    count: usize,
}

impl Columns {
    /// `None` if the line is a title and no header.
    fn under(headings: &[Cow<str>]) -> Option<Self> {
        // A column of row numbers has no heading.
        let first = usize::from(headings.len() > 2 && headings[0].is_empty());
        let named = headings.iter().position(|heading| heading.eq_ignore_ascii_case("weight"));
        let weight = named.or((headings.len() == first + 2).then_some(first + 1))?;
        let mut names = Vec::from_iter((first..headings.len()).filter(|&at| at != weight));
        names.sort_by_key(|&at| !NAMES.iter().any(|name| headings[at].eq_ignore_ascii_case(name)));
        (!names.is_empty()).then_some(Self { names, weight, count: headings.len() })
    }
}

/// Refuses a comma that could mark thousands as well as decimals.
fn unambiguous(text: &str) -> Result<Weight, Error> {
    let weight = text.parse()?;
    match text.trim().trim_start_matches(['-', '−', '+']).split_once(',') {
        Some((whole, rest))
            if (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3 =>
        {
            Err(Error::new(format!(
                "{} could be {whole}{rest} or {whole}.{rest}; write it in one of these ways",
                quote(text)
            )))
        }
        _ => Ok(weight),
    }
}

/// The weights that a graph's own file has, by vertex.
pub(crate) fn parse(graph: &Graph, written: &[(usize, String)]) -> Result<Weights, Error> {
    if written.is_empty() && graph.vertex_count() > 0 {
        return Err(Error::new(
            "the vertices have no weights; give them in a table, with --weights",
        ));
    }
    let mut weights = vec![None; graph.vertex_count()];
    for (vertex, text) in written {
        let located =
            |error| Error::new(format!("vertex {}: {error}", quote(&graph.name(*vertex))));
        weights[*vertex] = Some(unambiguous(text).map_err(located)?);
    }
    complete(graph, weights)
}

fn complete(graph: &Graph, weights: Vec<Option<Weight>>) -> Result<Weights, Error> {
    match weights.iter().position(Option::is_none) {
        Some(vertex) => Err(Error::new(format!(
            "vertex {} has no weight; give each vertex one",
            quote(&graph.name(vertex))
        ))),
        None => Ok(Weights::new(weights.into_iter().flatten())?),
    }
}
