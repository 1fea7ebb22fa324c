//! The kernel's step: a piece for each of many states, a vector at a time.
//!
//! A child dies if a row has no free square, or if its rows reach fewer columns than they are. Where
//! every column needs a piece, a column that only the next row reaches is that row's only choice.

use fearless_simd::prelude::*;

use super::{
    lanes::{Lanes, Lookup, Step},
    moves::MOST_ROWS,
};
use crate::pack::Packer;

/// The states in a buffer. The busy buffers together fit the first-level cache.
pub(super) const CAPACITY: usize = 256;
/// The widest vector, which may be stored whole at the end of a buffer.
const SLACK: usize = 32;

/// One lane of each state.
type Field = [u16; CAPACITY + SLACK];

/// The states that have the same number of open rows.
#[repr(C, align(64))]
#[derive(Clone)]
pub(super) struct Buffer {
    /// The free squares of each open row. The last is filled next.
    pub rows: [Field; MOST_ROWS],
    /// When solutions are listed, four bits for each step: the number of its piece's bit.
    pub choices: [Field; 4],
    pub len: usize,
}

impl Buffer {
    pub const EMPTY: Self = Self {
        rows: [[0; CAPACITY + SLACK]; MOST_ROWS],
        choices: [[0; CAPACITY + SLACK]; 4],
        len: 0,
    };

    /// Adds the [path](super::lanes) of each state, in a buffer of solutions.
    #[inline(always)]
    pub fn add_paths<S: Simd>(&self, simd: S, steps: &[Step], paths: &mut Vec<u64>) {
        for at in (0..self.len).step_by(S::u16s::LEN) {
            let mut quarters = [S::u16s::splat(simd, 0); 4];
            for (index, step) in steps.iter().enumerate() {
                let choice = load(simd, &self.choices[index / 4], at) >> (4 * (index % 4) as u32);
                quarters[step.place / 4] |= (choice & 15) << (4 * (step.place % 4) as u32);
            }
            let quarter = |at: usize, lane| u64::from(quarters[at].as_slice()[lane]) << (16 * at);
            let path = |lane| (0..4).fold(0, |path, at| path | quarter(at, lane));
            let end = paths.len() + S::u16s::LEN.min(self.len - at);
            paths.extend((0..S::u16s::LEN).map(path));
            paths.truncate(end);
        }
    }
}

/// Gives a piece to each of the last `taken` parents.
pub(super) struct Pass<'k, S: Simd> {
    pub simd: S,
    pub parents: &'k mut Buffer,
    pub children: &'k mut Buffer,
    pub lanes: &'k Lanes,
    pub taken: usize,
    /// The fields of `choices` that are in use.
    pub quarters: usize,
}

impl<S: Simd> Pass<'_, S> {
    /// The children have `left` open rows, which is at most `ROWS`.
    #[inline(always)]
    pub fn run<const ROWS: usize>(self, left: usize) {
        let Self { simd, parents, children, lanes, taken, quarters } = self;
        let (zero, step) = (S::u16s::splat(simd, 0), &lanes.steps[left]);
        let needed = S::u16s::splat(simd, lanes.needed);
        let (first, end) = (parents.len - taken, parents.len);
        let (mut at, mut kept, mut born) = (first, first, children.len);
        // The lanes past the end get no piece.
        zero.store_slice(&mut parents.rows[left][end..end + S::u16s::LEN]);

        while at < end {
            let untried = load(simd, &parents.rows[left], at);
            let rest = untried & (untried - 1);
            let piece = untried ^ rest;
            let (keep, lookup) = (Packer::nonzero(simd, rest), Lookup::new(simd, piece));
            store(keep, rest, &mut parents.rows[left], kept);

            let mut rows = [zero; ROWS];
            for (index, row) in rows[..left].iter_mut().enumerate() {
                let free = take(simd, &mut parents.rows[index], at, keep, kept);
                *row = free & !lookup.get(&step.attacks[index]);
            }
            // `life` is zero in a lane that is dead.
            let (mut life, mut reached_later) = (piece, zero);
            if let Some((next, later)) = rows[..left].split_last_mut() {
                for &row in &*later {
                    (life, reached_later) = (life.min(row), reached_later | row);
                }
                let columns = (reached_later | *next).count_ones();
                let forced = *next & !reached_later & needed;
                let is_possible = columns.simd_ge(left as u16) & (forced & (forced - 1)).simd_eq(0);
                life = is_possible.select(life.min(*next), zero);
                *next = forced.simd_eq(0).select(*next, forced);
            }

            let living = Packer::nonzero(simd, life);
            for (row, field) in rows[..left].iter().zip(&mut children.rows) {
                store(living, *row, field, born);
            }
            if quarters > 0 {
                let (own, shift) = (left / 4, 4 * (left % 4) as u32);
                let mut choices = lookup.bit_number() << shift;
                if left % 4 < 3 {
                    choices |= take(simd, &mut parents.choices[own], at, keep, kept);
                }
                store(living, choices, &mut children.choices[own], born);
                for earlier in own + 1..quarters.min(4) {
                    let choices = take(simd, &mut parents.choices[earlier], at, keep, kept);
                    store(living, choices, &mut children.choices[earlier], born);
                }
            }
            (at, kept, born) = (at + S::u16s::LEN, kept + keep.count(), born + living.count());
        }
        (parents.len, children.len) = (kept, born);
    }
}

/// No vector starts past the capacity. Telling the compiler so removes the bounds checks.
#[inline(always)]
fn within_capacity(index: usize) -> usize {
    debug_assert!(index < CAPACITY);
    index % CAPACITY
}

#[inline(always)]
fn load<S: Simd>(simd: S, field: &Field, at: usize) -> S::u16s {
    S::u16s::from_slice(simd, &field[within_capacity(at)..][..S::u16s::LEN])
}

#[inline(always)]
fn store<S: Simd>(packer: Packer<S>, values: S::u16s, field: &mut Field, at: usize) {
    packer.store(values, &mut field[within_capacity(at)..][..SLACK]);
}

/// Loads a vector, and moves the lanes that are kept to `kept`.
#[inline(always)]
fn take<S: Simd>(simd: S, field: &mut Field, at: usize, keep: Packer<S>, kept: usize) -> S::u16s {
    let values = load(simd, field, at);
    store(keep, values, field, kept);
    values
}
