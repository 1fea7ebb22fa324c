//! A quick proof of an integer's multiplicity as an eigenvalue.
//!
//! The eigenvectors modulo a prime are at least as many as the true ones. If each of them turns into a
//! vector of whole numbers that is checked to be an eigenvector, then they are also no more.

use fearless_simd::dispatch;
use queens_engine::{Control, Stop};

use super::{echelon::Echelon, primes::Prime};
use crate::lists::Lists;

/// A fraction is known by its remainder only while its two terms are below the root of half the prime.
const LARGEST_TERM: i64 = 5000;

/// `None` if the eigenvectors have entries that are too large for this proof.
pub(super) fn multiplicity(
    lists: &Lists,
    value: i64,
    control: &Control,
) -> Result<Option<usize>, Stop> {
    let prime = Prime::all().next().expect("there are primes");
    let mut echelon = Echelon::new(prime, control.level());
    for vertex in lists.vertices() {
        control.check()?;
        let mut row = vec![0; lists.len()];
        lists.around(vertex).iter().for_each(|&other| row[other as usize] = 1);
        row[vertex as usize] = prime.of_signed(-value).into();
        echelon.insert(row);
    }
    // Each vector has one of the free entries to itself, so they are independent.
    for free in (0..lists.len()).filter(|column| !echelon.pivots.contains(column)) {
        control.check()?;
        let mut vector = vec![0; lists.len()];
        vector[free] = 1;
        dispatch!(control.level(), _ => {
            for (row, &pivot) in echelon.rows.iter().zip(&echelon.pivots).rev() {
                let products = row.iter().zip(&vector).map(|(&a, &b)| u64::from(a) * u64::from(b));
                vector[pivot] = prime.negative(prime.reduce(products.sum()));
            }
        });
        let holds_with = |scale| {
            is_eigenvector(
                lists,
                value,
                vector.iter().map(|&own| prime.signed(prime.times(own, scale))),
            )
        };
        if !holds_with(1) && !common_denominator(prime, &vector).is_some_and(holds_with) {
            return Ok(None);
        }
    }
    Ok(Some(lists.len() - echelon.rows.len()))
}

fn is_eigenvector(lists: &Lists, value: i64, vector: impl Iterator<Item = i64>) -> bool {
    let mut rest = vec![0; lists.len()];
    for (vertex, entry) in lists.vertices().zip(vector).filter(|(_, entry)| *entry != 0) {
        rest[vertex as usize] -= value * entry;
        lists.around(vertex).iter().for_each(|&other| rest[other as usize] += entry);
    }
    rest.iter().all(|&entry| entry == 0)
}

/// A small factor that may make whole numbers of these remainders, by Euclid's algorithm on each.
fn common_denominator(prime: Prime, vector: &[u32]) -> Option<u32> {
    vector.iter().try_fold(1, |scale, &entry| {
        let (mut a, mut b) = ((prime.0 as i64, 0), (i64::from(prime.times(entry, scale)), 1i64));
        while b.0 > LARGEST_TERM {
            (a, b) = (b, (a.0 % b.0, a.1 - a.0 / b.0 * b.1));
        }
        let scale = i64::from(scale) * b.1.abs();
        (scale < prime.0 as i64 / 2).then_some(scale as u32)
    })
}
