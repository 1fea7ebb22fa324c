//! A placement as words: names, vertex numbers, a permutation, or rows and columns.

use std::borrow::Cow;

use queens_graph::{Board, Shape, Square};

use super::{PlacementReader, Reading, vertex};
use crate::{
    Error,
    error::quote,
    fields::{Fields, Separator},
    text::{self, number},
};

/// A word with its line.
type Word<'t> = Result<(usize, Cow<'t, str>), Error>;

pub(super) fn words(text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    let (mut fields, mut line) = (Fields::new(text, Separator::List), 1);
    std::iter::from_fn(move || {
        loop {
            if let Some(word) = fields.next() {
                return Some(word.map(|word| (line, word)).map_err(|error| error.on(line)));
            }
            fields.rest = fields.rest.split_once('\n')?.1;
            line += 1;
        }
    })
}

impl PlacementReader<'_> {
    pub(super) fn read_list(self, text: &str) -> Result<Reading, Error> {
        let titles = self.titles(text);
        let (header_line, header) = titles.last().copied().unwrap_or((0, ""));
        let is_title = |word: &Word| word.as_ref().is_ok_and(|(line, _)| *line <= header_line);
        let words = words(text).filter(|word| !is_title(word));
        let board = self.graph.board().filter(|_| !self.numbers_only);
        if let Some((board, row_first)) = board.zip(is_row_first(header)) {
            return Ok(Reading { vertices: pairs(board, words, row_first)?, notes: Vec::new() });
        }
        if self.graph.has_squares() && !self.numbers_only && text.matches([')', ']']).count() > 1 {
            let remedy = "write squares, or put them under the header `row,column`";
            return Err(Error::new(format!("these look like pairs; {remedy}")));
        }

        let mut notes = Vec::new();
        if let Some((at, title)) = titles.first() {
            notes.push(format!("the title or header at line {at} is skipped: {}", quote(title)));
        }
        let vertices = if let Some(board) = board
            && let Some(columns) = as_permutation(board, words.clone())
        {
            notes.push(permutation_note(&columns));
            let filled = columns.into_iter().enumerate().filter(|&(_, column)| column > 0);
            let squares = filled.map(|(row, column)| Square::new(row, column - 1));
            squares.map(|square| board.vertex(square)).collect::<Result<_, _>>()?
        } else {
            let doubt = self.doubt_numbers(text, words.clone())?;
            let advice = match board {
                Some(_) => "for a partial permutation, write 0 for each empty row",
                None => "a permutation needs a rectangle without walls",
            };
            notes.extend(doubt.map(|note| format!("{note}; {advice}")));
            self.vertices(words)
                .or_else(|error| self.numbers_instead(text, &mut notes).ok_or(error))?
        };
        Ok(Reading { vertices, notes })
    }

    /// On a board, small numbers could be coordinates or columns. Fails if they are written as pairs,
    /// and otherwise says how they are read.
    pub(super) fn doubt_numbers<'t>(
        self,
        text: &str,
        words: impl Iterator<Item = Word<'t>>,
    ) -> Result<Option<String>, Error> {
        let of_shape = || {
            self.graph
                .other_shape()?
                .sizes()
                .into_iter()
                .chain(self.graph.other_shape().map(Shape::shortest_side))
                .max()
        };
        let side =
            self.graph.board().map(|board| board.rows().max(board.columns())).or_else(of_shape);
        let Some(side) = side.filter(|_| !self.numbers_only) else { return Ok(None) };
        let small = |word: Word| number(&word.ok()?.1).filter(|&number| number <= side);
        let Some(numbers) =
            words.map(small).collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() > 1)
        else {
            return Ok(None);
        };
        let groups: Vec<_> =
            text.split([' ', ';', '\n']).filter(|group| !group.is_empty()).collect();
        let is_pair = |group: &&str| {
            group.split_once(',').is_some_and(|(a, b)| number(a).and(number(b)).is_some())
        };
        let (row, column) = (numbers[0].max(1), numbers[1].max(1));
        if text.contains(')') && numbers.len() == 2
            || text.matches([')', ']']).count() > 1
            || groups.len() > 1 && groups.iter().all(is_pair)
        {
            let square = Square::new(row - 1, column - 1);
            return Err(Error::new(format!(
                "these look like pairs of coordinates; name each square instead, as {square} for row {row} and column {column}"
            )));
        }
        let names = numbers.iter().take(8).filter_map(|number| {
            Some(self.graph.name(self.graph.vertex(&number.to_string()).ok()?))
        });
        let more = if numbers.len() > 8 { " …" } else { "" };
        Ok(Some(format!(
            "read as vertex numbers, not as rows or columns: {}{more}",
            Vec::from_iter(names).join(" ")
        )))
    }

    fn vertices<'t>(self, words: impl Iterator<Item = Word<'t>>) -> Result<Vec<usize>, Error> {
        let vertex =
            |(line, word): (_, Cow<str>)| self.vertex(&word).map_err(|error| error.on(line));
        words.map(|word| vertex(word?)).collect()
    }

    /// Where no name is a number, numbers can only be those of the vertices.
    fn numbers_instead(self, text: &str, notes: &mut Vec<String>) -> Option<Vec<usize>> {
        let graph = self.graph;
        if graph.has_squares()
            || (0..graph.vertex_count()).any(|vertex| number(&graph.name(vertex)).is_some())
        {
            return None;
        }
        notes.push("read as vertex numbers, from 1".to_owned());
        self.vertex_numbers().vertices(words(text)).ok()
    }

    /// The lines of words that precede the last line, and name no vertex other than by a number.
    fn titles(self, text: &str) -> Vec<(usize, &str)> {
        let lines: Vec<_> =
            text::lines(text).filter(|(_, line)| !line.starts_with('#')).take(5).collect();
        let is_title = |(_, line): &(usize, &str)| {
            let Ok(words) = words(line).take(20).collect::<Result<Vec<_>, _>>() else {
                return false;
            };
            let mut names = words.iter().filter(|(_, word)| number(word).is_none()).peekable();
            let is_square = |word: &str| {
                self.graph.has_squares()
                    && word.split('.').next().is_some_and(|start| start.parse::<Square>().is_ok())
            };
            names.peek().is_some()
                && names.all(|(_, word)| vertex(self.graph, word).is_err() && !is_square(word))
        };
        lines[..lines.len().saturating_sub(1)].iter().copied().take_while(is_title).collect()
    }
}

