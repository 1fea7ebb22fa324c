//! How many pieces fit, and in how many ways, for other pieces and on the torus.

use std::{env, error::Error};

use queens::{Board, Graph, Piece, Question, Search};

fn main() -> Result<(), Box<dyn Error>> {
    let board: Board = env::args().nth(1).as_deref().unwrap_or("6").parse()?;
    let pieces = [Piece::queen(), Piece::rook(), Piece::bishop(), Piece::king(), Piece::knight()];

    // A piece is only a set of moves, so new ones are made by joining them.
    for piece in pieces.into_iter().chain([Piece::queen() | Piece::knight(), Piece::leaper(1, 3)?])
    {
        for board in [board.clone(), board.clone().torus()] {
            let graph = Graph::new(board, piece.clone());
            for (size, ways) in
                Search::new(&graph).question(Question::Maximum).count_by_size()?.iter()
            {
                println!("{graph}: {size} fit in {ways} ways");
            }
        }
    }
    Ok(())
}
