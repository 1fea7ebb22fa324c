//! The counter for square boards of up to 32 rows.
//!
//! [`units`] places the border's queens, once for each class under the symmetries. Each unit then
//! gets a queen in its outermost column, again and again, until its open columns span no more than
//! 16, and the vector [`kernel`] counts the rest. Where constraints have left few free squares, the
//! next queen goes in the emptiest line instead.

mod kernel;
mod pack;
mod position;
mod units;

use std::ops::ControlFlow;

use kernel::Kernel;
use position::{MAX_SIDE, Position};
use queens_engine::{
    Control, Count, Engine, Error, Job, Offer, Question, SizeCounts, Spec,
    schedule::Task,
    store::{Checkpointer, Finished, Resumable, WHOLE_SHARE},
};
use queens_independent::engines::BronKerbosch;
use serde::{Deserialize, Serialize};
use units::Units;

use crate::instance::Instance;

/// The name of this engine's steps and work in stored files.
const ENGINE: &str = "counter/1";
/// The work of one run, in queens placed by the kernel, and what a scalar step costs in those.
const RUN_NODES: u64 = 1 << 23;
const SCALAR_NODES: u64 = 1 << 8;

/// Counts the puzzle on a flat square board.
pub(crate) struct Counter;

impl Engine for Counter {
    fn name(&self) -> &'static str {
        "counter"
    }

    fn stored_name(&self) -> Option<&'static str> {
        Some(ENGINE)
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        let is_too_wide = |Instance { upright, .. }: Instance| {
            upright.rows == upright.columns && upright.rows > MAX_SIDE
        };
        if matches!(job, Job::Count | Job::Shard) && Instance::of(spec).is_some_and(is_too_wide) {
            spec.control.report_note(format!(
                "the fast counter takes boards of up to {MAX_SIDE} rows, so this count is left to Bron–Kerbosch"
            ));
        }
        match job {
            Job::Count | Job::Shard => square_puzzle(spec).map(|_| Offer::Automatic),
            Job::List | Job::First { .. } => Err(Error::unsuitable("only counts; use auto")),
        }
    }

    fn count(&self, spec: &Spec, _: bool, saved: Checkpointer) -> Result<Finished, Error> {
        count(spec, &square_puzzle(spec)?, saved)
    }
}

fn square_puzzle<'a>(spec: &Spec<'a>) -> Result<Instance<'a>, Error> {
    let fits = |Instance { upright, .. }: &Instance| {
        upright.rows == upright.columns && upright.rows <= MAX_SIDE
    };
    let cause =
        || format!("takes queens on a flat square board of up to {MAX_SIDE} rows; use auto");
    Instance::of(spec).filter(fits).ok_or_else(|| Error::unsuitable(cause()))
}

fn count(spec: &Spec, instance: &Instance, mut saved: Checkpointer) -> Result<Finished, Error> {
    let (control, group, unique) = (&spec.control, spec.symmetries()?, spec.constraints.unique);
    let shards = saved.shard().total();
    let units = Units::new(instance, &group, shards);
    let context = Context { units: &units, shards, control };
    let divisor = if unique { group.len() } else { 1 };

    // The classes are the average of the solutions that each symmetry fixes. Few are symmetric.
    let fixed = if unique {
        let mut sized = spec.clone();
        sized.constraints.ask(Question::Size(units.n));
        BronKerbosch::count_fixed(&sized, &mut saved)
    } else {
        Ok(SizeCounts::default())
    };
    control.report_engine(format_args!("counter ({})", control.instruction_set()));
    let mut sum = fixed.map_err(|error| error.with_partial(|_| Count::default()))?;
    let bound = |shard: usize| (u128::from(units.count()) * shard as u128 / shards as u128) as u64;
    let ranges =
        || (0..shards).map(|shard| Work::Units { from: bound(shard), to: bound(shard + 1) });
    let counted = saved.step(
        ENGINE,
        true,
        ranges,
        |part| CountTask { context, part },
        |solutions, counts| {
            counts.add(units.n, &Count::from_u128(solutions));
            ControlFlow::Continue(())
        },
    );
    sum.add_all(
        &counted.map_err(|error| error.with_partial(|partial| partial.divided_by(divisor)))?,
    );
    saved.finish(sum, divisor)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Work {
    /// The units `from..to`.
    Units { from: u64, to: u64 },
    /// A part of a unit that stands for `weight` alike, and its share of the search.
    Part { position: Position, weight: u32, share: u64 },
}

#[derive(Clone, Copy)]
struct Context<'a> {
    units: &'a Units,
    shards: usize,
    control: &'a Control,
}

