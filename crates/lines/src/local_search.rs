//! One random solution by local search, after Sosič and Gu (1991, 1994).
//!
//! The queens are a random permutation, so only diagonals can clash. A first pass swaps each row's
//! column for one whose diagonals are free, which works for all but a few dozen rows on a board of
//! any size. Each of those then takes the column of a random settled queen, who in turn takes a
//! spare column if she can, and otherwise waits in its place.

use fastrand::Rng;
use queens_engine::{Control, Method, Spec, Stop};

use crate::instance::{Diagonals, Instance};

/// The columns that a row tries, in the first pass and after it has lost its own.
const TRIES: usize = 256;
const SWAPS_AN_ATTEMPT: usize = 200_000;

struct Attempt<'a> {
    instance: &'a Instance<'a>,
    /// The queen in `rows[i]` has `columns[i]`, and the first `settled` clash with none.
    rows: Vec<u32>,
    columns: Vec<u32>,
    settled: usize,
    diagonals: Diagonals,
}

/// A solution, or `None` if none of the attempts succeeded.
pub fn solve(spec: &Spec, instance: &Instance, tries: usize) -> Result<Option<Vec<usize>>, Stop> {
    let (control, mut rng) = (&spec.control, Rng::with_seed(spec.seed.unwrap_or(0)));
    control.report_engine(Method::LocalSearch);
    for _ in 0..tries {
        let [rows, mut columns] = instance.open_lines();
        rng.shuffle(&mut columns);
        let mut attempt =
            Attempt { instance, rows, columns, settled: 0, diagonals: instance.diagonals() };
        if attempt.first_pass(control)? && attempt.repair(&mut rng, control)? {
            let columns = attempt.by_row().into_iter().map(|column| column as usize);
            return Ok(Some(instance.upright.set(columns)));
        }
    }
    Ok(None)
}

impl Attempt<'_> {
    #[inline]
    fn is_free(&self, row: u32, column: u32) -> bool {
        let (row, column) = (row as usize, column as usize);
        self.diagonals.are_free(row, column) && !self.instance.is_blocked(row, column)
    }

    #[inline]
    fn toggle(&mut self, queen: usize) {
        self.diagonals.toggle(self.rows[queen] as usize, self.columns[queen] as usize);
    }

    /// Gives the first unsettled queen a free spare column, trying them in turn from `cursor`.
    /// They are in random order already, and reading them in turn spares the cache.
    #[inline]
    fn settle_next(&mut self, cursor: &mut usize) -> bool {
        let (queen, row) = (self.settled, self.rows[self.settled]);
        for _ in 0..TRIES.min(self.columns.len() - queen) {
            let is_spare = (queen..self.columns.len()).contains(&(*cursor + 1));
            *cursor = if is_spare { *cursor + 1 } else { queen };
            if self.is_free(row, self.columns[*cursor]) {
                self.columns.swap(queen, *cursor);
                self.toggle(queen);
                self.settled += 1;
                return true;
            }
        }
        false
    }

    /// Says whether few enough rows are left over for a repair to have a chance.
    fn first_pass(&mut self, control: &Control) -> Result<bool, Stop> {
        let mut cursor = 0;
        for next in 0..self.rows.len() {
            if next % (1 << 16) == 0 {
                control.check()?;
            }
            self.rows.swap(self.settled, next);
            self.settle_next(&mut cursor);
        }
        Ok(self.settled > 0 || self.rows.is_empty())
    }

    fn repair(&mut self, rng: &mut Rng, control: &Control) -> Result<bool, Stop> {
        let queens = self.rows.len();
        let swaps = (SWAPS_AN_ATTEMPT + 100 * (queens - self.settled))
            .min(queens.saturating_mul(queens).saturating_mul(20));
        for swap in 0..swaps {
            if self.settled == queens {
                break;
            }
            if swap % (1 << 12) == 0 {
                control.check()?;
            }
            let (waiting, other) = (rng.usize(self.settled..queens), rng.usize(..self.settled));
            if self.is_free(self.rows[waiting], self.columns[other]) {
                self.toggle(other);
                self.rows.swap(waiting, other);
                self.toggle(other);
                self.rows.swap(waiting, self.settled);
                self.settle_next(&mut rng.usize(self.settled..self.columns.len()));
            }
        }
        control.report_nodes(queens as u64);
        Ok(self.settled == queens)
    }

    fn by_row(self) -> Vec<u32> {
        let mut by_row = vec![0; self.instance.upright.rows];
        let placed = self.instance.placed.iter().map(|at| (at.row() as u32, at.column() as u32));
        let queens = placed.chain(self.rows.into_iter().zip(self.columns));
        queens.for_each(|(row, column)| by_row[row as usize] = column);
        by_row
    }
}
