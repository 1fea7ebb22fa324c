//! Boards of every form.
//!
//! A board is a box of *cells*, of which it may use only some. A cell's coordinates are its column,
//! its row and then its layers, and cells are numbered in that order. A hexagon and a triangle lean
//! their columns to the left:
//!
//! ```text
//!     c5  d5  e5
//!   b4  c4  d4  e4                  d4
//! a3  b3  c3  d3  e3              c3  d3
//!   a2  b2  c2  d2              b2  c2  d2
//!     a1  b1  c1              a1  b1  c1  d1
//! ```

use std::{fmt, ops::Range};

use queens_base::Error;

use crate::{EdgeKinds, Square, limits::MAX_STORED_VERTICES, square::is_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Grid,
    Hexagon,
    Triangle,
}

impl Form {
    /// A board's size as it is written, such as `8x12` or `hex:5`.
    pub fn name(self, sizes: &[usize]) -> String {
        let prefix = match self {
            Self::Grid => "",
            Self::Hexagon => "hex:",
            Self::Triangle => "triangle:",
        };
        format!("{prefix}{}", Vec::from_iter(sizes.iter().map(usize::to_string)).join("x"))
    }
}

/// A rectangle, a box of three or more axes, or a hexagon or a triangle of hexagonal cells. It may
/// wrap and have walls, and squares may be removed.
///
/// The squares that remain are the vertices, counted row by row from `a1`, and then layer by layer.
/// In a box, a square's name ends with its layer, as in `c4.2`.
///
/// ```
/// use queens::{Board, Graph, Piece};
///
/// let mutilated = Board::new(8, 8)?.without(["a1", "h8"])?;
/// assert_eq!(mutilated.square_count(), 62);
/// assert_eq!(mutilated.square(0).to_string(), "b1");
///
/// let cube = Graph::new("3x3x3".parse::<Board>()?, Piece::queen());
/// assert_eq!(cube.neighbours(cube.vertex("b2.2")?).count(), 26);
///
/// let walled = Graph::new(Board::new(1, 5)?.with_walls(["c1"])?, Piece::rook());
/// assert_eq!((walled.vertex_count(), walled.edge_count()), (4, 2));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) form: Form,
    /// The box's columns, its rows, and its layers along each further axis. Past `axes` they are 1.
    pub(crate) sides: [usize; Self::MAX_AXES],
    axes: usize,
    /// The cells of the box that lie inside the form.
    cell_count: usize,
    /// How many of the first axes wrap.
    pub(crate) wrapping: usize,
    /// The removed cells and the walls, each ascending. No cell is in both.
    pub(crate) removed: Vec<usize>,
    pub(crate) walls: Vec<usize>,
    /// The only kinds of attack that count, if some do not.
    pub(crate) kinds: Option<EdgeKinds>,
}

impl Board {
    /// The most rows or columns of a rectangle.
    pub const MAX_SIDE: usize = 100_000_000;
    /// The most axes of a box.
    pub const MAX_AXES: usize = 10;

    /// A flat rectangle with all its squares. Fails if a side is past [`Board::MAX_SIDE`].
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        Self::grid(&[rows, columns])
    }

    /// A box with these rows, columns and layers. Fails without 2 to [`Board::MAX_AXES`] sides, and
    /// past [`MAX_STORED_VERTICES`](crate::Graph::MAX_STORED_VERTICES) squares, unless it is a rectangle.
    pub fn grid(sides: &[usize]) -> Result<Self, Error> {
        Self::whole(Form::Grid, sides, None)
    }

    /// A hexagon with this many cells a side. Fails as [`Board::grid`] does.
    pub fn hexagon(side: usize) -> Result<Self, Error> {
        Self::whole(Form::Hexagon, &[side], None)
    }

    /// A triangle with this many cells a side. Fails as [`Board::grid`] does.
    pub fn triangle(side: usize) -> Result<Self, Error> {
        Self::whole(Form::Triangle, &[side], None)
    }

    /// Joins the left edge to the right one, so that each row is a ring. A hexagon or a triangle
    /// that wraps has no [graph](crate::Graph::try_new).
    #[must_use]
    pub fn cylinder(self) -> Self {
        Self { wrapping: self.wrapping.max(1), ..self }
    }

    /// Joins the two ends of every axis, as [`Board::cylinder`] does those of the rows.
    #[must_use]
    pub fn torus(self) -> Self {
        Self { wrapping: self.axes, ..self }
    }

    /// Removes squares, given by name or as [`Square`]s. They are no longer vertices, but attacks
    /// still pass over them. Fails if one is off the board.
    pub fn without(
        mut self,
        squares: impl IntoIterator<Item = impl ToString>,
    ) -> Result<Self, Error> {
        for square in squares {
            self.removed.push(self.cell_named(&square.to_string())?);
        }
        Ok(self.sorted())
    }

    /// Puts walls on squares. No piece stands on a wall or rides past one, but a leap goes over it.
    /// Fails as [`Board::without`] does.
    pub fn with_walls(
        mut self,
        squares: impl IntoIterator<Item = impl ToString>,
    ) -> Result<Self, Error> {
        for square in squares {
            self.walls.push(self.cell_named(&square.to_string())?);
        }
        Ok(self.sorted())
    }

    /// Keeps only the attacks of these kinds. Unlike [`Piece::only`](crate::Piece::only), it can
    /// name those that a rectangle lacks.
    #[must_use]
    pub fn only(self, kinds: impl Into<EdgeKinds>) -> Self {
        let kinds = kinds.into();
        let kept = kinds.iter().filter(|&kind| self.kinds.is_none_or(|old| old.contains(kind)));
        Self { kinds: Some(kept.collect()), ..self }
    }

    /// Whether this is a rectangle without walls. It may wrap, and lack squares.
    #[inline]
    pub fn is_rectangle(&self) -> bool {
        self.is_flat_grid() && self.walls.is_empty()
    }

    /// The number of rows, in each layer.
    #[inline]
    pub fn rows(&self) -> usize {
        self.sides[1]
    }

    /// The number of columns, in each layer.
    #[inline]
    pub fn columns(&self) -> usize {
        self.sides[0]
    }

    /// Whether the left edge is joined to the right one.
    pub fn wraps_sideways(&self) -> bool {
        self.wrapping > 0
    }

    /// Whether the top edge is joined to the bottom one.
    pub fn wraps_upward(&self) -> bool {
        self.wrapping > 1
    }

    /// The number of squares, less the walls and those removed.
    #[inline]
    pub fn square_count(&self) -> usize {
        self.cell_count - self.removed.len() - self.walls.len()
    }

    /// The removed squares, row by row. In a box, each layer's rows continue those of the one before.
    pub fn removed(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.removed.iter().map(|&cell| self.square_of_cell(cell))
    }
}

