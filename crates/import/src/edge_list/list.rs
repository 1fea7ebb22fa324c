//! Turns the rows of an edge list into vertices and edges.

use std::{collections::HashMap, hash::Hash};

use queens_base::{Setting, cells};
use unicode_normalization::UnicodeNormalization;

use super::{
    columns::Table,
    rows::Rows,
    sharing::{self, Groups},
};
use crate::{
    Error, Input, Result,
    builder::{Builder, Dropped},
    error::{OnLine, quote, read_as},
    fields::Separator,
    matrix,
    options::Options,
    row::{MOST_FIELDS, Row},
    text::{number, real},
};

/// The most columns of a list without a header.
const MOST_UNHEADED: usize = 6;
/// Names that are numbers below this are looked up in a table, and not by hashing.
const MOST_TABULATED: usize = 1 << 24;

/// What the first rows say of the rest, and what has been read.
#[derive(Default)]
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
    /// Whether the names are numbers, so that `7.0` is 7.
    pub is_numbers: bool,
    /// Whether one of them has zeros in front, and no quotes.
    has_padding: bool,
    /// One more than the vertex of each small number, or 0.
    numbered: Vec<u32>,
    pub builder: Builder,
    /// The first line with one name.
    first_lone: Option<usize>,
    /// The first and the last line with a name among numbers.
    odd_lines: Option<[usize; 2]>,
    /// The last edge that is more than two plain numbers.
    last: Option<Row<'r>>,
    /// Is there if the second column holds what the vertices share.
    groups: Option<Groups>,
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
        let aligned = edges().filter(|row| row.indent == sample[0].indent);
        let width = aligned.map(|row| row.fields.len()).min().unwrap_or(2);
        Self { separator, header, indent, width, is_exact, ..Self::default() }
    }

    /// Gives a row its empty first cells back. A tab may also be there just to indent a whole row.
    pub fn align(&self, row: &mut Row) {
        let is_padded =
            self.separator == Separator::Exactly('\t') && row.fields.len() >= self.width;
        let missing = row.indent.saturating_sub(self.indent).min(MOST_FIELDS);
        // One name is a vertex in either of the first two columns.
        if missing > 0 && !is_padded && row.fields.len() + missing > 2 {
            row.fields.splice(..0, std::iter::repeat_n("".into(), missing));
            row.quoted.iter_mut().for_each(|column| *column += missing);
        }
    }

    pub fn choose_columns(
        &mut self,
        text: &str,
        rows: &'r [Row],
        options: &Options,
        is_sure: bool,
    ) -> Result<Table<'r>> {
        let mut table = Table { headings: Vec::new(), rows, has_index: false };
        if let Some(header) = self.header {
            table.set_header(header, self.indent, is_sure || options.names_columns())?;
        }
        let find = |name| table.find(name, self.indent, Setting::Ends);
        let ends =
            options.ends.as_ref().map(|[a, b]| Ok::<_, Error>([find(a)?, find(b)?])).transpose()?;
        self.groups = options.sharing.as_ref().map(|_| Groups::default());
        self.columns = match ends {
            _ if let Some(name) = &options.sharing => {
                sharing::columns(&table, name, self.indent, ends)?
            }
            Some(ends) => ends,
            None if self.is_exact => [0, 1],
            None => table.ends().map_err(|doubt| match matrix::read(text) {
                Ok(_) => doubt.hint_if(read_as("matrix"), "for a matrix"),
                Err(_) => doubt,
            })?,
        };
        if self.columns[0] == self.columns[1] {
            return Err(Error::about(Setting::Ends, "names one column twice; give two columns"));
        }
        let named = &self.columns[..if self.groups.is_some() { 1 } else { 2 }];
        let has_numbers = |row: &&Row| named.iter().all(|&at| number(row.cell(at)).is_some());
        self.is_numbers =
            !self.is_exact && 2 * rows.iter().filter(has_numbers).count() > rows.len();
        let is_settled = options.ends.is_some() && self.separator != Separator::Loose;
        self.most_fields = match table.headings.len() {
            _ if self.is_exact || is_settled => usize::MAX,
            0 if options.ends.is_none() => self.width.min(MOST_UNHEADED),
            headed => headed.max(self.width),
        };
        Ok(table)
    }

    pub fn add_all(&mut self, mut rows: Rows<'r>) -> Result {
        let takes_numbers =
            self.is_numbers && self.columns == [0, 1] && self.indent == 0 && self.groups.is_none();
        loop {
            while takes_numbers && let Some((line, ends)) = rows.next_numbers() {
                let [a, b] = ends.map(|end| self.numbered_vertex(end).on(line));
                self.builder.edge(a?, b?).on(line)?;
            }
            let Some(mut row) = rows.next().transpose()? else { return Ok(()) };
            self.align(&mut row);
            let is_last = row.fields.len() == 1 && rows.clone().next().is_none();
            self.add(row, is_last)?;
        }
    }

    /// Adds the first rows after all the others, and puts their vertices first again.
    pub fn add_first(&mut self, rows: &[Row]) -> Result {
        rows.iter().try_for_each(|row| self.add_ends(row, false).on(row.line))?;
        if self.odd_lines.is_some() || !self.is_numbers {
            let names = self.builder.names.clone();
            let place = |name: &str| rows.iter().flat_map(Row::ends).position(|end| end == name);
            self.builder.sort_by(|name| Some((place(name).unwrap_or(2), names.get_index_of(name))));
        }
        Ok(())
    }

    pub fn add(&mut self, row: Row<'r>, is_last: bool) -> Result {
        self.add_ends(&row, is_last).on(row.line)?;
        if row.fields.len() > 1 {
            self.last = Some(row);
        }
        Ok(())
    }

    fn add_ends(&mut self, row: &Row, is_last: bool) -> Result {
        let is_like = |own: &Row| own.fields == row.fields && own.quoted == row.quoted;
        if self.header.is_some_and(|header| is_like(header) && !header.is_numbers()) {
            let doubt =
                "could be the header again or an edge; remove it, or put its names in quotes";
            return Err(row.refusal(doubt));
        }
        let end = |at: usize| row.fields.get(at).filter(|name| self.is_exact || !name.is_empty());
        let is_whole = row.has_comment || !is_last || self.header.is_some() && row.ends_empty;
        match self.columns.map(end) {
            [Some(_), Some(value)] if self.groups.is_some() => {
                let (vertex, is_bare) =
                    (self.vertex(row, self.columns[0])?, !row.quoted.contains(&self.columns[1]));
                self.groups.iter_mut().try_for_each(|groups| groups.add(value, is_bare, vertex))?;
                check_width(row, self.most_fields)?;
            }
            _ if self.groups.is_some() => {
                return Err(row.refusal("has an empty cell; fill it, or remove the row"));
            }
            [Some(_), Some(_)] => {
                let [a, b] = self.columns.map(|column| self.vertex(row, column));
                self.builder.edge(a?, b?)?;
                if !self.is_exact {
                    check_width(row, self.most_fields)?;
                }
                if row.is_directed {
                    self.builder.discard(Dropped::Directions);
                }
                if row.has_attributes || self.columns.iter().all(|at| at + 1 < row.fields.len()) {
                    self.builder.discard(Dropped::Weights);
                }
            }
            [Some(_), None] if row.fields.len() == 1 && is_whole => {
                self.vertex(row, 0)?;
                self.first_lone = self.first_lone.or((!row.has_comment).then_some(row.line));
            }
            _ => {
                let error = row.refusal("is half an edge: the file may be cut short");
                return Err(error.advise("if the vertex has no edge, add `# isolated`"));
            }
        }
        Ok(())
    }

    fn vertex(&mut self, row: &Row, column: usize) -> Result<usize> {
        let (name, is_bare) = (row.cell(column), !row.quoted.contains(&column));
        if is_bare && !self.is_exact && cells::is_missing(name) {
            let remedy = "remove the row, or put the name in quotes";
            bail!("{} could be a missing value or a name; {remedy}", quote(name));
        }
        // In a table, quotes keep `7.0` apart from `7`.
        if self.is_numbers && (self.header.is_none() || is_bare || number(name).is_none()) {
            match number(name) {
                Some(_) if name.starts_with('0') && !name.starts_with("0.") && name != "0" => {
                    self.has_padding |= is_bare
                }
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
    fn numbered_vertex(&mut self, number: usize) -> Result<usize> {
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

    /// Fails if the last edge could be a total: its first name is new, and is a word like `Total` or
    /// stands beside the only number among the names.
    pub fn check_total(&self) -> Result {
        let (Some(row), Builder { names, edges, .. }) = (&self.last, &self.builder) else {
            return Ok(());
        };
        let [label, value] = self.columns.map(|column| row.cell(column));
        let is_new = |name: &str| {
            let vertex = names.get_index_of(name).map(|vertex| vertex as u32);
            edges.iter().filter(|&&(a, b)| [Some(a), Some(b)].contains(&vertex)).count() == 1
        };
        let numbers = names.iter().filter(|name| number(name).is_some());
        let is_like_one = cells::is_total(label) && edges.len() > 1
            || edges.len() > 2 && numbers.eq([value]) && is_new(value);
        if is_like_one && !row.quoted.contains(&self.columns[0]) && is_new(label) {
            let remedy = "remove it, or put its names in quotes";
            return Err(row.refusal(&format!("could be a total or an edge; {remedy}")));
        }
        Ok(())
    }

    /// One row of words among numbers may be a total or a note, unless it `is_sure` to be an edge.
    pub fn finish(self, is_sure: bool) -> Result<Input> {
        let mut builder = self.builder;
        let is_two_sided = self.header.is_some() && has_two_sides(&builder);
        self.groups.into_iter().try_for_each(|groups| groups.join(&mut builder))?;
        if let Some([a, b]) = self.has_padding.then(|| twins(&builder, number)).flatten() {
            bail!("{a} and {b} could be one vertex or two; spell them alike, or use quotes");
        }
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
        if let Some([a, b]) = twins(&builder, folded).filter(|_| !self.is_exact) {
            builder.warn(format!("{a} and {b} are read as two vertices"));
        }
        builder.sort_naturally();
        Ok(Input { is_two_sided, ..builder.named()? })
    }
}

/// Whether no vertex is the first end of one edge and the second of another.
fn has_two_sides(Builder { names, edges, .. }: &Builder) -> bool {
    let mut is_first = vec![false; names.len()];
    edges.iter().for_each(|&(first, _)| is_first[first as usize] = true);
    edges.len() > 1 && edges.iter().all(|&(_, second)| !is_first[second as usize])
}

/// The first two names that have the same key, as a message shows them.
fn twins<K: Eq + Hash>(builder: &Builder, key: fn(&str) -> Option<K>) -> Option<[String; 2]> {
    let mut seen = HashMap::new();
    builder.names.iter().find_map(|name| Some([quote(seen.insert(key(name)?, name)?), quote(name)]))
}

/// A word without its case, width and last full stop, in which one name typed twice may differ.
fn folded(name: &str) -> Option<String> {
    let letters = name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase);
    number(name).is_none().then(|| letters.collect())
}

/// Columns without a heading must be in every row. Only a table may leave a weight blank.
/// Anything else is an adjacency list, or has names with spaces.
fn check_width(row: &Row, most_fields: usize) -> Result {
    let has_weight = !row.is_spaced && matches!(&row.fields[2..], [only] if real(only).is_some());
    if row.is_spaced && row.fields[0].ends_with(':') {
        Err(row.refusal("looks like an adjacency list or a total; write one edge a line"))
    } else if row.fields.len() > if row.has_braces { 2 } else { most_fields } && !has_weight {
        let error =
            row.refusal("has more than two names").advise("put a name that has spaces in quotes");
        Err(error.hint_if(read_as("adjacency"), "if each line lists a vertex's neighbours"))
    } else {
        Ok(())
    }
}
