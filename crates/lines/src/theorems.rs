//! What theorems settle on a torus, without any search.

use num_integer::Integer;
use queens_engine::{Best, Engine, Error, Features, Job, Listing, Offer, Proof, Spec};
use queens_graph::{Graph, Piece, Square};

use crate::instance::{Upright, is_bare};

/// The stored name of a count that needs no search, and so is never divided.
pub const STORED_NAME: &str = "theorem/1";

/// Pólya's theorem (1918): n queens fit on the n×n torus only if n is coprime to 6. On a square
/// cylinder they attack as on the torus. This engine takes the other sizes, where there is no solution.
pub struct Polya;

/// Hales's theorem (1973): the m×n torus holds min(⌊m⌊n/2⌋/2⌋, ⌊n⌊m/2⌋/2⌋) kings. Two neighbouring rows
/// hold at most ⌊n/2⌋, which gives the bound, and one line that winds round the torus meets it.
pub struct Hales;

/// The board, if the search is the puzzle of queens on a square that wraps.
pub(crate) fn torus<'a>(spec: &Spec<'a>) -> Option<Upright<'a>> {
    let upright @ Upright { board, rows, columns, .. } = Upright::of(spec)?;
    let is_queen = *spec.graph.piece()? == Piece::queen();
    (rows > 0 && rows == columns && board.wraps_sideways() && is_queen).then_some(upright)
}

impl Engine for Polya {
    fn stored_names(&self) -> &'static [&'static str] {
        &[STORED_NAME]
    }

    /// No constraint can add a solution.
    fn supports(&self) -> Features {
        Features::PUZZLE | Features::EVERY_SET | Features::TURN | Features::SEED | Features::STORED
    }

    fn offer(&self, spec: &Spec, _: Job) -> Result<Offer, Error> {
        match torus(spec) {
            Some(torus) if torus.rows.gcd(&6) > 1 => Ok(Offer::Automatic),
            _ => Err(spec.refusal("settles only the puzzle on a square torus")),
        }
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        spec.control.report_engine("Pólya's theorem");
        Ok(Listing::Tasks(Vec::new()))
    }
}

impl Engine for Hales {
    fn supports(&self) -> Features {
        Features::ONE_SET | Features::INDEPENDENT | Features::OPTIMUM | Features::UNIQUE
    }

    fn offer(&self, spec: &Spec, _: Job) -> Result<Offer, Error> {
        let board = spec.graph.rectangle().filter(|board| board.wraps_upward());
        let is_torus = board.is_some_and(|board| board.rows().min(board.columns()) > 1);
        let is_king = spec.graph.piece() == Some(&Piece::king()) && !spec.graph.is_complement();
        let is_held = spec.graph.vertex_count() <= Graph::MAX_STORED_VERTICES;
        Ok(Offer::automatic_if(is_torus && is_king && is_held && is_bare(spec)))
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        spec.control.report_engine("Hales's theorem");
        let Some(board) = spec.graph.rectangle() else { return Ok(None) };
        let [rows, columns] = [board.rows(), board.columns()].map(|side| side as u64);
        let kings = (rows * (columns / 2) / 2).min(columns * (rows / 2) / 2);
        let square = |king: u64| {
            let (row, column) =
                (king * rows / kings, king * (rows / 2) * columns / kings % columns);
            board.vertex(Square::new(row as usize, column as usize))
        };
        let mut set = (0..kings).map(square).collect::<Result<Vec<_>, _>>()?;
        set.sort_unstable();
        Ok(Some(Best::proved(spec, set).by(Proof::Theorem("Hales's theorem"))))
    }
}
