//! Exactly uniform samples. The sets are numbered, and a sample is the set of a random number.

use std::ops::ControlFlow;

use fastrand::Rng;
use queens_engine::{Count, Engine, Error, Numbered, Spec, Visitor, store::Checkpointer};

use crate::counting;

/// The vertices of the sets that are drawn together, which bounds the memory of a sample.
const BATCH_VERTICES: usize = 1 << 22;

/// Numbers the sets in the order in which an engine lists them.
struct InListOrder<'s> {
    engine: &'static dyn Engine,
    spec: &'s Spec<'s>,
    count: Count,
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

/// Shows `visit` this many sets, each drawn independently. False if there is none.
pub(crate) fn draw<'s>(
    engine: &'static dyn Engine,
    spec: &'s Spec<'s>,
    draws: u64,
    visit: &mut Visitor,
) -> Result<bool, Error> {
    let numbered = match spec.listed_classes()?.map_or(Ok(None), |_| engine.numbered(spec))? {
        Some(numbered) => numbered,
        None => {
            let counted = counting::by(engine, spec, false, Checkpointer::plain(&spec.control))?;
            Box::new(InListOrder { engine, spec, count: counted.counts().total() })
        }
    };
    let (count, mut left) = (numbered.count(), draws);
    let mut rng = Rng::with_seed(spec.seed.unwrap_or(0));
    if count.is_zero() {
        return Ok(false);
    }
    let representative = spec.representative()?;
    let most = (BATCH_VERTICES / spec.graph.vertex_count().max(16)).max(16);
    while left > 0 {
        let batch = left.min(most as u64);
        let numbers: Vec<_> = (0..batch).map(|_| count.random_below(&mut rng)).collect();
        for set in numbered.sets(&numbers)? {
            left -= 1;
            if visit(&representative(set)).is_break() {
                return Ok(true);
            }
        }
    }
    Ok(true)
}
