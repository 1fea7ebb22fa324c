//! From one table to the next.
//!
//! A large table would miss the cache at every child. So its children are first *dealt* into piles
//! by their hashes, and then each pile is merged into a part of its own, which the cache holds. Both
//! halves share out well between threads, and the order of the entries does not depend on them.

use std::sync::Arc;

use queens_engine::{Control, Pool};

use crate::{
    Halt,
    buffer::{Buffer, Meter},
    kernel::{Children, Kernel},
    limbs,
    table::{Index, Matching, Shape, Table, measure, with_constant},
};

/// A table with fewer entries is not dealt.
const FEWEST_DEALT: usize = 12_000;
const ENTRIES_A_PART: usize = 4096;
/// Writing to more piles than this would itself miss the cache.
const MOST_PARTS: usize = 512;

/// What is kept from step to step, so that its memory is taken only once.
pub(crate) struct Filler {
    meter: Arc<Meter>,
    matching: Matching,
    pool: Option<Pool>,
    /// A set of piles for each thread.
    piles: Vec<Vec<Buffer>>,
    spare: Vec<Buffer>,
    children: Children,
    index: Index,
    /// The children of the last step.
    pub made: usize,
}

/// The children of a step that have been made, but may not have been merged.
pub(crate) struct Draft {
    shape: Shape,
    /// `None` if they are in the piles.
    merged: Option<Buffer>,
}

impl Filler {
    pub fn new(meter: &Arc<Meter>, matching: Matching) -> Self {
        Self {
            meter: Arc::clone(meter),
            matching,
            pool: None,
            piles: Vec::new(),
            spare: Vec::new(),
            children: Children::default(),
            index: Index::new(meter),
            made: 0,
        }
    }

    /// Makes the children of `main`, and of `side` in a join, with `state` words for each state.
    pub fn expand(
        &mut self,
        kernel: &dyn Kernel,
        main: &Table,
        side: Option<&Table>,
        state: usize,
        control: &Control,
    ) -> Result<Draft, Halt> {
        // No count can outgrow the sum of all the children.
        let pairs = (main.len() as u128 * kernel.side_count() as u128).max(1);
        let bits =
            main.count_bits + side.map_or(0, |side| side.count_bits) + pairs.ilog2() as usize + 1;
        let limbs = if main.shape.limbs == 0 { 0 } else { bits.div_ceil(64) };
        let shape = Shape { state, limbs, ..main.shape };
        if side.is_none() && main.len() >= FEWEST_DEALT {
            self.deal(kernel, main, shape, control)?;
            return Ok(Draft { shape, merged: None });
        }
        let factors = Vec::from_iter(
            side.iter().flat_map(|side| side.entries().map(|entry| &entry[side.shape.state..])),
        );
        let (mut part, mut pile) = (self.buffer(), [self.buffer()]);
        self.index.rebuild(&[], main.len().max(factors.len()) * 5 / 4 + 4, shape, self.matching)?;
        self.made = 0;
        for (batch, done) in main.batches().zip(0usize..) {
            for at in 0..kernel.side_count() {
                if (done * kernel.side_count() + at) % 16 == 15 {
                    control.check()?;
                }
                kernel.expand(batch, at, &mut self.children);
                self.made += self.children.parents.len();
                let from =
                    Parents { entries: batch, shape: main.shape, factor: factors.get(at).copied() };
                pile[0].clear();
                from.deal(&self.children, shape, self.matching, &mut pile)?;
                self.index.merge(&mut part, &pile[0], shape, self.matching)?;
            }
        }
        self.spare.extend(pile);
        Ok(Draft { shape, merged: Some(part) })
    }

    /// Takes back a table's memory, which is best done before the next one is [finished](Self::finish).
    pub fn recycle(&mut self, table: Table) {
        self.spare.extend(table.parts);
    }

