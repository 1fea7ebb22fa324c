//! Pólya's theorem (1918): n queens fit on the n×n torus just when n is coprime to 6, and then a
//! knight's step from each to the next will do. On a square cylinder they attack as on the torus.

use queens_graph::Piece;
use queens_independent::Spec;

use crate::instance::{Upright, is_bare};

/// What the theorem says of a search.
pub(crate) enum Verdict {
    Impossible,
    Solution(Vec<usize>),
}

/// `None` where the theorem does not apply, or a solution must meet constraints or be `random`.
pub(crate) fn decide(spec: &Spec, random: bool) -> Option<Verdict> {
    let upright @ Upright { board, rows: n, columns } = Upright::of(spec)?;
    if n == 0 || n != columns || !board.wraps_sideways() || *spec.graph.piece()? != Piece::queen() {
        return None;
    }
    let verdict = if n % 2 == 0 || n % 3 == 0 {
        Verdict::Impossible
    } else if is_bare(spec) && !random {
        Verdict::Solution(upright.set((0..n).map(|row| 2 * row % n)))
    } else {
        return None;
    };
    spec.control.report_engine("Pólya's theorem");
    Some(verdict)
}
