//! Independent, maximal and maximum sets, in a petgraph graph of made-up friends.
//!
//! A party is independent if no two guests have quarrelled. The size is that of a party to list.

use std::{env, error::Error};

use queens::{Graph, Question, Search, export::SetFormat, petgraph::graphmap::UnGraphMap};

fn main() -> Result<(), Box<dyn Error>> {
    let size = env::args().nth(1).map_or(Ok(2), |size| size.parse())?;
    let quarrels = UnGraphMap::<_, ()>::from_edges([
        ("Ann", "Bo"),
        ("Ann", "Cy"),
        ("Ann", "Di"),
        ("Cy", "Di"),
        ("Di", "Ed"),
    ]);
    let graph = Graph::from_petgraph(&quarrels)?.named(quarrels.nodes())?;

    for (meaning, question) in [
        (&*format!("independent, with {size} guests"), Question::Size(size)),
        ("maximal: nobody can be added", Question::Maximal),
        ("maximum: no party is larger", Question::Maximum),
    ] {
        println!("{meaning}");
        for party in Search::new(&graph).question(question).to_vec()? {
            println!("  {}", SetFormat::Names.show(&graph, &party)?);
        }
    }
    Ok(())
}
