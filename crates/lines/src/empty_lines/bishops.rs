//! The most bishops that fit where some empty rows cross some empty columns.
//!
//! Each such square joins its two diagonals, so the bishops are a matching, and by König's theorem no fewer
//! diagonals cover the squares. All the squares of a column are handled at once, as a word of rows.

use queens_engine::ones;

/// The longest side, since the diagonals of one direction are the bits of a word.
pub(super) const MAX_SIDE: usize = 32;
/// The diagonals of one colour.
pub(super) const EVEN: u64 = u64::MAX / 3;

/// The square in row `r` and column `c` lies on the *sum* `r + c`, and on the *difference* `r + back(c)`.
#[inline(always)]
pub(super) fn back(column: u8) -> u8 {
    MAX_SIDE as u8 - 1 - column
}

#[derive(Clone, Copy, Default)]
pub struct Bishops {
    /// The first `width` are the columns so far, each with the rows of its bishops.
    columns: [u8; MAX_SIDE],
    rows: [u32; MAX_SIDE],
    width: usize,
    /// The diagonals that have a bishop.
    sums: u64,
    differences: u64,
}

impl Bishops {
    /// The fewest queens whose diagonals could cover the squares. Each has two, of her own colour.
    #[inline(always)]
    pub fn fewest_queens(&self) -> u32 {
        queens_for(self.sums)
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.sums.count_ones()
    }

    /// The sum and the difference of each bishop.
    pub fn diagonals(&self) -> impl Iterator<Item = (usize, usize)> {
        self.columns.into_iter().zip(self.rows).take(self.width).flat_map(|(column, rows)| {
            ones(rows.into())
                .map(move |row| (row + usize::from(column), row + usize::from(back(column))))
        })
    }

    /// The columns of `open` that plainly need more than `most` queens, found without moving a bishop.
    #[inline(always)]
    pub fn crowded(&self, empty_rows: u64, open: u32, most: u32) -> u32 {
        let mut crowded = 0;
        for column in ones(open.into()) {
            let sums = self.sums | self.free_rows(empty_rows, column as u8) << column;
            crowded |= u32::from(queens_for(sums) > most) << column;
        }
        crowded
    }

    #[inline(always)]
    fn free_rows(&self, empty_rows: u64, column: u8) -> u64 {
        empty_rows & !(self.sums >> column) & !(self.differences >> back(column))
    }

    /// Whether any `needed` of the `open` columns would plainly need more than `most` queens. It gives one
    /// more bishop to each column that has room, again and again, and supposes that those without are taken.
    #[inline(always)]
    pub fn overflows(&self, empty_rows: u64, open: u32, needed: i32, most: u32) -> bool {
        let (mut sums, mut differences, mut count) =
            (self.sums, self.differences, self.count() as i32);
        loop {
            let mut gain = needed;
            for column in ones(open.into()) {
                let free = empty_rows & !(sums >> column | differences >> back(column as u8));
                let row = free & free.wrapping_neg();
                (sums, differences) =
                    (sums | row << column, differences | row << back(column as u8));
                gain -= i32::from(free == 0);
            }
            count += gain;
            if gain <= 0 || count > 2 * most as i32 {
                return gain > 0;
            }
        }
    }

    /// Becomes the bishops of `before` and one more column. False if they need more than `most` queens.
    #[inline(always)]
    pub fn widen(&mut self, before: &Self, empty_rows: u64, column: u8, most: u32) -> bool {
        let free = before.free_rows(empty_rows, column);
        if queens_for(before.sums | free << column) > most {
            return false;
        }
        *self = *before;
        (self.columns[self.width % MAX_SIDE], self.rows[self.width % MAX_SIDE]) =
            (column, free as u32);
        self.width += 1;
        self.sums |= free << column;
        self.differences |= free << back(column);
        let mut layers = [0; MAX_SIDE];
        while let Some((depth, end)) = self.find_path(empty_rows, &mut layers) {
            // The path keeps its colour, and so does the diagonal that it gains.
            let gained = if (end ^ u32::from(back(0))) % 2 == 0 { EVEN } else { !EVEN };
            let is_odd = (self.sums & gained).count_ones() % 2 == 1;
            if !is_odd && self.fewest_queens() == most {
                return false;
            }
            self.flip_path(empty_rows, &layers[..=depth], end);
        }
        true
    }

    /// Searches breadth first for an augmenting path, and notes the sums at each depth. Gives the last depth
    /// and the free difference at which a path ends.
    #[inline(always)]
    fn find_path(&self, empty_rows: u64, layers: &mut [u64; MAX_SIDE]) -> Option<(usize, u32)> {
        let (columns, mut sums, mut seen) = (&self.columns[..self.width], !self.sums, 0);
        for (depth, layer) in layers.iter_mut().enumerate() {
            *layer = sums;
            let across = |all, &column: &u8| all | (empty_rows & sums >> column) << back(column);
            let reached = columns.iter().fold(0, across) & !seen;
            if reached & !self.differences != 0 {
                return Some((depth, (reached & !self.differences).trailing_zeros()));
            } else if reached == 0 {
                break;
            }
            let home = |all, (&column, &rows): (&u8, &u32)| {
                all | (u64::from(rows) & reached >> back(column)) << column
            };
            (sums, seen) = (columns.iter().zip(&self.rows).fold(0, home), seen | reached);
        }
        None
    }

    #[inline(always)]
    fn flip_path(&mut self, empty_rows: u64, layers: &[u64], end: u32) {
        let mut difference = 1 << end;
        self.differences |= difference;
        for &layer in layers.iter().rev() {
            let columns = &self.columns[..self.width];
            let crossing =
                |all, &column: &u8| all | (empty_rows & difference >> back(column)) << column;
            let choices = columns.iter().fold(0, crossing) & layer;
            let (sum, mut freed) = (choices & choices.wrapping_neg(), 0);
            for (&column, rows) in columns.iter().zip(&mut self.rows) {
                let left = u64::from(*rows) & sum >> column;
                freed |= left << back(column);
                *rows ^= (left | empty_rows & sum >> column & difference >> back(column)) as u32;
            }
            (self.sums, difference) = (self.sums | sum, freed);
        }
    }
}

#[inline(always)]
fn queens_for(sums: u64) -> u32 {
    (sums & EVEN).count_ones().div_ceil(2) + (sums & !EVEN).count_ones().div_ceil(2)
}
