//! Degrees, the spectrum, and why no eigenvalue is below −4.
//!
//! Each square lies on four lines, and two squares share at most one. So with N the matrix of which
//! squares lie on which lines, the adjacency matrix is NNᵀ − 4I, and NNᵀ has no negative eigenvalue.
//! Cardoso, Costa and Duarte showed that −4 occurs (n − 3)² times.

use std::{env, error::Error};

use queens::{
    Graph, Invariant, Structure,
    structure::Value::{Degrees, Spectrum},
};

fn main() -> Result<(), Box<dyn Error>> {
    let n = env::args().nth(1).map_or(Ok(8), |size| size.parse())?;
    let graph = Graph::queens(n)?;
    let structure = Structure::new(&graph);

    if let Degrees(degrees) = structure.find(Invariant::Degrees).value() {
        for (degree, squares) in degrees {
            println!("{squares} squares have degree {degree}");
        }
    }
    if let Spectrum(spectrum) = structure.find(Invariant::Spectrum).value() {
        for eigenvalue in spectrum.iter().filter(|eigenvalue| eigenvalue.integer().is_some()) {
            println!("the eigenvalue {eigenvalue} has multiplicity {}", eigenvalue.multiplicity());
        }
    }
    println!("(n − 3)² = {}", n.saturating_sub(3).pow(2));
    Ok(())
}
