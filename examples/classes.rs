//! The 92 solutions fall into 12 classes under the board's rotations and reflections.
//!
//! Twelve classes of eight would be 96. One solution is its own half turn, so its class has four.

use std::{env, error::Error};

use queens::{Graph, Search, export::SetFormat};

fn main() -> Result<(), Box<dyn Error>> {
    let graph = Graph::queens(env::args().nth(1).map_or(Ok(8), |size| size.parse())?)?;
    let classes = Search::new(&graph).unique().to_vec()?;

    let mut solutions = 0;
    for first in &classes {
        let class = graph.images(&graph.symmetries(), first);
        println!("{}  stands for {}", SetFormat::Permutation.show(&graph, first)?, class.len());
        solutions += class.len();
    }
    println!("{} classes hold {solutions} solutions", classes.len());
    Ok(())
}
