//! Boards beyond the rectangle.
//!
//! Every shape is a box of *cells*, of which it may use only some. A cell's coordinates are its
//! column, its row and then its layers. A hexagon and a triangle lean their columns to the left:
//!
//! ```text
//!     c5  d5  e5
//!   b4  c4  d4  e4                  d4
//! a3  b3  c3  d3  e3              c3  d3
//!   a2  b2  c2  d2              b2  c2  d2
//!     a1  b1  c1              a1  b1  c1  d1
//! ```
//!
//! All that depends on the form is in this folder: the cells here, the attacks and the symmetries in
//! `moves`, and where everything is drawn in `layout`.

mod layout;
mod moves;

use std::{fmt, str::FromStr};

use queens_base::Error;

use crate::{Board, EdgeKinds, Graph, Regions, Square, square::is_number};
pub use layout::{Content, Label, TextRow, Tile};
pub(crate) use moves::Shaped;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Form {
    Grid,
    Hexagon,
    Triangle,
}

/// A board of any form: a rectangle, a box of three or more axes, or a hexagon or a triangle of
/// hexagonal cells. It may have walls, and squares may be removed.
///
/// In a box, a square's name ends with its layer, as in `c4.2`. The vertices are counted row by row,
/// and then layer by layer. [`Graph::on`] says how each piece moves.
///
/// ```
/// use queens::{Graph, Piece, Shape};
///
/// let cube = Graph::on("3x3x3".parse()?, Piece::queen())?;
/// assert_eq!(cube.neighbours(cube.vertex("b2.2")?).count(), 26);
///
/// let walled = Graph::on(Shape::grid(&[1, 5])?.with_walls(["c1"])?, Piece::rook())?;
/// assert_eq!((walled.vertex_count(), walled.edge_count()), (4, 2));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    form: Form,
    /// Of the box: its columns, its rows, and its layers along each further axis.
    sides: Vec<usize>,
    /// How many of the first axes wrap.
    wrapping: usize,
    /// The numbers of cells, ascending. No cell is in both.
    removed: Vec<usize>,
    walls: Vec<usize>,
    kinds: Option<EdgeKinds>,
    /// Only the graph of a region puzzle has any.
    regions: Option<Regions>,
}

impl Shape {
    /// The most axes of a box.
    #[doc(hidden)]
    pub const MAX_AXES: usize = 10;

    /// A box with these rows, columns and layers. Fails without 2 to [`Shape::MAX_AXES`] sides, and
    /// past [`Graph::MAX_STORED_VERTICES`] squares, unless it is a rectangle.
    pub fn grid(sides: &[usize]) -> Result<Self, Error> {
        let text = || Vec::from_iter(sides.iter().map(usize::to_string)).join("x");
        match *sides {
            [rows, columns] => Ok(Board::new(rows, columns)?.into()),
            [rows, columns, ref layers @ ..] if sides.len() <= Self::MAX_AXES => {
                Self::whole(Form::Grid, [&[columns, rows], layers].concat(), &text())
            }
            _ => Err(bad_shape(&text())),
        }
    }

    /// A hexagon with this many cells a side. Fails as [`Shape::grid`] does.
    pub fn hexagon(side: usize) -> Result<Self, Error> {
        let across = side.saturating_mul(2).saturating_sub(1);
        Self::whole(Form::Hexagon, vec![across; 2], &format!("hex:{side}"))
    }

    /// A triangle with this many cells a side. Fails as [`Shape::grid`] does.
    pub fn triangle(side: usize) -> Result<Self, Error> {
        Self::whole(Form::Triangle, vec![side; 2], &format!("triangle:{side}"))
    }

    /// Joins the two ends of every axis. Fails on a hexagon or a triangle.
    pub fn torus(self) -> Result<Self, Error> {
        let axes = self.sides.len();
        self.wrapped(axes)
    }

    /// Joins the two ends of each row. Fails on a hexagon or a triangle.
    pub fn cylinder(self) -> Result<Self, Error> {
        self.wrapped(1)
    }

    /// Removes the squares of these names. Attacks still pass over them.
    pub fn without(
        mut self,
        squares: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        let cells = self.cells_named(squares)?;
        self.removed.extend(cells);
        Ok(self.tidied())
    }

    /// Puts walls on the squares of these names. No piece stands on a wall or rides past one, but a
    /// leap goes over it.
    pub fn with_walls(
        mut self,
        squares: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        let cells = self.cells_named(squares)?;
        self.walls.extend(cells);
        Ok(self.tidied())
    }

