//! How many queens fit in a cube, on a hexagon, on a triangle and beside a wall.

use std::{env, error::Error};

use queens::{Graph, Piece, Search, Shape, Square, export::SetFormat};

fn main() -> Result<(), Box<dyn Error>> {
    let side: usize = env::args().nth(1).as_deref().unwrap_or("4").parse()?;
    let wall = Square::new(side - side / 2, side - side / 2).to_string();
    let shapes = [
        Shape::grid(&[side; 3])?,
        Shape::hexagon(side)?,
        Shape::triangle(side)?,
        Shape::grid(&[side + 2; 2])?.with_walls([wall])?,
    ];
    for shape in shapes {
        // From here on, nothing depends on the shape.
        let graph = Graph::on(shape, Piece::queen())?;
        let search = Search::new(&graph);
        let (ways, classes) = (search.count()?, search.clone().unique().count()?);
        let set = search.first()?.unwrap_or_default();
        println!("{graph}: {} fit in {ways} ways", set.len());
        println!("classes under its {} symmetries: {classes}", graph.symmetries().len());
        println!("{}\n", SetFormat::Board.show(&graph, &set)?);
    }
    Ok(())
}
