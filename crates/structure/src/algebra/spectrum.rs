//! The spectrum of the adjacency matrix. It is found in floating point, and then each integer in it is proved.

use num_bigint::BigInt;
use queens_engine::Control;
use queens_graph::Graph;

use super::{characteristic::coefficients, eigenvalues::eigenvalues, kernel, lists_of};
use crate::{Eigenvalue, Finding, Found, Value};

/// Eigenvalues this close are taken to be equal. Rounding moves them by some 10⁻¹¹ at most.
const TOLERANCE: f64 = 1e-8;

pub(crate) fn spectrum(graph: &Graph, control: &Control) -> Found {
    let lists = &lists_of(graph)?;
    let mut lower: Vec<_> = (0..graph.vertex_count()).map(|row| vec![0.0; row + 1]).collect();
    graph.edges().for_each(|edge| lower[edge.target()][edge.source()] = 1.0);
    let (mut spectrum, mut polynomial) = (Vec::new(), None::<Vec<_>>);
    for equal in eigenvalues(lower, control)?.chunk_by(|a, b| b - a < TOLERANCE) {
        let mean = equal.iter().sum::<f64>() / equal.len() as f64;
        let (integer, mut proved) = (mean.round() as i64, 0);
        if equal.iter().any(|own| (own - mean.round()).abs() < TOLERANCE) {
            proved = match (kernel::multiplicity(lists, integer, control)?, &mut polynomial) {
                (Some(multiplicity), _) => multiplicity,
                (None, Some(known)) => multiplicity_of_root(known, integer),
                (None, none) => {
                    multiplicity_of_root(none.insert(coefficients(lists, control)?), integer)
                }
            };
        }
        let mut parts = [(integer as f64, proved, true), (mean, equal.len() - proved, false)];
        parts.sort_by(|a, b| a.0.total_cmp(&b.0));
        let eigenvalue =
            |(value, multiplicity, is_integer)| Eigenvalue { value, multiplicity, is_integer };
        spectrum.extend(parts.into_iter().filter(|part| part.1 > 0).map(eigenvalue));
    }
    let evidence = "the integers are proved, and the others are in floating point, to 1e-8";
    Ok(Finding::new(Value::Spectrum(spectrum), evidence))
}

/// How often x − `root` divides a polynomial, by Horner's rule.
fn multiplicity_of_root(polynomial: &[BigInt], root: i64) -> usize {
    let mut rest = polynomial.to_vec();
    let divides = |&divided: &usize| {
        for at in (divided..rest.len() - 1).rev() {
            let carried = &rest[at + 1] * root;
            rest[at] += carried;
        }
        rest[divided] == BigInt::ZERO
    };
    (0..polynomial.len()).take_while(divides).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lists::Lists;

    #[test]
    fn both_proofs_give_the_same_multiplicities() {
        let (lists, control) = (&Lists::of(&Graph::queens(7).unwrap()), &Control::new());
        let polynomial = coefficients(lists, control).unwrap();
        assert_eq!(multiplicity_of_root(&polynomial, -4), 16);
        for value in -5..8 {
            let by_kernel = kernel::multiplicity(lists, value, control).unwrap();
            assert_eq!(by_kernel, Some(multiplicity_of_root(&polynomial, value)), "{value}");
        }
    }
}
