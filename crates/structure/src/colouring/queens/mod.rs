//! Colourings of the n×n Queens graph with n colours, which are n solutions that share no square.
//!
//! A [symmetric search](symmetric) finds them on small boards. Pólya's product then carries them on: if m×m
//! has m colours and p is coprime to 6, give each of its squares p colours of its own, and replace it by a
//! p×p board in the [linear pattern](super::patterns). That colours mp×mp with mp colours.

mod families;
mod symmetric;

use queens_engine::{Control, Stop};
use queens_graph::{Graph, Piece};
use symmetric::Symmetric;

use super::Colours;

pub(super) struct Queens<'g> {
    graph: &'g Graph,
    /// The longer side. A smaller board takes a corner of the square's colouring.
    pub side: usize,
    searches: Vec<Symmetric>,
}

impl<'g> Queens<'g> {
    /// `None` unless the graph is of queens on a flat board, and some search could colour it.
    pub fn new(graph: &'g Graph) -> Option<Self> {
        let is_queen = graph.piece() == Some(&Piece::queen()) && !graph.is_complement();
        let board = graph.rectangle().filter(|board| is_queen && !board.wraps_sideways())?;
        let side = board.rows().max(board.columns());
        let is_factor = |&own: &usize| side % own == 0 && matches!(side / own % 6, 1 | 5);
        let searches =
            Vec::from_iter((4..=families::MAX_SIDE).filter(is_factor).flat_map(Symmetric::all));
        (!searches.is_empty()).then_some(Self { graph, side, searches })
    }

    pub fn is_exhausted(&self) -> bool {
        self.searches.is_empty()
    }

    /// Goes on with the search that has had the least time, until each has had about this much.
    pub fn advance(
        &mut self,
        nanoseconds: f64,
        control: &Control,
    ) -> Result<Option<Colours>, Stop> {
        while let Some(search) = self
            .searches
            .iter_mut()
            .filter(|own| own.spent < nanoseconds)
            .min_by_key(|own| own.spent as u64)
        {
            let Some(small) = search.attempt(control)? else {
                let exhausted = search.is_exhausted.then_some(search.side);
                self.searches.retain(|own| Some(own.side) != exhausted);
                continue;
            };
            let (factor, board) =
                (self.side / search.side, self.graph.rectangle().expect("it is one"));
            let colour = |vertex| {
                let (row, column) = (board.square(vertex).row(), board.square(vertex).column());
                let coarse = small[row / factor * search.side + column / factor];
                (coarse * factor + (2 * row + column) % factor) as u32
            };
            return Ok(Some((0..self.graph.vertex_count()).map(colour).collect()));
        }
        Ok(None)
    }
}
