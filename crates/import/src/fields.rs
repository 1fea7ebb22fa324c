//! Splitting a line into fields, with the quotes of CSV.

use std::borrow::Cow;

use crate::{
    Result,
    text::{is_failed_cell, take},
};

/// What stands between fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Separator {
    /// Any run of spaces, commas and semicolons.
    #[default]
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

    fn is_exact(self) -> bool {
        matches!(self, Self::Exactly(_))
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
    /// Whether this is strict CSV, which has no comments and only double quotes.
    pub is_strict: bool,
}

impl<'t> Fields<'t> {
    pub fn new(text: &'t str, separator: Separator) -> Self {
        Self { rest: text, separator, has_hashtags: false, is_strict: false }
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

    /// Whether the next field is in double quotes.
    pub fn is_at_quote(&mut self) -> bool {
        self.skip_padding();
        self.rest.starts_with('"')
    }

    fn skip_padding(&mut self) {
        self.rest = self.rest.trim_start_matches(|c: char| match self.separator.matches(c) {
            _ if c == '\n' => false,
            true => !self.separator.is_exact(),
            false => c.is_whitespace(),
        });
    }
}

impl<'t> Iterator for Fields<'t> {
    type Item = Result<Cow<'t, str>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_padding();
        let first = self.rest.chars().next()?;
        let quoted = match first {
            '"' if let Some(field) = self.quoted('"', '"') => Some(field),
            _ if first == '"' || is_failed_cell(self.rest) => {
                self.rest = "";
                return Some(Err(match first {
                    '"' => invalid!(
                        "a quoted name does not end; close it, and double any quote inside"
                    ),
                    _ => invalid!("a cell holds a spreadsheet's error; mend its formula"),
                }));
            }
            '\n' => return None,
            _ if self.is_strict || self.has_hashtags && is_hashtag(self.rest) => None,
            '#' => return None,
            '\'' => self.quoted('\'', '\''),
            '“' => self.quoted('“', '”'),
            '(' if self.separator == Separator::Loose => self.tuple(),
            _ => None,
        };
        let field = quoted.unwrap_or_else(|| {
            let mut end = self.rest.find(|c| c == '\n' || self.separator.matches(c));
            let text = &self.rest[..end.unwrap_or(self.rest.len())];
            if self.separator.is_exact() && !self.is_strict && text.contains('#') {
                end = text.find(" # ").or(end);
            }
            let end = end.unwrap_or(self.rest.len());
            take(&mut self.rest, end).trim_end().into()
        });
        if let Separator::Exactly(separator) = self.separator {
            self.skip_padding();
            self.rest = self.rest.strip_prefix(separator).unwrap_or(self.rest);
        }
        Some(Ok(field))
    }
}
