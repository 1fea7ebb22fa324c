//! The tokens of DOT, as Graphviz's own scanner finds them.

use std::borrow::Cow;

use crate::{Error, error::quote, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'t> {
    Id(Cow<'t, str>),
    /// In lower case.
    Keyword(&'static str),
    /// `--` or `->`.
    Edge,
    Mark(char),
    End,
}

pub(super) struct Lexer<'t> {
    text: &'t str,
    rest: &'t str,
    /// Warns of the first number that runs into other text, as Graphviz does.
    pub warning: Option<String>,
}

impl<'t> Lexer<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, rest: text, warning: None }
    }

    /// Puts `error` on the line of the token that was read last.
    pub fn locate(&self, error: Error) -> Error {
        let read = &self.text[..self.text.len() - self.rest.len()];
        error.on(text::line_at(self.text, read.trim_end().len()))
    }

    pub fn next(&mut self) -> Result<Token<'t>, Error> {
        const KEYWORDS: [&str; 6] = ["node", "edge", "graph", "digraph", "subgraph", "strict"];
        self.rest = skip_blanks(self.rest)?;
        Ok(match self.rest.chars().next() {
            None => Token::End,
            Some('"') => Token::Id(self.strings()?.into()),
            Some('<') => Token::Id(self.html()?.into()),
            Some('-') if self.rest[1..].starts_with(['-', '>']) => {
                self.take(2);
                Token::Edge
            }
            Some('-' | '.' | '0'..='9') => Token::Id(self.numeral()?.into()),
            Some(mark @ ('{' | '}' | '[' | ']' | ';' | ',' | ':' | '=')) => {
                self.take(1);
                Token::Mark(mark)
            }
            Some(first) if is_letter(first) => {
                let end = self.rest.find(|c: char| !is_letter(c) && !c.is_ascii_digit());
                let word = self.take(end.unwrap_or(self.rest.len()));
                let keyword =
                    KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word));
                keyword.map_or(Token::Id(word.into()), Token::Keyword)
            }
            Some(_) => return Err(stray(self.take(1))),
        })
    }

    fn take(&mut self, length: usize) -> &'t str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn numeral(&mut self) -> Result<&'t str, Error> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let mut end = usize::from(self.rest.starts_with('-'));
        end += digits(&self.rest[end..]);
        if self.rest[end..].starts_with('.') {
            end += 1 + digits(&self.rest[end + 1..]);
        }
        let numeral = self.take(end);
        let is_joined = |c: char| is_letter(c) && !c.is_whitespace() || c == '.';
        if self.warning.is_none() && self.rest.starts_with(is_joined) {
            let line = text::line_at(self.text, self.text.len() - self.rest.len());
            let after = self.rest.split(|c: char| !is_joined(c) && !c.is_ascii_digit()).next();
            self.warning = Some(format!(
                "{} at line {line} splits into two names, as it does in Graphviz; to keep it whole, put it in double quotes",
                quote(&format!("{numeral}{}", after.unwrap_or_default()))
            ));
        }
        if numeral.contains(|c: char| c.is_ascii_digit()) {
            Ok(numeral)
        } else {
            Err(stray(numeral))
        }
    }

    /// One quoted string, or several joined by `+`. Only `\"` is an escape.
    fn strings(&mut self) -> Result<String, Error> {
        let mut joined = String::new();
        loop {
            self.take(1);
            let mut characters = self.rest.chars();
            loop {
                match characters.next().ok_or_else(|| unclosed("a quoted string"))? {
                    '"' => break,
                    '\\' => match characters.next() {
                        Some('"') => joined.push('"'),
                        Some('\n') | None => {}
                        Some(other) => joined.extend(['\\', other]),
                    },
                    other => joined.push(other),
                }
            }
            self.rest = characters.as_str();
            match skip_blanks(self.rest)?.strip_prefix('+').map(skip_blanks).transpose()? {
                Some(next) if next.starts_with('"') => self.rest = next,
                _ => return Ok(joined),
            }
        }
    }

    fn html(&mut self) -> Result<&'t str, Error> {
        let mut depth = 0usize;
        let closes = |byte| {
            depth = depth + usize::from(byte == b'<') - usize::from(byte == b'>');
            depth == 0
        };
        let end = self.rest.bytes().position(closes);
        let whole = self.take(end.map_or(1, |end| end + 1));
        end.map(|end| &whole[1..end]).ok_or_else(|| unclosed("an HTML string"))
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_' || !c.is_ascii()
}

fn skip_blanks(mut text: &str) -> Result<&str, Error> {
    loop {
        text = text.trim_start();
        if text.starts_with("//") || text.starts_with('#') {
            text = text.split_once('\n').map_or("", |(_, rest)| rest);
        } else if let Some(comment) = text.strip_prefix("/*") {
            text = comment.split_once("*/").ok_or_else(|| unclosed("a comment"))?.1;
        } else {
            return Ok(text);
        }
    }
}

fn unclosed(what: &str) -> Error {
    Error::invalid(format!("{what} does not end; the file may be cut short"))
}

fn stray(text: &str) -> Error {
    Error::invalid(format!("{} is not DOT here; put such a name in double quotes", quote(text)))
}
