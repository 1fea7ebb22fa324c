//! From maximum independent sets to boards, and the table of solutions.

use std::{env, error::Error, time::Instant};

use queens::{Graph, Question, Search, export::SetFormat};

fn main() -> Result<(), Box<dyn Error>> {
    let last = env::args().nth(1).map_or(Ok(12), |size| size.parse())?;

    // The search sees only vertices and edges. Put back on the board, its sets are the solutions.
    let graph = Graph::queens(4)?;
    for set in Search::new(&graph).question(Question::Maximum).to_vec()? {
        println!("vertices {}", SetFormat::Numbers.show(&graph, &set)?);
        println!("{}\n", SetFormat::Board.show(&graph, &set)?);
    }

    // On 2×2 and 3×3 the maximum sets have fewer than n queens, so the puzzle asks for size n.
    println!(" n  solutions  time");
    for n in 1..=last {
        let (graph, started) = (Graph::queens(n)?, Instant::now());
        let count = Search::new(&graph).question(Question::Size(n)).count()?;
        println!("{n:2}  {count:9}  {:.1?}", started.elapsed());
    }
    Ok(())
}
