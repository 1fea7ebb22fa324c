//! Lists the placements of one colour, without branches, on up to 32 boards at once.
//!
//! A *state* has a 16-bit lane for each open row, which holds its free squares of this colour, and one
//! for its key. The states with the same number of open rows wait in a buffer. A pass takes a vector of
//! them, and puts a queen on the lowest free square of each one's next row. It packs those that have
//! squares left back into their buffer, and the living children into the next one.

use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    grid::MAX_SIDE,
    plan::{Plan, Step},
};
use crate::kernel::{
    buffers::{self, Levels, Stretch, field_length},
    pack::{Packer, lacks_shuffle},
};

/// The states in a buffer. Smaller ones would suit the cache better, but their passes are too short.
pub(super) const CAPACITY: usize = 1024;

/// The nodes between two chances to stop, if no placement is found in them.
const PATIENCE: u64 = 1 << 20;

type Field = buffers::Field<{ field_length(CAPACITY) }>;

/// The keys of the states with this many open rows, and then those rows. The last is filled next.
const fn first_field(open: usize) -> usize {
    open * (open + 1) / 2
}

/// The memory of the buffers for the largest board.
pub(super) const MOST_BYTES: usize = first_field(MAX_SIDE + 1) * size_of::<Field>();

/// One thread's buffers.
pub(super) struct Kernel {
    fields: Vec<Field>,

    /// The queens placed so far.
    pub nodes: u64,
}

impl Kernel {
    pub fn new(side: usize) -> Self {
        Self { fields: vec![Field::ZERO; first_field(side + 1)], nodes: 0 }
    }

    /// Shows `visit` the keys of all the placements, some at a time. A root is its key, and the even
    /// columns that it may use. A placement's key is its root's, with each odd column that it uses flipped.
    pub fn list(
        &mut self,
        level: Level,
        plan: &Plan,
        roots: impl Iterator<Item = (u16, u16)>,
        visit: &mut dyn FnMut(&[u16]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let top = plan.steps().len();
        let (keys, rows) =
            self.fields[first_field(top)..].split_first_mut().expect("there is a buffer");
        let mut count = 0;
        for (at, (key, even_columns)) in roots.enumerate() {
            (keys.0[at], count) = (key, at + 1);
            for (field, step) in rows.iter_mut().zip(plan.steps()) {
                field.0[at] = step.free & (step.odd | even_columns);
            }
        }
        dispatch!(level, simd => self.drain(simd, plan.steps(), count, visit))
    }

    #[inline(always)]
    fn drain<S: Simd>(
        &mut self,
        simd: S,
        steps: &[Step],
        roots: usize,
        visit: &mut dyn FnMut(&[u16]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut levels = Levels::<CAPACITY>::new(steps.len(), roots);
        let mut next_visit = self.nodes + PATIENCE;
        while let Some(stretch) = levels.next(S::u16s::LEN) {
            let left = stretch.left;
            self.nodes += (stretch.end - stretch.first) as u64;
            let (children, parents) = self.fields[first_field(left)..].split_at_mut(left + 1);
            let pass = Pass { simd, parents, children, step: &steps[left], stretch };
            // Nearly all nodes have few rows left, and a constant number unrolls their loops.
            let found = levels.finish(match if lacks_shuffle(simd) { MAX_SIDE } else { left } {
                0 => pass.run::<0>(0),
                1 => pass.run::<1>(1),
                2 => pass.run::<2>(2),
                3 => pass.run::<3>(3),
                4 => pass.run::<4>(4),
                5 => pass.run::<5>(5),
                6 => pass.run::<6>(6),
                7 => pass.run::<7>(7),
                _ => pass.run::<{ MAX_SIDE - 1 }>(left.min(MAX_SIDE - 1)),
            });
            if left == 0 || self.nodes > next_visit {
                visit(&self.fields[0].0[..found])?;
                next_visit = self.nodes + PATIENCE;
            }
        }
        // With no row to fill, the roots are the placements.
        visit(&self.fields[0].0[..if steps.is_empty() { roots } else { 0 }])
    }
}

/// Gives a queen to each parent of a stretch.
struct Pass<'k, S: Simd> {
    simd: S,
    parents: &'k mut [Field],
    children: &'k mut [Field],
    step: &'k Step,
    stretch: Stretch,
}

impl<S: Simd> Pass<'_, S> {
    /// The new lengths of the two buffers. The children have `left` open rows, which is at most `ROWS`.
    #[inline(always)]
    fn run<const ROWS: usize>(self, left: usize) -> (usize, usize) {
        let Self { simd, parents, children, step, stretch } = self;
        let Stretch { first, end, mut born, left: _ } = stretch;
        let (parents, children) = (&mut parents[..left + 2], &mut children[..left + 1]);
        let (zero, mut at, mut kept) = (S::u16s::splat(simd, 0), first, first);
        parents[left + 1].end_at(simd, end);

        // Copies stay in registers, where the stores below would have the originals read again.
        let attacks: [_; ROWS] = std::array::from_fn(|index| step.attacks[index]);
        let (odd, mut rows) = (S::u16s::splat(simd, step.odd), [zero; ROWS]);
        while at < end {
            let untried = parents[left + 1].load(simd, at);
            let rest = untried & (untried - 1);
            let (queen, keep) = (untried ^ rest, Packer::nonzero(simd, rest));
            parents[left + 1].store(keep, rest, kept);

            // `life` is zero in a lane that is dead.
            let (mut life, half) = (queen, queen >> 1);
            for (index, row) in rows[..left].iter_mut().enumerate() {
                let attack = attacks[index];
                let attacked = (queen * attack.factor) | half >> u32::from(attack.shift % 16);
                *row = parents[index + 1].take(simd, at, keep, kept) & !attacked;
                life = life.min(*row);
            }
            let (key, living) =
                (parents[0].take(simd, at, keep, kept), Packer::nonzero(simd, life));
            children[0].store(living, key ^ (queen & odd), born);
            for (index, &row) in rows[..left].iter().enumerate() {
                children[index + 1].store(living, row, born);
            }
            (at, kept, born) = (at + S::u16s::LEN, kept + keep.count(), born + living.count());
        }
        (kept, born)
    }
}
