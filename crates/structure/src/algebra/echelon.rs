//! Gaussian elimination modulo a prime, a row at a time.

use fearless_simd::{Level, dispatch};

use super::primes::{Prime, add_multiple};

/// Independent rows. Each has a 1 at its pivot, where every later row has a 0, and only zeros before it.
pub(super) struct Echelon {
    pub prime: Prime,
    pub rows: Vec<Vec<u32>>,
    pub pivots: Vec<usize>,
    level: Level,
}

impl Echelon {
    pub fn new(prime: Prime, level: Level) -> Self {
        Self { prime, rows: Vec::new(), pivots: Vec::new(), level }
    }

    /// Writes a row as a sum of multiples of the rows, after adding one more if it must. Gives the factors.
    /// The row's entries must be below the prime.
    pub fn insert(&mut self, mut row: Vec<u64>) -> Vec<u32> {
        let (prime, mut factors) = (self.prime, Vec::with_capacity(self.rows.len() + 1));
        dispatch!(self.level, _ => {
            for (earlier, &pivot) in self.rows.iter().zip(&self.pivots) {
                let factor = prime.reduce(row[pivot]);
                add_multiple(&mut row[pivot..], &earlier[pivot..], prime.negative(factor));
                factors.push(factor);
            }
        });
        let mut rest = Vec::from_iter(row.into_iter().map(|entry| prime.reduce(entry)));
        if let Some(pivot) = rest.iter().position(|&entry| entry != 0) {
            factors.push(rest[pivot]);
            let inverse = prime.inverse(rest[pivot]);
            rest[pivot..].iter_mut().for_each(|entry| *entry = prime.times(*entry, inverse));
            self.rows.push(rest);
            self.pivots.push(pivot);
        }
        factors
    }
}
