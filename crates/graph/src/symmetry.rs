use crate::{Board, Piece, Square, attacks::Attacks};

/// A rotation or reflection of a board.
///
/// ```
/// use queens_graph::{Board, Symmetry};
///
/// let board = Board::new(8, 8)?;
/// let image = Symmetry::HALF_TURN.apply(&board, "b1".parse()?);
/// assert_eq!(image.to_string(), "g8");
/// # Ok::<(), queens_graph::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// Rows and columns change places, after the flips.
    transposes: bool,
    flips_rows: bool,
    flips_columns: bool,
}

impl Symmetry {
    /// Leaves every square where it is.
    pub const IDENTITY: Self = Self::new(false, false, false);
    /// The turn by 180°.
    pub const HALF_TURN: Self = Self::new(false, true, true);
    /// The turn by 90° anticlockwise: `a1` goes to the bottom right.
    pub const QUARTER_TURN: Self = Self::new(true, true, false);

    pub(crate) const ALL: [Self; 8] = [
        Self::IDENTITY,
        Self::QUARTER_TURN,
        Self::HALF_TURN,
        Self::new(true, false, true),
        Self::new(false, false, true),
        Self::new(false, true, false),
        Self::new(true, false, false),
        Self::new(true, true, true),
    ];

    const fn new(transposes: bool, flips_rows: bool, flips_columns: bool) -> Self {
        Self { transposes, flips_rows, flips_columns }
    }

    /// The image of a square of `board`. A quarter turn or a diagonal reflection keeps it on the
    /// board only if the board is square.
    #[inline]
    pub fn apply(self, board: &Board, square: Square) -> Square {
        let flip = |flips, side: usize, at: usize| if flips { side - 1 - at } else { at };
        let row = flip(self.flips_rows, board.rows(), square.row());
        let column = flip(self.flips_columns, board.columns(), square.column());
        if self.transposes { Square::new(column, row) } else { Square::new(row, column) }
    }

    pub(crate) fn preserves(self, attacks: &Attacks) -> bool {
        let board = &attacks.board;
        let sides_match =
            board.rows() == board.columns() && board.wraps_sideways() == board.wraps_upward();
        if self.transposes && !sides_match {
            return false;
        }
        let moves = attacks.piece.moves();
        let keeps_moves = moves.iter().all(|step| {
            let up = if self.flips_rows { -step.up } else { step.up };
            let across = if self.flips_columns { -step.across } else { step.across };
            let (up, across) = if self.transposes { (across, up) } else { (up, across) };
            moves.iter().any(|other| {
                other.rides == step.rides
                    && [(up, across), (-up, -across)].contains(&(other.up, other.across))
            })
        });
        // Different moves can make the same attacks, , but only where a side is short.
        let may_coincide = board.rows().min(board.columns()) <= 2 * Piece::MAX_LEAP;
        let offsets = if !keeps_moves && may_coincide { attacks.offsets() } else { &[] };
        let keeps_attacks = (keeps_moves || may_coincide)
            && offsets.iter().all(|offset| {
                let up = if self.flips_rows { -offset.up } else { offset.up };
                let across = if self.flips_columns { -offset.across } else { offset.across };
                let image = if self.transposes { (across, up) } else { (up, across) };
                offsets.binary_search_by_key(&image, |other| (other.up, other.across)).is_ok()
            });
        keeps_attacks && board.removed().all(|hole| board.vertex(self.apply(board, hole)).is_err())
    }
}
