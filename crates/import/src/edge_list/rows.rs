//! The rows of an edge list.

use super::dialect::{has_hashtags, is_comment, is_pair_of_tuples};
use crate::{
    Result,
    fields::{Fields, Separator, is_hashtag},
    row::{MOST_FIELDS, Row, too_many_fields},
};

#[derive(Clone)]
pub(super) struct Rows<'t> {
    pub rest: &'t str,
    line: usize,
    pub separator: Separator,
    has_hashtags: bool,
}

impl<'t> Rows<'t> {
    pub fn new(text: &'t str, separator: Separator) -> Self {
        Self { rest: text, line: 1, separator, has_hashtags: has_hashtags(text, separator) }
    }

    /// Whether the name in a column of `row` comes again in another row, in that column or as an end.
    /// The `sample` is tried before the whole file.
    pub fn repeats(&self, row: &Row, column: usize, sample: &[Row]) -> bool {
        let name = &*row.fields[column];
        let places = if column < 2 { 0..2 } else { column..column + 1 };
        let has_name = |other: &Row| {
            other.fields != row.fields && places.clone().any(|at| other.cell(at) == name)
        };
        let later = self.rest.lines().skip(row.line).filter(|line| line.contains(name));
        let mut later = later.flat_map(|rest| Self { rest, ..*self }).flatten();
        let is_in_text = || column < 2 && self.rest.matches(name).nth(1).is_some();
        sample.iter().any(has_name) || is_in_text() && later.any(|other| has_name(&other))
    }

    /// The next line, if it is two plain numbers. Most large files have nothing else.
    #[inline]
    pub fn next_numbers(&mut self) -> Option<(usize, [usize; 2])> {
        let bytes = self.rest.as_bytes();
        let number = |start: usize| {
            let digits = bytes[start..].iter().take(18).take_while(|byte| byte.is_ascii_digit());
            let (value, end) = digits.fold((0, start), |(value, end), digit| {
                (10 * value + u64::from(digit - b'0'), end + 1)
            });
            let is_plain = end == start + 1 || end > start && bytes[start] != b'0';
            Some((usize::try_from(value).ok()?, end, *bytes.get(end).filter(|_| is_plain)?))
        };
        let (a, middle, mark) = number(0)?;
        let (b, end, last) = number(middle + 1)?;
        let is_plain =
            last == b'\n' && (mark == b' ' || self.separator == Separator::Exactly(mark.into()));
        is_plain.then(|| {
            (self.rest, self.line) = (&self.rest[end + 1..], self.line + 1);
            (self.line - 1, [a, b])
        })
    }

    fn read_line(&mut self) -> Result<Row<'t>> {
        let (start, line) = (self.rest, self.line);
        let first_line = start.split('\n').next().unwrap_or(start).trim();
        let is_unseparated =
            matches!(self.separator, Separator::Exactly(mark) if !first_line.contains(mark));
        let is_tuple = first_line.starts_with(['(', '['])
            && first_line.trim_end_matches(',').ends_with([')', ']'])
            && !(is_pair_of_tuples(first_line) && self.separator == Separator::Loose);
        if is_tuple && first_line.matches([')', ']']).count() > 1 {
            bail!("this is a list of lists; write one edge a line");
        }
        let separator = match () {
            () if is_tuple => Separator::List,
            () if is_unseparated => Separator::Loose,
            () => self.separator,
        };
        let mut reader = Fields::new(start, separator);
        reader.has_hashtags = self.has_hashtags;
        let mut row = Row {
            line,
            is_spaced: separator == Separator::Loose,
            starts_with_space: start.starts_with(' '),
            starts_quoted: first_line.starts_with('"'),
            ..Row::default()
        };
        // Empty fields are counted, and kept only if a full one follows.
        let mut empties = 0;
        while !is_comment(first_line) || self.has_hashtags && is_hashtag(first_line) {
            if !row.fields.is_empty() {
                empties += reader.skip_empty_fields();
            }
            let is_bare = !reader.is_at_quote();
            let Some(field) = reader.next().transpose()? else { break };
            let place = row.fields.len() + empties;
            if is_bare && place == 1 && ["-", "--", "->", "<->", "–"].contains(&&*field) {
                row.is_directed = field == "->";
            } else if is_bare && place >= 2 && field.starts_with('{') {
                row.has_attributes = field != "{}";
                row.has_braces = true;
                break;
            } else if field.is_empty() && (is_bare || self.separator != Separator::Loose) {
                *(if row.fields.is_empty() { &mut row.indent } else { &mut empties }) += 1;
            } else if place >= MOST_FIELDS {
                return Err(too_many_fields(MOST_FIELDS));
            } else {
                row.fields.resize(place, "".into());
                row.fields.push(field);
                row.quoted.extend((!is_bare).then_some(place));
                empties = 0;
            }
        }
        let read = &start[..start.len() - reader.rest.len()];
        row.ends_empty = matches!(self.separator, Separator::Exactly(mark) if read.trim_end().ends_with(mark))
            && reader.rest.starts_with('\n');
        row.has_comment = reader.rest.starts_with('#');
        self.rest = reader.rest.split_once('\n').map_or("", |(_, rest)| rest);
        self.line += start[..start.len() - self.rest.len()].matches('\n').count();
        Ok(row)
    }
}

impl<'t> Iterator for Rows<'t> {
    type Item = Result<Row<'t>>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            match self.read_line() {
                Ok(row) if row.fields.is_empty() => {}
                Ok(row) => return Some(Ok(row)),
                Err(error) => {
                    self.rest = "";
                    return Some(Err(error.on(self.line)));
                }
            }
        }
        None
    }
}
