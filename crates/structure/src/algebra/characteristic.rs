//! The characteristic polynomial, det(xI − A), by way of a Hessenberg matrix that is similar to A.
//!
//! A basis is built in which each vector is A times the one before, less its parts along the earlier ones.
//! In that basis, A has only zeros below its subdiagonal. The polynomial of each leading block of such a
//! matrix follows from those of the smaller ones.

use fearless_simd::dispatch;
use num_bigint::BigInt;
use queens_engine::{Control, Stop};
use queens_graph::Graph;

use super::{
    echelon::Echelon,
    lists_of,
    primes::{Prime, add_multiple, by_remainders},
};
use crate::{Finding, Found, Integer, Value, lists::Lists};

pub(crate) fn characteristic_polynomial(graph: &Graph, control: &Control) -> Found {
    let coefficients = coefficients(&lists_of(graph)?, control)?;
    Ok(Finding::new(Value::SignedPolynomial(coefficients.into_iter().map(Integer).collect()), ""))
}

/// From the constant one.
pub(super) fn coefficients(lists: &Lists, control: &Control) -> Result<Vec<BigInt>, Stop> {
    // Each is a sum of principal minors, and by Hadamard's inequality no minor exceeds the product of its rows' lengths.
    let length = |vertex| (lists.around(vertex).len() as f64).sqrt();
    let bits = lists.vertices().map(|vertex| (1.0 + length(vertex)).log2()).sum();
    by_remainders(bits, control, |prime| modulo(prime, lists, control))
}

fn modulo(prime: Prime, lists: &Lists, control: &Control) -> Result<Vec<u32>, Stop> {
    let (order, mut basis) = (lists.len(), Echelon::new(prime, control.level()));
    let (mut polynomials, mut subdiagonal) = (vec![vec![1]], Vec::new());
    for at in 0..order {
        control.check()?;
        if basis.rows.len() == at {
            let mut unit = vec![1; order];
            basis.pivots.iter().for_each(|&pivot| unit[pivot] = 0);
            // Anything that is 0 at every pivot is independent of the rows.
            basis.insert(unit);
        }
        let image = |vertex| {
            let terms = lists.around(vertex).iter().map(|&other| basis.rows[at][other as usize]);
            u64::from(prime.reduce(terms.map(u64::from).sum()))
        };
        let column = basis.insert(lists.vertices().map(image).collect());
        let times_x = [0].iter().chain(&polynomials[at]).copied().map(u64::from);
        let (mut next, mut product) = (Vec::from_iter(times_x), 1);
        dispatch!(control.level(), _ => {
            for row in (0..=at).rev() {
                add_multiple(&mut next, &polynomials[row], prime.negative(prime.times(column[row], product)));
                product = prime.times(product, if row > 0 { subdiagonal[row - 1] } else { 0 });
            }
        });
        polynomials.push(next.into_iter().map(|sum| prime.reduce(sum)).collect());
        subdiagonal.push(column.get(at + 1).copied().unwrap_or(0));
    }
    Ok(polynomials.swap_remove(order))
}
