//! How many queens fit in a cube, on a hexagon, on a triangle and beside a wall.

use std::{env, error::Error};

use queens::{Board, Graph, Piece, Search, Square, export::SetFormat};

fn main() -> Result<(), Box<dyn Error>> {
    let side: usize = env::args().nth(1).as_deref().unwrap_or("4").parse()?;
    let wall = Square::new(side - side / 2, side - side / 2);
    let boards = [
        Board::grid(&[side; 3])?,
        Board::hexagon(side)?,
        Board::triangle(side)?,
        Board::new(side + 2, side + 2)?.with_walls([wall])?,
    ];
    for board in boards {
        // From here on, nothing depends on the shape.
        let graph = Graph::new(board, Piece::queen());
        let search = Search::new(&graph);
        let (ways, classes) = (search.count()?, search.clone().unique().count()?);
        let set = search.first()?.unwrap_or_default();
        println!("{graph}: {} fit in {ways} ways", set.len());
        println!("classes under its {} symmetries: {classes}", graph.symmetries().len());
        println!("{}\n", SetFormat::Board.show(&graph, &set)?);
    }
    Ok(())
}
