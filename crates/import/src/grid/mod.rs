//! Boards that are drawn in characters or written as FEN.
//!
//! ```text
//! 4 | . . Q .        Coordinates, frames and separators may be there or not.
//! 3 | Q . . x
//! 2 | . . . Q        2Q1/Q3/3Q/1Q2
//! 1 | . Q . .
//!     a b c d
//!
//! Q P Q        layer 1         hex:2        triangle:3
//! . . #        Q .              Q .           Q
//! . . .        . .             . . Q         . .
//!              layer 2          . .         . Q .
//!              . x
//!              . .
//! ```
//!
//! A hexagon or a triangle of side 3 or more needs no heading.

mod drawing;
mod fen;
mod position;
mod row;

use drawing::Drawing;
pub(crate) use fen::read_row as read_fen_row;
pub(crate) use position::Position;
use row::{Row, content, is_blocked, is_empty, is_wall};

use crate::Result;
pub(crate) use row::{is_mark, piece_of};

pub(crate) fn read(text: &str) -> Result<Position> {
    if let Some(drawing) = Drawing::shaped(text, true) {
        return drawing.read(text);
    } else if fen::has_several(text) {
        bail!("there are two positions or more in FEN; keep one line");
    }
    match fen::field(text).filter(|field| field.contains('/')) {
        Some(field) => fen::read(field),
        None => Drawing::plain(text)?.read(text),
    }
}

/// Whether the text has walls or layers or is hexagonal, given that it is a board of some kind.
pub(crate) fn is_shaped(text: &str) -> bool {
    Drawing::shaped(text, true).is_some()
}

/// Whether the text is a drawing of only pieces and walls, which may be a list of names too.
pub(crate) fn is_walled(text: &str) -> bool {
    let is_drawn = |c: char| is_mark(c) || is_wall(c) || c.is_whitespace() || ",;|".contains(c);
    text.chars().all(is_drawn)
        && text.contains(|mark| piece_of(mark).is_some() || is_blocked(mark))
        && Drawing::shaped(text, true).is_some_and(|drawing| drawing.read(text).is_ok())
}

/// Whether the text is FEN of several rows, or mostly rows of squares.
pub(crate) fn is_board(text: &str) -> bool {
    let is_fen = fen::field(text).is_some_and(|field| field.contains('/'));
    if is_fen || fen::has_several(text) || Drawing::shaped(text, false).is_some() {
        return true;
    }
    // A very long line is judged by its start.
    let start = content(text).take(12).map(|(at, line)| {
        (at, &line[..line.char_indices().nth(400).map_or(line.len(), |(end, _)| end)])
    });
    let rows: Vec<_> =
        start.map(Row::new).filter(|row| row.marks.is_empty() || !row.is_decoration()).collect();
    // Letters with digits are squares or names, and letters alone could be names.
    let is_drawn = |row: &&Row| row.is_squares() && (row.width() > 1 || rows.len() == 1);
    let has_gaps =
        rows.iter().filter(|row| row.is_squares()).any(|row| row.marks.contains(is_empty));
    let is_column =
        content(text).all(|(_, line)| line.chars().all(is_mark) && line.chars().nth(1).is_none());
    let is_bare =
        content(text).take(12).all(|(_, line)| line.chars().all(|c| " QKRBNx".contains(c)));
    // A grid of pieces and other marks is a board too, so that the mark is named as the fault.
    let is_other = |mark: char| !mark.is_alphanumeric() || is_mark(mark);
    let is_alike = |row: &Row| row.width() == rows[0].width() && row.marks.chars().all(is_other);
    let has_other_marks = rows.len() > 2
        && rows[0].width() > 2
        && rows.iter().all(is_alike)
        && rows.iter().any(|row| row.marks.contains(|mark| piece_of(mark).is_some()));
    let is_mostly_drawn = has_gaps && 2 * rows.iter().filter(is_drawn).count() >= rows.len();
    !rows.is_empty() && (has_other_marks || is_column || is_bare || is_mostly_drawn)
}
