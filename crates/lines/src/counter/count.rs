//! Counting, in shards and with checkpoints.

use std::ops::ControlFlow;

use queens_engine::{
    Control, Count, Error, SizeCounts, Spec,
    schedule::Task,
    store::{Checkpointer, Resumable, WHOLE_SHARE},
};
use serde::{Deserialize, Serialize};

use super::{
    border::{self, BorderUnits},
    centre::{self, CentreUnits},
    lanes::{Lanes, RUN_NODES, SCALAR_NODES},
    position::Position,
    puzzle::Puzzle,
    units::Units,
};
use crate::kernel::Kernel;

/// The stored name under which the plain puzzle was counted from the border.
pub(super) const FIRST_NAME: &str = "counter/1";

/// `is_plain` says whether the search is for queens on a flat square.
pub(super) fn count(
    spec: &Spec,
    is_plain: bool,
    saved: &mut Checkpointer,
) -> Result<SizeCounts, Error> {
    let (puzzle, control) = (&Puzzle::new(spec)?, &spec.control);
    let (rows, shards) = (puzzle.moves.rows, saved.shard().total());
    let from_border = is_plain
        && saved.engine() == Some(FIRST_NAME)
        && (saved.has_step(border::STEP, true)
            || saved.is_shard() && !saved.has_step(centre::STEP, true));
    let (key, units): (_, &dyn Units) = if from_border {
        (border::STEP, &BorderUnits::new(puzzle, shards))
    } else {
        (centre::STEP, &CentreUnits::new(puzzle, shards, true))
    };
    let context = Context { puzzle, units, shards, control };
    let bound = |shard: usize| (u128::from(units.count()) * shard as u128 / shards as u128) as u64;
    let ranges =
        || (0..shards).map(|shard| Work::Units { from: bound(shard), to: bound(shard + 1) });
    let mut step = saved.begin(key, true, ranges, |part| CountTask { context, part })?;
    saved.advance(&mut step, None, |solutions, counts| {
        counts.add(rows, &Count::from_u128(solutions));
        ControlFlow::Continue(())
    })?;
    Ok(step.counts)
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
    puzzle: &'a Puzzle,
    units: &'a dyn Units,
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
            Work::Part { position, weight, .. } if position.open_rows() < 2 => {
                return u128::from(position.columns().count_ones().max(1)) * u128::from(weight);
            }
            Work::Part { position, .. } if position.is_hopeless() => {}
            Work::Part { position, weight, share } => {
                let (puzzle, moves) = (self.puzzle, &self.puzzle.moves);
                let middle = position.middle_column(moves);
                if middle.is_none() && puzzle.suits_kernel(&position) {
                    Lanes::load(kernel, moves, &position);
                    match kernel.count(self.control.level()) {
                        Some(solutions) => return u128::from(solutions) * u128::from(weight),
                        None => puzzle.limit_kernel(position.open_rows()),
                    }
                }
                let line = if let Some(line) = middle { line } else { position.best_line(moves) };
                let share = share / u64::from(line.count());
                let children = line.spots().map(|spot| position.with(moves, spot));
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
