//! A position as the kernel sees it: its open rows, with up to 16 open columns side by side.

use super::{
    moves::{MAX_SIDE, Moves, Spot},
    position::{Columns, Position, ones},
};
use crate::kernel::{self, BITS, Kernel, MOST_ROWS, Row, Table};

/// The work of one run, in pieces placed by the kernel, and what a scalar step costs in those.
pub(super) const RUN_NODES: u64 = 1 << 22;
pub(super) const SCALAR_NODES: u64 = 1 << 7;

/// The key to the kernel's paths.
pub(super) struct Lanes {
    open: u32,
    /// The column of each bit of a lane.
    pub columns: [u8; BITS],
}

impl Lanes {
    /// Gives the kernel a position that is not dead, and [suits](super::puzzle::Puzzle::suits_kernel) it.
    #[inline(never)]
    pub fn load(kernel: &mut Kernel, moves: &Moves, position: &Position) -> Self {
        let (free, mut lanes) = (position.columns(), Self { open: position.open, columns: [0; _] });
        let mut bits = [0; MAX_SIDE];
        for (bit, column) in ones(free).enumerate() {
            (lanes.columns[bit], bits[column]) = (column as u8, 1 << bit);
        }
        let narrow = |columns: u32| ones(columns).fold(0, |lane, column| lane | bits[column]);
        let (mut rows, mut numbers) = ([Row::default(); MOST_ROWS], [0; MOST_ROWS]);
        for (at, row) in position.rows().enumerate() {
            rows[at] = Row { free: narrow(position.free[row]), mildness: moves.off_centre(row) };
            numbers[at] = row;
        }
        let columns =
            if moves.fills_columns() { kernel::Columns::Filled } else { kernel::Columns::Spare };
        let mut by_distance = [None; 2 * MAX_SIDE];
        kernel.load(&rows[..position.open_rows()], columns, |from, to| {
            let (row, other) = (numbers[from], numbers[to]);
            *by_distance[MAX_SIDE + other - row].get_or_insert_with(|| {
                let mut table = Table::default();
                for (bit, column) in ones(free).enumerate() {
                    table.set(bit, narrow(moves.from(row, column)[other] & free));
                }
                table
            })
        });
        lanes
    }

    /// The open rows, ascending.
    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        ones(self.open)
    }

    /// The solution that has `columns` in its filled rows, and the path in the others.
    #[inline(always)]
    pub fn complete(&self, mut columns: Columns, path: u64) -> Columns {
        self.spots(path).for_each(|(row, column)| columns[usize::from(row) % MAX_SIDE] = column);
        columns
    }

    /// The pieces of a solution in the open rows, from the first row to the last.
    #[inline(always)]
    pub fn spots(&self, path: u64) -> impl Iterator<Item = Spot> {
        let mut path = path << (u64::BITS - 4 * self.open.count_ones());
        self.rows().map(move |row| {
            path = path.rotate_left(4);
            (row as u8, self.columns[path as usize % BITS])
        })
    }
}

/// The solutions of a position as paths in no order, and the key to them, unless they are too many.
#[inline(always)]
pub(super) fn solutions<'k>(
    kernel: &'k mut Kernel,
    level: fearless_simd::Level,
    moves: &Moves,
    position: &Position,
) -> Option<(&'k mut Vec<u64>, Lanes)> {
    let lanes = Lanes::load(kernel, moves, position);
    Some((kernel.list(level)?, lanes))
}
