//! A position as the kernel sees it: up to 16 open columns side by side, and its rows in order.
//!
//! A solution is a *path*: four bits for each open row, which give its column's bit in a lane. The
//! first row has the highest bits, so that paths sort as permutations do.

use fearless_simd::prelude::*;

use super::{
    moves::{MAX_SIDE, MOST_ROWS, Moves, Spot},
    position::{Columns, Position, WINDOW, ones},
};

/// The bits of a lane.
pub(super) const BITS: usize = WINDOW as usize;

/// Multiplied by this de Bruijn sequence, each bit of a lane gives four high bits of its own.
const SEQUENCE: u16 = 0x09af;

/// A value for each bit of a lane, at that bit's [`slot`].
type Table = [u16; BITS];

const fn slot(bit: usize) -> usize {
    (SEQUENCE << bit >> 12) as usize
}

const BIT_NUMBERS: Table = {
    let (mut table, mut bit) = ([0; BITS], 0);
    while bit < BITS {
        (table[slot(bit)], bit) = (bit as u16, bit + 1);
    }
    table
};

/// The filling of one row.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub row: usize,
    /// Which four bits of a path are this row's.
    pub place: usize,
    /// What its piece attacks in each of the rows that are filled later.
    pub attacks: [Table; MOST_ROWS],
}

#[derive(Default)]
pub(super) struct Lanes {
    /// The first is taken last.
    pub steps: [Step; MOST_ROWS],
    /// All the bits if every open column must get a piece, and otherwise none.
    pub needed: u16,
    open: u32,
    /// The column of each bit of a lane.
    pub columns: [u8; BITS],
    /// The bit of each open column.
    bits: [u16; MAX_SIDE],
}

impl Lanes {
    pub fn prepare(&mut self, moves: &Moves, position: &Position) {
        let (columns, count) = (position.columns(), position.open_rows());
        (self.open, self.bits) = (position.open, [0; MAX_SIDE]);
        self.needed = if moves.fills_columns() { u16::MAX } else { 0 };
        for (bit, column) in ones(columns).enumerate() {
            (self.columns[bit], self.bits[column]) = (column as u8, 1 << bit);
        }
        // A piece near the middle attacks the most, and a crowded row has the fewest choices.
        let mut order = [(0, 0, 0); MOST_ROWS];
        for (at, row) in ones(position.open).enumerate() {
            let cost = 4 * position.free[row].count_ones() + moves.off_centre(row);
            order[at] = (cost, row, count - 1 - at);
        }
        order[..count].sort_unstable_by(|a, b| b.cmp(a));

        let mut by_distance = [None; 2 * MAX_SIDE];
        for (index, &(_, row, place)) in order[..count].iter().enumerate() {
            (self.steps[index].row, self.steps[index].place) = (row, place);
            for (later, &(_, other, _)) in order[..index].iter().enumerate() {
                let table = *by_distance[MAX_SIDE + other - row].get_or_insert_with(|| {
                    let mut table = [0; BITS];
                    for (bit, column) in ones(columns).enumerate() {
                        table[slot(bit)] = self.narrow(moves.from(row, column)[other] & columns);
                    }
                    table
                });
                self.steps[index].attacks[later] = table;
            }
        }
    }

    /// Some of the open columns, as a lane.
    pub fn narrow(&self, columns: u32) -> u16 {
        ones(columns).fold(0, |lane, column| lane | self.bits[column])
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

/// Reads a [`Table`] at the one bit that is set in each lane. A byte shuffle reaches half a table.
#[derive(Clone, Copy)]
pub(super) struct Lookup<S: Simd> {
    simd: S,
    bytes: S::u8s,
    is_lower: S::mask16s,
}

impl<S: Simd> Lookup<S> {
    #[inline(always)]
    pub fn new(simd: S, bits: S::u16s) -> Self {
        let slots = (bits * SEQUENCE) >> 12;
        let bytes = ((slots & 7) * 0x0202 + u16::from_ne_bytes([0, 1])).to_bytes();
        Self { simd, bytes, is_lower: (slots & 8).simd_eq(0) }
    }

    #[inline(always)]
    pub fn get(self, table: &Table) -> S::u16s {
        let (lower, upper) = table.split_at(BITS / 2);
        self.is_lower.select(self.half(lower), self.half(upper))
    }

    /// The number of each lane's bit.
    #[inline(always)]
    pub fn bit_number(self) -> S::u16s {
        self.get(&BIT_NUMBERS)
    }

    #[inline(always)]
    fn half(self, half: &[u16]) -> S::u16s {
        let block = fearless_simd::u16x8::from_slice(self.simd, half);
        S::u16s::block_splat(block).swizzle_dyn_within_blocks(self.bytes)
    }
}
