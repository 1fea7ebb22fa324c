//! Edge lists: two names or numbers a line, from any program, spreadsheet or keyboard.

mod dialect;
mod doubts;
mod preamble;
mod rows;

use std::collections::HashMap;

use preamble::Preamble;
use rows::{MOST_FIELDS, Row, Rows};
use unicode_normalization::UnicodeNormalization;

use crate::{
    Error, Input,
    builder::{Builder, Dropped},
    error::quote,
    fields::{Separator, csv_rows},
    konect,
    text::{number, real},
};

/// After this first line, every row is an edge or a vertex, and names are exactly as written.
pub(crate) const HEADERLESS: &str = "# edge list without a header";

/// The first line of the CSV that is written, which is a header whatever follows.
pub(crate) const CSV_HEADER: &str = "source,target";

/// The rows from which titles and headers are told.
const SAMPLE: usize = 200;
/// The most columns of a list without a header.
const MOST_UNHEADED: usize = 6;
/// Names that are numbers below this are looked up in a table, and not by hashing.
const MOST_TABULATED: usize = 1 << 24;

/// What the user has said of a table.
#[derive(Clone, Default)]
pub(crate) struct Layout {
    pub header: Option<bool>,
    pub ends: Option<[String; 2]>,
}

/// Unless the text `is_sure` to be an edge list, one that could be another graph is refused.
pub(crate) fn read(text: &str, is_sure: bool) -> Result<Input, Error> {
    if konect::is_two_sided(text) {
        return konect::read(text);
    }
    let is_exact = text.starts_with(HEADERLESS);
    let separator = if is_exact { Separator::Loose } else { dialect::separator(text) };
    let mut rows = Rows::new(text, separator);
    let sample = rows.clone().take(SAMPLE).collect::<Result<Vec<_>, _>>()?;
    let preamble = match text.lines().next() {
        _ if is_exact => Preamble::default(),
        Some(CSV_HEADER) => Preamble::of_csv(&sample),
        _ => Preamble::find(&sample, is_sure)?,
    };
    let (header, sample) = (sample[..preamble.rows].last(), &sample[preamble.rows..]);
    let has_header = preamble.columns.is_some();
    if sample.is_empty() && !has_header && !is_exact {
        return Err(Error::new("there are no edges; write two names a line"));
    }

    if !is_exact && !is_sure && (!has_header || preamble.has_index) {
        doubts::check_matrix(text, sample)?;
    }

    let mut list = List::new(separator, &preamble, sample, is_exact);
    preamble.warning.into_iter().for_each(|warning| list.builder.warn(warning));
    if let (true, Some(header), Separator::Exactly(mark)) = (preamble.has_index, header, separator)
    {
        // Only programs write an index, and they quote by the rules.
        for row in csv_rows(text, header.line, mark, MOST_FIELDS).skip(1) {
            let (line, fields) = row?;
            list.add(&Row { line, fields, ..Row::default() }, false)
                .map_err(|error| error.on(line))?;
        }
        return list.finish();
    }
    rows.by_ref().take(preamble.rows).for_each(drop);
    let counts = sample.first().filter(|_| !is_exact && !has_header).and_then(doubts::Counts::of);
    rows.by_ref().take(counts.iter().len()).for_each(drop);
    list.add_all(rows)?;
    if let Some(counts) = counts
        && !counts.are_header(&mut list.builder, is_sure)?
    {
        list.add_first(&sample[0])?;
    }
    let model = if has_header { header } else { sample.first() };
    if let Some(model) = model.filter(|_| !is_exact && !is_sure) {
        doubts::check_labels(if has_header { &[] } else { sample }, separator)?;
        doubts::check_comments(text, separator, model, has_header, &list.builder)?;
    }
    list.finish()
}

/// What the first rows say of the rest, and what has been read.
struct List {
    separator: Separator,
    /// Those of the two ends.
    columns: [usize; 2],
    /// The empty columns before the table, and the columns that it has itself.
    indent: usize,
    width: usize,
    /// Whether a row that is wider than the others may have names with spaces.
    checks_width: bool,
    has_header: bool,
    is_exact: bool,
    /// Whether the names are numbers, so that `07` and `7.0` are both 7.
    is_numbers: bool,
    /// One more than the vertex of each small number, or 0.
    numbered: Vec<u32>,
    builder: Builder,
    /// The first line with one name, and the first with a name among numbers.
    first_lone: Option<usize>,
    first_odd: Option<usize>,
}

impl List {
    fn new(separator: Separator, preamble: &Preamble, sample: &[Row], is_exact: bool) -> Self {
        let columns =
            preamble.columns.unwrap_or([0, 1]).map(|at| at + usize::from(preamble.has_index));
        let has_numbers = |row: &&Row| {
            columns
                .iter()
                .all(|&at| row.fields.get(at).is_some_and(|field| number(field).is_some()))
        };
        let edges = || sample.iter().filter(|row| row.fields.len() > 1);
        Self {
            separator,
            columns,
            indent: edges().map(|row| row.indent).min().unwrap_or(0),
            width: edges()
                .filter(|row| row.indent == sample[0].indent)
                .map(|row| row.fields.len())
                .min()
                .unwrap_or(2),
            checks_width: !is_exact && preamble.columns.is_none()
                || preamble.has_index
                    && separator == Separator::Loose
                    && sample
                        .iter()
                        .all(|row| !row.has_quotes && row.fields.len() <= MOST_UNHEADED),
            has_header: preamble.columns.is_some(),
            is_exact,
            is_numbers: !is_exact && 2 * sample.iter().filter(has_numbers).count() > sample.len(),
            numbered: Vec::new(),
            builder: Builder::default(),
            first_lone: None,
            first_odd: None,
        }
    }

