//! Boards that are drawn in characters or written as FEN.
//!
//! ```text
//! 4 | . . Q .        Coordinates, frames and separators may be there or not.
//! 3 | Q . . x
//! 2 | . . . Q        2Q1/Q3/3Q/1Q2
//! 1 | . Q . .
//!     a b c d
//! ```

use queens_graph::{Board, Graph, Piece, Square};

use crate::{
    Error, Input,
    error::quote,
    shaped::{Drawing, is_wall},
    text,
};

/// A board with pieces and blocked squares on it.
pub(crate) struct Grid {
    pub board: Board,
    pub piece: Piece,
    pub pieces: Vec<Square>,
    pub blocked: Vec<Square>,
    /// The pawns of FEN.
    pub walls: Vec<Square>,
    pub warnings: Vec<String>,
}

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

pub(crate) fn is_empty(mark: char) -> bool {
    matches!(mark, '.' | '·' | '_' | '-')
}

pub(crate) fn is_blocked(mark: char) -> bool {
    matches!(mark, 'x' | 'X' | '×')
}

pub(crate) fn is_mark(mark: char) -> bool {
    is_empty(mark) || is_blocked(mark) || piece_of(mark).is_some()
}

/// A line of a drawing, without its separators.
pub(crate) struct Row {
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

    fn is_squares(&self) -> bool {
        !self.marks.is_empty() && self.marks.chars().all(is_mark)
    }

