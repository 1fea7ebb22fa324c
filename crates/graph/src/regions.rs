//! The grid of a region puzzle.

use std::{collections::HashMap, fmt};

use queens_base::Error;

use crate::Square;

/// A square board that is divided into as many regions as it has rows.
///
/// Its puzzle is to put the same number of *stars* in each row, column and region, so that no two
/// touch. With one star that is the Queens game, and with more it is Star Battle.
///
/// ```
/// use queens::{Graph, Piece, Regions};
///
/// let regions = Regions::new(["AABB", "ACCB", "ACDB", "DDDD"].map(str::chars))?;
/// assert_eq!(regions.name(regions.region("a1".parse()?)), "D");
/// assert_eq!(Graph::of_regions(regions, Piece::king())?.vertex_count(), 16);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    /// By square, row by row from a1.
    regions: Vec<u8>,
    /// In the order in which they first occur, from the top.
    names: Vec<String>,
    stars: usize,
}

/// A row, a column or a region, each counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Unit {
    Row(usize),
    Column(usize),
    Region(usize),
}

impl Regions {
    /// The most rows.
    pub const MAX_SIDE: usize = 32;

    /// The rows from the top, each with the name of the region of each square. It has one star.
    /// Fails unless the rows, the columns and the names are equally many.
    pub fn new(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl ToString>>,
    ) -> Result<Self, Error> {
        let most = Self::MAX_SIDE;
        let rows = rows.into_iter().take(most + 1).map(|row| row.into_iter().take(most + 1));
        let rows: Vec<Vec<_>> =
            rows.map(|row| row.map(|name| name.to_string()).collect()).collect();
        let (side, bad) = (rows.len(), |cause: String| Err(Error::invalid(cause)));
        if !(1..=most).contains(&side) {
            return bad(format!(
                "a region puzzle has from 1 to {most} rows; give one of that size"
            ));
        } else if let Some(at) = rows.iter().position(|row| row.len() != side) {
            let (number, length) = (side - at, rows[at].len());
            return bad(format!(
                "there are {side} rows, and row {number} has {length} squares; make the grid square"
            ));
        }
        // Each name with its number, its squares and the first of them.
        let (mut known, mut names) = (HashMap::new(), Vec::<(&String, usize, Square)>::new());
        for (at, name) in rows.iter().flatten().enumerate() {
            let number = *known.entry(name).or_insert_with(|| {
                names.push((name, 0, Square::new(side - 1 - at / side, at % side)));
                names.len() - 1
            });
            names[number].1 += 1;
        }
        let (count, smallest) = (names.len(), names.iter().min_by_key(|(_, squares, _)| *squares));
        let largest = names.iter().max_by_key(|(_, squares, _)| *squares);
        let miscount = format!("{side} rows need {side} regions, and there are {count}");
        if let Some((name, _, square)) = smallest.filter(|_| count > side) {
            return bad(format!("{miscount}; the smallest is `{name}`, at {square}"));
        } else if let Some((name, _, square)) = largest.filter(|_| count < side) {
            return bad(format!("{miscount}; the largest is `{name}`, from {square}"));
        }
        let regions = rows.iter().rev().flatten().map(|name| known[name] as u8).collect();
        let names = names.iter().map(|(name, ..)| (*name).clone()).collect();
        Ok(Self { regions, names, stars: 1 })
    }

    /// Asks for this many stars in each row, column and region. Fails if that is 0, or more than a row
    /// has squares.
    pub fn with_stars(self, stars: usize) -> Result<Self, Error> {
        if !(1..=self.side()).contains(&stars) {
            let cause =
                format!("a row cannot have {stars} stars; give a number from 1 to {}", self.side());
            return Err(Error::invalid(cause));
        }
        Ok(Self { stars, ..self })
    }

    /// The number of rows, of columns, and of regions.
    pub fn side(&self) -> usize {
        self.names.len()
    }

    /// The stars that each of those holds.
    pub fn stars(&self) -> usize {
        self.stars
    }

    /// The number of a square's region, from 0.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    pub fn region(&self, square: Square) -> usize {
        assert!(square.column() < self.side(), "{square} is off the board");
        self.of_vertex(square.row() * self.side() + square.column())
    }

    /// The name of the region with this number.
    ///
    /// # Panics
    ///
    /// If there is no such region.
    pub fn name(&self, region: usize) -> &str {
        &self.names[region]
    }

    #[doc(hidden)]
    #[inline]
    pub fn of_vertex(&self, vertex: usize) -> usize {
        self.regions[vertex].into()
    }

    /// Every row, column and region, with its vertices.
    #[doc(hidden)]
    pub fn units(&self) -> Vec<(Unit, Vec<usize>)> {
        let mut units = Unit::lines(self.side());
        units.extend((0..self.side()).map(|region| (Unit::Region(region), Vec::new())));
        (0..self.regions.len()).for_each(|v| units[2 * self.side() + self.of_vertex(v)].1.push(v));
        units
    }
}

#[doc(hidden)]
impl Unit {
    /// The rows and then the columns of a square board, with their vertices.
    pub fn lines(side: usize) -> Vec<(Self, Vec<usize>)> {
        let rows = (0..side).map(|row| (Self::Row(row), (row * side..(row + 1) * side).collect()));
        let columns =
            (0..side).map(|at| (Self::Column(at), (at..side * side).step_by(side).collect()));
        rows.chain(columns).collect()
    }

    /// Its kind and its name, such as `column` and `c`.
    pub fn words(self, regions: Option<&Regions>) -> (&'static str, String) {
        match (self, regions) {
            (Self::Row(row), _) => ("row", (row + 1).to_string()),
            (Self::Column(column), _) => ("column", Square::new(0, column).column_name()),
            (Self::Region(region), Some(regions)) => ("region", regions.name(region).to_owned()),
            (Self::Region(region), None) => ("region", (region + 1).to_string()),
        }
    }
}

/// Shows the grid as it is read from a file, with the stars first if they are several.
impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.stars > 1 {
            writeln!(f, "stars: {}", self.stars)?;
        }
        let width = self.names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        for row in self.regions.chunks(self.side()).rev() {
            let name = |&region: &u8| format!("{:>width$}", self.name(region.into()));
            writeln!(f, "{}", Vec::from_iter(row.iter().map(name)).join(" "))?;
        }
        Ok(())
    }
}
