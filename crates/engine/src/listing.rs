//! How an engine hands over the sets that it lists.

use std::{fmt, ops::ControlFlow};

use crate::{
    Count, Error, SizeCounts, Spec,
    schedule::{self, Ending, Task},
};

/// Sees each set, and may end the search.
pub type Visitor<'v> = dyn FnMut(&[usize]) -> ControlFlow<()> + 'v;

type Visit<'s> = Box<dyn FnOnce(&mut Visitor) -> Result<(), Error> + 's>;

/// The sets of a search, not found yet.
pub enum Listing<'s> {
    /// Tasks that can pause and run side by side, in the order of their sets.
    Tasks(Vec<Box<dyn Lister>>),
    /// A search that runs from start to end on the caller's thread.
    Sequential(Visit<'s>),
}

/// A paused part of a listing: a [`Task`] whose output is sets.
pub trait Lister: Send + Sync {
    /// Lists for a few milliseconds, and pushes what remains, in order.
    fn list(self: Box<Self>, rest: &mut Vec<Box<dyn Lister>>) -> Batch;

    /// The estimated fraction of the whole search that this holds.
    fn share(&self) -> f64;

    /// As [`Task::most_threads`].
    fn most_threads(&self) -> usize {
        usize::MAX
    }
}

/// The sets that one run of a [`Lister`] found.
#[derive(Debug, Default)]
pub struct Batch {
    /// The nodes that it visited.
    pub nodes: u64,
    /// Each set as its size, and then its vertices.
    numbers: Vec<u32>,
}

impl Batch {
    /// A run should end once it has listed this many numbers.
    const FULL: usize = 32 << 10;

    /// Adds a set of `size` vertices, given in ascending order.
    #[inline(always)]
    pub fn push(&mut self, size: usize, vertices: impl Iterator<Item = usize>) {
        let start = self.numbers.len();
        self.numbers.resize(start + 1 + size, size as u32);
        let mut slots = self.numbers[start + 1..].iter_mut();
        vertices.for_each(|vertex| slots.next().into_iter().for_each(|slot| *slot = vertex as u32));
        debug_assert!(slots.next().is_none());
    }

    /// Makes room for this many more sets of one size.
    pub fn reserve(&mut self, sets: usize, size: usize) {
        self.numbers.reserve(sets * (1 + size));
    }

    /// Whether the run should end.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.numbers.len() >= Self::FULL
    }

    /// Shows each set to `visit`.
    pub fn for_each<B>(&self, mut visit: impl FnMut(&[usize]) -> ControlFlow<B>) -> ControlFlow<B> {
        let (mut rest, mut set) = (self.numbers.as_slice(), Vec::new());
        while let Some((&size, after)) = rest.split_first() {
            let vertices;
            (vertices, rest) = after.split_at(size as usize);
            set.clear();
            set.extend(vertices.iter().map(|&vertex| vertex as usize));
            visit(&set)?;
        }
        ControlFlow::Continue(())
    }
}

impl Task for Box<dyn Lister> {
    type Output = Batch;
    type Scratch = ();

    fn run(self, (): &mut (), rest: &mut Vec<Self>) -> Batch {
        self.list(rest)
    }

    fn share(&self) -> f64 {
        Lister::share(&**self)
    }

    fn most_threads(&self) -> usize {
        Lister::most_threads(&**self)
    }

    fn ordered_bytes(batch: &Batch) -> Option<usize> {
        Some(batch.numbers.capacity() * size_of::<u32>())
    }
}

impl Listing<'_> {
    /// Shows each set to `visit`, on this thread, up to the spec's limit.
    pub fn for_each<B>(
        self,
        spec: &Spec,
        mut visit: impl FnMut(&[usize]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        let (mut given, mut flow) = (0, ControlFlow::Continue(()));
        if spec.limit != Some(0) {
            let ran = self.run(spec, &mut |set| {
                given += 1;
                flow = visit(set);
                let is_done = flow.is_break() || spec.limit == Some(given);
                if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            ran.map_err(|error| error.with_partial(|_| given.into()))?;
        }
        Ok(flow)
    }

    /// Counts the sets one by one.
    pub fn count(self, spec: &Spec) -> Result<SizeCounts, Error> {
        let (mut counts, one) = (SizeCounts::default(), Count::from(1));
        let _ = self.for_each(spec, |set| {
            counts.add(set.len(), &one);
            ControlFlow::<()>::Continue(())
        })?;
        Ok(counts)
    }

    fn run(self, spec: &Spec, visit: &mut Visitor) -> Result<(), Error> {
        let tasks = match self {
            Self::Tasks(tasks) => tasks,
            Self::Sequential(search) => return search(visit),
        };
        let consume = |batch: Batch| {
            spec.control.report_nodes(batch.nodes);
            batch.for_each(&mut *visit)
        };
        match schedule::run(tasks, &spec.control, consume) {
            Ending::Finished | Ending::Broken(()) => Ok(()),
            Ending::Stopped(stop, _) => Err(stop.into()),
        }
    }
}

impl fmt::Debug for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Listing").finish_non_exhaustive()
    }
}
