//! The search for one number of queens, in numbered units. A unit is one set of empty rows.

use std::{ops::ControlFlow, sync::Arc};

use queens_engine::{
    Batch, Error, Lister, dispatch_wide,
    schedule::Task,
    store::{Checkpointer, Resumable, Step},
};
use serde::{Deserialize, Serialize};

use super::{
    bishops::Bishops,
    frame::Frame,
    shapes::{POOL, Shapes},
};

/// About the nanoseconds of a node.
pub const NODE_COST: f64 = 70.0;
/// The work of one run, in nodes, and the units that are passed over in the time of one.
const RUN_NODES: u64 = 1 << 16;
const UNITS_A_NODE: u64 = 32;
/// Units are numbered by this odd multiple of their rows, so that any range of them is an even sample.
const STRIDE: u64 = 0x9e37_79b1;

/// The units `from..to`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Work {
    from: u64,
    to: u64,
}

/// A task whose output is the sets of some units.
pub struct Units {
    frame: Arc<Frame>,
    queens: usize,
    work: Work,
    /// The units of the whole step, in this shard.
    whole: f64,
}

impl Units {
    /// All the sets of this many queens, which the frame must [take](Frame::takes).
    pub fn all(frame: &Arc<Frame>, queens: usize) -> Self {
        let to = 1 << (frame.rows - 1);
        Self { frame: Arc::clone(frame), queens, work: Work { from: 0, to }, whole: to as f64 }
    }

    /// Begins or resumes a step that goes through them. If it `counts`, each shard does its own share, and
    /// otherwise the step may end at the first set.
    pub fn begin(
        frame: &Arc<Frame>,
        queens: usize,
        counts: bool,
        saved: &mut Checkpointer,
    ) -> Result<Step<Self>, Error> {
        let (all, shards) =
            (Self::all(frame, queens), if counts { saved.shard().total() } else { 1 });
        let bound = |shard: usize| all.work.to * shard as u64 / shards as u64;
        let ranges = || (0..shards).map(|shard| Work { from: bound(shard), to: bound(shard + 1) });
        let start = |work| Self { whole: all.whole / shards as f64, ..all.part(work) };
        saved.begin(("empty lines", queens), counts, ranges, start)
    }

    fn part(&self, work: Work) -> Self {
        Self { frame: Arc::clone(&self.frame), work, ..*self }
    }
}

impl Task for Units {
    type Output = Batch;
    type Scratch = Vec<Bishops>;

    /// A unit that is stopped is left whole to a later run.
    fn run(self, pool: &mut Vec<Bishops>, rest: &mut Vec<Self>) -> Batch {
        let (frame, Work { from: first, to }) = (&*self.frame, self.work);
        let (mut from, last_unit) = (first, (1 << (frame.rows - 1)) - 1);
        pool.resize(POOL, Bishops::default());
        let batch = dispatch_wide!(frame.control.level(), simd => {
            let mut shapes = Shapes::new(simd, frame, self.queens);

            while from < to && shapes.completer.nodes + (from - first) / UNITS_A_NODE < RUN_NODES {
                let (empty_rows, found) = ((2 * (from.wrapping_mul(STRIDE) & last_unit) + 1) as u32, shapes.batch().len());
                if shapes.has_shapes(empty_rows) && shapes.search(pool, empty_rows) == ControlFlow::Break(()) {
                    shapes.batch().truncate(found as u64);
                    break;
                }
                from += 1;
            }
            shapes.batch().nodes = shapes.completer.nodes + (from - first) / UNITS_A_NODE;
            shapes.completer.batch
        });
        // Halves are for other threads to take. One that is less than a run is not worth it.
        let middle = if to.saturating_sub(from) > from - first { from.midpoint(to) } else { from };
        let halves = [Work { from, to: middle }, Work { from: middle, to }];
        rest.extend(
            halves.into_iter().filter(|work| work.from < work.to).map(|work| self.part(work)),
        );
        batch
    }

    fn share(&self) -> f64 {
        self.work.to.saturating_sub(self.work.from) as f64 / self.whole
    }
}

impl Resumable for Units {
    type Work = Work;

    fn work_left(&self) -> impl Iterator<Item = Work> {
        std::iter::once(self.work)
    }
}

impl Lister for Units {
    fn list(self: Box<Self>, rest: &mut Vec<Box<dyn Lister>>) -> Batch {
        let mut parts = Vec::new();
        let batch = self.run(&mut Vec::new(), &mut parts);
        rest.extend(parts.into_iter().map(|part| Box::new(part) as Box<dyn Lister>));
        batch
    }

    fn share(&self) -> f64 {
        Task::share(self)
    }
}