impl Context<'_> {
    /// The share of this shard's work that one unit is.
    fn unit_share(self) -> f64 {
        self.shards as f64 / self.units.count().max(1) as f64
    }

    /// Counts a part, or pushes its parts so that the first is on top.
    #[inline(always)]
    fn work(self, part: Work, kernel: &mut Kernel, stack: &mut Vec<Work>) -> u128 {
        let n = self.units.n;
        match part {
            Work::Units { from, to } if self.units.are_dead(from..to) => {}
            Work::Units { from, to } if to.saturating_sub(from) > 1 => {
                let middle = from.midpoint(to);
                stack.extend([Work::Units { from: middle, to }, Work::Units { from, to: middle }]);
            }
            Work::Units { from, to } => {
                let share = (self.unit_share() * WHOLE_SHARE as f64) as u64;
                let unit = self.units.get(from).filter(|_| from < to);
                stack.extend(unit.map(|(position, weight)| Work::Part { position, weight, share }));
            }
            Work::Part { position, .. } if position.is_dead() => {}
            Work::Part { position, weight, .. } if position.fits_window() => {
                let flipped = position.image(n, true, false);
                let best = if flipped.breadth() < position.breadth() { flipped } else { position };
                return u128::from(kernel.count(self.control.level(), &best)) * u128::from(weight);
            }
            Work::Part { position, weight, share } => {
                let Some(column) = position.outer_column(n) else { return weight.into() };
                let line = if position.is_sparse() {
                    position.emptiest_line()
                } else {
                    position.column(column)
                };
                let share = share / u64::from(line.count());
                let children = line.squares().map(|(row, column)| position.with_queen(row, column));
                stack.extend(children.map(|position| Work::Part { position, weight, share }));
            }
        }
        0
    }
}

struct CountTask<'a> {
    context: Context<'a>,
    part: Work,
}

impl Task for CountTask<'_> {
    type Output = u128;
    type Scratch = Kernel;

    fn run(self, kernel: &mut Kernel, rest: &mut Vec<Self>) -> u128 {
        let Self { context, part } = self;
        let (mut stack, mut solutions, mut steps) = (vec![part], 0, 0);
        kernel.nodes = 0;
        // The scalar steps gain from the processor's vectors and popcount too.
        fearless_simd::dispatch!(context.control.level(), _ => {
            while kernel.nodes + steps * SCALAR_NODES < RUN_NODES
                && let Some(part) = stack.pop()
            {
                solutions += context.work(part, kernel, &mut stack);
                steps += 1;
            }
        });
        context.control.report_nodes(kernel.nodes + steps);
        rest.extend(stack.into_iter().rev().map(|part| Self { context, part }));
        solutions
    }

    fn share(&self) -> f64 {
        match self.part {
            Work::Units { from, to } => to.saturating_sub(from) as f64 * self.context.unit_share(),
            Work::Part { share, .. } => share as f64 / WHOLE_SHARE as f64,
        }
    }
}

impl Resumable for CountTask<'_> {
    type Work = Work;

    fn work_left(&self) -> impl Iterator<Item = Work> {
        std::iter::once(self.part.clone())
    }
}
