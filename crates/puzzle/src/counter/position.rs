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

pub(super) fn ones(mut word: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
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
    pub fn columns(&self) -> u32 {
        self.free.iter().fold(0, |columns, free| columns | free)
    }

    /// Whether an open row or column has no free square.
    pub fn is_dead(&self) -> bool {
        self.columns().count_ones() != self.open.count_ones()
            || ones(self.open).any(|row| self.free[row] == 0)
    }

    /// Whether the kernel can take this: its shifts and its columns fit a lane.
    pub fn fits_window(&self) -> bool {
        let columns = self.columns();
        let gaps = ones(self.open).zip(ones(self.open).skip(1)).map(|(row, next)| next - row);
        self.open.count_ones() > 1
            && columns
                .checked_shr(columns.trailing_zeros())
                .is_some_and(|window| window >> WINDOW == 0)
            && gaps.max() < Some(WINDOW as usize)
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
            let column = |column: usize| {
                (0..n).fold(0, |rows, row| rows | (self.free[row] >> column & 1) << row)
            };
            image = Self { open: self.columns(), free: std::array::from_fn(column) };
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
