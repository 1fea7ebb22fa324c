//! The backtracking tree of 4×4, and how much each method searches on a larger board.

use std::{env, error::Error};

use queens::{
    Graph, Method, Search,
    puzzle::{Ladder, Trace},
};

fn main() -> Result<(), Box<dyn Error>> {
    let n = env::args().nth(1).map_or(Ok(8), |size| size.parse())?;

    let small = Graph::queens(4)?;
    for step in Trace::new(&Search::new(&small), Method::Backtrack, 100)?.steps() {
        println!("{}{step}", "  ".repeat(step.depth()));
    }

    // Each method knows more about the puzzle than the one before, and so has less to try.
    let graph = Graph::queens(n)?;
    print!("\n{graph}\n{}", Ladder::new(&Search::new(&graph))?);
    Ok(())
}