    /// Keeps only the attacks of these kinds.
    #[must_use]
    pub fn only(self, kinds: impl Into<EdgeKinds>) -> Self {
        let kinds = kinds.into();
        let kept = kinds.iter().filter(|&kind| self.kinds.is_none_or(|old| old.contains(kind)));
        Self { kinds: Some(kept.collect()), ..self }
    }

    pub(crate) fn of_regions(regions: Regions) -> Result<Self, Error> {
        let plain = Self::grid(&[regions.side(); 2])?;
        Ok(Self { regions: Some(regions), ..plain })
    }

    pub(crate) fn regions(&self) -> Option<&Regions> {
        self.regions.as_ref()
    }

    fn whole(form: Form, sides: Vec<usize>, text: &str) -> Result<Self, Error> {
        let shape = Self {
            form,
            sides,
            wrapping: 0,
            removed: Vec::new(),
            walls: Vec::new(),
            kinds: None,
            regions: None,
        };
        shape.check_size().map_err(|_| too_large(text))?;
        Ok(shape)
    }

    /// An empty axis counts as one cell, so that no product of the others can overflow either.
    fn check_size(&self) -> Result<(), Error> {
        let boxed = self
            .sides
            .iter()
            .fold(1_u128, |cells, &side| cells.saturating_mul(side.max(1) as u128));
        let cells = match self.form {
            Form::Grid => boxed,
            Form::Hexagon => boxed / 4 * 3,
            Form::Triangle => boxed / 2 + self.sides[0] as u128 / 2,
        };
        match cells > Graph::MAX_STORED_VERTICES as u128 {
            true => Err(too_large(&self.to_string())),
            false => Ok(()),
        }
    }

    fn wrapped(self, axes: usize) -> Result<Self, Error> {
        match self.form {
            Form::Grid => Ok(Self { wrapping: self.wrapping.max(axes), ..self }),
            Form::Hexagon | Form::Triangle => Err(Error::invalid(format!(
                "{self} has no opposite edges to join; only a rectangle or a box can wrap"
            ))),
        }
    }

    fn cells_named(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Vec<usize>, Error> {
        names.into_iter().map(|name| self.cell_named(name.as_ref())).collect()
    }

    fn tidied(mut self) -> Self {
        for cells in [&mut self.walls, &mut self.removed] {
            cells.sort_unstable();
            cells.dedup();
        }
        self.removed.retain(|cell| self.walls.binary_search(cell).is_err());
        self
    }

    /// The same as a [`Board`], if it is a rectangle without walls.
    fn as_board(&self) -> Option<Board> {
        let (Form::Grid, &[columns, rows], []) = (self.form, &self.sides[..], &self.walls[..])
        else {
            return None;
        };
        let holes = self.removed.iter().map(|cell| Square::new(cell / columns, cell % columns));
        let board = Board::new(rows, columns).ok()?.without(holes).ok()?;
        Some(match self.wrapping {
            0 => board,
            1 => board.cylinder(),
            _ => board.torus(),
        })
    }

    fn box_cells(&self) -> std::ops::Range<usize> {
        0..self.sides.iter().product()
    }

    fn coordinates(&self, mut cell: usize) -> Vec<i64> {
        let next = |&side: &usize| {
            let at = cell % side;
            cell /= side;
            at as i64
        };
        self.sides.iter().map(next).collect()
    }

    /// `None` if it is outside the shape.
    #[inline]
    fn cell_at(&self, point: &[i64]) -> Option<usize> {
        let is_in_box = point.len() == self.sides.len()
            && point.iter().zip(&self.sides).all(|(&at, &side)| (0..side as i64).contains(&at));
        let is_inside = is_in_box
            && match self.form {
                Form::Grid => true,
                Form::Hexagon => point[0].abs_diff(point[1]) as usize <= self.sides[0] / 2,
                Form::Triangle => point[1] <= point[0],
            };
        let digits = point.iter().zip(&self.sides).rev();
        is_inside.then(|| digits.fold(0, |cell, (&at, side)| cell * side + at as usize))
    }

    fn name_of(&self, cell: usize) -> String {
        let point = self.coordinates(cell);
        let square = Square::new(point[1] as usize, point[0] as usize);
        point[2..].iter().fold(square.to_string(), |name, layer| format!("{name}.{}", layer + 1))
    }

    fn cell_named(&self, name: &str) -> Result<usize, Error> {
        let mut parts = name.split('.');
        let square = parts.next().and_then(|square| square.parse::<Square>().ok());
        let layers = parts
            .map(|layer| layer.parse::<usize>().ok().filter(|_| is_number(layer))?.checked_sub(1));
        let point = [square.map(Square::column), square.map(Square::row)].into_iter().chain(layers);
        let point: Option<Vec<_>> = point.map(|at| i64::try_from(at?).ok()).collect();
        point.and_then(|point| self.cell_at(&point)).ok_or_else(|| {
            let name = String::from_iter(name.chars().take(40));
            let span =
                crate::board::span(self.box_cells().next_back().map(|last| self.name_of(last)));
            Error::invalid(format!("`{name}` is not a square of {self}, {span}"))
        })
    }
}

/// What the other crates of this workspace need, and users do not.
#[doc(hidden)]
impl Shape {
    /// Whether the text is meant as a board's size, even as a faulty one, and so is no file's name.
    pub fn is_size(text: &str) -> bool {
        let lower = text.to_ascii_lowercase();
        matches!(lower.split_once(':'), Some(("hex" | "hexagon" | "triangle", _)))
            || lower.split(['x', '×']).all(|side| is_number(side.trim()))
    }

