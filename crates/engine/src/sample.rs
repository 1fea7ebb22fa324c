//! Exactly uniform samples. The sets are numbered, and a sample is the set of a random number.

use std::ops::ControlFlow;

use fastrand::Rng;

use crate::{Count, Engine, Error, Listing, Spec, Visitor, store::Checkpointer};

/// The vertices of the sets that are drawn together, which bounds the memory of a sample.
const BATCH_VERTICES: usize = 1 << 22;
/// So few sets are kept from one listing, which spares a count and a second listing.
const MOST_KEPT: usize = 256;

/// The sets of a search, numbered from 0. In a unique search, each class has as many numbers as
/// any other, and any of its sets may stand for it.
pub trait Numbered {
    /// How many numbers there are.
    fn count(&self) -> Count;

    /// The set of each of these numbers, with its vertices in ascending order.
    fn sets(&self, numbers: &[Count]) -> Result<Vec<Vec<usize>>, Error>;
}

/// All the sets of a short listing, in its order.
struct Kept(Vec<Vec<usize>>);

impl Numbered for Kept {
    fn count(&self) -> Count {
        Count::from(self.0.len() as u64)
    }

    fn sets(&self, numbers: &[Count]) -> Result<Vec<Vec<usize>>, Error> {
        let place = |number: &Count| number.to_u64().expect("it is below the count") as usize;
        Ok(numbers.iter().map(|number| self.0[place(number)].clone()).collect())
    }
}

impl Listing<'_> {
    /// Numbers the sets, if they are few.
    pub fn numbered(self, spec: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        let mut sets = Vec::new();
        let flow = self.for_each(spec, |set| {
            sets.push(set.to_vec());
            if sets.len() > MOST_KEPT { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(flow.is_continue().then(|| Box::new(Kept(sets)) as _))
    }
}

/// Numbers the sets in the order in which an engine lists them.
pub(crate) struct InListOrder<'s> {
    engine: &'static dyn Engine,
    spec: &'s Spec<'s>,
    count: Count,
}

impl<'s> InListOrder<'s> {
    pub fn new(engine: &'static dyn Engine, spec: &'s Spec<'s>) -> Result<Self, Error> {
        let count = engine.count(spec, false, Checkpointer::plain(&spec.control))?.counts().total();
        Ok(Self { engine, spec, count })
    }
}

impl Numbered for InListOrder<'_> {
    fn count(&self) -> Count {
        self.count.clone()
    }

    fn sets(&self, numbers: &[Count]) -> Result<Vec<Vec<usize>>, Error> {
        // No listing lasts until a number past 64 bits.
        let number = |count: &Count| count.to_u64().unwrap_or(u64::MAX);
        let mut wanted: Vec<_> = numbers.iter().map(number).zip(0..).collect();
        wanted.sort_unstable_by(|a, b| b.cmp(a));
        let (mut sets, mut listed) = (vec![Vec::new(); numbers.len()], 0);
        let _ = self.engine.list(self.spec)?.for_each_batch(self.spec, |batch| {
            let (end, mut rest) = (listed + batch.len() as u64, batch.sets());
            let mut current: &[u32] = &[];
            while let Some((number, at)) = wanted.pop_if(|(number, _)| *number < end) {
                if let Some(skipped) = number.checked_sub(listed) {
                    current = rest.nth(skipped as usize).expect("the batch has this many sets");
                    listed = number + 1;
                }
                sets[at] = current.iter().map(|&vertex| vertex as usize).collect();
            }
            listed = end;
            if wanted.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(sets)
    }
}

/// Shows `visit` this many sets, each drawn independently. There must be a set to draw.
pub(crate) fn draw(
    spec: &Spec,
    numbered: &dyn Numbered,
    draws: u64,
    seed: u64,
    visit: &mut Visitor,
) -> Result<(), Error> {
    let (count, mut rng, mut left) = (numbered.count(), Rng::with_seed(seed), draws);
    let representative = spec.representative()?;
    let most = (BATCH_VERTICES / spec.graph.vertex_count().max(16)).max(16);
    while left > 0 {
        let batch = left.min(most as u64);
        let numbers: Vec<_> = (0..batch).map(|_| count.random_below(&mut rng)).collect();
        for set in numbered.sets(&numbers)? {
            if visit(&representative(set)).is_break() {
                return Ok(());
            }
        }
        left -= batch;
    }
    Ok(())
}
