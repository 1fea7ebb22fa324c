//! Which squares a move connects, by arithmetic alone.
//!
//! Two squares lie on one line of a rider when their difference is in the lattice spanned by the
//! leap and by the sides that wrap. The lattice's Hermite normal form reduces every square of a line
//! to the same pair of numbers, in constant time on a board of any size.

use num_integer::Integer;

use crate::{Board, Square, piece::Move};

/// The lines of one riding move, as the lattice with basis `(across, up)` and `(period, 0)`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines {
    across: i64,
    up: i64,
    period: i64,
}

impl Lines {
    pub fn new(board: &Board, step: Move) -> Self {
        let width = if board.wraps_sideways() { board.columns() as i64 } else { 0 };
        let height = if board.wraps_upward() { board.rows() as i64 } else { 0 };
        if step.up == 0 {
            return Self { across: 0, up: height, period: step.across.gcd(&width) };
        }
        let bezout = step.up.extended_gcd(&height);
        let period = (height / bezout.gcd * step.across).gcd(&width);
        Self { across: reduce(bezout.x * step.across, period), up: bezout.gcd, period }
    }

    /// A value that is equal for two squares just when they share a line.
    #[inline]
    pub fn through(self, square: Square) -> (i64, i64) {
        let (row, column) = (square.row() as i64, square.column() as i64);
        let leaps = match self.up {
            0 => 0,
            1 => row,
            up => row / up,
        };
        (row - leaps * self.up, reduce(column - leaps * self.across, self.period))
    }
}

#[inline]
fn reduce(value: i64, period: i64) -> i64 {
    if period == 0 { value } else { value.rem_euclid(period) }
}

/// The vertices one leap before and after `square`, where they exist.
pub(crate) fn landings(board: &Board, square: Square, step: Move) -> impl Iterator<Item = usize> {
    let wrap = |value, wraps, side| if wraps { reduce(value, side as i64) } else { value };
    [1, -1].into_iter().filter_map(move |sign| {
        let row = square.row() as i64 + sign * step.up;
        let column = square.column() as i64 + sign * step.across;
        let row = wrap(row, board.wraps_upward(), board.rows());
        board.vertex_at(row, wrap(column, board.wraps_sideways(), board.columns()))
    })
}
