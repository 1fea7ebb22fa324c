//! Makes a puzzle: the fewest placed queens that leave exactly one completion.

use std::{env, error::Error};

use queens::{Graph, Question, Search, export::SetFormat};

fn main() -> Result<(), Box<dyn Error>> {
    let n = env::args().nth(1).map_or(Ok(8), |size| size.parse())?;
    let graph = Graph::queens(n)?;

    for count in 0..=n {
        // Clues are an independent set too, and symmetric ones make the same puzzle.
        for clues in Search::new(&graph).question(Question::Size(count)).unique().iter()? {
            let clues = clues?;
            // A second completion spoils the puzzle, so there is no need to look for a third.
            if let [answer] = &Search::new(&graph).place(clues.clone()).limit(2).to_vec()?[..] {
                println!("{count} queens are enough:\n{}", SetFormat::Board.show(&graph, &clues)?);
                println!("the only completion is {}", SetFormat::Names.show(&graph, answer)?);
                return Ok(());
            }
        }
    }
    println!("this board has no solution");
    Ok(())
}
