//! Edge lists: two names or numbers a line, from any program, spreadsheet or keyboard.

mod columns;
mod dialect;
mod doubts;
mod headings;
mod rows;
mod top;

use std::collections::HashMap;

use columns::Table;
use rows::{MOST_FIELDS, Row, Rows};
use unicode_normalization::UnicodeNormalization;

use crate::{
    Error, Input,
    builder::{Builder, Dropped},
    error::quote,
    fields::{Separator, csv_rows},
    konect, matrix,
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

impl Layout {
    /// The option that was given, if any was.
    pub fn option(&self) -> Option<&'static str> {
        self.header.map(|_| "--header").or(self.ends.as_ref().map(|_| "--ends"))
    }

    /// Those of the ends that are no numbers of columns.
    fn headings(&self) -> impl Iterator<Item = &String> {
        self.ends.iter().flatten().filter(|name| !matches!(name.parse::<usize>(), Ok(1..)))
    }
}

/// Unless the text `is_sure` to be an edge list, one that could be another kind of file is refused.
pub(crate) fn read(text: &str, layout: &Layout, is_sure: bool) -> Result<Input, Error> {
    if konect::is_two_sided(text) {
        let misfit = |option| Error::new(format!("KONECT fixes the columns; leave {option} out"));
        return layout.option().map_or_else(|| konect::read(text), |option| Err(misfit(option)));
    }
    let is_exact = text.starts_with(HEADERLESS) && layout.header != Some(true);
    let separator = if is_exact { Separator::Loose } else { dialect::separator(text) };
    let file = Rows::new(text, separator);
    let mut sample = file.clone().take(SAMPLE).collect::<Result<Vec<_>, _>>()?;
    let (top, has_header) = if is_exact { (0, false) } else { top::find(&file, &sample, layout)? };
    let (above, sample) = sample.split_at_mut(top);
    let header = above.last().filter(|_| has_header);
    if sample.is_empty() && !has_header && !is_exact {
        return Err(Error::new("there are no edges; write two names a line"));
    }

    let mut list = List::new(separator, header, sample, is_exact);
    let is_guessed = !is_exact && !is_sure && layout.ends.is_none();
    if is_guessed && header.is_none_or(|header| header.has_corner_above(sample)) {
        doubts::check_matrix(text, sample)?;
    }
    sample.iter_mut().for_each(|row| list.align(row));
    let table = list.choose_columns(text, sample, layout, is_sure)?;
    if let Some(row) =
        above.first().filter(|_| top > usize::from(has_header) && layout.header.is_none())
    {
        list.builder.warn(format!("the title at line {} is skipped: {}", row.line, row.shown()));
    }
    // A header of numbers may count the vertices, and so may what seems to be the first edge.
    let (counts, skipped) = match layout.header {
        Some(true) => (doubts::counts(above), top),
        None if !is_exact && !has_header => {
            (doubts::counts(sample), top + doubts::counts(sample).len())
        }
        _ => (&[][..], top),
    };
    let mut rows = file.clone();
    rows.by_ref().take(skipped).for_each(drop);
    match (header, separator) {
        // Only programs write an index, and they quote by the rules.
        (Some(header), Separator::Exactly(mark)) if table.has_index => {
            for row in csv_rows(text, header.line, mark, MOST_FIELDS).skip(1) {
                let (line, fields) = row?;
                let row = Row { line, fields, ..Row::default() };
                list.add(&row, false).map_err(|error| error.on(line))?;
            }
        }
        _ => list.add_all(rows)?,
    }
    let said = layout.header.or(is_sure.then_some(false));
    if let [first, ..] = counts {
        if !doubts::are_counts(counts, &mut list.builder, said)? {
            list.add_first(counts)?;
        } else if said != Some(true) {
            list.builder.warn(format!("line {} is read as counts: {}", first.line, first.shown()));
        }
    }
    if is_guessed && table.headings.len() <= 2 {
        doubts::check_labels(sample, separator)?;
    }
    let model = header.or(sample.first()).filter(|_| !is_exact && !is_sure && !list.is_numbers);
    if let Some(model) = model {
        let start = header.map_or(0, |header| header.line);
        doubts::check_comments(text, separator, model, start, &list.builder)?;
    }
    // What the command writes is taken as it stands.
    list.finish(is_sure || layout.header == Some(false) || text.starts_with(CSV_HEADER))
}

/// What the first rows say of the rest, and what has been read.
struct List<'r> {
    separator: Separator,
    header: Option<&'r Row<'r>>,
    /// The columns of the two ends.
    columns: [usize; 2],
    /// The empty columns before the table, and the columns that it has itself.
    indent: usize,
    width: usize,
    /// A row of more fields than this may have names with spaces.
    most_fields: usize,
    is_exact: bool,
    /// Whether the names are numbers, so that `07` and `7.0` are both 7.
    is_numbers: bool,
    /// One more than the vertex of each small number, or 0.
    numbered: Vec<u32>,
    builder: Builder,
    /// The first line with one name.
    first_lone: Option<usize>,
    /// The first and the last line with a name among numbers.
    odd_lines: Option<[usize; 2]>,
}

impl<'r> List<'r> {
    fn new(separator: Separator, header: Option<&'r Row>, sample: &[Row], is_exact: bool) -> Self {
        let edges = || sample.iter().filter(|row| row.fields.len() > 1);
        let indent = edges().chain(header).map(|row| row.indent).min().unwrap_or(0);
        let widths =
            edges().filter(|row| row.indent == sample[0].indent).map(|row| row.fields.len());
        Self {
            separator,
            header,
            columns: [0, 1],
            indent,
            width: widths.min().unwrap_or(2),
            most_fields: usize::MAX,
            is_exact,
            is_numbers: false,
            numbered: Vec::new(),
            builder: Builder::default(),
            first_lone: None,
            odd_lines: None,
        }
    }