/// What the other crates of this workspace need, and users do not.
#[doc(hidden)]
impl Board {
    /// Whether it is one layer of squares, with or without walls.
    #[inline]
    pub fn is_flat_grid(&self) -> bool {
        self.form == Form::Grid && self.axes == 2
    }

    pub fn is_hexagonal(&self) -> bool {
        self.form != Form::Grid
    }

    pub fn removed_cells(&self) -> &[usize] {
        &self.removed
    }

    pub fn walls(&self) -> &[usize] {
        &self.walls
    }

    /// The fewest parallel lines that cover the whole board, in a rectangle or in one layer.
    pub fn shortest_side(&self) -> usize {
        self.sides().iter().copied().min().unwrap_or(0)
    }

    /// The numbers that its name gives: the sides of a box from its rows on, or the one side.
    pub fn sizes(&self) -> Vec<usize> {
        match self.form {
            Form::Grid => [&[self.sides[1], self.sides[0]], &self.sides()[2..]].concat(),
            Form::Hexagon => vec![self.sides[0].div_ceil(2)],
            Form::Triangle => vec![self.sides[0]],
        }
    }

    /// The whole board of the same form that has other sizes.
    pub fn resized(&self, sizes: &[usize]) -> Result<Self, Error> {
        Self::whole(self.form, sizes, None)
    }

    pub fn cell_name(&self, cell: usize) -> String {
        let point = self.coordinates(cell);
        let square = Square::new(point[1] as usize, point[0] as usize);
        point[2..].iter().fold(square.to_string(), |name, layer| format!("{name}.{}", layer + 1))
    }
}

/// Cells, on a board of any form.
impl Board {
    /// `sizes` are as in [`Board::sizes`]. An error quotes them as `text`, if they were read from one.
    pub(crate) fn whole(form: Form, sizes: &[usize], text: Option<&str>) -> Result<Self, Error> {
        let name = || text.map_or_else(|| form.name(sizes), str::to_owned);
        let (mut sides, axes) = ([1; Self::MAX_AXES], sizes.len().max(2));
        // An empty axis counts as one cell here, so that no product of the others can overflow either.
        let most_cells = match (form, sizes) {
            (Form::Grid, [_, _, ..]) if axes <= Self::MAX_AXES => {
                sides[..axes].copy_from_slice(sizes);
                sides.swap(0, 1);
                sizes.iter().try_fold(1, |cells, &side| side.max(1).checked_mul(cells))
            }
            (Form::Hexagon, &[side]) => {
                sides[..2].fill(side.saturating_mul(2).saturating_sub(1));
                let rings = side.saturating_sub(1).checked_mul(side.saturating_mul(3));
                rings.map(|cells| cells.saturating_add(1))
            }
            (Form::Triangle, &[side]) => {
                sides[..2].fill(side);
                side.checked_mul(side.saturating_add(1)).map(|twice| twice / 2)
            }
            _ => return Err(bad_shape(&name())),
        };
        let is_rectangle = form == Form::Grid && axes == 2;
        let cell_count = match most_cells {
            Some(cells) if is_rectangle && sides[0].max(sides[1]) <= Self::MAX_SIDE => cells,
            _ if is_rectangle => {
                let (name, limit) = (name(), Self::MAX_SIDE);
                return Err(Error::too_large(format!(
                    "the board size {name} is too large; the limit is {limit} squares a side"
                )));
            }
            Some(cells @ ..=MAX_STORED_VERTICES) => cells,
            _ => return Err(too_large(&name())),
        };
        let cell_count = if sides.contains(&0) { 0 } else { cell_count };
        let (removed, walls) = (Vec::new(), Vec::new());
        Ok(Self { form, sides, axes, cell_count, wrapping: 0, removed, walls, kinds: None })
    }

