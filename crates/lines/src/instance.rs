//! The searches that are the n-queens puzzle, seen as rows and columns.

use fixedbitset::FixedBitSet;
use queens_engine::{Constraints, Family, Size, Spec};
use queens_graph::{Board, Piece, Square};

/// A board whose shorter axis runs upward: one that is taller than wide is transposed.
#[derive(Clone, Copy)]
pub struct Upright<'a> {
    pub board: &'a Board,
    pub rows: usize,
    pub columns: usize,
    pub is_transposed: bool,
}

impl<'a> Upright<'a> {
    /// The board of a search that asks for one piece in each of its shorter lines.
    pub fn of(spec: &Spec<'a>) -> Option<Self> {
        let board = spec.graph.rectangle().filter(|_| spec.graph.has_rook_moves())?;
        let (rows, columns) =
            (board.rows().min(board.columns()), board.rows().max(board.columns()));
        let fills_lines = match (spec.constraints.family, spec.constraints.size) {
            // A piece in every line leaves no square unattacked.
            (Family::Independent | Family::Maximal, Size::Exactly(size)) => size == rows,
            // The construction shows that the maximum is one a line.
            (Family::Independent, Size::Optimum) => rows > 3 && is_plain(spec) && is_bare(spec),
            _ => false,
        };
        let is_transposed = board.rows() > board.columns();
        fills_lines.then_some(Self { board, rows, columns, is_transposed })
    }

    /// Converts either way between the board's squares and the upright ones.
    #[inline]
    pub fn turn(self, square: Square) -> Square {
        if self.is_transposed { Square::new(square.column(), square.row()) } else { square }
    }

    /// The vertex in an upright row and column, unless its square is removed.
    #[inline]
    pub fn vertex(self, row: usize, column: usize) -> Option<usize> {
        self.board.vertex(self.turn(Square::new(row, column))).ok()
    }

    /// The set that has these columns in its rows, in ascending order.
    pub fn set(self, columns: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut set = Vec::with_capacity(self.rows);
        // `for_each` runs a construction's parts one by one, where `extend` would ask each time which is next.
        columns.enumerate().for_each(|(row, column)| set.extend(self.vertex(row, column)));
        if self.is_transposed {
            set.sort_unstable();
        }
        set
    }
}

fn is_plain(spec: &Spec) -> bool {
    spec.graph.piece() == Some(&Piece::queen())
        && spec.graph.rectangle().is_some_and(|board| !board.wraps_sideways())
}

/// Whether the board is whole, and nothing but the family and the size narrows its sets.
pub fn is_bare(spec: &Spec) -> bool {
    let Constraints { placed, blocked, turn, weights, .. } = &spec.constraints;
    let is_whole = spec.graph.rectangle().is_some_and(|board| board.removed().len() == 0);
    is_whole && placed.is_empty() && blocked.is_empty() && turn.is_none() && weights.is_none()
}

/// Queens on a flat board, one in each upright row, with no symmetry asked of them.
pub struct Instance<'a> {
    pub upright: Upright<'a>,
    /// Upright and ascending, as is `blocked`, which also has the removed squares.
    pub placed: Vec<Square>,
    pub blocked: Vec<Square>,
}

impl<'a> Instance<'a> {
    pub fn of(spec: &Spec<'a>) -> Option<Self> {
        let Constraints { placed, blocked, turn, .. } = &spec.constraints;
        let upright = Upright::of(spec).filter(|_| is_plain(spec) && turn.is_none())?;
        let board = upright.board;
        let sorted = |squares: &mut dyn Iterator<Item = Square>| {
            let mut squares: Vec<_> = squares.map(|square| upright.turn(square)).collect();
            squares.sort_unstable();
            squares
        };
        let placed = sorted(&mut placed.iter().map(|&vertex| board.square(vertex)));
        let blocked =
            sorted(&mut blocked.iter().map(|&vertex| board.square(vertex)).chain(board.removed()));
        Some(Self { upright, placed, blocked })
    }

    pub fn is_bare(&self) -> bool {
        self.placed.is_empty() && self.blocked.is_empty()
    }

    #[inline]
    pub fn is_blocked(&self, row: usize, column: usize) -> bool {
        self.blocked.binary_search(&Square::new(row, column)).is_ok()
    }

    /// The rows and the columns that have no placed queen.
    pub fn open_lines(&self) -> [Vec<u32>; 2] {
        let open = |count: usize, line: fn(Square) -> usize| {
            let mut taken: Vec<_> = self.placed.iter().map(|&square| line(square) as u32).collect();
            taken.sort_unstable();
            let mut taken = taken.into_iter().peekable();
            let mut open = Vec::with_capacity(count - self.placed.len());
            open.extend((0..count as u32).filter(|line| taken.next_if_eq(line).is_none()));
            open
        };
        [open(self.upright.rows, Square::row), open(self.upright.columns, Square::column)]
    }

    /// The diagonals of the placed queens.
    pub fn diagonals(&self) -> Diagonals {
        let Upright { rows, columns, .. } = self.upright;
        let taken = FixedBitSet::with_capacity(2 * (rows + columns));
        let mut diagonals = Diagonals { taken, rows, columns };
        self.placed.iter().for_each(|square| diagonals.toggle(square.row(), square.column()));
        diagonals
    }
}

/// Which diagonals and counter-diagonals hold a queen.
#[derive(Clone)]
pub struct Diagonals {
    taken: FixedBitSet,
    rows: usize,
    columns: usize,
}

impl Diagonals {
    #[inline]
    fn through(&self, row: usize, column: usize) -> [usize; 2] {
        [row + column, self.rows + self.columns + (self.rows - row) + column]
    }

    #[inline]
    pub fn are_free(&self, row: usize, column: usize) -> bool {
        let [counter, diagonal] = self.through(row, column);
        !(self.taken.contains(counter) | self.taken.contains(diagonal))
    }

    /// Puts a queen on a square whose diagonals are free, or takes her off again.
    #[inline]
    pub fn toggle(&mut self, row: usize, column: usize) {
        self.through(row, column).into_iter().for_each(|line| self.taken.toggle(line));
    }
}
