//! Turns the rows of an edge list into vertices and edges.

use std::collections::HashMap;

use queens_base::Setting;
use unicode_normalization::UnicodeNormalization;

use super::{Layout, columns::Table, rows::Rows};
use crate::{
    Error, Input,
    builder::{Builder, Dropped},
    error::{quote, read_as},
    fields::Separator,
    matrix,
    row::{MOST_FIELDS, Row},
    text::{number, real},
};

/// The most columns of a list without a header.
const MOST_UNHEADED: usize = 6;
/// Names that are numbers below this are looked up in a table, and not by hashing.
const MOST_TABULATED: usize = 1 << 24;

/// What the first rows say of the rest, and what has been read.
pub(super) struct List<'r> {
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
    pub is_numbers: bool,
    /// One more than the vertex of each small number, or 0.
    numbered: Vec<u32>,
    pub builder: Builder,
    /// The first line with one name.
    first_lone: Option<usize>,
    /// The first and the last line with a name among numbers.
    odd_lines: Option<[usize; 2]>,
}

impl<'r> List<'r> {
    pub fn new(
        separator: Separator,
        header: Option<&'r Row>,
        sample: &[Row],
        is_exact: bool,
    ) -> Self {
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
    pub fn align(&self, row: &mut Row) {
        let is_padded =
            self.separator == Separator::Exactly('\t') && row.fields.len() >= self.width;
        let missing = row.indent.saturating_sub(self.indent).min(MOST_FIELDS);
        // One name is a vertex in either of the first two columns.
        if missing > 0 && !is_padded && row.fields.len() + missing > 2 {
            row.fields.splice(..0, std::iter::repeat_n("".into(), missing));
        }
    }

    pub fn choose_columns(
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
                Ok(_) => doubt.hint_if(read_as("matrix"), "for a matrix"),
                Err(_) => doubt,
            })?,
        };
        if self.columns[0] == self.columns[1] {
            return Err(Error::about(Setting::Ends, "names one column twice; give two columns"));
        }
        let has_numbers =
            |row: &&Row| self.columns.iter().all(|&at| number(row.cell(at)).is_some());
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

    pub fn add_all(&mut self, mut rows: Rows) -> Result<(), Error> {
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
            self.add(&row, is_last)?;
        }
    }

    /// Adds the first rows after all the others, and puts their vertices first again.
    pub fn add_first(&mut self, rows: &[Row]) -> Result<(), Error> {
        rows.iter().try_for_each(|row| self.add(row, false))?;
        if self.odd_lines.is_some() || !self.is_numbers {
            let names = self.builder.names.clone();
            let place = |name: &str| rows.iter().flat_map(Row::ends).position(|end| end == name);
            self.builder.sort_by(|name| Some((place(name).unwrap_or(2), names.get_index_of(name))));
        }
        Ok(())
    }

    pub fn add(&mut self, row: &Row, is_last: bool) -> Result<(), Error> {
        self.add_ends(row, is_last).map_err(|error| error.on(row.line))
    }

    fn add_ends(&mut self, row: &Row, is_last: bool) -> Result<(), Error> {
        let is_like = |own: &Row| own.fields == row.fields && own.has_quotes == row.has_quotes;
        if self.header.is_some_and(|header| is_like(header) && !header.is_numbers()) {
            let doubt =
                "could be the header again or an edge; remove it, or put its names in quotes";
            return Err(row.refusal(doubt));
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
                let remedy = "if the vertex has no edge, add `# isolated`";
                return Err(row
                    .refusal("is half an edge: the file may be cut short")
                    .advise(remedy));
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
    pub fn finish(self, is_sure: bool) -> Result<Input, Error> {
        let mut builder = self.builder;
        if let Some(line) = self.first_lone {
            builder.warn(format!(
                "line {line} has one name, which is read as a vertex and not as an edge"
            ));
        }
        if let Some([line, last]) = self.odd_lines {
            if line == last && !is_sure {
                let doubt = "only this row has a name where the others have numbers";
                let error = Error::at(line, doubt).advise("start a note with `#`");
                return Err(error.hint_if(read_as("edges"), "if it is an edge"));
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
    if row.is_spaced && row.fields[0].ends_with(':') {
        Err(row.refusal("looks like an adjacency list or a total; write one edge a line"))
    } else if row.fields.len() > if row.has_braces { 2 } else { most_fields } && !has_weight {
        Err(row
            .refusal("has more than two names")
            .advise("put a name that has spaces in quotes")
            .hint_if(read_as("adjacency"), "if each line lists a vertex's neighbours"))
    } else {
        Ok(())
    }
}
