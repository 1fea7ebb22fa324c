//! A board with some queens placed, as the free squares of each open row.

use serde::{Deserialize, Serialize};

/// The longest side, since a row is one word.
pub(crate) const MAX_SIDE: usize = 32;
/// The columns that the vector kernel holds in a lane.
pub(super) const WINDOW: u32 = u16::BITS;

/// As many columns are open as rows. Checkpoints store these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Position {
    /// A bit for each row that has no queen.
    pub open: u32,
    /// A bit for each free square of each row.
    pub free: [u32; MAX_SIDE],
}

pub(super) fn ones(word: u32) -> impl Iterator<Item = usize> {
    crate::bits::ones(word.into())
}

/// Squares of one row or one column.
#[derive(Clone, Copy)]
pub(super) struct Line {
    rows: u32,
    columns: u32,
}

impl Line {
    pub fn count(self) -> u32 {
        self.rows.count_ones() * self.columns.count_ones()
    }

    pub fn squares(self) -> impl Iterator<Item = (usize, usize)> {
        ones(self.rows).flat_map(move |row| ones(self.columns).map(move |column| (row, column)))
    }
}

impl Position {
    pub fn empty(n: usize) -> Self {
        let all = ((1u64 << n) - 1) as u32;
        Self { open: all, free: std::array::from_fn(|row| if row < n { all } else { 0 }) }
    }

    pub fn is_free(&self, row: usize, column: usize) -> bool {
        self.free[row] >> column & 1 == 1
    }

    #[must_use]
    #[inline(always)]
    pub fn with_queen(&self, row: usize, column: usize) -> Self {
        let queen = 1u32 << column;
        let attacked =
            |other: usize| queen | queen << other.abs_diff(row) | queen >> other.abs_diff(row);
        let free =
            std::array::from_fn(
                |other| if other == row { 0 } else { self.free[other] & !attacked(other) },
            );
        Self { open: self.open & !(1 << row), free }
    }

    /// The columns that have a free square.
    #[inline(always)]
    pub fn columns(&self) -> u32 {
        self.free.iter().fold(0, |columns, free| columns | free)
    }

    /// Whether an open row or column has no free square.
    #[inline(always)]
    pub fn is_dead(&self) -> bool {
        self.columns().count_ones() != self.open.count_ones()
            || ones(self.open).any(|row| self.free[row] == 0)
    }

    /// Whether the kernel can take this: its shifts and its columns fit a lane.
    #[inline(always)]
    pub fn fits_window(&self) -> bool {
        let columns = self.columns();
        let gaps = ones(self.open).zip(ones(self.open).skip(1)).map(|(row, next)| next - row);
        self.open.count_ones() > 1
            && columns
                .checked_shr(columns.trailing_zeros())
                .is_some_and(|window| window >> WINDOW == 0)
            && gaps.max() < Some(WINDOW as usize)
    }

    /// Whether constraints have left so little that the kernel would never get a large position: few
    /// of the open squares are free, or the open columns lie far apart.
    #[inline(always)]
    pub fn is_sparse(&self) -> bool {
        let (open, columns) = (self.open.count_ones(), self.columns());
        let free: u32 = self.free.iter().map(|free| free.count_ones()).sum();
        let fullest = (0..=WINDOW).map(|start| ((columns >> start) as u16).count_ones()).max();
        4 * free < open * open || fullest < Some(12)
    }

    /// The free squares of the row or the column that has the fewest, in a position that is not dead.
    #[inline(always)]
    pub fn emptiest_line(&self) -> Line {
        // The columns that have at least one, two and three free squares.
        let [once, twice, thrice] = self.free.iter().fold([0; 3], |[once, twice, thrice], free| {
            [once | free, twice | once & free, thrice | twice & free]
        });
        let row = ones(self.open).min_by_key(|&row| self.free[row].count_ones()).unwrap_or(0);
        let better = match self.free[row].count_ones() {
            0 | 1 => 0,
            _ if once != twice => once ^ twice,
            2 => 0,
            _ => twice ^ thrice,
        };
        match ones(better).next() {
            Some(column) => self.column(column),
            None => Line { rows: 1 << row, columns: self.free[row] },
        }
    }

    /// The free squares of a column.
    pub fn column(&self, column: usize) -> Line {
        Line { rows: self.rows_of(column), columns: 1 << column }
    }

    fn rows_of(&self, column: usize) -> u32 {
        (0..MAX_SIDE).fold(0, |rows, row| rows | (self.free[row] >> column & 1) << row)
    }

    /// The open column that is furthest from the middle of `n`, if any is open.
    pub fn outer_column(&self, n: usize) -> Option<usize> {
        let columns = self.columns();
        let (left, right) = (columns.trailing_zeros() as usize, columns.checked_ilog2()? as usize);
        Some(if left + right < n { left } else { right })
    }

    /// The same position turned or reflected, which has as many solutions.
    #[must_use]
    pub fn image(&self, n: usize, flips_rows: bool, transposes: bool) -> Self {
        let mut image = *self;
        if transposes {
            image = Self {
                open: self.columns(),
                free: std::array::from_fn(|column| self.rows_of(column)),
            };
        }
        if flips_rows && n > 0 {
            image.free[..n].reverse();
            image.open = image.open.reverse_bits() >> (MAX_SIDE - n);
        }
        image
    }

    /// Grows with the kernel's work, which is least when it meets the most crowded rows first.
    pub fn breadth(&self) -> u128 {
        let upper_levels = self.open.count_ones().saturating_sub(4).min(24) as usize;
        ones(self.open)
            .take(upper_levels)
            .map(|row| u128::from(self.free[row].count_ones()))
            .product()
    }
}
