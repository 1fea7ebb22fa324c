//! petgraph's own algorithms, run on graphs whose edges are never stored.

use std::{env, error::Error};

use queens::{Board, Graph, Piece, petgraph::algo};

fn main() -> Result<(), Box<dyn Error>> {
    let board: Board = env::args().nth(1).as_deref().unwrap_or("8").parse()?;
    let graph = |piece| Graph::new(board.clone(), piece);

    println!("bishops have {} components", algo::connected_components(&graph(Piece::bishop())));
    println!("queens have {} maximal cliques", algo::maximal_cliques(&graph(Piece::queen())).len());

    let knights = graph(Piece::knight());
    println!("knights pair off in {} moves", algo::maximum_matching(&knights).len());

    let (start, goal) = (knights.vertex("a1")?, knights.vertex_count() - 1);
    match algo::astar(&knights, start, |vertex| vertex == goal, |_| 1, |_| 0) {
        Some((moves, path)) => {
            let squares: Vec<_> = path.into_iter().map(|vertex| knights.name(vertex)).collect();
            println!("a knight crosses the board in {moves} moves: {}", squares.join(" "));
        }
        None => println!("no knight crosses the board"),
    }
    Ok(())
}
