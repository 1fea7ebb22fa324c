//! Drawings of boards that are no plain rectangles.
//!
//! ```text
//! Q P Q        layer 1         hex:2        triangle:3
//! . . #        Q .              Q .           Q
//! . . .        . .             . . Q         . .
//!              layer 2          . .         . Q .
//!              . x
//!              . .
//! ```
//!
//! A hexagon or a triangle of side 3 or more needs no heading.

use queens_graph::{Board, Graph, Piece};

use crate::{
    Error, Input,
    error::quote,
    grid::{Row, check_one_board, is_blocked, is_empty, is_mark, piece_of},
    text,
};

/// A shape with pieces on it, each by the name of its square.
pub(crate) struct Drawing {
    pub shape: Board,
    pub piece: Piece,
    pub pieces: Vec<String>,
    pub warnings: Vec<String>,
}

/// The lines of a text, by what they are.
#[derive(Default)]
struct Lines {
    heading: Option<Board>,
    /// Each with its line, the rows before it, and its numbers.
    layers: Vec<(usize, usize, Vec<usize>)>,
    rows: Vec<Row>,
    titles: Vec<String>,
}

pub(crate) fn is_wall(mark: char) -> bool {
    matches!(mark, 'P' | '#' | '♙' | '♟')
}

/// Whether the start of a long line shows it to be names or numbers, so that the rest can go unread.
fn is_long_list(line: &str) -> bool {
    let start = || line.chars().take(400);
    line.len() > 400
        && (start().any(|c| c.is_alphabetic() && !is_mark(c) && !is_wall(c))
            || start().filter(char::is_ascii_digit).count() > 40)
}

fn width(row: &Row) -> usize {
    row.marks.chars().count()
}

impl Lines {
    /// `None` if the text is something else, such as a plain board. Unless it `is_board` for certain, that
    /// includes what could be a list of names.
    fn new(text: &str, is_board: bool) -> Option<Self> {
        let (mut lines, mut doubtful) = (Self::default(), Vec::new());
        for (at, line) in text::lines(text).filter(|(_, line)| !line.starts_with('%')) {
            let bare = line.trim_matches([' ', '\t', ',', ';', '"', ':']);
            let row = (!is_long_list(line)).then(|| Row::new((at, line)));
            let layer = bare
                .get(..5)
                .filter(|word| word.eq_ignore_ascii_case("layer"))
                .map(|_| bare[5..].trim());
            match row {
                Some(row)
                    if !row.marks.is_empty()
                        && row.marks.chars().all(|c| is_mark(c) || is_wall(c)) =>
                {
                    // These may be comments, which count as rows only if they are as long as the others.
                    if line.starts_with('#') && !row.marks.contains('.') {
                        doubtful.push((at, line.contains([' ', ',', ';', '\t'])));
                    }
                    lines.rows.push(row);
                }
                _ if line.starts_with('#') => {}
                _ if let Some(layer) = layer => {
                    let numbers = layer.split('.').map(text::number).collect::<Option<_>>()?;
                    lines.layers.push((at, lines.rows.len(), numbers));
                }
                Some(row) if row.is_decoration() && !row.marks.is_empty() || bare.is_empty() => {}
                _ if !lines.rows.is_empty() || lines.titles.len() > 3 => return None,
                _ if bare.contains(':')
                    && let Ok(shape) = bare.parse() =>
                {
                    lines.heading = Some(shape)
                }
                _ => {
                    lines.titles.push(format!("the title at line {at} is skipped: {}", quote(line)))
                }
            }
        }
        lines.drop_comments(&doubtful);
        let has_walls = lines.rows.iter().any(|row| row.marks.contains(is_wall));
        let is_named = lines.heading.is_some() || !lines.layers.is_empty();
        let is_drawn = is_board && has_walls
            || lines.rows.iter().any(|row| row.marks.contains(['.', '·']))
            || lines.is_bare();
        (is_named && !lines.rows.is_empty()
            || is_drawn && (has_walls || lines.unnamed_shape().is_some()))
        .then_some(lines)
    }

    /// Whether it is all pieces and walls, in a way that no list of names would be.
    fn is_bare(&self) -> bool {
        self.titles.is_empty()
            && self.rows.iter().all(|row| width(row) > 2 && width(row) == width(&self.rows[0]))
            && self.rows.iter().any(|row| row.marks.contains('#'))
    }

    fn drop_comments(&mut self, doubtful: &[(usize, bool)]) {
        let doubt = |row: &Row| {
            doubtful.binary_search_by_key(&row.line, |own| own.0).ok().map(|at| doubtful[at].1)
        };
        let sure = || self.rows.iter().filter(|row| doubt(row).is_none());
        let (usual, has_walls) =
            (sure().next().map(width), sure().any(|row| row.marks.contains(is_wall)));
        let is_named = self.heading.is_some() || !self.layers.is_empty();
        if !is_named {
            let is_row = |row: &Row, is_spaced: bool| {
                Some(width(row)) == usual
                    && !row.marks.contains("--")
                    && (is_spaced || has_walls || row.marks.contains(|c| c != '#'))
            };
            self.rows.retain(|row| doubt(row).is_none_or(|is_spaced| is_row(row, is_spaced)));
        }
    }

