//! The tokens of DOT, as Graphviz's own scanner finds them.

use std::borrow::Cow;

use crate::{
    Error, Result,
    error::{cut_short, quote},
    text::{line_at, take},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Token<'t> {
    Id(Cow<'t, str>),
    /// In lower case.
    Keyword(&'static str),
    /// `--` or `->`.
    Edge,
    Mark(char),
    #[default]
    End,
}

#[derive(Default)]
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
        error.on(line_at(self.text, read.trim_end().len()))
    }

    pub fn next(&mut self) -> Result<Token<'t>> {
        const KEYWORDS: [&str; 6] = ["node", "edge", "graph", "digraph", "subgraph", "strict"];
        self.rest = skip_blanks(self.rest)?;
        Ok(match self.rest.chars().next() {
            None => Token::End,
            Some('"') => Token::Id(self.strings()?.into()),
            Some('<') => Token::Id(self.html()?.into()),
            Some('-') if self.rest[1..].starts_with(['-', '>']) => {
                take(&mut self.rest, 2);
                Token::Edge
            }
            Some('-' | '.' | '0'..='9') => Token::Id(self.numeral()?.into()),
            Some(mark @ ('{' | '}' | '[' | ']' | ';' | ',' | ':' | '=')) => {
                take(&mut self.rest, 1);
                Token::Mark(mark)
            }
            Some(first) if is_letter(first) => {
                let is_inside = |c: char| is_letter(c) || c.is_ascii_digit();
                let end = self.rest.len() - self.rest.trim_start_matches(is_inside).len();
                let word = take(&mut self.rest, end);
                let keyword = KEYWORDS.into_iter().find(|own| own.eq_ignore_ascii_case(word));
                keyword.map_or(Token::Id(word.into()), Token::Keyword)
            }
            Some(_) => return Err(stray(take(&mut self.rest, 1))),
        })
    }

    fn numeral(&mut self) -> Result<&'t str> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let mut end = usize::from(self.rest.starts_with('-'));
        end += digits(&self.rest[end..]);
        if self.rest[end..].starts_with('.') {
            end += 1 + digits(&self.rest[end + 1..]);
        }
        let numeral = take(&mut self.rest, end);
        let is_joined = |c: char| is_letter(c) && !c.is_whitespace() || c == '.';
        if self.warning.is_none() && self.rest.starts_with(is_joined) {
            let line = line_at(self.text, self.text.len() - self.rest.len());
            let after = self.rest.split(|c: char| !is_joined(c) && !c.is_ascii_digit()).next();
            self.warning = Some(format!(
                "{} at line {line} splits into two names, as it does in Graphviz; to keep it whole, put it in double quotes",
                quote(&format!("{numeral}{}", after.unwrap_or_default()))
            ));
        }
        let has_digits = numeral.contains(|c: char| c.is_ascii_digit());
        if has_digits { Ok(numeral) } else { Err(stray(numeral)) }
    }

    /// One quoted string, or several joined by `+`. Only `\"` is an escape.
    fn strings(&mut self) -> Result<String> {
        let mut joined = String::new();
        loop {
            take(&mut self.rest, 1);
            let mut characters = self.rest.chars();
            loop {
                match characters.next().ok_or_else(|| cut_short("a quoted string"))? {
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

    fn html(&mut self) -> Result<&'t str> {
        let mut depth = 0usize;
        let closes = |byte| {
            depth = depth + usize::from(byte == b'<') - usize::from(byte == b'>');
            depth == 0
        };
        let end = self.rest.bytes().position(closes);
        let whole = take(&mut self.rest, end.map_or(1, |end| end + 1));
        end.map(|end| &whole[1..end]).ok_or_else(|| cut_short("an HTML string"))
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_' || !c.is_ascii()
}

fn skip_blanks(mut text: &str) -> Result<&str> {
    loop {
        text = text.trim_start();
        if text.starts_with("//") || text.starts_with('#') {
            text = text.split_once('\n').map_or("", |(_, rest)| rest);
        } else if let Some(comment) = text.strip_prefix("/*") {
            text = comment.split_once("*/").ok_or_else(|| cut_short("a comment"))?.1;
        } else {
            return Ok(text);
        }
    }
}

fn stray(text: &str) -> Error {
    invalid!("{} is not DOT here; put such a name in double quotes", quote(text))
}
