//! Counting, in shards and with checkpoints.

use std::ops::ControlFlow;

use queens_engine::{
    Control, Count, Error, Question, SizeCounts, Spec,
    schedule::Task,
    store::{Checkpointer, Finished, Resumable, WHOLE_SHARE},
};
use queens_independent::engines::BronKerbosch;
use serde::{Deserialize, Serialize};

use super::{
    RUN_NODES, SCALAR_NODES,
    border::{self, BorderUnits, MaskKernel},
    centre::{self, CentreUnits},
    kernel::Kernel,
    position::{Line, Position},
    puzzle::Puzzle,
    units::Units,
};

/// `has_border` says whether this is a problem that [`BorderUnits`] can divide.
pub(super) fn count(
    spec: &Spec,
    has_border: bool,
    mut saved: Checkpointer,
) -> Result<Finished, Error> {
    let (puzzle, control) = (&Puzzle::new(spec)?, &spec.control);
    let (rows, shards) = (puzzle.moves.rows, saved.shard().total());
    // Such a problem's shards, and its older checkpoints, are ranges of the border's units.
    let from_border = has_border
        && (saved.has_shared_step(border::STEP)
            || saved.is_shard() && !saved.has_shared_step(centre::STEP));
    let (step, units): (_, &dyn Units) = if from_border {
        (border::STEP, &BorderUnits::new(puzzle, shards))
    } else {
        (centre::STEP, &CentreUnits::new(puzzle, shards, true))
    };

    // The classes are the average of the solutions that each symmetry fixes. Few are symmetric.
    let (fixed, divisor) = if spec.constraints.unique {
        let mut sized = spec.clone();
        sized.constraints.ask(Question::Size(rows));
        (BronKerbosch::count_fixed(&sized, &mut saved), puzzle.group.len())
    } else {
        (Ok(SizeCounts::default()), 1)
    };
    super::report(control);
    let mut sum = fixed.map_err(|error| error.with_partial(|_| Count::default()))?;
    let context = Context { puzzle, units, from_border, shards, control };
    let bound = |shard: usize| (u128::from(units.count()) * shard as u128 / shards as u128) as u64;
    let ranges =
        || (0..shards).map(|shard| Work::Units { from: bound(shard), to: bound(shard + 1) });
    let counted = saved.step(
        step,
        true,
        ranges,
        |part| CountTask { context, part },
        |solutions, counts| {
            counts.add(rows, &Count::from_u128(solutions));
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

#[derive(Default)]
struct Kernels {
    general: Kernel,
    masks: MaskKernel,
}

impl Kernels {
    fn nodes(&self) -> u64 {
        self.general.nodes + self.masks.nodes
    }
}

/// What is to be done with a position.
enum Verdict {
    Counted(u64),
    Fill(Line),
}

#[derive(Clone, Copy)]
struct Context<'a> {
    puzzle: &'a Puzzle,
    units: &'a dyn Units,
    from_border: bool,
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
    fn work(self, part: Work, kernels: &mut Kernels, stack: &mut Vec<Work>) -> u128 {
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
            Work::Part { position, weight, share } => match self.judge(&position, kernels) {
                Verdict::Counted(solutions) => return u128::from(solutions) * u128::from(weight),
                Verdict::Fill(line) => {
                    let share = share / u64::from(line.count());
                    let children = line.spots().map(|spot| position.with(&self.puzzle.moves, spot));
                    stack.extend(children.map(|position| Work::Part { position, weight, share }));
                }
            },
        }
        0
    }

    /// Counts a position that is not dead with a kernel, or chooses its next line.
    #[inline(always)]
    fn judge(self, position: &Position, kernels: &mut Kernels) -> Verdict {
        let (puzzle, moves, level) = (self.puzzle, &self.puzzle.moves, self.control.level());
        if self.from_border && border::is_compact(position) {
            let turned = border::crowded_rows_first(*position, moves.rows);
            return Verdict::Counted(kernels.masks.count(level, &turned));
        } else if self.from_border
            && !border::is_scattered(position)
            && let Some(column) = border::outer_column(position, moves.rows)
        {
            return Verdict::Fill(position.column(column));
        } else if position.is_hopeless() {
            return Verdict::Counted(0);
        } else if let Some(column) = position.middle_column(moves) {
            return Verdict::Fill(column);
        } else if puzzle.suits_kernel(position) {
            match kernels.general.count(level, moves, position) {
                Some(solutions) => return Verdict::Counted(solutions),
                None => puzzle.limit_kernel(position.open_rows()),
            }
        }
        Verdict::Fill(position.best_line(moves))
    }
}

struct CountTask<'a> {
    context: Context<'a>,
    part: Work,
}

impl Task for CountTask<'_> {
    type Output = u128;
    type Scratch = Kernels;

    fn run(self, kernels: &mut Kernels, rest: &mut Vec<Self>) -> u128 {
        let Self { context, part } = self;
        let (mut stack, mut solutions, mut steps) = (vec![part], 0, 0);
        (kernels.general.nodes, kernels.masks.nodes) = (0, 0);
        // The scalar steps gain from the processor's vectors and popcount too.
        fearless_simd::dispatch!(context.control.level(), _ => {
            while kernels.nodes() + steps * SCALAR_NODES < RUN_NODES
                && let Some(part) = stack.pop()
            {
                solutions += context.work(part, kernels, &mut stack);
                steps += 1;
            }
        });
        context.control.report_nodes(kernels.nodes() + steps);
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
