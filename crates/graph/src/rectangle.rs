//! Squares and vertices by arithmetic, which is right only on a rectangle without walls.

use queens_base::Error;

use crate::{Board, Square};

impl Board {
    /// The vertex on `square`. Fails if the square is off the board or removed.
    ///
    /// # Panics
    ///
    /// Unless the board [is a rectangle](Board::is_rectangle). On any other, use
    /// [`Graph::vertex`](crate::Graph::vertex).
    #[inline]
    pub fn vertex(&self, square: Square) -> Result<usize, Error> {
        assert!(self.is_rectangle(), "{self} is no rectangle without walls");
        let cell = self.cell_of_square(square)?;
        self.vertex_of_cell(cell).ok_or_else(|| self.no_vertex(cell))
    }

    /// The square of `vertex`.
    ///
    /// # Panics
    ///
    /// If `vertex` is not below [`Board::square_count`], or the board is no
    /// [rectangle](Board::is_rectangle). On any other, use [`Graph::name`](crate::Graph::name).
    #[inline]
    pub fn square(&self, vertex: usize) -> Square {
        self.square_of_cell(self.cell_of_vertex(vertex))
    }

    #[inline]
    pub(crate) fn cell_of_vertex(&self, vertex: usize) -> usize {
        let is_whole = self.is_rectangle() && self.removed.is_empty();
        if is_whole && vertex < self.square_count() { vertex } else { self.cell_past_holes(vertex) }
    }

    fn cell_past_holes(&self, vertex: usize) -> usize {
        assert!(self.is_rectangle(), "{self} is no rectangle without walls");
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
        vertex + low
    }

    /// The vertex in this row and column, if there is one. Negative values are off the board.
    #[inline]
    pub(crate) fn vertex_at(&self, row: i64, column: i64) -> Option<usize> {
        if row as u64 >= self.rows() as u64 || column as u64 >= self.columns() as u64 {
            return None;
        }
        self.vertex_of_cell(row as usize * self.columns() + column as usize)
    }

    #[inline]
    pub(crate) fn cell_of_square(&self, square: Square) -> Result<usize, Error> {
        if square.row() < self.rows() && square.column() < self.columns() {
            return Ok(square.row() * self.columns() + square.column());
        }
        Err(self.off_board(square))
    }

    #[cold]
    fn off_board(&self, square: Square) -> Error {
        let (size, span) = (self.form.name(&self.sizes()), self.span());
        Error::invalid(format!("{square} is off the {size} board, {span}"))
    }

    #[inline]
    pub(crate) fn vertex_of_cell(&self, cell: usize) -> Option<usize> {
        self.removed.binary_search(&cell).err().map(|holes_before| cell - holes_before)
    }

    #[inline]
    pub(crate) fn square_of_cell(&self, cell: usize) -> Square {
        Square::new(cell / self.columns(), cell % self.columns())
    }
}
