//! Which two columns of a table hold the ends of its edges.

use std::collections::HashSet;

use queens_base::{Hint, Setting};

use crate::{
    Error, Result,
    error::quote,
    headings::{self, PLAIN_SIDES},
    row::{MOST_FIELDS, Row},
    text::{number, real},
};

pub(super) fn is_year(cell: &str) -> bool {
    matches!(number(cell), Some(1900..=2100))
}

/// Whether a cell is a fraction, a date or a time.
fn is_measure(cell: &str) -> bool {
    let is_moment = cell.starts_with(|c: char| c.is_ascii_digit())
        && (cell.trim_end_matches(':').contains(':') || cell.matches(['-', '/']).count() == 2);
    is_moment || real(cell).is_some() && number(cell).is_none()
}

/// The first rows of a table, under the headings that it has.
pub(super) struct Table<'r> {
    pub headings: Vec<&'r str>,
    pub rows: &'r [Row<'r>],
    /// Whether the first column names the rows, and has no heading.
    pub has_index: bool,
}

impl<'r> Table<'r> {
    /// Puts the headings above their columns, of which `indent` are empty. R and printed tables have
    /// no heading above the rows' numbers, which must not pass for one end unless that `is_sure`.
    pub fn set_header(&mut self, header: &'r Row, indent: usize, is_sure: bool) -> Result {
        let (rows, width) = (self.rows, header.fields.len());
        let is_counted = !rows.is_empty() && self.counts_rows(0);
        let is_indexed = |row: &Row| row.fields.len() == width + 1 && number(row.cell(0)).is_some();
        let is_wider = width > 1 && rows.iter().all(is_indexed);
        let is_printed = is_counted && header.starts_with_space && !rows[0].starts_with_space;
        let is_quoted = rows.iter().chain([header]).all(|row| row.starts_quoted);
        let is_short = is_wider && header.indent == indent && !rows.is_empty();
        let has_names = self.has_words(1) && self.has_words(2);
        let lacks_corner = is_short && (is_printed || is_quoted || is_counted && has_names);
        let ends_in_numbers = self.column(2).all(|cell| number(cell).is_some());
        if is_printed && !is_wider {
            bail_at!(header.line, "the rows differ from their header; put names in quotes");
        } else if is_counted && is_short && ends_in_numbers && !lacks_corner && !is_sure {
            let doubt = "the rows have one column more than the header, which could be a weight or \
                         their numbers";
            return Err(Error::at(header.line, doubt).suggest(Setting::Ends, &["1,2", "2,3"]));
        }
        self.has_index = lacks_corner || header.has_corner_above(rows) && !rows.is_empty();
        let empty = (header.indent - indent).min(MOST_FIELDS) + usize::from(lacks_corner);
        self.headings = vec![""; empty];
        self.headings.extend(header.fields.iter().map(|heading| &**heading));
        Ok(())
    }

