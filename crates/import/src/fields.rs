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

/// Whether the text starts as a failed formula does, which must not pass for a comment.
pub(crate) fn is_failed_cell(text: &str) -> bool {
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"]
        .iter()
        .any(|cell| text.starts_with(cell))
}

/// The fields at the start of some text, up to the end of the line or a comment.
#[derive(Clone)]
pub(crate) struct Fields<'t> {
    /// What has not been read. A quoted field may span lines.
    pub rest: &'t str,
    separator: Separator,
}

impl<'t> Fields<'t> {
    pub fn new(text: &'t str, separator: Separator) -> Self {
        Self { rest: text, separator }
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
                return Some(Err(Error::new(
                    "a cell holds a spreadsheet's error; mend its formula",
                )));
            }
            '\n' | '#' => return None,
            '"' => match self.quoted('"', '"') {
                None => {
                    self.rest = "";
                    let cause = "a quoted name does not end; close it, and double any quote inside";
                    return Some(Err(Error::new(cause)));
                }
                field => field,
            },
            '\'' => self.quoted('\'', '\''),
            '“' => self.quoted('“', '”'),
            _ => None,
        };
        let field = quoted.unwrap_or_else(|| {
            let mut end = self.rest.find(|c| c == '\n' || self.separator.matches(c));
            if let Separator::Exactly(_) = self.separator {
                end = self.rest[..end.unwrap_or(self.rest.len())].find(" # ").or(end);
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
