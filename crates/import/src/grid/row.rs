//! The marks of a drawn board, and its rows.

use queens_graph::{Piece, Square};

use crate::{Result, text};

pub(crate) fn piece_of(mark: char) -> Option<fn() -> Piece> {
    Some(match mark.to_ascii_uppercase() {
        'Q' | '♛' | '♕' => Piece::queen,
        'K' | '♚' | '♔' => Piece::king,
        'R' | '♜' | '♖' => Piece::rook,
        'B' | '♝' | '♗' => Piece::bishop,
        'N' | '♞' | '♘' => Piece::knight,
        _ => return None,
    })
}

pub(super) fn is_empty(mark: char) -> bool {
    matches!(mark, '.' | '·' | '_' | '-')
}

pub(super) fn is_blocked(mark: char) -> bool {
    matches!(mark, 'x' | 'X' | '×')
}

pub(super) fn is_wall(mark: char) -> bool {
    matches!(mark, 'P' | '#' | '♙' | '♟')
}

pub(crate) fn is_mark(mark: char) -> bool {
    is_empty(mark) || is_blocked(mark) || piece_of(mark).is_some()
}

/// A line of a drawing, without its separators.
pub(super) struct Row {
    pub line: usize,
    pub label: Option<usize>,
    pub marks: String,
}

impl Row {
    pub fn new((line, text): (usize, &str)) -> Self {
        let is_digit = |c: char| c.is_ascii_digit();
        let mut marks = text.replace('…', "...");
        marks.retain(|c| !c.is_whitespace() && !matches!(c, ',' | ';' | '|' | '"'));
        let label = marks.split(|c| !is_digit(c)).next().and_then(text::number);
        Self { line, label, marks: marks.trim_matches(is_digit).to_owned() }
    }

    pub fn width(&self) -> usize {
        self.marks.chars().count()
    }

    pub fn is_squares(&self) -> bool {
        !self.marks.is_empty() && self.marks.chars().all(is_mark)
    }

    /// Whether this is more like a title than like a row with one unknown kind of mark.
    pub fn is_words(&self) -> bool {
        let mut unknown = self.marks.chars().filter(|&mark| !is_mark(mark));
        let first = unknown.next();
        !self.marks.trim_end_matches('.').contains(is_empty)
            && unknown.any(|mark| Some(mark) != first)
    }

    /// A frame, or the names of the columns.
    pub fn is_decoration(&self) -> bool {
        let names = (0..).flat_map(|column| Square::new(0, column).column_name().into_bytes());
        self.marks.contains('+') && self.marks.chars().all(|c| matches!(c, '+' | '-' | '='))
            || self.marks.bytes().zip(names).all(|(own, name)| own.eq_ignore_ascii_case(&name))
    }
}

/// The lines that are no comments.
pub(super) fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // A row that starts with `#` for a blocked square must be refused, not passed over.
    let is_row = |line: &str| {
        line.contains(is_empty)
            && line.chars().all(|c| is_mark(c) || matches!(c, '#' | ' '))
            && !line.contains("--")
    };
    text::lines(text).filter(move |(_, line)| !text::is_comment(line, &['#', '%']) || is_row(line))
}

/// Fails if gaps part the rows of a drawing into what could be several boards, as `list` prints them.
pub(super) fn check_one_board(text: &str, rows: &[Row]) -> Result {
    let Some(spacing) = rows.windows(2).map(|pair| pair[1].line - pair[0].line).min() else {
        return Ok(());
    };
    let parts = Vec::from_iter(rows.chunk_by(|above, below| below.line - above.line == spacing));
    let is_square = rows.len() == rows[0].width();
    let step = |pair: &[Row]| Some(pair[0].label?.abs_diff(pair[1].label?));
    let is_numbered = rows.windows(2).all(|pair| step(pair) == Some(1));
    let second = match &parts[..] {
        _ if is_numbered => None,
        // A square board may be framed in bands, or have a stray blank line.
        [_, _, ..] if is_square && text.contains('+') => None,
        [first, ..] if is_square && parts.iter().any(|part| part.len() != first.len()) => None,
        [_, second, ..] => Some(second[0].line),
        // Each row of a double-spaced drawing may be a board, and `list` prints those in order.
        _ => {
            let places =
                rows.iter().map(|row| row.marks.chars().position(|mark| piece_of(mark).is_some()));
            let are_boards =
                spacing > 1 && !text.contains('+') && places.clone().all(|place| place.is_some());
            (are_boards && (!is_square || places.is_sorted())).then(|| rows[1].line)
        }
    };
    let remedy = "keep one, or take out the gaps if they are parts of one";
    second.map_or(Ok(()), |line| bail_at!(line, "a second board starts here; {remedy}"))
}
