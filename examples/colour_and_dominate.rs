//! Two hard invariants, each with a witness for one bound and a proof of the other.

use std::{env, error::Error};

use queens::{Graph, Invariant, Structure, export::SetFormat, structure::Witness};

fn main() -> Result<(), Box<dyn Error>> {
    let n = env::args().nth(1).map_or(Ok(8), |size| size.parse())?;
    let graph = Graph::queens(n)?;

    for invariant in [Invariant::ChromaticNumber, Invariant::DominationNumber] {
        let finding = Structure::new(&graph).find(invariant);
        println!("{invariant} {}, and {}", finding.value(), finding.evidence());
        match finding.witness() {
            // Queens of one colour never attack each other.
            Some(Witness::Classes(colours)) => {
                for row in colours.chunks(n.max(1)).rev() {
                    println!(
                        "{}",
                        row.iter().map(|colour| format!("{:3}", colour + 1)).collect::<String>()
                    );
                }
            }
            // These queens hold or attack every square.
            Some(Witness::Set(queens)) => println!("{}", SetFormat::Board.show(&graph, queens)?),
            _ => {}
        }
    }
    Ok(())
}
