//! Splitting a line into fields, with the quotes of CSV.

use std::borrow::Cow;

use crate::Error;

/// What stands between fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    /// Any run of spaces, commas and semicolons.
    Loose,
    /// As `Loose`, and brackets too, so that a list from any language reads as its items.
    List,
    /// Each one of these. Fields may hold spaces, or be empty.
    Exactly(char),
}

impl Separator {
    /// The first of a tab, a semicolon and a comma that a line has outside quotes, or else `List`.
    pub fn of_line(line: &str) -> Self {
        let found = ['\t', ';', ','].into_iter().find(|&mark| is_outside_quotes(mark, line));
        found.map_or(Self::List, Self::Exactly)
    }

    #[inline]
    fn matches(self, c: char) -> bool {
        match self {
            Self::Exactly(separator) => c == separator,
            _ if c.is_ascii_alphanumeric() => false,
            _ if c.is_whitespace() || matches!(c, ',' | ';') => true,
            Self::List => matches!(c, '[' | ']' | '(' | ')' | '{' | '}'),
            Self::Loose => false,
        }
    }
}

pub(crate) fn is_outside_quotes(mark: char, line: &str) -> bool {
    line.split('"').step_by(2).any(|part| part.contains(mark))
}

/// Whether the text starts as a failed formula does, which must not pass for a comment.
pub(crate) fn is_failed_cell(text: &str) -> bool {
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"]
        .iter()
        .any(|cell| text.starts_with(cell))
}

/// Whether the text starts with a mark of a comment that is joined to a word, as in `#rust`.
pub(crate) fn is_hashtag(text: &str) -> bool {
    text.strip_prefix(['#', '%']).is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
}

/// The fields at the start of some text, up to the end of the line or a comment.
#[derive(Clone)]
pub(crate) struct Fields<'t> {
    /// What has not been read. A quoted field may span lines.
    pub rest: &'t str,
    separator: Separator,
    /// Whether a name may start with `#`, so that a comment needs a space after its own.
    pub has_hashtags: bool,
}

impl<'t> Fields<'t> {
    pub fn new(text: &'t str, separator: Separator) -> Self {
        Self { rest: text, separator, has_hashtags: false }
    }

    /// Passes over a run of separators, and gives the number of empty fields that they end.
    pub fn skip_empty_fields(&mut self) -> usize {
        let Separator::Exactly(separator) = self.separator else { return 0 };
        let length = self.rest.len();
        self.rest = self.rest.trim_start_matches(separator);
        (length - self.rest.len()) / separator.len_utf8()
    }

    fn quoted(&mut self, quote: char, close: char) -> Option<Cow<'t, str>> {
        let inside = self.rest.strip_prefix(quote)?;
        let mut end = 0;
        let after = loop {
            end += inside[end..].find(|c| c == close || c == '\n' && close != '"')?;
            let after = inside[end..].strip_prefix(close)?;
            if !after.starts_with(close) {
                break after;
            }
            end += 2 * close.len_utf8();
        };
        let is_end = |c: char| c.is_whitespace() || self.separator.matches(c);
        if !after.chars().next().is_none_or(is_end) {
            return None;
        }
        self.rest = after;
        let text = &inside[..end];
        Some(if text.contains(close) {
            text.replace(&format!("{close}{close}"), &close.to_string()).into()
        } else {
            text.into()
        })
    }

    /// A name like `(0, 1)`, as NetworkX writes the vertices of a grid.
    fn tuple(&mut self) -> Option<Cow<'t, str>> {
        let mut depth = 0;
        let closes = |byte| {
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            depth == 0
        };
        let end = self.rest.bytes().take(200).take_while(|&byte| byte != b'\n').position(closes)?;
        let (tuple, after) = self.rest.split_at(end + 1);
        after.chars().next().is_none_or(|next| self.separator.matches(next)).then(|| {
            self.rest = after;
            tuple.into()
        })
    }

    fn skip_padding(&mut self) {
        let is_exact = matches!(self.separator, Separator::Exactly(_));
        self.rest = self.rest.trim_start_matches(|c: char| match self.separator.matches(c) {
            _ if c == '\n' => false,
            true => !is_exact,
            false => c.is_whitespace(),
        });
    }
}

impl<'t> Iterator for Fields<'t> {
    type Item = Result<Cow<'t, str>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_padding();
        let quoted = match self.rest.chars().next()? {
            '#' if is_failed_cell(self.rest) => {
                self.rest = "";
                return Some(Err(Error::invalid(
                    "a cell holds a spreadsheet's error; mend its formula",
                )));
            }
            '#' if self.has_hashtags && is_hashtag(self.rest) => None,
            '\n' | '#' => return None,
            '"' => match self.quoted('"', '"') {
                None => {
                    self.rest = "";
                    let cause = "a quoted name does not end; close it, and double any quote inside";
                    return Some(Err(Error::invalid(cause)));
                }
                field => field,
            },
            '\'' => self.quoted('\'', '\''),
            '“' => self.quoted('“', '”'),
            '(' if self.separator == Separator::Loose => self.tuple(),
            _ => None,
        };
        let field = quoted.unwrap_or_else(|| {
            let mut end = self.rest.find(|c| c == '\n' || self.separator.matches(c));
            let text = &self.rest[..end.unwrap_or(self.rest.len())];
            if matches!(self.separator, Separator::Exactly(_)) && text.contains('#') {
                end = text.find(" # ").or(end);
            }
            let field;
            (field, self.rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            field.trim_end().into()
        });
        if let Separator::Exactly(separator) = self.separator {
            self.skip_padding();
            self.rest = self.rest.strip_prefix(separator).unwrap_or(self.rest);
        }
        Some(Ok(field))
    }
}
