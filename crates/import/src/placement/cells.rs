//! A placement with a value for each square, top row first: a grid of 0 and 1, or a program's list of
//! rows like `[".Q..", "...Q", …]`.

use std::collections::BTreeMap;

use queens_graph::{Board, Square};

use super::reader::{Reading, Words};
use crate::{Result, grid, text};

/// `None` unless the words are as many cells as the board has squares, singly or a row to a word.
/// With `has_marks`, a cell may also be a mark of a drawing.
pub(super) fn read<'t>(
    board: &Board,
    words: impl Words<'t>,
    has_marks: bool,
) -> Option<Result<Reading>> {
    let (rows, columns) = (board.rows(), board.columns());
    let by_mark = |mark: char| match mark {
        _ if has_marks && grid::is_mark(mark) => Some(grid::piece_of(mark).is_some()),
        '0' | '1' => Some(mark == '1'),
        _ => None,
    };
    // `lines` has the count of cells at the end of each line.
    let (mut filled, mut count, mut lines) = (Vec::new(), 0, BTreeMap::new());
    for word in words {
        let (line, word) = word.ok()?;
        let is_row = word.chars().count() == columns;
        let marks =
            (is_row || word.chars().count() == 1).then(|| word.chars().map(by_mark).collect());
        let cells: Vec<_> = marks.flatten().or_else(|| Some(vec![by_value(&word)?]))?;
        for is_filled in cells {
            filled.extend(is_filled.then_some(count));
            count += 1;
        }
        lines.insert(line, count);
    }
    // With one column, numbers are a permutation, which runs from the bottom.
    if rows.checked_mul(columns) != Some(count) || columns == 1 && !has_marks {
        return None;
    }
    let uneven = lines.iter().find(|(_, end)| *end % columns != 0).filter(|_| lines.len() < count);
    if let Some((&line, _)) = uneven {
        let cause = invalid!("this row does not have the board's {columns} squares");
        return Some(Err(cause.advise("make them alike").on(line)));
    }
    let vertex = |at: usize| board.vertex(Square::new(rows - 1 - at / columns, at % columns));
    let vertices = filled.into_iter().map(vertex).collect::<Result<_>>();
    Some(vertices.map(|vertices| Reading::new(vertices, None)))
}

/// A cell as NumPy, R or a solver prints it, such as `1.0` or `False`.
fn by_value(word: &str) -> Option<bool> {
    let truth = ["false", "true"].iter().position(|own| own.eq_ignore_ascii_case(word));
    let value = truth.map(|at| at as f64).or_else(|| text::real(word))?;
    (value == 0.0 || value == 1.0).then_some(value == 1.0)
}