    /// Whether this is more like a title than like a row with one unknown kind of mark.
    fn is_words(&self) -> bool {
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

fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // A row that starts with `#` for a blocked square must be refused, not passed over.
    let is_row = |line: &str| {
        line.contains(is_empty)
            && line.chars().all(|c| is_mark(c) || matches!(c, '#' | ' '))
            && !line.contains("--")
    };
    text::lines(text).filter(move |(_, line)| !line.starts_with(['#', '%']) || is_row(line))
}

/// The first field of a FEN record, if the text is one line that looks like it.
fn fen_field(text: &str) -> Option<&str> {
    let mut lines = content(text);
    let line = lines.next()?.1;
    // PGN has it in a tag.
    let field = line.strip_prefix("[FEN ").unwrap_or(line).split_whitespace().next()?;
    let field = field.trim_end_matches(']').trim_matches('"');
    let is_fen =
        |c: char| c == '/' || c.is_ascii_digit() || piece_of(c).is_some() || matches!(c, 'p' | 'P');
    (lines.next().is_none() && field.chars().all(is_fen)).then_some(field)
}

fn has_several_fens(text: &str) -> bool {
    let is_fen = |(_, line)| {
        fen_field(line).is_some_and(|field| {
            field.contains('/') && Grid::from_fen(field).is_ok_and(|grid| !grid.pieces.is_empty())
        })
    };
    content(text).take(2).filter(|&line| is_fen(line)).count() == 2
}

/// Fails if gaps part the rows of a drawing into what could be several boards, as `list` prints them.
pub(crate) fn check_one_board(text: &str, rows: &[Row]) -> Result<(), Error> {
    let Some(spacing) = rows.windows(2).map(|pair| pair[1].line - pair[0].line).min() else {
        return Ok(());
    };
    let parts = Vec::from_iter(rows.chunk_by(|above, below| below.line - above.line == spacing));
    let is_square = rows.len() == rows[0].marks.chars().count();
    let is_numbered = rows.iter().all(|row| row.label.is_some())
        && rows
            .windows(2)
            .all(|pair| pair[0].label.zip(pair[1].label).is_some_and(|(a, b)| a.abs_diff(b) == 1));
    let second = match &parts[..] {
        _ if is_numbered => None,
        // A square board may be framed in bands, or have a stray blank line.
        [_, _, ..] if is_square && text.contains('+') => None,
        [first, rest @ ..] if is_square && rest.iter().any(|part| part.len() != first.len()) => {
            None
        }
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
    second.map_or(Ok(()), |line| {
        Err(Error::at(line, format!("a second board starts here; {remedy}")))
    })
}

/// Whether the text is a drawing of only pieces and walls, which may be a list of names too.
pub(crate) fn is_walled(text: &str) -> bool {
    let is_drawn = |c: char| is_mark(c) || is_wall(c) || c.is_whitespace() || ",;|".contains(c);
    text.chars().all(is_drawn)
        && text.contains(|mark| piece_of(mark).is_some() || is_blocked(mark))
        && Drawing::parse_board(text).is_some_and(|drawing| drawing.is_ok())
}

/// Whether the text is FEN of several rows, or mostly rows of squares.
pub(crate) fn is_board(text: &str) -> bool {
    if fen_field(text).is_some_and(|field| field.contains('/'))
        || has_several_fens(text)
        || Drawing::parse(text).is_some()
    {
        return true;
    }
    // A very long line is judged by its start.
    let start = content(text).take(12).map(|(at, line)| {
        (at, &line[..line.char_indices().nth(400).map_or(line.len(), |(end, _)| end)])
    });
    let rows: Vec<_> =
        start.map(Row::new).filter(|row| row.marks.is_empty() || !row.is_decoration()).collect();
    // Letters with digits are squares or names, and letters alone could be names.
    let is_drawn =
        |row: &&Row| row.is_squares() && (row.marks.chars().count() > 1 || rows.len() == 1);
    let has_gaps =
        rows.iter().filter(|row| row.is_squares()).any(|row| row.marks.contains(is_empty));
    let is_column =
        content(text).all(|(_, line)| line.chars().all(is_mark) && line.chars().nth(1).is_none());
    let is_bare =
        content(text).take(12).all(|(_, line)| line.chars().all(|c| " QKRBNx".contains(c)));
    // A grid of pieces and other marks is a board too, so that the mark is named as the fault.
    let is_other = |mark: char| !mark.is_alphanumeric() || is_mark(mark);
    let is_alike = |row: &Row| {
        row.marks.chars().count() == rows[0].marks.chars().count()
            && row.marks.chars().all(is_other)
    };
    let has_other_marks = rows.len() > 2
        && rows[0].marks.chars().count() > 2
        && rows.iter().all(is_alike)
        && rows.iter().any(|row| row.marks.contains(|mark| piece_of(mark).is_some()));
    !rows.is_empty()
        && (has_other_marks
            || is_column
            || is_bare
            || has_gaps && 2 * rows.iter().filter(is_drawn).count() >= rows.len())
}

pub(crate) fn read(text: &str) -> Result<Input, Error> {
    Drawing::parse_board(text)
        .map_or_else(|| Grid::parse(text)?.into_input(), |drawing| drawing?.into_input())
}

impl Grid {
    pub fn parse(text: &str) -> Result<Self, Error> {
        if has_several_fens(text) {
            return Err(Error::invalid("there are two positions or more in FEN; keep one line"));
        }
        match fen_field(text).filter(|field| field.contains('/')) {
            Some(field) => Self::from_fen(field),
            None => Self::from_drawing(text),
        }
    }

    /// FEN of a single row, which has no slash to show what it is.
    pub fn from_fen_row(text: &str) -> Option<Self> {
        Self::from_fen(fen_field(text)?).ok().filter(|grid| !grid.pieces.is_empty())
    }

    fn from_fen(field: &str) -> Result<Self, Error> {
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
                let cause =
                    format!("{} has {column} squares, and the first row {first}", quote(rank));
                return Err(Error::invalid(format!("the FEN row {cause}; make them alike")));
            }
        }
        Self::new(Board::new(rows, width.unwrap_or(0))?, marks)
    }

