//! A board with some pieces placed, as the free squares of each open row.

use queens_engine::Matching;
use serde::{Deserialize, Serialize};

use super::moves::{MAX_SIDE, Moves, Spot};
use crate::kernel::MOST_ROWS;

/// Checkpoints store these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Position {
    /// A bit for each row that has no piece.
    pub open: u32,
    /// A bit for each free square of each row.
    pub free: [u32; MAX_SIDE],
}

pub(super) fn ones(word: u32) -> impl Iterator<Item = usize> {
    queens_engine::ones(word.into())
}

/// Squares of one row or one column.
#[derive(Clone, Copy)]
pub(super) struct Line {
    rows: u32,
    columns: u32,
}

impl Line {
    pub fn count(self) -> u32 {
        self.rows.count_ones() * self.columns.count_ones()
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let spots = move |row| ones(self.columns).map(move |column| (row as u8, column as u8));
        ones(self.rows).flat_map(spots)
    }
}

impl Position {
    /// The open rows, ascending.
    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        ones(self.open)
    }

    #[inline(always)]
    pub fn open_rows(&self) -> usize {
        self.open.count_ones() as usize
    }

    #[must_use]
    #[inline(always)]
    pub fn with(&self, moves: &Moves, (row, column): Spot) -> Self {
        let mut free = self.free;
        for (free, attacked) in free.iter_mut().zip(moves.from(row.into(), column.into())) {
            *free &= !attacked;
        }
        Self { open: self.open & !(1 << row), free }
    }

    /// The columns that have a free square.
    #[inline(always)]
    pub fn columns(&self) -> u32 {
        self.free.iter().fold(0, |columns, free| columns | free)
    }

    /// Whether an open row has no free square, or the open rows have too few columns.
    #[inline(always)]
    pub fn is_dead(&self) -> bool {
        self.columns().count_ones() < self.open.count_ones()
            || ones(self.open).any(|row| self.free[row] == 0)
    }

    /// Whether the position is dead, or is too large for the kernel and cannot give each row a column
    /// of its own. Rows that are confined to too few columns could otherwise cost a factorial search.
    #[inline(always)]
    pub fn is_hopeless(&self) -> bool {
        self.is_dead() || self.open_rows() > MOST_ROWS - 2 && !self.has_matching()
    }

    fn has_matching(&self) -> bool {
        let mut matching = Matching::new([0; MAX_SIDE]);
        self.rows().all(|row| matching.augment(row, |row| ones(self.free[row])))
    }

    /// Whether few of the open squares are free, and the kernel is many rows away.
    #[inline(always)]
    pub fn is_wide_and_sparse(&self) -> bool {
        let free: u32 = self.free.iter().map(|free| free.count_ones()).sum();
        let open = self.open.count_ones();
        open >= 20 && 9 * free < 4 * open * open
    }

    /// The line to fill next, in a position that has open rows and is not dead.
    #[inline(always)]
    pub fn best_line(&self, moves: &Moves) -> Line {
        // A piece near the middle attacks the most squares.
        let cost = |count: u32, at| if count == 1 { 0 } else { 4 * count + moves.off_centre(at) };
        let rows = self.rows().map(|row| (cost(self.free[row].count_ones(), row), row));
        let (least, row) = rows.min().unwrap_or_default();
        if least == 0 || !moves.fills_columns() {
            return self.row(row);
        }
        let mut counts = [0; MAX_SIDE];
        for row in self.rows() {
            for (column, count) in counts.iter_mut().enumerate() {
                *count += self.free[row] >> column & 1;
            }
        }
        let columns = ones(self.columns()).map(|column| (cost(counts[column], column), column));
        match columns.min() {
            Some((cost, column)) if cost < least => self.column(column),
            _ => self.row(row),
        }
    }

    /// An open column in the middle, which a large position should fill before the kernel gets it.
    /// The kernel fills only rows, and has far fewer nodes once both kinds of middle line are filled.
    #[inline(always)]
    pub fn middle_column(&self, moves: &Moves) -> Option<Line> {
        let is_large = moves.fills_columns() && (13..=MOST_ROWS + 2).contains(&self.open_rows());
        let columns = ones(if is_large { self.columns() } else { 0 });
        let column = columns.min_by_key(|&column| moves.off_centre(column))?;
        (moves.off_centre(column) <= 2).then(|| self.column(column))
    }

    /// The free squares of a row.
    #[inline(always)]
    pub fn row(&self, row: usize) -> Line {
        Line { rows: 1 << row, columns: self.free[row] }
    }

    /// The free squares of a column.
    #[inline(always)]
    pub fn column(&self, column: usize) -> Line {
        Line { rows: self.rows_of(column), columns: 1 << column }
    }

    /// The rows in which a column is free.
    #[inline(always)]
    pub fn rows_of(&self, column: usize) -> u32 {
        (0..MAX_SIDE).fold(0, |rows, row| rows | (self.free[row] >> column & 1) << row)
    }
}

/// The column of the piece in each row.
pub(super) type Columns = [u8; MAX_SIDE];

/// A position that remembers where its pieces are.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub position: Position,
    /// Zero for an open row.
    pub columns: Columns,
}

impl Placing {
    pub fn new(position: Position) -> Self {
        Self { position, columns: [0; MAX_SIDE] }
    }

    #[must_use]
    #[inline(always)]
    pub fn with(mut self, moves: &Moves, spot @ (row, column): Spot) -> Self {
        self.columns[usize::from(row)] = column;
        Self { position: self.position.with(moves, spot), ..self }
    }

    pub fn has_piece(&self, (row, column): Spot) -> bool {
        self.position.open >> row & 1 == 0 && self.columns[usize::from(row)] == column
    }

    /// The board with a piece in each line that has only one free square, unless that kills it.
    #[inline(always)]
    pub fn with_forced(mut self, moves: &Moves) -> Option<Self> {
        while !self.position.is_dead() {
            let free = &self.position.free;
            let [once, twice] =
                free.iter().fold([0; 2], |[once, twice], free| [once | free, twice | once & free]);
            let lonely = if moves.fills_columns() { once & !twice } else { 0 };
            let forced = |row: usize| match free[row] {
                only if only.is_power_of_two() => Some((row, only)),
                free => (free & lonely != 0).then_some((row, free & lonely)),
            };
            let Some((row, columns)) = self.position.rows().find_map(forced) else {
                return Some(self);
            };
            self = self.with(moves, (row as u8, columns.trailing_zeros() as u8));
        }
        None
    }
}
