//! FEN, on a board of any size.

use queens_graph::{Board, Square};

use super::{
    position::Position,
    row::{content, piece_of},
};
use crate::{Result, error::quote, text};

/// The first field of a FEN record, if the text is one line that looks like it.
pub(super) fn field(text: &str) -> Option<&str> {
    let mut lines = content(text);
    let line = lines.next()?.1;
    // PGN has it in a tag.
    let field = line.strip_prefix("[FEN ").unwrap_or(line).split_whitespace().next()?;
    let field = field.trim_end_matches(']').trim_matches('"');
    let is_fen =
        |c: char| c == '/' || c.is_ascii_digit() || piece_of(c).is_some() || matches!(c, 'p' | 'P');
    (lines.next().is_none() && field.chars().all(is_fen)).then_some(field)
}

pub(super) fn has_several(text: &str) -> bool {
    let fields = content(text).take(2).filter_map(|(_, line)| field(line));
    let has_pieces = |field| read(field).is_ok_and(|own| !own.pieces.is_empty());
    fields.filter(|&field| field.contains('/') && has_pieces(field)).count() == 2
}

/// FEN of a single row, which has no slash to show what it is.
pub(crate) fn read_row(text: &str) -> Option<Position> {
    read(field(text)?).ok().filter(|position| !position.pieces.is_empty())
}

pub(super) fn read(field: &str) -> Result<Position> {
    let (mut marks, mut width) = (Vec::new(), None);
    let rows = field.split('/').count();
    for (rank, row) in field.split('/').zip((0..rows).rev()) {
        let mut column = 0usize;
        for run in rank.split_inclusive(|c: char| !c.is_ascii_digit()) {
            let gap = run.trim_end_matches(|c: char| !c.is_ascii_digit());
            column = column.saturating_add(text::number(gap).unwrap_or(0));
            if let Some(mark) = run[gap.len()..].chars().next() {
                marks.push((Square::new(row, column), mark));
                column = column.saturating_add(1);
            }
        }
        let first = *width.get_or_insert(column);
        if column != first {
            let cause = format!("{} has {column} squares, and the first row {first}", quote(rank));
            bail!("the FEN row {cause}; make them alike");
        }
    }
    let mut position = Position::new(Board::new(rows, width.unwrap_or(0))?);
    marks.into_iter().try_for_each(|(square, mark)| position.put(square.to_string(), mark))?;
    Ok(position)
}
