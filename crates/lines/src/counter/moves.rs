//! How a piece attacks from one row into another.

use queens_graph::{Graph, Square};

use crate::instance::Upright;

/// The longest side, since a row is one word.
pub(super) const MAX_SIDE: usize = 32;

/// A row and a column of the upright board.
pub(super) type Spot = (u8, u8);

/// The attacks of a piece that moves as a rook, and perhaps in other ways, on an upright board.
/// On every board they depend only on the piece's column and on the distance between the rows.
pub(super) struct Moves {
    pub rows: usize,
    pub columns: usize,
    /// For each column, the attacked squares of the rows from `MAX_SIDE` below to as many above.
    attacks: [[u32; 2 * MAX_SIDE]; MAX_SIDE],
}

impl Moves {
    /// `whole` is the piece's graph on the board without holes, which no move notices.
    pub fn new(upright: Upright, whole: &Graph) -> Self {
        let Upright { board, rows, columns, .. } = upright;
        let mut attacks = [[0; 2 * MAX_SIDE]; MAX_SIDE];
        for (column, attacks) in attacks.iter_mut().enumerate().take(columns) {
            attacks[MAX_SIDE] = u32::MAX;
            for row in [0, rows - 1] {
                let from = upright.turn(Square::new(row, column));
                for vertex in whole.neighbours(from.row() * board.columns() + from.column()) {
                    let to = Square::new(vertex / board.columns(), vertex % board.columns());
                    let to = upright.turn(to);
                    attacks[MAX_SIDE + to.row() - row] |= 1 << to.column();
                }
            }
        }
        Self { rows, columns, attacks }
    }

    /// Whether every column gets a piece, as every row does.
    #[inline(always)]
    pub fn fills_columns(&self) -> bool {
        self.rows == self.columns
    }

    /// The squares of each row that a piece attacks or stands on.
    #[inline(always)]
    pub fn from(&self, row: usize, column: usize) -> &[u32] {
        &self.attacks[column][MAX_SIDE - row..][..MAX_SIDE]
    }

    /// How far a row is from the middle of the board, in half squares.
    #[inline(always)]
    pub fn off_centre(&self, row: usize) -> u32 {
        (2 * row + 1).abs_diff(self.rows) as u32
    }
}