    pub fn finish(
        &mut self,
        Draft { shape, merged }: Draft,
        control: &Control,
    ) -> Result<Table, Halt> {
        if let Some(part) = merged {
            self.piles.clear();
            self.spare.truncate(4);
            let (groups, count_bits) = measure(&part, shape);
            return Ok(Table { shape, parts: vec![part], groups, count_bits });
        }
        let mut parts = Vec::from_iter((0..self.piles[0].len()).map(|_| self.buffer()));
        self.spare.clear();
        let mut measures = vec![(0, 0); parts.len()];
        let Self { meter, matching, piles, pool, .. } = self;
        pool.as_ref().expect("dealing starts the pool").try_for_each(
            parts.iter_mut().zip(&mut measures).enumerate(),
            || Index::new(meter),
            |(at, (part, measured)), index| {
                control.check()?;
                let children: usize = piles.iter().map(|piles| piles[at].len()).sum();
                if part.capacity() > 2 * children {
                    *part = Buffer::new(meter);
                }
                index.rebuild(&[], children / shape.entry() + 1, shape, *matching)?;
                piles
                    .iter()
                    .try_for_each(|piles| index.merge(part, &piles[at], shape, *matching))?;
                *measured = measure(part, shape);
                Ok::<_, Halt>(())
            },
        )?;
        let (groups, count_bits) =
            measures.iter().fold((0, 0), |a, b| (b.0.max(a.0), b.1.max(a.1)));
        Ok(Table { shape, parts, groups, count_bits })
    }

    fn deal(
        &mut self,
        kernel: &dyn Kernel,
        main: &Table,
        shape: Shape,
        control: &Control,
    ) -> Result<(), Halt> {
        let parts = (main.len() / ENTRIES_A_PART).next_power_of_two().min(MOST_PARTS);
        // Each thread has its own piles, which would be too many and too small.
        let threads = control.thread_count().min(MOST_PARTS / 8);
        let Self { meter, matching, piles, pool, .. } = self;
        piles.resize_with(threads, Vec::new);
        let batches: Vec<_> = main.batches().collect();
        let share =
            |at: usize| &batches[at * batches.len() / threads..(at + 1) * batches.len() / threads];
        pool.get_or_insert_with(|| Pool::new(threads - 1)).try_for_each(
            piles.iter_mut().enumerate(),
            Children::default,
            |(at, piles), children| {
                if piles.len() != parts {
                    piles.clear();
                    piles.resize_with(parts, || Buffer::new(meter));
                }
                piles.iter_mut().for_each(|pile| pile.clear());
                for some in share(at).chunks(64) {
                    control.check()?;
                    for (&entries, side) in some
                        .iter()
                        .flat_map(|batch| (0..kernel.side_count()).map(move |side| (batch, side)))
                    {
                        kernel.expand(entries, side, children);
                        let from = Parents { entries, shape: main.shape, factor: None };
                        from.deal(children, shape, *matching, piles)?;
                    }
                }
                Ok::<_, Halt>(())
            },
        )?;
        self.made = piles.iter().flatten().map(|pile| pile.len()).sum::<usize>() / shape.entry();
        Ok(())
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = self.spare.pop().unwrap_or_else(|| Buffer::new(&self.meter));
        buffer.clear();
        buffer
    }
}

/// A batch of entries, and the count of the other table's entry in a join.
#[derive(Clone, Copy)]
struct Parents<'t> {
    entries: &'t [u64],
    shape: Shape,
    factor: Option<&'t [u64]>,
}

impl Parents<'_> {
    /// Puts each child on its pile, with its count.
    fn deal(
        self,
        children: &Children,
        shape: Shape,
        matching: Matching,
        piles: &mut [Buffer],
    ) -> Result<(), Halt> {
        if self.factor.is_none() && self.shape.limbs >= shape.limbs {
            with_constant!(shape => self.deal_with(children, shape, matching, piles, |new, old| {
                new.copy_from_slice(&old[..new.len()]);
            }))
        } else {
            self.deal_with(children, shape, matching, piles, |new, old| match self.factor {
                Some(factor) => limbs::add_product(new, old, factor),
                None => new[..old.len()].copy_from_slice(old),
            })
        }
    }

    #[inline(always)]
    fn deal_with(
        self,
        children: &Children,
        shape: Shape,
        matching: Matching,
        piles: &mut [Buffer],
        write_count: impl Fn(&mut [u64], &[u64]),
    ) -> Result<(), Halt> {
        for (state, &parent) in children.states.chunks_exact(shape.state).zip(&children.parents) {
            // The index takes the low bits of the hash.
            let pile = &mut piles[(matching.hash(state) >> 48) as usize & (piles.len() - 1)];
            let (head, count) = pile.add_zeros(shape.entry())?.split_at_mut(shape.state);
            head.copy_from_slice(state);
            let start = usize::from(parent) * self.shape.entry() + self.shape.state;
            write_count(count, &self.entries[start..][..self.shape.limbs]);
        }
        Ok(())
    }
}