    /// The fewest parallel lines that cover the whole shape, in a rectangle or in one layer.
    pub fn shortest_side(&self) -> usize {
        self.sides.iter().copied().min().unwrap_or(0)
    }

    /// The numbers that its name gives: the sides of a box from its rows on, or the one side.
    pub fn sizes(&self) -> Vec<usize> {
        match self.form {
            Form::Grid => [&[self.sides[1], self.sides[0]], &self.sides[2..]].concat(),
            Form::Hexagon => vec![self.sides[0].div_ceil(2)],
            Form::Triangle => vec![self.sides[0]],
        }
    }

    /// The whole shape of the same form that has other sizes.
    pub fn resized(&self, sizes: &[usize]) -> Result<Self, Error> {
        match self.form {
            Form::Grid => Self::grid(sizes),
            Form::Hexagon => Self::hexagon(sizes[0]),
            Form::Triangle => Self::triangle(sizes[0]),
        }
    }
}

impl From<Board> for Shape {
    fn from(board: Board) -> Self {
        Self {
            form: Form::Grid,
            sides: vec![board.columns(), board.rows()],
            wrapping: usize::from(board.wraps_sideways()) + usize::from(board.wraps_upward()),
            removed: board
                .removed()
                .map(|hole| hole.row() * board.columns() + hole.column())
                .collect(),
            walls: Vec::new(),
            kinds: None,
            regions: None,
        }
    }
}

/// Shows the size as it is read, and `cylinder` or `torus` after it.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let form = match self.form {
            Form::Grid => "",
            Form::Hexagon => "hex:",
            Form::Triangle => "triangle:",
        };
        let sizes = Vec::from_iter(self.sizes().iter().map(usize::to_string)).join("x");
        write!(f, "{form}{sizes}{}", ["", " cylinder", " torus"][self.wrapping.min(2)])
    }
}

/// Reads `8`, `8x12`, `8x8x8`, `hex:5` or `triangle:9`.
impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number =
            |text: &str| is_number(text.trim()).then(|| text.trim().parse().unwrap_or(usize::MAX));
        let shape = match text.to_ascii_lowercase().split_once(':') {
            Some((form @ ("hex" | "hexagon" | "triangle"), side)) => {
                let side = number(side).ok_or_else(|| bad_shape(text))?;
                if form == "triangle" { Self::triangle(side) } else { Self::hexagon(side) }
            }
            _ => match text.split(['x', 'X', '×']).map(number).collect::<Option<Vec<_>>>() {
                Some(sides) if sides.len() > 2 => Self::grid(&sides),
                _ => return text.parse::<Board>().map(Self::from),
            },
        };
        shape.map_err(|error| match error.kind() {
            queens_base::ErrorKind::TooLarge => too_large(text),
            _ => error,
        })
    }
}

fn bad_shape(text: &str) -> Error {
    let most = Shape::MAX_AXES;
    Error::invalid(format!("`{text}` is not a shape"))
        .advise(format!("write hex:5, triangle:9, or from 2 to {most} sides like 4x4x4"))
}

fn too_large(text: &str) -> Error {
    let limit = Graph::MAX_STORED_VERTICES;
    Error::too_large(format!(
        "the board {text} is too large; the limit is {limit} squares, unless it is a rectangle without walls"
    ))
}
