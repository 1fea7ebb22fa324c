//! Counting the units on threads, in shards and with checkpoints.

use std::ops::ControlFlow;

use queens_engine::{
    Control, Count, Error, SizeCounts,
    schedule::Task,
    store::{Checkpointer, Resumable},
};
use serde::{Deserialize, Serialize};

use super::{
    grid::Grid,
    join::Joiner,
    kernel,
    units::{THIRDS, Units},
};

/// The work of one run, in queens placed, and what setting up a unit costs in those.
const RUN_NODES: u64 = 1 << 23;
const UNIT_NODES: u64 = 1 << 12;

/// At least the memory of the units' lists, and that of each thread.
pub(super) const SHARED_BYTES: usize = 4 << 20;
pub(super) const THREAD_BYTES: usize = kernel::MOST_BYTES + (1 << 19);

/// The solutions of this shard's units, in thirds.
pub(super) fn count(grid: &Grid, saved: &mut Checkpointer) -> Result<SizeCounts, Error> {
    let (units, shards, control) = (&Units::new(grid), saved.shard().total(), saved.control());
    let context = Context { grid, units, shards, control };
    let bound = |shard: usize| (u128::from(units.count()) * shard as u128 / shards as u128) as u64;
    let ranges = || (0..shards).map(|shard| Work { from: bound(shard), to: bound(shard + 1) });
    let mut step = saved.begin("units", true, ranges, |work| CountTask { context, work })?;
    let counted = saved.advance(&mut step, None, |thirds, counts| {
        counts.add(grid.side, &Count::from_u128(thirds));
        ControlFlow::Continue(())
    });
    counted.map_err(|error| error.with_partial(|thirds| thirds.divided_by(THIRDS)))?;
    Ok(step.counts)
}

/// The units `from..to`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Work {
    from: u64,
    to: u64,
}

#[derive(Clone, Copy)]
struct Context<'a> {
    grid: &'a Grid,
    units: &'a Units,
    shards: usize,
    /// The search's own. A pause for saving waits for the unit, which might otherwise never end.
    control: &'a Control,
}

struct CountTask<'a> {
    context: Context<'a>,
    work: Work,
}

impl Task for CountTask<'_> {
    type Output = u128;
    type Scratch = Option<Joiner>;

    fn run(self, joiner: &mut Option<Joiner>, rest: &mut Vec<Self>) -> u128 {
        let Self {
            context: context @ Context { grid, units, control, .. },
            work: Work { mut from, to },
        } = self;
        let joiner = joiner.get_or_insert_with(|| Joiner::new(grid));
        let (level, should_stop) = (control.level(), &|| control.check().is_err());
        let (first, to, mut thirds) = (from, to.min(units.count()), 0);
        joiner.kernel.nodes = 0;
        while from < to
            && joiner.kernel.nodes + (from - first) * UNIT_NODES < RUN_NODES
            && let Some(own) = joiner.count(level, grid, &units.get(from), should_stop)
        {
            (thirds, from) = (thirds + own, from + 1);
        }
        control.report_nodes(joiner.kernel.nodes);
        // Halves are for other threads to take. One that is less than a run is not worth it.
        let middle = if to.saturating_sub(from) > from - first { from.midpoint(to) } else { from };
        let halves = [Work { from, to: middle }, Work { from: middle, to }];
        rest.extend(
            halves
                .into_iter()
                .filter(|work| work.from < work.to)
                .map(|work| Self { context, work }),
        );
        thirds
    }

    fn share(&self) -> f64 {
        let Context { units, shards, .. } = self.context;
        self.work.to.saturating_sub(self.work.from) as f64 * shards as f64
            / units.count().max(1) as f64
    }

    fn most_threads(&self) -> usize {
        let threads = |bytes: usize| (bytes.saturating_sub(SHARED_BYTES) / THREAD_BYTES).max(1);
        self.context.control.given_memory().map_or(usize::MAX, threads)
    }
}

impl Resumable for CountTask<'_> {
    type Work = Work;

    fn work_left(&self) -> impl Iterator<Item = Work> {
        std::iter::once(self.work)
    }
}
