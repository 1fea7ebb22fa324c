//! Kirchhoff's theorem: the spanning trees number the determinant of the Laplacian without one vertex.

use queens_engine::{Control, Count, Stop};
use queens_graph::Graph;

use super::{
    echelon::Echelon,
    lists_of,
    primes::{Prime, by_remainders},
};
use crate::{Finding, Found, Value, distances::is_connected, lists::Lists};

pub(crate) fn spanning_trees(graph: &Graph, control: &Control) -> Found {
    if !is_connected(graph, control)? {
        return Ok(Finding::new(Value::number(0), "not connected"));
    }
    let lists = &lists_of(graph)?;
    // In a tree, each vertex but the root chooses one of its edges.
    let bits = lists.vertices().skip(1).map(|own| (lists.around(own).len() as f64).log2()).sum();
    let trees =
        by_remainders(bits, control, |prime| Ok(vec![determinant(prime, lists, control)?]))?;
    Ok(Finding::new(Value::Number(Count::from_big(trees[0].magnitude().clone())), ""))
}

fn determinant(prime: Prime, lists: &Lists, control: &Control) -> Result<u32, Stop> {
    let (mut echelon, mut determinant) = (Echelon::new(prime, control.level()), 1);
    for (at, vertex) in lists.vertices().skip(1).enumerate() {
        control.check()?;
        let mut row = vec![0; lists.len()];
        lists.around(vertex).iter().for_each(|&other| row[other as usize] = prime.0 - 1);
        (row[0], row[vertex as usize]) = (0, lists.around(vertex).len() as u64);
        let Some(&pivot) = echelon.insert(row).get(at) else { return Ok(0) };
        let swaps = echelon.pivots.iter().filter(|&&earlier| earlier > echelon.pivots[at]).count();
        determinant =
            prime.times(determinant, if swaps % 2 == 1 { prime.negative(pivot) } else { pivot });
    }
    Ok(determinant)
}
