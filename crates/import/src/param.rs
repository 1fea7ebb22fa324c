//! CSPLib's `.param` files: `n`, then `blocks` counted from 1, or `init` counted from 0.

use std::iter::Peekable;

use queens_graph::{Board, Square};

use crate::{
    Error, Input, Result,
    error::{OnLine, quote},
    grid::Position,
    text,
};

/// Words, numbers and single marks, with their lines. Comments run from `$`.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text::lines(text).filter(|(_, line)| !line.trim_start().starts_with("language"));
    lines.flat_map(|(at, line)| {
        let mut rest = line.split(['$', '#', '%']).next().unwrap_or(line);
        std::iter::from_fn(move || {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
            let first = rest.chars().next()?;
            let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
            Some((at, text::take(&mut rest, word.max(first.len_utf8()))))
        })
    })
}

pub(crate) fn is_param(text: &str) -> bool {
    let start: Vec<_> = tokens(text).take(3).map(|(_, token)| token.to_lowercase()).collect();
    let start: Vec<_> = start.iter().map(String::as_str).collect();
    matches!(start[..], ["letting", _, "=" | "be"] | ["n" | "blocks" | "init", "=", _])
}

struct Parser<I: Iterator> {
    tokens: Peekable<I>,
    line: usize,
}

impl<'t, I: Iterator<Item = (usize, &'t str)>> Parser<I> {
    fn accept(&mut self, wanted: &str) -> bool {
        let found = self.tokens.next_if(|(_, token)| token.eq_ignore_ascii_case(wanted));
        found.inspect(|(at, _)| self.line = *at).is_some()
    }

    fn unexpected(&mut self, wanted: &str) -> Error {
        let Some((at, token)) = self.tokens.next() else {
            return invalid!("the file ends before {wanted}; it may be cut short").on(self.line);
        };
        invalid!("{} is not understood; write {wanted}", quote(token)).on(at)
    }

    fn expect(&mut self, wanted: &str) -> Result {
        if self.accept(wanted) { Ok(()) } else { Err(self.unexpected(&format!("`{wanted}`"))) }
    }

    fn number(&mut self) -> Result<usize> {
        let found = self.tokens.next_if(|(_, token)| text::is_number(token));
        let number = found.and_then(|(_, token)| text::number(token));
        number.ok_or_else(|| self.unexpected("a whole number"))
    }

    /// `[[row, column], …]`, each pair with its line.
    fn pairs(&mut self) -> Result<Vec<(usize, [usize; 2])>, Error> {
        let mut pairs = Vec::new();
        self.expect("[")?;
        while self.accept("[") {
            pairs.push((self.line, [self.number()?, self.number()?]));
            self.expect("]")?;
        }
        self.expect("]").map(|()| pairs)
    }
}

pub(crate) fn read(text: &str) -> Result<Input> {
    let mut parser = Parser { tokens: tokens(text).peekable(), line: 1 };
    let (mut size, mut blocks, mut init) = (None, Vec::new(), Vec::new());
    while parser.tokens.peek().is_some() {
        parser.accept("letting");
        let Some(name) = ["n", "blocks", "init"].into_iter().find(|name| parser.accept(name))
        else {
            return Err(parser.unexpected("`n`, `blocks` or `init`"));
        };
        if !parser.accept("be") {
            parser.expect("=")?;
        }
        match name {
            "n" if size.is_some() => bail_at!(parser.line, "a second `n`; keep one board"),
            "n" => size = Some((parser.line, parser.number()?)),
            "blocks" => blocks.extend(parser.pairs()?),
            _ => init.extend(parser.pairs()?),
        }
    }
    let Some((at, n)) = size else { bail!("the board has no size; add `letting n = 8`") };
    let board = Board::new(n, n).on(at)?;
    let squares = |pairs: Vec<(usize, [usize; 2])>, name: &str, first: usize| {
        let square = |(at, [row, column]): (usize, [usize; 2])| {
            if ![row, column].iter().all(|value| (first..first + n).contains(value)) {
                let cause = format!("[{row}, {column}] is off the {board} board");
                bail_at!(at, "{cause}; `{name}` counts from {first}");
            }
            Ok(Square::new(row - first, column - first).to_string())
        };
        pairs.into_iter().map(square).collect::<Result<Vec<_>>>()
    };
    let (blocked, pieces) = (squares(blocks, "blocks", 1)?, squares(init, "init", 0)?);
    Position { pieces, blocked, ..Position::new(board) }.into_input()
}
