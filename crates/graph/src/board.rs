use std::{fmt, iter::FusedIterator, slice, str::FromStr};

use queens_base::Error;

use crate::{Square, square::is_number};

/// Rows × columns of squares. Either axis may wrap, and squares may be removed.
///
/// The squares that remain are the vertices, counted row by row from `a1`.
///
/// ```
/// use queens::Board;
///
/// let board: Board = "8x12".parse()?;
/// assert_eq!((board.rows(), board.columns()), (8, 12));
///
/// let mutilated = Board::new(8, 8)?.without(["a1".parse()?, "h8".parse()?])?;
/// assert_eq!(mutilated.square_count(), 62);
/// assert_eq!(mutilated.square(0).to_string(), "b1");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    columns: usize,
    wraps_sideways: bool,
    wraps_upward: bool,
    /// Ascending, each as `row * columns + column`.
    removed: Vec<usize>,
}

impl Board {
    /// The most rows or columns that a board may have.
    pub const MAX_SIDE: usize = 100_000_000;

    /// A flat board with all its squares. Fails if a side is past [`Board::MAX_SIDE`].
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows.max(columns) > Self::MAX_SIDE || rows.checked_mul(columns).is_none() {
            return Err(too_large(&format!("{rows}x{columns}")));
        }
        Ok(Self { rows, columns, wraps_sideways: false, wraps_upward: false, removed: Vec::new() })
    }

    /// Joins the left edge to the right one, so that each row is a ring.
    #[must_use]
    pub fn cylinder(self) -> Self {
        Self { wraps_sideways: true, ..self }
    }

    /// Joins both pairs of opposite edges.
    #[must_use]
    pub fn torus(self) -> Self {
        Self { wraps_upward: true, ..self.cylinder() }
    }

    /// Removes squares. They are no longer vertices, but attacks still pass over them.
    /// Fails if one is off the board.
    pub fn without(mut self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        for square in squares {
            self.removed.push(self.cell(square)?);
        }
        self.removed.sort_unstable();
        self.removed.dedup();
        Ok(self)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether the left edge is joined to the right one.
    pub fn wraps_sideways(&self) -> bool {
        self.wraps_sideways
    }

    /// Whether the top edge is joined to the bottom one.
    pub fn wraps_upward(&self) -> bool {
        self.wraps_upward
    }

    /// The number of squares, less those removed.
    pub fn square_count(&self) -> usize {
        self.rows * self.columns - self.removed.len()
    }

    /// The removed squares, row by row.
    pub fn removed(&self) -> Removed<'_> {
        Removed { board: self, cells: self.removed.iter() }
    }

    /// The vertex on `square`. Fails if the square is off the board or removed.
    #[inline]
    pub fn vertex(&self, square: Square) -> Result<usize, Error> {
        self.vertex_of_cell(self.cell(square)?).ok_or_else(|| {
            Error::invalid(format!("{square} has been removed from the board"))
                .advise("choose another square")
        })
    }

    /// The square of `vertex`.
    ///
    /// # Panics
    ///
    /// If `vertex` is not below [`Board::square_count`].
    #[inline]
    pub fn square(&self, vertex: usize) -> Square {
        assert!(vertex < self.square_count(), "vertex {vertex} is not on the {self} board");
        // `removed[i] - i` vertices precede the i-th hole; find the holes that precede this one.
        let (mut low, mut high) = (0, self.removed.len());
        while low < high {
            let middle = low.midpoint(high);
            if self.removed[middle] - middle <= vertex {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        self.square_of_cell(vertex + low)
    }

    /// The vertex in this row and column, if there is one. Negative values are off the board.
    #[inline]
    pub(crate) fn vertex_at(&self, row: i64, column: i64) -> Option<usize> {
        if row as u64 >= self.rows as u64 || column as u64 >= self.columns as u64 {
            return None;
        }
        self.vertex_of_cell(row as usize * self.columns + column as usize)
    }

    #[inline]
    fn cell(&self, square: Square) -> Result<usize, Error> {
        if square.row() < self.rows && square.column() < self.columns {
            Ok(square.row() * self.columns + square.column())
        } else {
            let (rows, columns) = (self.rows, self.columns);
            let last =
                (rows * columns).checked_sub(1).map(|last| self.square_of_cell(last).to_string());
            Err(Error::invalid(format!(
                "{square} is off the {rows}x{columns} board, {}",
                span(last)
            )))
        }
    }

    #[inline]
    fn vertex_of_cell(&self, cell: usize) -> Option<usize> {
        self.removed.binary_search(&cell).err().map(|holes_before| cell - holes_before)
    }

    #[inline]
    fn square_of_cell(&self, cell: usize) -> Square {
        Square::new(cell / self.columns, cell % self.columns)
    }
}

/// Shows the size, as `8x12`, and `cylinder` or `torus` after it.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = match (self.wraps_sideways, self.wraps_upward) {
            (_, true) => " torus",
            (true, false) => " cylinder",
            (false, false) => "",
        };
        write!(f, "{}x{}{shape}", self.rows, self.columns)
    }
}

/// Reads a size: `8`, or rows and columns as `8x12`.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let sides = [rows.trim(), columns.trim()];
        if !sides.into_iter().all(is_number) {
            return Err(Error::invalid(format!("`{text}` is not a board size")).advise(
                "write a whole number like 8, rows and columns like 8x12, \
                 or a shape like 4x4x4, hex:5 or triangle:9",
            ));
        }
        let [rows, columns] = sides.map(|side| side.parse().unwrap_or(usize::MAX));
        Self::new(rows, columns).map_err(|_| too_large(text))
    }
}

/// The squares that a board lacks: see [`Board::removed`].
#[derive(Clone, Debug)]
pub struct Removed<'b> {
    board: &'b Board,
    cells: slice::Iter<'b, usize>,
}

impl Iterator for Removed<'_> {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        self.cells.next().map(|&cell| self.board.square_of_cell(cell))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cells.size_hint()
    }
}

impl ExactSizeIterator for Removed<'_> {}

impl FusedIterator for Removed<'_> {}

fn too_large(text: &str) -> Error {
    let limit = Board::MAX_SIDE;
    Error::too_large(format!(
        "the board size {text} is too large; the limit is {limit} squares a side"
    ))
}

pub(crate) fn span(last: Option<String>) -> String {
    let Some(last) = last else { return "which has no squares".to_owned() };
    format!("whose squares run from a1{} to {last}", ".1".repeat(last.matches('.').count()))
}