/// The numbers, if there is one for each row and none is past the last column.
fn as_permutation<'t>(board: &Board, words: impl Iterator<Item = Word<'t>>) -> Option<Vec<usize>> {
    let column = |word: Word| number(&word.ok()?.1).filter(|&column| column <= board.columns());
    let columns: Vec<_> = words.map(column).collect::<Option<_>>()?;
    (!columns.is_empty() && columns.len() == board.rows()).then_some(columns)
}

fn permutation_note(columns: &[usize]) -> String {
    let mut note = "read as a permutation: the column in each row, from 1".to_owned();
    if columns.contains(&0) {
        note += ", and 0 for an empty row; if yours count from 0, add 1 to each";
    }
    note
}

/// For a header of coordinates, whether the row comes before the column.
fn is_row_first(header: &str) -> Option<bool> {
    let header = header.to_lowercase();
    let words = header.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    match Vec::from_iter(words)[..] {
        ["row", "column" | "col"] => Some(true),
        ["column" | "col", "row"] => Some(false),
        _ => None,
    }
}

/// The vertices at pairs of coordinates, counted from 1.
fn pairs<'t>(
    board: &Board,
    words: impl Iterator<Item = Word<'t>>,
    row_first: bool,
) -> Result<Vec<usize>, Error> {
    let values = words.map(|word| word.map(|(line, word)| (line, number(&word))));
    let vertex = |pair: &[(usize, Option<usize>)]| {
        let line = pair[0].0;
        let [(_, Some(a @ 1..)), (_, Some(b @ 1..))] = *pair else {
            return Err(Error::at(
                line,
                "this is no row and column; write two numbers, each from 1",
            ));
        };
        let (row, column) = if row_first { (a, b) } else { (b, a) };
        board.vertex(Square::new(row - 1, column - 1)).map_err(|error| Error::at(line, error))
    };
    values.collect::<Result<Vec<_>, _>>()?.chunks(2).map(vertex).collect()
}