    /// Gives a row its empty first cells back. A tab may also be there just to indent a whole row.
    fn align(&self, row: &mut Row) {
        let is_padded =
            self.separator == Separator::Exactly('\t') && row.fields.len() >= self.width;
        let missing = row.indent.saturating_sub(self.indent).min(MOST_FIELDS);
        // One name is a vertex in either of the first two columns.
        if missing > 0 && !is_padded && row.fields.len() + missing > 2 {
            row.fields.splice(..0, std::iter::repeat_n("".into(), missing));
        }
    }

    fn choose_columns(
        &mut self,
        text: &str,
        rows: &'r [Row],
        layout: &Layout,
        is_sure: bool,
    ) -> Result<Table<'r>, Error> {
        let mut table = Table { headings: Vec::new(), rows, has_index: false };
        if let Some(header) = self.header {
            table.set_header(header, self.indent, is_sure || layout.ends.is_some())?;
        }
        self.columns = match &layout.ends {
            Some([a, b]) => [table.find(a, self.indent)?, table.find(b, self.indent)?],
            None if self.is_exact => [0, 1],
            None => table.ends().map_err(|doubt| match matrix::read(text) {
                Ok(_) => Error::new(format!("{doubt}; for a matrix, add --input-format matrix")),
                Err(_) => Error::new(doubt),
            })?,
        };
        if self.columns[0] == self.columns[1] {
            return Err(Error::new("--ends names one column twice; give two columns"));
        }
        let has_numbers = |row: &&Row| {
            self.columns.iter().all(|&at| row.fields.get(at).and_then(|own| number(own)).is_some())
        };
        self.is_numbers =
            !self.is_exact && 2 * rows.iter().filter(has_numbers).count() > rows.len();
        self.most_fields = match table.headings.len() {
            _ if self.is_exact || layout.ends.is_some() && self.separator != Separator::Loose => {
                usize::MAX
            }
            0 if layout.ends.is_none() => self.width.min(MOST_UNHEADED),
            headed => headed.max(self.width),
        };
        Ok(table)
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
            let Some(mut row) = rows.next().transpose()? else { return Ok(()) };
            self.align(&mut row);
            let is_last = row.fields.len() == 1 && rows.clone().next().is_none();
            self.add(&row, is_last).map_err(|error| error.on(row.line))?;
        }
    }

    /// Adds the first rows after all the others, and puts their vertices first again.
    fn add_first(&mut self, rows: &[Row]) -> Result<(), Error> {
        rows.iter().try_for_each(|row| self.add(row, false).map_err(|error| error.on(row.line)))?;
        if self.odd_lines.is_some() || !self.is_numbers {
            let names = self.builder.names.clone();
            let place = |name: &str| rows.iter().flat_map(Row::ends).position(|end| end == name);
            self.builder.sort_by(|name| Some((place(name).unwrap_or(2), names.get_index_of(name))));
        }
        Ok(())
    }

    fn add(&mut self, row: &Row, is_last: bool) -> Result<(), Error> {
        let is_like = |own: &Row| own.fields == row.fields && own.has_quotes == row.has_quotes;
        if self.header.is_some_and(|header| is_like(header) && !header.is_numbers()) {
            let doubt =
                "could be the header again or an edge; remove it, or put its names in quotes";
            return Err(Error::new(format!("{} {doubt}", row.shown())));
        }
        let end = |at: usize| row.fields.get(at).filter(|name| self.is_exact || !name.is_empty());
        let is_whole = row.has_comment || !is_last || self.header.is_some() && row.ends_empty;
        match self.columns.map(end) {
            [Some(a), Some(b)] => {
                let (a, b) = (self.vertex(a, row)?, self.vertex(b, row)?);
                self.builder.edge(a, b)?;
                if !self.is_exact {
                    check_width(row, self.most_fields)?;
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
        if self.is_numbers && !(self.header.is_some() && row.has_quotes && number(name).is_some()) {
            match number(name) {
                Some(value @ ..usize::MAX) => return self.numbered_vertex(value),
                _ => self.odd_lines.get_or_insert([row.line; 2])[1] = row.line,
            }
        }
        // An apostrophe marks text that a spreadsheet would run or take for no cell at all.
        let bare = name.trim_start_matches('\'');
        let is_guarded = self.header.is_some()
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

    /// One row of words among numbers may be a total or a note, unless it `is_sure` to be an edge.
    fn finish(self, is_sure: bool) -> Result<Input, Error> {
        let mut builder = self.builder;
        if let Some(line) = self.first_lone {
            builder.warn(format!(
                "line {line} has one name, which is read as a vertex and not as an edge"
            ));
        }
        if let Some([line, last]) = self.odd_lines {
            if line == last && !is_sure {
                let doubt = "only this row has a name where the others have numbers; start a note \
                             with `#`, or if it is an edge, add --input-format edges";
                return Err(Error::at(line, doubt));
            }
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

/// Columns without a heading must be in every row. Only a table may leave a weight blank.
/// Anything else is an adjacency list, or has names with spaces.
fn check_width(row: &Row, most_fields: usize) -> Result<(), Error> {
    let has_weight = !row.is_spaced && matches!(&row.fields[2..], [only] if real(only).is_some());
    let cause = if row.is_spaced && row.fields[0].ends_with(':') {
        "looks like an adjacency list or a total; write one edge a line"
    } else if row.fields.len() > if row.has_braces { 2 } else { most_fields } && !has_weight {
        "has more than two names; put a name that has spaces in quotes, or if each line lists a vertex's \
         neighbours, add --input-format adjacency"
    } else {
        return Ok(());
    };
    Err(Error::at(row.line, format!("{} {cause}", row.shown())))
}