    fn from_drawing(text: &str) -> Result<Self, Error> {
        let (mut rows, mut warnings) = (Vec::<Row>::new(), Vec::new());
        let board_width =
            content(text).map(Row::new).find(Row::is_squares).map(|row| row.marks.chars().count());
        for (at, line) in content(text) {
            let row = Row::new((at, line));
            let width = row.marks.chars().count();
            if row.is_squares() {
                let first = rows.first().map_or(width, |first| first.marks.chars().count());
                if width != first {
                    let cause = format!(
                        "this row has {width} squares, and the first {first}; make them alike"
                    );
                    return Err(Error::at(at, cause));
                }
                rows.push(row);
            } else if row.is_decoration() {
                continue;
            } else if rows.is_empty()
                && !line.starts_with('#')
                && 2 * row.marks.matches(is_empty).count() < width
                && (board_width.is_some_and(|own| own != width) || row.is_words())
            {
                warnings = vec![format!("the title at line {at} is skipped: {}", quote(line))];
            } else {
                let mark = row.marks.chars().find(|&mark| !is_mark(mark)).unwrap_or(' ');
                let remedy = "draw a piece as `Q`, an empty square as `.`, a blocked one as `x` and a wall as `P`";
                return Err(Error::at(
                    at,
                    format!("{} is no square; {remedy}", quote(&mark.to_string())),
                ));
            }
        }
        let Some(last) = rows.last() else {
            return Err(Error::invalid("there is no board; draw its rows with `Q`, `.` and `x`"));
        };
        let board = Board::new(rows.len(), last.marks.chars().count())?;
        check_one_board(text, &rows)?;
        let is_upside_down = rows.len() > 1 && last.label == Some(rows.len());
        if !is_upside_down {
            rows.reverse();
        }
        if let Some((row, _)) =
            rows.iter().zip(1..).find(|(row, rank)| row.label.is_some_and(|l| l != *rank))
        {
            return Err(Error::at(
                row.line,
                "the rows' numbers do not run from 1; a row may be missing",
            ));
        }
        let marks = rows.iter().enumerate().flat_map(|(at, row)| {
            row.marks.chars().enumerate().map(move |(column, mark)| (Square::new(at, column), mark))
        });
        Ok(Self { warnings, ..Self::new(board, marks)? })
    }

    fn new(board: Board, marks: impl IntoIterator<Item = (Square, char)>) -> Result<Self, Error> {
        let (mut pieces, mut blocked, mut walls, mut first) =
            (Vec::new(), Vec::new(), Vec::new(), None);
        for (square, mark) in marks.into_iter().filter(|&(_, mark)| !is_empty(mark)) {
            if is_blocked(mark) {
                blocked.push(square);
                continue;
            } else if matches!(mark, 'P' | 'p') {
                walls.push(square);
                continue;
            }
            let piece = piece_of(mark).map(|piece| piece());
            if piece.is_none() || *first.get_or_insert_with(|| piece.clone()) != piece {
                return Err(Error::invalid(format!(
                    "{square} holds `{mark}`; use one kind of Q, K, R, B and N"
                )));
            }
            pieces.push(square);
        }
        let piece = first.flatten().unwrap_or_else(Piece::queen);
        Ok(Self { board, piece, pieces, blocked, walls, warnings: Vec::new() })
    }

    pub fn into_input(self) -> Result<Input, Error> {
        let board = self.board.without(self.blocked)?;
        if !self.walls.is_empty() {
            let names =
                |squares: Vec<Square>| Vec::from_iter(squares.iter().map(Square::to_string));
            let (shape, pieces) = (board.with_walls(names(self.walls))?, names(self.pieces));
            return Drawing { shape, piece: self.piece, pieces, warnings: self.warnings }
                .into_input();
        }
        let vertex = |square| {
            board.vertex(square).map_err(|_| {
                Error::invalid(format!("{square} is both placed and blocked; choose one"))
            })
        };
        let mut placed = self.pieces.into_iter().map(vertex).collect::<Result<Vec<_>, _>>()?;
        placed.sort_unstable();
        placed.dedup();
        Ok(Input { placed, warnings: self.warnings, ..Input::new(Graph::new(board, self.piece)) })
    }
}
