//! The options that shape a graph.

use super::{Notes, Result, refuse_any, vertices};
use crate::{Board, Error, Graph, Piece, Setting, graph::EdgeKinds};

/// A graph, and the vertices on which pieces stand.
type Position = (Graph, Vec<usize>);

/// The fields are the command's options of the same names.
#[derive(Clone, Debug, Default)]
pub struct Shaping {
    pub piece: Option<Piece>,
    pub torus: bool,
    pub cylinder: bool,
    pub remove: Vec<String>,
    pub walls: Vec<String>,
    pub stars: Option<usize>,
    pub edges: Option<EdgeKinds>,
    pub complement: bool,
}

impl Shaping {
    /// The graph of a board that was given by its size.
    pub fn board(&self, board: Board, notes: Notes) -> Result<Graph> {
        Ok(self.shape(Graph::try_new(board, still())?, &Piece::queen(), &[], notes)?.0)
    }

    /// The graph of a file, and what becomes of the pieces that were `placed` on it.
    pub fn apply(&self, source: Graph, placed: &[usize], notes: Notes) -> Result<Position> {
        let piece = source.piece().cloned().unwrap_or_else(still);
        self.shape(source, &piece, placed, notes)
    }

    /// `piece` is the one that the source has, or would have.
    fn shape(&self, source: Graph, piece: &Piece, set: &[usize], notes: Notes) -> Result<Position> {
        let lacks_regions = self.stars.is_some() && source.regions().is_none();
        refuse_any(&[(Setting::Stars, lacks_regions)], "is for a file of regions")?;
        let for_boards = [
            (Setting::Torus, self.torus),
            (Setting::Cylinder, self.cylinder),
            (Setting::Remove, !self.remove.is_empty()),
            (Setting::Walls, !self.walls.is_empty()),
            (Setting::Edges, self.edges.is_some()),
            (Setting::Piece, self.piece.is_some() && source.regions().is_none()),
        ];
        let piece = self.piece.as_ref().unwrap_or(piece);
        // A board is built anew, and must be complemented again if it was before.
        let is_flipped = self.complement != (source.has_squares() && source.is_complement());
        let (graph, placed) = match source.board() {
            Some(_) if let Some(regions) = source.regions() => {
                refuse_any(&for_boards, "does not apply to a region puzzle")?;
                let regions = regions.clone().with_stars(self.stars.unwrap_or(regions.stars()))?;
                (Graph::of_regions(regions, piece.clone())?, Vec::new())
            }
            Some(board) => {
                let graph = self.on_board(&source, board.clone(), piece, notes)?;
                let placed = set.iter().map(|&vertex| graph.vertex(&source.name(vertex)));
                let placed = placed.collect::<Result<_>>()?;
                (graph, placed)
            }
            None => {
                refuse_any(&for_boards, "needs a board, and this graph has none")?;
                (source, Vec::new())
            }
        };
        Ok((if is_flipped { graph.complement() } else { graph }, placed))
    }

    fn on_board(&self, source: &Graph, board: Board, piece: &Piece, notes: Notes) -> Result<Graph> {
        let names = |option, lists| {
            vertices(source, option, lists, notes)
                .map(|all| all.into_iter().map(|vertex| source.name(vertex)))
        };
        let board = board
            .without(names(Setting::Remove, &self.remove)?)?
            .with_walls(names(Setting::Walls, &self.walls)?)?;
        let board = if self.cylinder { board.cylinder() } else { board };
        let board = if self.torus { board.torus() } else { board };
        let graph =
            Graph::try_new(self.edges.into_iter().fold(board.clone(), Board::only), piece.clone())?;
        if graph.move_kinds().is_empty() {
            let smallest = board.resized(&vec![1; board.sizes().len()])?;
            let kinds = Graph::try_new(smallest, piece.clone())?.move_kinds();
            let cause = format!("keeps no move of the {piece}; choose from {kinds}");
            return Err(Error::about(Setting::Edges, cause));
        }
        Ok(graph)
    }
}

/// A piece without moves, whose graph costs little and names the squares.
fn still() -> Piece {
    Piece::queen().only(EdgeKinds::default())
}
