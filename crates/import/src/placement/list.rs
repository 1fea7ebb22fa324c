//! A placement as words: names, vertex numbers or a permutation.

use std::collections::BTreeSet;

use queens_graph::Square;

use super::reader::{PlacementReader, Reading, Word, Words};
use crate::{Result, text::number};

impl PlacementReader<'_> {
    /// Reads the `words` of `text` that are its data.
    pub(super) fn read_words<'t>(self, text: &str, words: impl Words<'t>) -> Result<Reading> {
        if self.graph.has_squares() && !self.numbers_only && text.matches([')', ']']).count() > 1 {
            let remedy = "write squares, or put them under the header `row,column`";
            bail!("these look like pairs; {remedy}");
        }
        let special = self.read_permutation(words.clone());
        if let Some(reading) = special.or_else(|| self.read_pace(text)) {
            return reading;
        }
        let advice = match self.graph.rectangle() {
            Some(_) => "for a partial permutation, write 0 for each empty row",
            None => "a permutation needs a rectangle without walls",
        };
        let doubt = self.doubt_numbers(text, words.clone())?;
        let mut reading = self.read_names(words)?;
        reading.notes.extend(doubt.map(|note| format!("{note}; {advice}")));
        Ok(reading)
    }

    /// `None` unless there is one number for each row of a board, and none is past the last column.
    pub(super) fn read_permutation<'t>(self, words: impl Words<'t>) -> Option<Result<Reading>> {
        let board = self.graph.rectangle().filter(|_| !self.numbers_only)?;
        let column = |word: Word| number(&word.ok()?.1).filter(|&column| column <= board.columns());
        let columns: Vec<_> = words.map(column).collect::<Option<_>>()?;
        if columns.is_empty() || columns.len() != board.rows() {
            return None;
        }
        let mut note = "read as a permutation: the column in each row, from 1".to_owned();
        if columns.contains(&0) {
            if BTreeSet::from_iter(&columns).into_iter().copied().eq(0..columns.len()) {
                let doubt = "these columns could count from 0, or from 1 with 0 for an empty row";
                let remedy = "add 1 to each for the first, or name the squares for the second";
                return Some(Err(invalid!("{doubt}; {remedy}")));
            }
            note += ", and 0 for an empty row";
        }
        let filled = columns.into_iter().enumerate().filter(|&(_, column)| column > 0);
        let vertices = filled.map(|(row, column)| board.vertex(Square::new(row, column - 1)));
        Some(vertices.collect::<Result<_>>().map(|vertices| Reading::new(vertices, Some(note))))
    }

    /// On a board, small numbers could be coordinates or columns. Fails if they are written as pairs,
    /// and otherwise says how they are read.
    pub(super) fn doubt_numbers<'t>(
        self,
        text: &str,
        words: impl Words<'t>,
    ) -> Result<Option<String>> {
        let Some(board) = self.graph.board().filter(|_| !self.numbers_only) else {
            return Ok(None);
        };
        let side = board.sizes().into_iter().fold(board.shortest_side(), usize::max);
        let small = |word: Word| {
            let (line, word) = word.ok()?;
            Some((line, number(&word).filter(|&number| number <= side)?))
        };
        let found = words.map(small).collect::<Option<(Vec<_>, Vec<_>)>>();
        let Some((lines, numbers)) = found.filter(|(_, numbers)| numbers.len() > 1) else {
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
            || lines.len() >= 4 && lines.chunk_by(|a, b| a == b).all(|line| line.len() == 2)
        {
            let square = Square::new(row - 1, column - 1);
            bail!(
                "these look like pairs of coordinates; name each square instead, as {square} for row {row} and column {column}, or put them under the header `row,column`"
            );
        }
        let vertices = numbers.iter().take(8).flat_map(|own| self.graph.vertex(&own.to_string()));
        let names = Vec::from_iter(vertices.map(|vertex| self.graph.name(vertex))).join(" ");
        let more = if numbers.len() > 8 { " …" } else { "" };
        Ok(Some(format!("read as vertex numbers, not as rows or columns: {names}{more}")))
    }
}