    /// The hexagon or the triangle that has rows of just these lengths.
    fn unnamed_shape(&self) -> Option<Board> {
        let count = self.rows.len();
        let shapes =
            [Board::hexagon(count.div_ceil(2)), Board::triangle(count)].into_iter().flatten();
        let fits = |shape: &Board| {
            shape.text_rows().map(|row| row.cells.len()).eq(self.rows.iter().map(width))
        };
        shapes.filter(|shape| shape.sizes()[0] >= 3).find(fits)
    }

    fn shape(&self) -> Result<Board, Error> {
        if let Some(shape) =
            self.heading.clone().or_else(|| self.unnamed_shape().filter(|_| self.layers.is_empty()))
        {
            return Ok(shape);
        }
        let rows = self.layers.get(1).map_or(self.rows.len(), |&(_, before, _)| before);
        let layers = self.layers.last().map_or(&[][..], |(_, _, last)| last);
        Ok(Board::grid(&[&[rows, width(&self.rows[0])], layers].concat())?)
    }
}

impl Drawing {
    /// `None` if the text is no such drawing.
    pub fn parse(text: &str) -> Option<Result<Self, Error>> {
        Lines::new(text, false).map(|lines| Self::new(text, lines))
    }

    /// The same for a text that is known to be a board of some kind.
    pub fn parse_board(text: &str) -> Option<Result<Self, Error>> {
        Lines::new(text, true).map(|lines| Self::new(text, lines))
    }

    fn new(text: &str, mut lines: Lines) -> Result<Self, Error> {
        // Only a plain grid takes its height from the rows that there are.
        if lines.heading.is_none() && lines.layers.is_empty() && lines.unnamed_shape().is_none() {
            check_one_board(text, &lines.rows)?;
        }
        let shape = lines.shape()?;
        let is_upside_down =
            lines.layers.is_empty() && lines.rows.last().is_some_and(|last| last.label > Some(1));
        if is_upside_down {
            lines.rows.reverse();
        }
        let (mut rows, mut layers) = (lines.rows.iter().enumerate(), lines.layers.iter());
        let (mut pieces, mut removed, mut walls, mut piece) =
            (Vec::new(), Vec::new(), Vec::new(), None);
        let lacking =
            || Error::invalid(format!("{shape} needs more rows; the drawing may be cut short"));
        for wanted in shape.text_rows() {
            let (at, row) = rows.next().ok_or_else(lacking)?;
            if let Some(heading) = wanted.heading.filter(|_| shape.sizes().len() > 2) {
                let numbers = Vec::from_iter(heading.split([' ', '.']).filter_map(text::number));
                if layers.next().is_none_or(|(_, before, own)| (*before, own) != (at, &numbers)) {
                    return Err(Error::at(
                        row.line,
                        format!(
                            "`{heading}` should start here; draw each layer whole, and in order"
                        ),
                    ));
                }
            }
            if width(row) != wanted.cells.len()
                || row.label.is_some_and(|label| label != wanted.number)
            {
                let cause = format!(
                    "this should be row {} of {shape}, with {} squares",
                    wanted.number,
                    wanted.cells.len()
                );
                return Err(Error::at(row.line, format!("{cause}; correct it")));
            }
            for (mark, cell) in
                row.marks.chars().zip(wanted.cells).filter(|&(mark, _)| !is_empty(mark))
            {
                let name = shape.cell_name(cell);
                match piece_of(mark).map(|own| own()) {
                    Some(own) if *piece.get_or_insert_with(|| own.clone()) == own => {
                        pieces.push(name)
                    }
                    Some(_) => {
                        return Err(Error::at(
                            row.line,
                            format!("{name} holds `{mark}`; use one kind of Q, K, R, B and N"),
                        ));
                    }
                    None if is_blocked(mark) => removed.push(name),
                    None => walls.push(name),
                }
            }
        }
        if let Some(line) =
            rows.next().map(|(_, row)| row.line).or(layers.next().map(|layer| layer.0))
        {
            return Err(Error::at(
                line,
                format!("{shape} has no room for this; keep one board in a file"),
            ));
        }
        let shape = shape.without(removed)?.with_walls(walls)?;
        Ok(Self {
            shape,
            piece: piece.unwrap_or_else(Piece::queen),
            pieces,
            warnings: lines.titles,
        })
    }

    /// The vertices of the pieces in a graph of the same size, in ascending order.
    pub fn vertices(&self, graph: &Graph) -> Result<Vec<usize>, Error> {
        let mut vertices =
            self.pieces.iter().map(|name| graph.vertex(name)).collect::<Result<Vec<_>, _>>()?;
        vertices.sort_unstable();
        Ok(vertices)
    }

    pub fn into_input(self) -> Result<Input, Error> {
        let graph = Graph::try_new(self.shape.clone(), self.piece.clone())?;
        Ok(Input { placed: self.vertices(&graph)?, warnings: self.warnings, ..Input::new(graph) })
    }
}
