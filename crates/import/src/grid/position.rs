//! What is read from a drawing, from FEN or from a list of a board's squares.

use queens_graph::{Board, Graph, Piece};

use super::row::{is_blocked, piece_of};
use crate::{Input, Result};

/// A whole board, and the names of the squares that hold something.
pub(crate) struct Position {
    pub board: Board,
    /// `None` stands for a queen, where no piece is drawn.
    pub piece: Option<Piece>,
    pub pieces: Vec<String>,
    pub blocked: Vec<String>,
    pub walls: Vec<String>,
    pub warnings: Vec<String>,
}

impl Position {
    pub fn new(board: Board) -> Self {
        let [pieces, blocked, walls, warnings] = [const { Vec::new() }; 4];
        Self { board, piece: None, pieces, blocked, walls, warnings }
    }

    /// Adds the mark of a piece, of a blocked square, or else of a wall.
    pub(super) fn put(&mut self, square: String, mark: char) -> Result {
        match piece_of(mark) {
            Some(piece) if *self.piece.get_or_insert_with(piece) == piece() => {
                self.pieces.push(square)
            }
            Some(_) => bail!("{square} holds `{mark}`; use one kind of Q, K, R, B and N"),
            None if is_blocked(mark) => self.blocked.push(square),
            None => self.walls.push(square),
        }
        Ok(())
    }

    pub fn into_input(self) -> Result<Input> {
        let board = self.board.without(self.blocked)?.with_walls(self.walls)?;
        let graph = Graph::try_new(board, self.piece.unwrap_or_else(Piece::queen))?;
        let clash = |square| invalid!("{square} is both placed and blocked; choose one");
        let vertex = |square| graph.vertex(String::as_str(square)).map_err(|_| clash(square));
        let mut placed = self.pieces.iter().map(vertex).collect::<Result<Vec<_>>>()?;
        placed.sort_unstable();
        placed.dedup();
        Ok(Input { placed, warnings: self.warnings, ..Input::new(graph) })
    }
}
