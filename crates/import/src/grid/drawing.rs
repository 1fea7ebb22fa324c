//! A board of any form that is drawn in characters.

use queens_graph::Board;

use super::{
    position::Position,
    row::{Row, check_one_board, content, is_empty, is_mark, is_wall},
};
use crate::{
    Result,
    error::{OnLine, quote, skipped_title},
    text,
};

/// The lines of a drawn board, sorted into its heading, its layers, its rows and its titles.
#[derive(Default)]
pub(super) struct Drawing {
    heading: Option<Board>,
    /// Each with its line, the rows before it, and its numbers.
    layers: Vec<(usize, usize, Vec<usize>)>,
    rows: Vec<Row>,
    titles: Vec<String>,
}

/// Whether the start of a long line shows it to be names or numbers, so that the rest can go unread.
fn is_long_list(line: &str) -> bool {
    let start = || line.chars().take(400);
    line.len() > 400
        && (start().any(|c| c.is_alphabetic() && !is_mark(c) && !is_wall(c))
            || start().filter(char::is_ascii_digit).count() > 40)
}

impl Drawing {
    /// A rectangle without walls. Fails on a mark that is none of its own.
    pub fn plain(text: &str) -> Result<Self> {
        let (mut rows, mut titles) = (Vec::<Row>::new(), Vec::new());
        let board_width = content(text).map(Row::new).find(Row::is_squares).map(|row| row.width());
        for (at, line) in content(text) {
            let row = Row::new((at, line));
            let width = row.width();
            if row.is_squares() {
                let first = rows.first().map_or(width, Row::width);
                if width != first {
                    let cause = format!("this row has {width} squares, and the first {first}");
                    bail_at!(at, "{cause}; make them alike");
                }
                rows.push(row);
            } else if row.is_decoration() {
                continue;
            } else if rows.is_empty()
                && !line.starts_with('#')
                && 2 * row.marks.matches(is_empty).count() < width
                && (board_width.is_some_and(|own| own != width) || row.is_words())
            {
                titles = vec![skipped_title(at, line)];
            } else {
                let mark = row.marks.chars().find(|&mark| !is_mark(mark)).unwrap_or(' ');
                let remedy = "draw a piece as `Q`, an empty square as `.`, a blocked one as `x` and a wall as `P`";
                bail_at!(at, "{} is no square; {remedy}", quote(&mark.to_string()));
            }
        }
        if rows.is_empty() {
            bail!("there is no board; draw its rows with `Q`, `.` and `x`");
        }
        Ok(Self { rows, titles, ..Self::default() })
    }

    /// A board with walls or layers, a hexagon or a triangle. `None` for any other text, and also for
    /// one that could be a list of names, unless it `is_board` for certain.
    pub fn shaped(text: &str, is_board: bool) -> Option<Self> {
        let (mut lines, mut doubtful) = (Self::default(), Vec::new());
        for (at, line) in text::lines(text).filter(|(_, line)| !line.starts_with('%')) {
            let bare = line.trim_matches([' ', '\t', ',', ';', '"', ':']);
            let row = (!is_long_list(line)).then(|| Row::new((at, line)));
            let layer =
                bare.split_at_checked(5).filter(|(word, _)| word.eq_ignore_ascii_case("layer"));
            let is_drawn = |marks: &str| marks.chars().all(|c| is_mark(c) || is_wall(c));
            let heading = || bare.contains(':').then(|| bare.parse().ok())?;
            match row {
                Some(row) if !row.marks.is_empty() && is_drawn(&row.marks) => {
                    // These may be comments, which count as rows only if they are as long as the others.
                    if line.starts_with('#') && !row.marks.contains('.') {
                        doubtful.push((at, line.contains([' ', ',', ';', '\t'])));
                    }
                    lines.rows.push(row);
                }
                _ if text::is_comment(line, &['#']) => {}
                _ if let Some((_, layer)) = layer => {
                    let numbers =
                        layer.trim().split('.').map(text::number).collect::<Option<_>>()?;
                    lines.layers.push((at, lines.rows.len(), numbers));
                }
                Some(row) if row.is_decoration() && !row.marks.is_empty() || bare.is_empty() => {}
                _ if !lines.rows.is_empty() || lines.titles.len() > 3 => return None,
                _ if let Some(board) = heading() => lines.heading = Some(board),
                _ => lines.titles.push(skipped_title(at, line)),
            }
        }
        lines.drop_comments(&doubtful);
        let has_walls = lines.rows.iter().any(|row| row.marks.contains(is_wall));
        let is_drawn = is_board && has_walls
            || lines.rows.iter().any(|row| row.marks.contains(['.', '·']))
            || lines.is_bare();
        let is_shaped = is_drawn && (has_walls || lines.unnamed_board().is_some());
        (is_shaped || lines.is_named() && !lines.rows.is_empty()).then_some(lines)
    }

