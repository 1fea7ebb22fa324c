//! Counting queens on a flat square board from its border inward.
//!
//! Shards of this puzzle must add up with those of every release, so they keep these [`units`].
//! Those leave a compact square in the middle, for which a [`kernel`] of three masks is faster
//! than the general one. Each unit gets a queen in its outermost column until it fits that kernel.

mod kernel;
mod units;

pub(super) use kernel::MaskKernel;
pub(super) use units::{BorderUnits, STEP};

use super::position::{MAX_SIDE, Position, WINDOW, ones};

/// Whether the kernel can take the position: its shifts and its columns fit a lane.
#[inline(always)]
pub(super) fn is_compact(position: &Position) -> bool {
    let columns = position.columns();
    let gaps = position.rows().zip(position.rows().skip(1)).map(|(row, next)| next - row);
    position.open_rows() > 1
        && columns.checked_shr(columns.trailing_zeros()).is_some_and(|span| span >> WINDOW == 0)
        && gaps.max() < Some(WINDOW as usize)
}

/// Whether the outer lines are bad ones to fill first: the open columns lie far apart, or few of
/// the open squares are free.
#[inline(always)]
pub(super) fn is_scattered(position: &Position) -> bool {
    let (open, columns) = (position.open.count_ones(), position.columns());
    let free: u32 = position.free.iter().map(|free| free.count_ones()).sum();
    let fullest = (0..=WINDOW).map(|start| ((columns >> start) as u16).count_ones()).max();
    !is_compact(position) && (4 * free < open * open || fullest < Some(12))
}

/// The open column that is furthest from the middle of `n`, if any is open.
pub(super) fn outer_column(position: &Position, n: usize) -> Option<usize> {
    let columns = position.columns();
    let (left, right) = (columns.trailing_zeros() as usize, columns.checked_ilog2()? as usize);
    Some(if left + right < n { left } else { right })
}

/// The position, or its reflection from top to bottom if the kernel has less to do on that.
pub(super) fn crowded_rows_first(position: Position, n: usize) -> Position {
    let flipped = turned(position, n, true, false);
    if breadth(&flipped) < breadth(&position) { flipped } else { position }
}

/// The same position turned or reflected, which has as many solutions.
fn turned(position: Position, n: usize, flips_rows: bool, transposes: bool) -> Position {
    let mut image = position;
    if transposes {
        let free = std::array::from_fn(|column| position.rows_of(column));
        image = Position { open: position.columns(), free };
    }
    if flips_rows && n > 0 {
        image.free[..n].reverse();
        image.open = image.open.reverse_bits() >> (MAX_SIDE - n);
    }
    image
}

/// The ways to fill all but the last few rows, if queens did not attack each other.
fn breadth(position: &Position) -> u128 {
    let first_rows = ones(position.open).take(position.open_rows().saturating_sub(4).min(24));
    first_rows.map(|row| u128::from(position.free[row].count_ones())).product()
}