    /// Fails unless a graph with stored edges can be built on it.
    pub(crate) fn check_storable(&self) -> Result<(), Error> {
        if self.is_hexagonal() && self.wraps_sideways() {
            let name = self.form.name(&self.sizes());
            return Err(Error::invalid(format!(
                "{name} has no opposite edges to join; only a rectangle or a box can wrap"
            )));
        } else if self.cell_count > MAX_STORED_VERTICES {
            return Err(too_large(&self.to_string()));
        }
        Ok(())
    }

    /// The board with its removed squares put back.
    #[doc(hidden)]
    #[must_use]
    pub fn without_holes(&self) -> Self {
        Self { removed: Default::default(), ..self.clone() }
    }

    fn sorted(mut self) -> Self {
        for cells in [&mut self.walls, &mut self.removed] {
            cells.sort_unstable();
            cells.dedup();
        }
        self.removed.retain(|cell| self.walls.binary_search(cell).is_err());
        self
    }

    #[inline]
    pub(crate) fn sides(&self) -> &[usize] {
        &self.sides[..self.axes]
    }

    pub(crate) fn box_cells(&self) -> Range<usize> {
        0..self.sides().iter().product()
    }

    pub(crate) fn coordinates(&self, mut cell: usize) -> Vec<i64> {
        let next = |&side: &usize| {
            let at = cell % side;
            cell /= side;
            at as i64
        };
        self.sides().iter().map(next).collect()
    }

    /// `None` if it is outside the board.
    #[inline]
    pub(crate) fn cell_at(&self, point: &[i64]) -> Option<usize> {
        let is_in_box = point.len() == self.sides().len()
            && point.iter().zip(self.sides()).all(|(&at, &side)| (0..side as i64).contains(&at));
        let is_inside = is_in_box
            && match self.form {
                Form::Grid => true,
                Form::Hexagon => point[0].abs_diff(point[1]) as usize <= self.sides[0] / 2,
                Form::Triangle => point[1] <= point[0],
            };
        let digits = point.iter().zip(self.sides()).rev();
        is_inside.then(|| digits.fold(0, |cell, (&at, side)| cell * side + at as usize))
    }

    pub(crate) fn cell_named(&self, name: &str) -> Result<usize, Error> {
        if self.is_rectangle() {
            return self.cell_of_square(name.parse()?);
        }
        let mut parts = name.split('.');
        let square = parts.next().and_then(|square| square.parse::<Square>().ok());
        let layers = parts
            .map(|layer| layer.parse::<usize>().ok().filter(|_| is_number(layer))?.checked_sub(1));
        let point = [square.map(Square::column), square.map(Square::row)].into_iter().chain(layers);
        let point: Option<Vec<_>> = point.map(|at| i64::try_from(at?).ok()).collect();
        point.and_then(|point| self.cell_at(&point)).ok_or_else(|| {
            let name = String::from_iter(name.chars().take(40));
            Error::invalid(format!("`{name}` is not a square of {self}, {}", self.span()))
        })
    }

    /// Why a wall or a removed cell is no vertex.
    pub(crate) fn no_vertex(&self, cell: usize) -> Error {
        let is_wall = self.walls.binary_search(&cell).is_ok();
        let fault = if is_wall { "is a wall" } else { "has been removed from the board" };
        Error::invalid(format!("{} {fault}", self.cell_name(cell))).advise("choose another square")
    }

    pub(crate) fn span(&self) -> String {
        let Some(last) = self.box_cells().next_back() else {
            return "which has no squares".to_owned();
        };
        format!("whose squares run from {} to {}", self.cell_name(0), self.cell_name(last))
    }
}

/// Shows the size as it is read, and `cylinder` or `torus` after it.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let surface = ["", " cylinder", " torus"][self.wrapping.min(2)];
        write!(f, "{}{surface}", self.form.name(&self.sizes()))
    }
}

pub(crate) fn bad_shape(text: &str) -> Error {
    let most = Board::MAX_AXES;
    Error::invalid(format!("`{text}` is not a shape"))
        .advise(format!("write hex:5, triangle:9, or from 2 to {most} sides like 4x4x4"))
}

fn too_large(text: &str) -> Error {
    Error::too_large(format!(
        "the board {text} is too large; the limit is {MAX_STORED_VERTICES} squares, unless it is a rectangle without walls"
    ))
}
