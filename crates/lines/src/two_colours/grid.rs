//! The board as this engine sees it: four classes of lines, and the symmetries that permute them.

use queens_engine::{Choices, Error, Spec};
use queens_graph::{Board, EdgeKind, Piece, Square, Symmetry};

use crate::instance::Upright;

/// The longest side, since half of a row is one lane.
pub(super) const MAX_SIDE: usize = 32;

/// Some lines of one class. Bit `i` is line `2 * i`, or `2 * i + 1` in a class of odd lines.
pub(super) type Lines = u16;

/// The even rows, the odd rows, the even columns or the odd columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Class {
    pub is_column: bool,
    pub parity: usize,
}

impl Class {
    pub const ALL: [Self; 4] = [
        Self { is_column: false, parity: 0 },
        Self { is_column: false, parity: 1 },
        Self { is_column: true, parity: 0 },
        Self { is_column: true, parity: 1 },
    ];
}

/// A symmetry, told by where the rows and the columns of its image come from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Flip {
    /// The rows come from columns.
    pub transposes: bool,
    pub reverses_rows: bool,
    pub reverses_columns: bool,
}

impl Flip {
    fn of(symmetry: Symmetry, board: &Board) -> Self {
        let [corner, next] = [0, 1].map(|column| symmetry.apply(board, Square::new(0, column)));
        Self {
            transposes: next.row() != corner.row(),
            reverses_rows: corner.row() > 0,
            reverses_columns: corner.column() > 0,
        }
    }
}

pub(super) struct Grid {
    pub side: usize,
    /// The squares of each row that may hold its queen.
    pub free: [u32; MAX_SIDE],
    /// Whether queens attack along the diagonals that rise to the right, and along those that fall.
    pub diagonals: [bool; 2],
    /// The symmetries that preserve all this.
    pub group: Vec<Flip>,
    /// Whether the kernel searches the mirror image, to check another run.
    pub is_mirrored: bool,
}

impl Grid {
    /// Fails unless the search is for queens or semi-queens, one in each row of a flat square.
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        let is_square = |upright: &Upright| {
            upright.rows == upright.columns
                && upright.rows <= MAX_SIDE
                && !upright.board.wraps_sideways()
        };
        let diagonals = spec.graph.piece().and_then(diagonals_of);
        let Some((Upright { board, rows: side, .. }, diagonals)) =
            Upright::of(spec).filter(is_square).zip(diagonals)
        else {
            return Err(spec.refusal(format!("is only for the puzzle of queens or semi-queens, on a flat square of up to {MAX_SIDE}×{MAX_SIDE} without walls")));
        };
        let mut free = [0; MAX_SIDE];
        if let Some(Choices { placed, candidates, .. }) = Choices::new(spec, None) {
            for square in candidates.ones().chain(placed).map(|vertex| board.square(vertex)) {
                free[square.row()] |= 1 << square.column();
            }
        }
        let group = match side {
            0 | 1 => vec![Flip::default()],
            _ => spec.symmetries()?.into_iter().map(|symmetry| Flip::of(symmetry, board)).collect(),
        };
        Ok(Self { side, free, diagonals, group, is_mirrored: spec.is_mirrored })
    }

    /// The number of rows, or of columns, that have this parity.
    pub fn width(&self, parity: usize) -> usize {
        (self.side + 1 - parity) / 2
    }

    pub fn all(&self, parity: usize) -> Lines {
        ((1u32 << self.width(parity)) - 1) as Lines
    }

    pub fn reversed(&self, parity: usize, lines: Lines) -> Lines {
        (u32::from(lines.reverse_bits()) >> (Lines::BITS as usize - self.width(parity))) as Lines
    }

    /// Columns of one parity as the kernel holds them.
    pub fn lane(&self, parity: usize, columns: Lines) -> Lines {
        if self.is_mirrored { self.reversed(parity, columns) } else { columns }
    }

    /// The lane of a row's free squares in the columns of one parity.
    pub fn half_row(&self, row: usize, parity: usize) -> Lines {
        let bit = |at: usize| ((self.free[row] >> (2 * at + parity) & 1) as Lines) << at;
        self.lane(parity, (0..self.width(parity)).map(bit).sum())
    }

    /// The lines of a class that have a free dark square, and those that have a free light one.
    pub fn usable(&self, class: Class) -> [Lines; 2] {
        let mut usable = [0; 2];
        for (at, line) in (class.parity..self.side).step_by(2).enumerate() {
            for other in 0..self.side {
                let (row, column) = if class.is_column { (other, line) } else { (line, other) };
                usable[(row + column) % 2] |= ((self.free[row] >> column & 1) as Lines) << at;
            }
        }
        usable
    }

    /// For each symmetry that turns this class into the even rows, which of those hold dark queens
    /// afterwards, if `dark` did before.
    pub fn as_even_rows(&self, class: Class, dark: Lines) -> impl Iterator<Item = Lines> {
        let is_even = self.side.is_multiple_of(2);
        let source = move |flip: &Flip| Class {
            is_column: flip.transposes,
            parity: usize::from(flip.reverses_rows && is_even),
        };
        self.group.iter().filter(move |flip| source(flip) == class).map(move |flip| {
            let lines = if flip.reverses_rows { self.reversed(class.parity, dark) } else { dark };
            let swaps_colours = is_even && flip.reverses_rows != flip.reverses_columns;
            if swaps_colours { lines ^ self.all(class.parity) } else { lines }
        })
    }

    /// Whether the mirror from left to right is a symmetry that leaves each row its colour.
    pub fn mirror_keeps_rows(&self) -> bool {
        let mirror = Flip { transposes: false, reverses_rows: false, reverses_columns: true };
        self.side % 2 == 1 && self.group.contains(&mirror)
    }
}

/// The diagonals along which a queen or a semi-queen attacks. `None` for any other piece.
fn diagonals_of(piece: &Piece) -> Option<[bool; 2]> {
    let only = |diagonal| Piece::queen().only(EdgeKind::Row | EdgeKind::Column | diagonal);
    let pieces = [
        (Piece::queen(), [true, true]),
        (only(EdgeKind::Diagonal), [true, false]),
        (only(EdgeKind::CounterDiagonal), [false, true]),
    ];
    pieces.into_iter().find(|(own, _)| own == piece).map(|(_, diagonals)| diagonals)
}