    fn is_named(&self) -> bool {
        self.heading.is_some() || !self.layers.is_empty()
    }

    /// Whether it is all pieces and walls, in a way that no list of names would be.
    fn is_bare(&self) -> bool {
        self.titles.is_empty()
            && self.rows.iter().all(|row| row.width() > 2 && row.width() == self.rows[0].width())
            && self.rows.iter().any(|row| row.marks.contains('#'))
    }

    fn drop_comments(&mut self, doubtful: &[(usize, bool)]) {
        let doubt = |row: &Row| {
            doubtful.binary_search_by_key(&row.line, |own| own.0).ok().map(|at| doubtful[at].1)
        };
        let sure = || self.rows.iter().filter(|row| doubt(row).is_none());
        let (usual, has_walls) =
            (sure().next().map(Row::width), sure().any(|row| row.marks.contains(is_wall)));
        if !self.is_named() {
            let is_row = |row: &Row, is_spaced: bool| {
                Some(row.width()) == usual
                    && !row.marks.contains("--")
                    && (is_spaced || has_walls || row.marks.contains(|c| c != '#'))
            };
            self.rows.retain(|row| doubt(row).is_none_or(|is_spaced| is_row(row, is_spaced)));
        }
    }

    /// The hexagon or the triangle that has rows of just these lengths.
    fn unnamed_board(&self) -> Option<Board> {
        let count = self.rows.len();
        let boards =
            [Board::hexagon(count.div_ceil(2)), Board::triangle(count)].into_iter().flatten();
        let fits = |board: &Board| {
            board.text_rows().map(|row| row.cells.len()).eq(self.rows.iter().map(Row::width))
        };
        boards.filter(|board| board.sizes()[0] >= 3).find(fits)
    }

    fn board(&self) -> Result<Board> {
        let unnamed = || self.unnamed_board().filter(|_| self.layers.is_empty());
        if let Some(board) = self.heading.clone().or_else(unnamed) {
            return Ok(board);
        }
        let rows = self.layers.get(1).map_or(self.rows.len(), |&(_, before, _)| before);
        let layers = self.layers.last().map_or(&[][..], |(_, _, last)| last);
        Board::grid(&[&[rows, self.rows[0].width()], layers].concat())
    }

    pub fn read(mut self, text: &str) -> Result<Position> {
        // Only a plain grid takes its height from the rows that there are.
        if !self.is_named() && self.unnamed_board().is_none() {
            check_one_board(text, &self.rows)?;
        }
        let board = self.board()?;
        let is_upside_down =
            self.layers.is_empty() && self.rows.last().is_some_and(|last| last.label > Some(1));
        if is_upside_down {
            self.rows.reverse();
        }
        let (mut rows, mut layers) = (self.rows.iter().enumerate(), self.layers.iter());
        let mut position = Position::new(board.clone());
        let lacking = || invalid!("{board} needs more rows; the drawing may be cut short");
        for wanted in board.text_rows() {
            let (at, row) = rows.next().ok_or_else(lacking)?;
            if let Some(heading) = wanted.heading.filter(|_| board.sizes().len() > 2) {
                let numbers = Vec::from_iter(heading.split([' ', '.']).filter_map(text::number));
                if layers.next().is_none_or(|(_, before, own)| (*before, own) != (at, &numbers)) {
                    let remedy = "draw each layer whole, and in order";
                    bail_at!(row.line, "`{heading}` should start here; {remedy}");
                }
            }
            let is_misnumbered = row.label.is_some_and(|label| label != wanted.number);
            if is_misnumbered && board.is_flat_grid() {
                bail_at!(row.line, "the rows' numbers do not run from 1; a row may be missing");
            } else if is_misnumbered || row.width() != wanted.cells.len() {
                let place = format!(
                    "row {} of {board}, with {} squares",
                    wanted.number,
                    wanted.cells.len()
                );
                bail_at!(row.line, "this should be {place}; correct it");
            }
            let squares = row.marks.chars().zip(wanted.cells);
            for (mark, cell) in squares.filter(|&(mark, _)| !is_empty(mark)) {
                position.put(board.cell_name(cell), mark).on(row.line)?;
            }
        }
        let extra = rows.next().map(|(_, row)| row.line).or(layers.next().map(|layer| layer.0));
        if let Some(line) = extra {
            bail_at!(line, "{board} has no room for this; keep one board in a file");
        }
        Ok(Position { warnings: self.titles, ..position })
    }
}
