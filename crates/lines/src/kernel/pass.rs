//! The kernel's step: a piece for each of many states, a vector at a time.
//!
//! A child dies if a row has no free square, or if its rows reach fewer columns than they are. Where
//! every column needs a piece, a column that only the next row reaches is that row's only choice.

use fearless_simd::prelude::*;

use super::{
    buffers::{Field, Stretch, field_length},
    pack::Packer,
    table::{Lookup, Table},
};

/// The most open rows that the kernel takes.
pub const MOST_ROWS: usize = 14;
/// The states in a buffer. The busy buffers together fit the first-level cache.
pub(super) const CAPACITY: usize = 256;

/// What the same bit means in different rows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Columns {
    /// Nothing.
    #[default]
    Unrelated,
    /// A column, which takes at most one piece.
    Spare,
    /// A column, which takes exactly one.
    Filled,
}

/// The filling of one row.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    /// Which four bits of a path are this row's.
    pub place: usize,
    /// What its piece attacks in each of the rows that are filled later.
    pub attacks: [Table; MOST_ROWS],
}

/// The states that have the same number of open rows.
#[derive(Clone)]
pub(super) struct Buffer {
    /// The free squares of each open row. The last is filled next.
    pub rows: [Field<{ field_length(CAPACITY) }>; MOST_ROWS],
    /// When solutions are listed, four bits for each step: the number of its piece's bit.
    pub choices: [Field<{ field_length(CAPACITY) }>; 4],
}

impl Buffer {
    pub const EMPTY: Self = Self { rows: [Field::ZERO; MOST_ROWS], choices: [Field::ZERO; 4] };

    /// Adds the paths of the first `len` states, in a buffer of solutions.
    #[inline(always)]
    pub fn add_paths<S: Simd>(&self, simd: S, len: usize, steps: &[Step], paths: &mut Vec<u64>) {
        for at in (0..len).step_by(S::u16s::LEN) {
            let mut quarters = [S::u16s::splat(simd, 0); 4];
            for (index, step) in steps.iter().enumerate() {
                let choice = self.choices[index / 4].load(simd, at) >> (4 * (index % 4) as u32);
                quarters[step.place / 4] |= (choice & 15) << (4 * (step.place % 4) as u32);
            }
            let quarter = |at: usize, lane| u64::from(quarters[at].as_slice()[lane]) << (16 * at);
            let path = |lane| (0..4).fold(0, |path, at| path | quarter(at, lane));
            let end = paths.len() + S::u16s::LEN.min(len - at);
            paths.extend((0..S::u16s::LEN).map(path));
            paths.truncate(end);
        }
    }
}

/// Gives a piece to each parent of a stretch.
pub(super) struct Pass<'k, S: Simd> {
    pub simd: S,
    pub parents: &'k mut Buffer,
    pub children: &'k mut Buffer,
    pub step: &'k Step,
    pub columns: Columns,
    pub stretch: Stretch,
    /// The fields of `choices` that are in use.
    pub quarters: usize,
}

impl<S: Simd> Pass<'_, S> {
    /// The new lengths of the two buffers. The children have `left` open rows, which is at most `ROWS`.
    #[inline(always)]
    pub fn run<const ROWS: usize>(self, left: usize) -> (usize, usize) {
        let Self { simd, parents, children, step, columns, stretch, quarters } = self;
        let Stretch { first, end, mut born, left: _ } = stretch;
        let (zero, mut at, mut kept) = (S::u16s::splat(simd, 0), first, first);
        let needed = S::u16s::splat(simd, if columns == Columns::Filled { u16::MAX } else { 0 });
        let fewest_columns = if columns == Columns::Unrelated { 0 } else { left as u16 };
        parents.rows[left].end_at(simd, end);

        // Copies stay in registers, where the stores below would have the originals read again.
        let attacks: [_; ROWS] = std::array::from_fn(|index| step.attacks[index]);
        while at < end {
            let untried = parents.rows[left].load(simd, at);
            let rest = untried & (untried - 1);
            let piece = untried ^ rest;
            let (keep, lookup) = (Packer::nonzero(simd, rest), Lookup::new(simd, piece));
            parents.rows[left].store(keep, rest, kept);

            let mut rows = [zero; ROWS];
            for (index, row) in rows[..left].iter_mut().enumerate() {
                *row =
                    parents.rows[index].take(simd, at, keep, kept) & !lookup.get(&attacks[index]);
            }
            // `life` is zero in a lane that is dead.
            let (mut life, mut reached_later) = (piece, zero);
            if let Some((next, later)) = rows[..left].split_last_mut() {
                for &row in &*later {
                    (life, reached_later) = (life.min(row), reached_later | row);
                }
                let reached = (reached_later | *next).count_ones();
                let forced = *next & !reached_later & needed;
                let is_possible =
                    reached.simd_ge(fewest_columns) & (forced & (forced - 1)).simd_eq(0);
                life = is_possible.select(life.min(*next), zero);
                *next = forced.simd_eq(0).select(*next, forced);
            }

            let living = Packer::nonzero(simd, life);
            for (row, field) in rows[..left].iter().zip(&mut children.rows) {
                field.store(living, *row, born);
            }
            if quarters > 0 {
                let (own, shift) = (left / 4, 4 * (left % 4) as u32);
                let mut choices = lookup.bit_number() << shift;
                if left % 4 < 3 {
                    choices |= parents.choices[own].take(simd, at, keep, kept);
                }
                children.choices[own].store(living, choices, born);
                for earlier in own + 1..quarters.min(4) {
                    let choices = parents.choices[earlier].take(simd, at, keep, kept);
                    children.choices[earlier].store(living, choices, born);
                }
            }
            (at, kept, born) = (at + S::u16s::LEN, kept + keep.count(), born + living.count());
        }
        (kept, born)
    }
}