    fn column(&self, at: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(at)).filter(|cell| !cell.is_empty())
    }

    fn has_words(&self, at: usize) -> bool {
        let is_word = |cell: &&str| cell.contains(char::is_alphabetic) && !is_measure(cell);
        2 * self.column(at).filter(is_word).count() > self.column(at).count()
    }

    /// Whether two columns share a value, as the ends of most graphs do.
    fn are_linked(&self, [a, b]: [usize; 2]) -> bool {
        let seen: HashSet<_> = self.column(a).collect();
        self.column(b).any(|cell| seen.contains(cell))
    }

    /// Whether a column runs 0, 1, 2 or 1, 2, 3.
    fn counts_rows(&self, at: usize) -> bool {
        let numbers = || self.column(at).map(|cell| number(cell.split(' ').next()?));
        (0..2).any(|first| numbers().zip(first..).all(|(own, next)| own == Some(next)))
    }

    /// The column with this number in the file, in which `indent` empty ones come first, or heading.
    pub fn find(&self, name: &str, indent: usize, setting: Setting) -> Result<usize> {
        let headed = (0..self.headings.len()).filter(|&at| self.headings[at] == name);
        let width = self.rows.iter().map(|row| row.fields.len()).max().unwrap_or(usize::MAX);
        let cause = match (name.parse::<usize>(), &Vec::from_iter(headed)[..]) {
            (Ok(at), _) if at > indent && at - indent <= width => return Ok(at - indent - 1),
            (Ok(0) | Err(_), &[at]) => return Ok(at),
            (Err(_), [_, _, ..]) => "several columns are headed",
            _ => "there is no column",
        };
        let remedy = match setting {
            Setting::Ends => "two headings as the file spells them, or two numbers from 1",
            _ => "a heading as the file spells it, or a number from 1",
        };
        Err(invalid!("{cause} {}", quote(name)).hint_if(Hint::Give(setting), remedy))
    }

    /// The only pair of columns that can be the ends.
    pub fn ends(&self) -> Result<[usize; 2], Error> {
        let first = usize::from(self.has_index);
        let is_headed = self.headings.iter().any(|own| own.contains(char::is_alphabetic));
        // Named rows of numbers, or numbered rows of bits, may be a matrix between two sides.
        let is_bit = |cell: &str| matches!(number(cell), Some(0 | 1));
        let is_named = self.has_words(0) && !self.has_words(1);
        let is_bits = self.rows.len() > 2 && self.column(1).chain(self.column(2)).all(is_bit);
        let is_matrix = is_named && headings::pairs(&self.headings).is_empty() || is_bits;
        let found = match () {
            () if self.has_index && is_matrix => Err(Vec::from_iter(1..self.headings.len())),
            () if is_headed => self.by_headings(first),
            () => self.by_place(first),
        };
        found.map_err(|columns| {
            let shown = if is_headed { &self.headings[..] } else { &[] };
            let name = |&at: &usize| headings::describe(shown, at);
            let names = Vec::from_iter(columns.iter().take(6).map(name)).join(", ");
            invalid!("the ends of the edges could be any two of {names}")
                .suggest(Setting::Ends, &["A,B"])
        })
    }

    /// Without headings the ends come first, unless a later column is more like one.
    fn by_place(&self, a: usize) -> Result<[usize; 2], Vec<usize>> {
        let (b, c) = (a + 1, a + 2);
        let width = self.rows.iter().map(|row| row.fields.len()).min().unwrap_or(0);
        let is_whole = |at| !self.column(at).any(is_measure);
        let is_numbered = self.rows.len() > 2
            && self.counts_rows(a)
            && (!self.are_linked([a, b]) || self.rows.len() >= 20);
        let is_doubtful = width > c
            && (is_numbered && is_whole(c) && self.are_linked([b, c])
                || !(is_whole(a) && is_whole(b))
                    && (a..width).filter(|&at| is_whole(at)).count() > 1
                || !(self.has_words(a) && self.has_words(b))
                    && (a..width).filter(|&at| self.has_words(at)).count() > 1);
        if is_doubtful { Err(Vec::from_iter(a..width)) } else { Ok([a, b]) }
    }

    fn by_headings(&self, first: usize) -> Result<[usize; 2], Vec<usize>> {
        let (all, leading) = (Vec::from_iter(first..self.headings.len()), [first, first + 1]);
        let mut pairs = headings::pairs(&self.headings);
        let is_value = |&at: &usize| headings::is_value(self.headings[at]);
        let is_weight = |&at: &usize| headings::is_weight(self.headings[at]);
        match pairs[..] {
            [] if all.len() == 2 && all.iter().any(is_weight) => return Err(all),
            _ if all.len() <= 2 => return Ok(leading),
            [(0, pair), ..] if !pair.iter().any(is_value) => return Ok(pair),
            _ => {}
        }
        // Later columns of years or fractions describe the edges, unless the first ones hold such too.
        let is_measured = |at| self.column(at).any(is_measure) || self.column(at).all(is_year);
        let leads_measured = is_measured(first + 1);
        let is_open =
            |at| at < first + 2 || self.has_words(at) || leads_measured || !is_measured(at);
        let open = Vec::from_iter(all.iter().copied().filter(|at| !is_value(at) && is_open(*at)));
        let worded = Vec::from_iter(open.iter().copied().filter(|&at| self.has_words(at)));
        pairs.retain(|(_, pair)| pair.iter().all(|at| open.contains(at)));
        let (rank, pair) = match (&pairs[..], &open[..], &worded[..]) {
            (&[(rank, pair)], ..) => (Some(rank), pair),
            ([], &[a, b], _) | ([], _, &[a, b, ..]) => (None, [a, b]),
            _ => return Err(if open.len() > 2 { open } else { all }),
        };
        let others =
            |of: &[usize]| Vec::from_iter(of.iter().copied().filter(|at| !pair.contains(at)));
        let (rest, words) = (others(&open), others(&worded));
        let is_worded = worded.contains(&pair[0]);
        let is_plain = rank.is_some_and(|rank| rank < PLAIN_SIDES);
        // Two other columns fit as well, unless the headings and the values speak for this pair.
        let is_usual =
            |&at: &usize| self.headings[at].len() == 1 || headings::is_usual(self.headings[at]);
        let outranks_rest = rest.len() < 2
            || pair.iter().any(is_usual)
                && !is_measured(pair[0])
                && (is_worded || is_plain || pair == leading)
                && (words.len() < 2 || is_plain && !self.are_linked([words[0], words[1]]));
        // Where no headings name the ends, one other column may be an end too.
        let is_apart = |&at: &usize| words.iter().all(|&other| !self.are_linked([at, other]));
        let is_evident = rank.is_some()
            || pair == leading && words.is_empty()
            || self.are_linked(pair)
                && (words.is_empty() || pair == leading && pair.iter().all(is_apart));
        let is_only = is_plain && is_worded || outranks_rest && is_evident;
        if is_only { Ok(pair) } else { Err(if open.len() > 2 { open } else { all }) }
    }
}
