//! The implicit graph of a piece on a board.
//!
//! Whether one square attacks another depends only on the offset between them, so one sorted table
//! of offsets gives every square's neighbours, in ascending order. On an axis that wraps, an offset
//! is entered both ways round, and the one that stays on the board applies.

use std::{collections::HashMap, sync::OnceLock};

use crate::{
    Board, EdgeKinds, Piece, Square,
    lines::{Lines, landings},
    piece::Move,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Offset {
    pub up: i32,
    pub across: i32,
    pub kinds: EdgeKinds,
}

impl Offset {
    #[inline]
    pub fn target(self, board: &Board, from: Square) -> Option<usize> {
        let (row, column) = (from.row() as i64, from.column() as i64);
        board.vertex_at(row + i64::from(self.up), column + i64::from(self.across))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Attacks {
    pub board: Board,
    pub piece: Piece,
    /// Made on first use, since checking a placement on a huge board needs none.
    offsets: OnceLock<Vec<Offset>>,
    /// See [`Attacks::holes_attacked`].
    holes_attacked: OnceLock<Vec<u32>>,
}

impl Attacks {
    pub fn new(board: Board, piece: Piece) -> Self {
        Self { board, piece, offsets: OnceLock::new(), holes_attacked: OnceLock::new() }
    }

    /// Ascending, and symmetric about the missing (0, 0).
    pub fn offsets(&self) -> &[Offset] {
        self.offsets.get_or_init(|| {
            let mut offsets = Vec::new();
            for &step in self.piece.moves() {
                self.push_offsets(step, &mut offsets);
            }
            offsets.sort_by_key(|offset| (offset.up, offset.across));
            offsets.dedup_by(|later, kept| {
                let same = (later.up, later.across) == (kept.up, kept.across);
                if same {
                    kept.kinds = kept.kinds | later.kinds;
                }
                same
            });
            offsets
        })
    }

    fn push_offsets(&self, step: Move, offsets: &mut Vec<Offset>) {
        let board = &self.board;
        let (rows, columns) = (board.rows() as i64, board.columns() as i64);
        if rows == 0 || columns == 0 {
            return;
        }
        let spellings = |distance: i64, side: i64, wraps: bool| {
            let ahead = if wraps { distance.rem_euclid(side) } else { distance };
            let both = [Some(ahead), wraps.then_some(ahead - side)];
            both.into_iter().flatten().filter(move |d| d.abs() < side).map(|d| d as i32)
        };
        let (mut up, mut across) = (step.up, step.across);
        loop {
            let before = offsets.len();
            for up in spellings(up, rows, board.wraps_upward()) {
                for across in spellings(across, columns, board.wraps_sideways()) {
                    if (up, across) != (0, 0) {
                        let kinds = step.kind().into();
                        offsets.push(Offset { up, across, kinds });
                        offsets.push(Offset { up: -up, across: -across, kinds });
                    }
                }
            }
            // Nothing was added if the piece has left the board or come back to its start.
            if !step.rides || offsets.len() == before {
                return;
            }
            (up, across) = (up + step.up, across + step.across);
        }
    }

    /// The lines along which two different vertices attack each other.
    pub fn kinds(&self, a: usize, b: usize) -> EdgeKinds {
        let (from, to) = (self.board.square(a), self.board.square(b));
        let connects = |step: &&Move| {
            if step.rides {
                let lines = Lines::new(&self.board, **step);
                lines.through(from) == lines.through(to)
            } else {
                landings(&self.board, from, **step).any(|vertex| vertex == b)
            }
        };
        self.piece.moves().iter().filter(connects).map(|step| step.kind()).collect()
    }

    /// Where holes are common, how many of them each square attacks, row by row. Each offset adds
    /// whole rows at a time, which is far quicker than following it from each hole.
    fn holes_attacked(&self) -> Option<&[u32]> {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        let count = || {
            let (mut is_hole, mut counts) = (vec![0u8; rows * columns], vec![0; rows * columns]);
            self.board.removed().for_each(|hole| is_hole[hole.row() * columns + hole.column()] = 1);
            for (row, counts) in counts.chunks_mut(columns).enumerate() {
                for &Offset { up, across, kinds: _ } in self.offsets() {
                    let other = row.wrapping_add_signed(up as isize);
                    if other < rows {
                        let holes = &is_hole[other * columns..][across.max(0) as usize..columns];
                        let counts = counts[(-across).max(0) as usize..].iter_mut();
                        counts.zip(holes).for_each(|(count, &hole)| *count += u32::from(hole));
                    }
                }
            }
            counts
        };
        (self.board.removed().len() > rows * columns / 128)
            .then(|| &self.holes_attacked.get_or_init(count)[..])
    }

    /// An offset fits a rectangle of squares, so it adds one to a run of columns in a run of rows.
    pub fn degrees(&self) -> impl Iterator<Item = usize> + '_ {
        let (board, offsets) = (&self.board, self.offsets());
        let (rows, columns) = (board.rows() as i64, board.columns() as i64);
        let mut lost = HashMap::<_, isize>::new();
        let holes_attacked = self.holes_attacked();
        for hole in board.removed().filter(|_| holes_attacked.is_none()) {
            let attacked = offsets.iter().filter_map(|offset| offset.target(board, hole));
            attacked.for_each(|vertex| *lost.entry(vertex).or_default() += 1);
        }
        let rising = move |up: i64| {
            let start = offsets.partition_point(|offset| i64::from(offset.up) < up);
            offsets[start..].iter().take_while(move |offset| i64::from(offset.up) == up)
        };
        // The difference between each column's degree and the one before it.
        let mut steps = vec![0isize; board.columns() + 1];
        let rows_of_degrees = (0..rows).flat_map(move |row| {
            let gained = if row == 0 { 0..rows } else { -row..1 - row };
            let gained = gained.flat_map(rising).map(|offset| (offset, 1));
            for (offset, change) in gained.chain(rising(rows - row).map(|offset| (offset, -1))) {
                let across = i64::from(offset.across);
                steps[(-across).max(0) as usize] += change;
                steps[(columns - across.max(0)) as usize] -= change;
            }
            let mut degree = 0;
            let degree_at = |column: i64| {
                degree += steps[column as usize];
                let lost = |vertex| match holes_attacked {
                    Some(holes) => holes[(row * columns + column) as usize] as isize,
                    None => lost.get(&vertex).copied().unwrap_or(0),
                };
                board.vertex_at(row, column).map(|vertex| degree - lost(vertex))
            };
            Vec::from_iter((0..columns).filter_map(degree_at))
        });
        rows_of_degrees.map(|degree| degree as usize)
    }

    /// On a whole flat board, a move of `k` leaps fits (rows − k × up) × (columns − k × across)
    /// times. `None` on other boards, or if two moves are parallel and so may share an edge.
    pub fn edge_formula(&self) -> Option<u128> {
        let (board, moves) = (&self.board, self.piece.moves());
        let is_parallel =
            |a: &Move| moves.iter().any(|b| a != b && a.up * b.across == a.across * b.up);
        if board.wraps_sideways() || board.removed().len() > 0 || moves.iter().any(is_parallel) {
            return None;
        }
        let (rows, columns) = (board.rows() as i128, board.columns() as i128);
        let edges = |step: &Move| {
            let (up, across) = (i128::from(step.up), i128::from(step.across.abs()));
            let fits = [(rows, up), (columns, across)]
                .into_iter()
                .filter_map(|(side, leap)| (side - 1).checked_div(leap));
            let most = fits.min().unwrap_or(0).clamp(0, if step.rides { i128::MAX } else { 1 });
            let (sum, squares) = (most * (most + 1) / 2, most * (most + 1) * (2 * most + 1) / 6);
            (most * rows * columns - sum * (rows * across + columns * up) + squares * up * across)
                as u128
        };
        Some(if board.square_count() == 0 { 0 } else { moves.iter().map(edges).sum() })
    }

    pub fn edge_count(&self) -> u128 {
        if let Some(edges) = self.edge_formula() {
            return edges;
        }
        if self.holes_attacked().is_some() {
            return self.degrees().map(|degree| degree as u128).sum::<u128>() / 2;
        }
        let board = &self.board;
        let fits = |offset: &Offset| {
            let rows = board.rows() - offset.up.unsigned_abs() as usize;
            let columns = board.columns() - offset.across.unsigned_abs() as usize;
            (rows * columns) as u128
        };
        let mut ends: u128 = self.offsets().iter().map(fits).sum();
        for hole in board.removed() {
            for offset in self.offsets() {
                let row = hole.row().wrapping_add_signed(offset.up as isize);
                let column = hole.column().wrapping_add_signed(offset.across as isize);
                if row < board.rows() && column < board.columns() {
                    // An edge between two holes loses its other end at the other hole.
                    ends -= if offset.target(board, hole).is_some() { 2 } else { 1 };
                }
            }
        }
        ends / 2
    }
}
