//! Builds the Queens graph line by line around one square, and writes a DOT file for each step.
//!
//! Draw one with `dot -Tsvg step-5-all.dot > all.svg`.

use std::{env, error::Error, fs::File};

use queens::{Board, EdgeKind, Graph, Piece, export::Drawing};

fn main() -> Result<(), Box<dyn Error>> {
    let board: Board = env::args().nth(1).as_deref().unwrap_or("8").parse()?;
    let lines = [EdgeKind::Row, EdgeKind::Column, EdgeKind::Diagonal, EdgeKind::CounterDiagonal];
    let steps = lines.map(|line| (line.name(), Piece::queen().only(line)));

    for (number, (name, piece)) in (1..).zip(steps.into_iter().chain([("all", Piece::queen())])) {
        // People count vertices from 1, and code counts them from 0.
        let graph = Graph::new(board.clone(), piece).numbered();
        let focus = graph.vertex(if board.square_count() < 20 { "1" } else { "20" })?;
        let neighbours: Vec<_> = graph.neighbours(focus).map(|vertex| graph.name(vertex)).collect();

        let file = format!("step-{number}-{name}.dot");
        Drawing::new(&graph).focus(focus).write_dot(File::create(&file)?)?;
        println!(
            "{file}: {} edges; {} meets {}",
            graph.edge_count(),
            focus + 1,
            neighbours.join(" ")
        );
    }
    Ok(())
}
