use crate::{
    Board, Piece, Square,
    attacks::{Attacks, Offset},
    piece::Move,
};

/// A rotation or reflection of a board. [`Graph::image`](crate::Graph::image) applies it on any shape.
///
/// ```
/// use queens::{Board, graph::Symmetry};
///
/// let board = Board::new(8, 8)?;
/// let image = Symmetry::HALF_TURN.apply(&board, "b1".parse()?);
/// assert_eq!(image.to_string(), "g8");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// The axis that each axis takes its coordinate from, after the flips. Axis 0 runs along a row.
    sources: [u8; Self::MOST_AXES],
    /// A bit for each axis that is reversed.
    flips: u8,
}

impl Symmetry {
    /// Leaves every square where it is.
    pub const IDENTITY: Self = Self::new(false, false, false);
    /// The turn by 180°. In a box, this and the quarter turn keep each layer in its place.
    pub const HALF_TURN: Self = Self::new(false, true, true);
    /// The turn by 90° anticlockwise: `a1` goes to the bottom right.
    pub const QUARTER_TURN: Self = Self::new(true, true, false);

    pub(crate) const MOST_AXES: usize = 6;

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
        let sources = if transposes { [1, 0, 2, 3, 4, 5] } else { [0, 1, 2, 3, 4, 5] };
        Self { sources, flips: flips_columns as u8 | (flips_rows as u8) << 1 }
    }

    /// Every order of the first axes, with each choice of flips that `is_wanted`. The identity is first.
    pub(crate) fn all(axes: usize, is_wanted: fn(u8) -> bool) -> Vec<Self> {
        let mut orders = vec![Self::IDENTITY.sources];
        for last in 1..axes {
            let swapped = |mut order: [u8; Self::MOST_AXES], other| {
                order.swap(last, other);
                order
            };
            let with = |other| orders.iter().map(move |&order| swapped(order, other));
            orders = (0..=last).rev().flat_map(with).collect();
        }
        let flips = (0..1 << axes).filter(|&flips| is_wanted(flips));
        let flipped = |sources| flips.clone().map(move |flips| Self { sources, flips });
        orders.into_iter().flat_map(flipped).collect()
    }

    #[inline]
    pub(crate) fn source(self, axis: usize) -> usize {
        self.sources.get(axis).map_or(axis, |&source| source.into())
    }

    #[inline]
    pub(crate) fn flips(self, axis: usize) -> bool {
        axis < Self::MOST_AXES && self.flips >> axis & 1 == 1
    }

    #[inline]
    fn transposes(self) -> bool {
        self.sources[0] == 1
    }

    /// The image of a square of `board`. A quarter turn or a diagonal reflection keeps it on the
    /// board only if the board is square.
    ///
    /// # Panics
    ///
    /// If `square` lies outside the board.
    #[inline]
    pub fn apply(self, board: &Board, square: Square) -> Square {
        let is_inside = square.row() < board.rows() && square.column() < board.columns();
        assert!(is_inside, "{square} is off the {board} board");
        let flip = |flips, side: usize, at: usize| if flips { side - 1 - at } else { at };
        let row = flip(self.flips(1), board.rows(), square.row());
        let column = flip(self.flips(0), board.columns(), square.column());
        if self.transposes() { Square::new(column, row) } else { Square::new(row, column) }
    }

    pub(crate) fn preserves(self, attacks: &Attacks) -> bool {
        let board = &attacks.board;
        let sides_match =
            board.rows() == board.columns() && board.wraps_sideways() == board.wraps_upward();
        if self.transposes() && !sides_match {
            return false;
        }
        let is_hole = |square| board.vertex(square).is_err();
        self.keeps_attacks(attacks) && board.removed().all(|hole| is_hole(self.apply(board, hole)))
    }

    fn keeps_attacks(self, attacks: &Attacks) -> bool {
        let (board, moves) = (&attacks.board, attacks.piece.moves());
        let keeps_move = |step: &Move| {
            let (up, across) = self.turn_leap(step.up, step.across);
            let leaps = [(up, across), (-up, -across)];
            moves.iter().any(|own| own.rides == step.rides && leaps.contains(&(own.up, own.across)))
        };
        if moves.iter().all(keeps_move) {
            return true;
        }
        // Different moves can make the same attacks, but only where a side is short.
        if board.rows().min(board.columns()) > 2 * Piece::MAX_LEAP {
            return false;
        }
        let offsets = attacks.offsets();
        let leap = |offset: &Offset| (i64::from(offset.up), i64::from(offset.across));
        let mut images = offsets.iter().map(leap).map(|(up, across)| self.turn_leap(up, across));
        images.all(|image| offsets.binary_search_by_key(&image, leap).is_ok())
    }

    fn turn_leap(self, up: i64, across: i64) -> (i64, i64) {
        let up = if self.flips(1) { -up } else { up };
        let across = if self.flips(0) { -across } else { across };
        if self.transposes() { (across, up) } else { (up, across) }
    }
}