    fn add_all(&mut self, mut rows: Rows) -> Result<(), Error> {
        let takes_numbers = self.is_numbers && self.columns == [0, 1] && self.indent == 0;
        loop {
            while takes_numbers && let Some((line, ends)) = rows.next_numbers() {
                let mut add = |[a, b]: [usize; 2]| {
                    let (a, b) = (self.numbered_vertex(a)?, self.numbered_vertex(b)?);
                    self.builder.edge(a, b)
                };
                add(ends).map_err(|error| error.on(line))?;
            }
            let Some(row) = rows.next().transpose()? else { return Ok(()) };
            let is_last = row.fields.len() == 1 && rows.clone().next().is_none();
            self.add(&row, is_last).map_err(|error| error.on(row.line))?;
        }
    }

    /// Adds the first row after all the others, and puts its vertices first again.
    fn add_first(&mut self, row: &Row) -> Result<(), Error> {
        self.add(row, false).map_err(|error| error.on(row.line))?;
        if self.first_odd.is_some() {
            let (names, ends) = (self.builder.names.clone(), self.builder.edges.last().copied());
            let rank = |vertex: u32| {
                (
                    ends.is_none_or(|(a, _)| a != vertex),
                    ends.is_none_or(|(_, b)| b != vertex),
                    vertex,
                )
            };
            self.builder.sort_by(|name| Some(rank(names.get_index_of(name)? as u32)));
        }
        Ok(())
    }

    fn add(&mut self, row: &Row, is_last: bool) -> Result<(), Error> {
        // An empty first cell moves no other. A tab may also be there just to indent a whole row.
        let is_padded =
            self.separator == Separator::Exactly('\t') && row.fields.len() >= self.width;
        let missing = if is_padded || row.fields.len() == 1 {
            0
        } else {
            row.indent.saturating_sub(self.indent)
        };
        let end = |at: usize| {
            row.fields
                .get(at.checked_sub(missing)?)
                .filter(|name| self.is_exact || !name.is_empty())
        };
        let is_whole = row.has_comment || !is_last || self.has_header && row.ends_empty;
        match self.columns.map(end) {
            [Some(a), Some(b)] => {
                let (a, b) = (self.vertex(a, row)?, self.vertex(b, row)?);
                self.builder.edge(a, b)?;
                if self.checks_width {
                    check_width(row, self.width, self.separator)?;
                }
                if row.is_directed {
                    self.builder.discard(Dropped::Directions);
                }
                if row.fields.len() > self.columns[1].max(self.columns[0]) + 1 || row.has_attributes
                {
                    self.builder.discard(Dropped::Weights);
                }
            }
            [Some(name), None] if row.fields.len() == 1 && is_whole => {
                self.vertex(name, row)?;
                self.first_lone = self.first_lone.or((!row.has_comment).then_some(row.line));
            }
            _ => {
                let row = row.shown();
                let remedy =
                    "the file may be cut short; if the vertex has no edge, add `# isolated`";
                return Err(Error::new(format!("{row} is half an edge: {remedy}")));
            }
        }
        Ok(())
    }

    fn vertex(&mut self, name: &str, row: &Row) -> Result<usize, Error> {
        // In a table, quotes keep `07` apart from `7`.
        if self.is_numbers && !(self.has_header && row.has_quotes && number(name).is_some()) {
            match number(name) {
                Some(value @ ..usize::MAX) => return self.numbered_vertex(value),
                _ => self.first_odd = self.first_odd.or(Some(row.line)),
            }
        }
        // An apostrophe marks text that a spreadsheet would run or take for no cell at all.
        let bare = name.trim_start_matches('\'');
        let is_guarded = self.has_header
            && (bare.is_empty() || bare.starts_with(['=', '+', '-', '@', '\t', '\r']));
        self.builder.vertex(name.strip_prefix('\'').filter(|_| is_guarded).unwrap_or(name))
    }

    #[inline]
    fn numbered_vertex(&mut self, number: usize) -> Result<usize, Error> {
        if let Some(&known @ 1..) = self.numbered.get(number) {
            return Ok(known as usize - 1);
        }
        let vertex = self.builder.vertex(&number.to_string())?;
        if number < MOST_TABULATED {
            self.numbered.resize(self.numbered.len().max(number + 1), 0);
            self.numbered[number] = vertex as u32 + 1;
        }
        Ok(vertex)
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
        builder.sort_naturally();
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

/// Without a header, extra columns must be in every row. Only a table may leave a weight blank.
/// Anything else is an adjacency list, or has names with spaces.
fn check_width(row: &Row, width: usize, separator: Separator) -> Result<(), Error> {
    let has_weight =
        separator != Separator::Loose && matches!(&row.fields[2..], [only] if real(only).is_some());
    let cause = if row.fields[0].ends_with(':') {
        "looks like an adjacency list or a total; write one edge a line"
    } else if row.fields.len() > if row.has_braces { 2 } else { width.min(MOST_UNHEADED) }
        && !has_weight
    {
        "has more than two names; put a name that has spaces in quotes, or if each line lists a vertex's \
         neighbours, add --input-format adjacency"
    } else {
        return Ok(());
    };
    Err(Error::at(row.line, format!("{} {cause}", row.shown())))
}
