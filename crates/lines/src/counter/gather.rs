//! Finding all the solutions of a wide board that has few.
//!
//! Filling the rows in turn gives solutions in order, but on such a board most of that search leads
//! nowhere. It is quicker to fill the emptiest lines first, and to sort what is found.

use fearless_simd::Level;

use super::{
    lanes::{RUN_NODES, SCALAR_NODES, solutions},
    position::{Columns, Placing},
    puzzle::Puzzle,
};
use crate::kernel::{Kernel, MOST_PATHS};

/// The solutions in order, unless they are too many to hold or to find in one run.
#[inline(always)]
pub(super) fn gather(
    puzzle: &Puzzle,
    start: Placing,
    level: Level,
    kernel: &mut Kernel,
) -> Option<Vec<Columns>> {
    let (moves, most_nodes) = (&puzzle.moves, kernel.nodes + RUN_NODES);
    let (mut stack, mut found) = (vec![start], Vec::new());
    while let Some(placing @ Placing { position, columns }) = stack.pop() {
        kernel.nodes += SCALAR_NODES;
        if kernel.nodes > most_nodes || found.len() > MOST_PATHS {
            return None;
        } else if position.is_hopeless() {
            continue;
        } else if position.open == 0 {
            found.push(columns);
        } else if puzzle.suits_kernel(&position) {
            let (paths, lanes) = solutions(kernel, level, moves, &position)?;
            found.extend(paths.iter().map(|&path| lanes.complete(columns, path)));
        } else {
            stack.extend(position.best_line(moves).spots().map(|spot| placing.with(moves, spot)));
        }
    }
    found.sort_unstable();
    Some(found)
}
