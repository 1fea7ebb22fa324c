//! How an engine hands over the sets that it lists.

use std::ops::ControlFlow;

use crate::{
    Count, Error, SizeCounts, Spec,
    schedule::{self, Ending, Task},
};

/// Sees each set, and may end the search.
pub type Visitor<'v> = dyn FnMut(&[usize]) -> ControlFlow<()> + 'v;

type Visit<'s> = Box<dyn FnOnce(&mut Visitor) -> Result<(), Error> + 's>;

/// The sets of a search, not found yet.
#[expect(missing_debug_implementations, reason = "it holds closures")]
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
    len: usize,
}

impl Batch {
    /// A run should end once it has listed this many numbers.
    const FULL: usize = 32 << 10;

    /// Fails if a vertex would not fit in a batch.
    pub(crate) fn check_size(spec: &Spec) -> Result<(), Error> {
        spec.graph.check_size(u32::MAX as usize, "a list")
    }

    /// Adds a set of `size` vertices, given in ascending order.
    #[inline(always)]
    pub fn push(&mut self, size: usize, vertices: impl Iterator<Item = usize>) {
        let start = self.numbers.len();
        self.numbers.resize(start + 1 + size, size as u32);
        let mut slots = self.numbers[start + 1..].iter_mut();
        vertices.for_each(|vertex| slots.next().into_iter().for_each(|slot| *slot = vertex as u32));
        self.len += 1;
        debug_assert!(slots.next().is_none());
    }

    /// Adds copies of a set, and gives them back to be changed. Each must stay in ascending order.
    pub fn push_copies(
        &mut self,
        vertices: impl Iterator<Item = usize>,
        copies: usize,
    ) -> impl Iterator<Item = &mut [u32]> {
        let start = self.numbers.len();
        self.numbers.push(0);
        self.numbers.extend(vertices.map(|vertex| vertex as u32));
        let length = self.numbers.len() - start;
        self.numbers[start] = length as u32 - 1;
        let end = start + copies * length;
        self.numbers.reserve(copies * length);
        while self.numbers.len() < end {
            let more = (self.numbers.len() - start).min(end - self.numbers.len());
            self.numbers.extend_from_within(start..start + more);
        }
        self.numbers.truncate(end);
        self.len += copies;
        self.numbers[start..].chunks_exact_mut(length).map(|set| &mut set[1..])
    }

    /// Keeps only the first sets. No more may be added.
    pub fn truncate(&mut self, most: u64) {
        self.len = most.min(self.len as u64) as usize;
    }

    /// Each set as its size and then its vertices, and the number of sets.
    pub fn into_numbers(self) -> (Vec<u32>, usize) {
        (self.numbers, self.len)
    }

    /// The number of sets.
    #[expect(clippy::len_without_is_empty, reason = "nothing asks whether a batch is empty")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the run should end.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.numbers.len() >= Self::FULL
    }

    /// The sets, each in ascending order.
    #[inline]
    pub fn sets(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = self.numbers.as_slice();
        let next = move || {
            let (&size, after) = rest.split_first()?;
            let set;
            (set, rest) = after.split_at(size as usize);
            Some(set)
        };
        std::iter::from_fn(next).take(self.len)
    }

    /// Shows each set to `visit`.
    pub fn for_each<B>(&self, mut visit: impl FnMut(&[usize]) -> ControlFlow<B>) -> ControlFlow<B> {
        let mut set = Vec::new();
        self.sets().try_for_each(|vertices| {
            set.clear();
            set.extend(vertices.iter().map(|&vertex| vertex as usize));
            visit(&set)
        })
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
        match self {
            Self::Sequential(search) => up_to_limit(spec, search, visit),
            tasks => tasks.for_each_batch(spec, |batch| batch.for_each(&mut visit)),
        }
    }

    /// Shows the same sets many at a time, for a caller that would otherwise slow the search down.
    pub fn for_each_batch<B>(
        self,
        spec: &Spec,
        mut visit: impl FnMut(&Batch) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        let tasks = match self {
            Self::Tasks(_) if spec.limit == Some(0) => return Ok(ControlFlow::Continue(())),
            Self::Tasks(tasks) => tasks,
            Self::Sequential(search) => {
                Batch::check_size(spec)?;
                return up_to_limit(spec, search, |set| {
                    let mut batch = Batch::default();
                    batch.push(set.len(), set.iter().copied());
                    visit(&batch)
                });
            }
        };
        let (mut given, mut flow) = (0, ControlFlow::Continue(()));
        let consume: &mut dyn FnMut(Batch) -> ControlFlow<()> = &mut |mut batch| {
            spec.control.report_nodes(batch.nodes);
            batch.truncate(spec.limit.map_or(u64::MAX, |limit| limit - given));
            given += batch.len as u64;
            flow = visit(&batch);
            break_if(flow.is_break() || spec.limit == Some(given))
        };
        match run_tasks(tasks, spec, consume) {
            Ending::Finished | Ending::Broken(()) => Ok(flow),
            Ending::Stopped(stop, _) => Err(Error::from(stop).with_partial(|_| given.into())),
        }
    }

    /// The first set, if there is one.
    pub fn first(self, spec: &Spec) -> Result<Option<Vec<usize>>, Error> {
        Ok(self.for_each(spec, |set| ControlFlow::Break(set.to_vec()))?.break_value())
    }

    /// Counts the sets that hold each vertex, one by one.
    pub fn heatmap(self, spec: &Spec) -> Result<Vec<Count>, Error> {
        let mut counts = vec![0u64; spec.graph.vertex_count()];
        let _ = self.for_each_batch(spec, |batch| {
            batch.sets().flatten().for_each(|&vertex| counts[vertex as usize] += 1);
            ControlFlow::<()>::Continue(())
        })?;
        Ok(counts.into_iter().map(Count::from).collect())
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
}

/// Not generic, so that the scheduler is compiled once for all listings.
fn run_tasks(
    tasks: Vec<Box<dyn Lister>>,
    spec: &Spec,
    consume: &mut dyn FnMut(Batch) -> ControlFlow<()>,
) -> Ending<Box<dyn Lister>, ()> {
    schedule::run(tasks, &spec.control, consume)
}

fn up_to_limit<B>(
    spec: &Spec,
    search: Visit,
    mut visit: impl FnMut(&[usize]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    let (mut given, mut flow) = (0, ControlFlow::Continue(()));
    if spec.limit != Some(0) {
        let ran = search(&mut |set| {
            given += 1;
            flow = visit(set);
            break_if(flow.is_break() || spec.limit == Some(given))
        });
        ran.map_err(|error| error.with_partial(|_| given.into()))?;
    }
    Ok(flow)
}

/// Ends a visit once `is_done`.
#[inline]
pub fn break_if(is_done: bool) -> ControlFlow<()> {
    if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
