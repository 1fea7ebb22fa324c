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
pub(crate) use position::MAX_SIDE;
use position::Position;
use queens_independent::{
    Control, Count, Error, Question, Search, Shard, SizeCounts,
    schedule::Task,
    store::{Finished, Ledger, Resumable, WHOLE_SHARE},
};
use serde::{Deserialize, Serialize};
use units::Units;

use crate::instance::Instance;

/// The name of this engine's steps and pieces in stored files.
const ENGINE: &str = "counter/1";
/// The work of one run, in queens placed by the kernel, and what a scalar step costs in those.
const RUN_NODES: u64 = 1 << 23;
const SCALAR_NODES: u64 = 1 << 8;

/// Counts the solutions of `instance`, which is square and is what `search` asks.
pub(crate) fn count(
    search: &Search,
    instance: &Instance,
    shard: Option<Shard>,
) -> Result<Finished, Error> {
    let spec = search.spec()?;
    let (control, group) = (&spec.control, search.symmetries()?);
    let mut ledger = Ledger::open(spec, ENGINE, shard)?;
    let shards = ledger.shard().total();
    let units = Units::new(instance, &group, shards);
    let context = Context { units: &units, shards, control };
    let divisor = if spec.unique { group.len() } else { 1 };

    // The classes are the average of the solutions that each symmetry fixes. Few are symmetric.
    let fixed = if spec.unique {
        search.clone().question(Question::Size(units.n)).count_fixed(&mut ledger)
    } else {
        Ok(SizeCounts::default())
    };
    control.report_engine(format_args!("counter ({})", control.instruction_set()));
    let mut sum = fixed.map_err(|error| error.with_partial(|_| Count::default()))?;
    let bound = |shard: usize| (u128::from(units.count()) * shard as u128 / shards as u128) as u64;
    let ranges =
        || (0..shards).map(|shard| Piece::Units { from: bound(shard), to: bound(shard + 1) });
    let counted = ledger.step(
        ENGINE,
        true,
        ranges,
        |piece| Job { context, piece },
        |solutions, counts| {
            counts.add(units.n, &Count::from_u128(solutions));
            ControlFlow::Continue(())
        },
    );
    sum.add_all(
        &counted.map_err(|error| error.with_partial(|partial| partial.divided_by(divisor)))?,
    );
    ledger.finish(sum, divisor)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Piece {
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

    /// Counts a piece, or pushes its parts so that the first is on top.
    #[inline(always)]
    fn work(self, piece: Piece, kernel: &mut Kernel, stack: &mut Vec<Piece>) -> u128 {
        let n = self.units.n;
        match piece {
            Piece::Units { from, to } if to.saturating_sub(from) > 1 => {
                let middle = from.midpoint(to);
                stack
                    .extend([Piece::Units { from: middle, to }, Piece::Units { from, to: middle }]);
            }
            Piece::Units { from, to } => {
                let share = (self.unit_share() * WHOLE_SHARE as f64) as u64;
                let unit = self.units.get(from).filter(|_| from < to);
                stack.extend(unit.map(|(position, weight)| Piece::Part {
                    position,
                    weight,
                    share,
                }));
            }
            Piece::Part { position, .. } if position.is_dead() => {}
            Piece::Part { position, weight, .. } if position.fits_window() => {
                let flipped = position.image(n, true, false);
                let best = if flipped.breadth() < position.breadth() { flipped } else { position };
                return u128::from(kernel.count(self.control.level(), &best)) * u128::from(weight);
            }
            Piece::Part { position, weight, share } => {
                let Some(column) = position.outer_column(n) else { return weight.into() };
                let line = if position.is_sparse() {
                    position.emptiest_line()
                } else {
                    position.column(column)
                };
                let share = share / u64::from(line.count());
                let children = line.squares().map(|(row, column)| position.with_queen(row, column));
                stack.extend(children.map(|position| Piece::Part { position, weight, share }));
            }
        }
        0
    }
}

struct Job<'a> {
    context: Context<'a>,
    piece: Piece,
}

impl Task for Job<'_> {
    type Output = u128;
    type Scratch = Kernel;

    fn run(self, kernel: &mut Kernel, rest: &mut Vec<Self>) -> u128 {
        let Self { context, piece } = self;
        let (mut stack, mut solutions, mut steps) = (vec![piece], 0, 0);
        kernel.nodes = 0;
        // The scalar steps gain from the processor's vectors and popcount too.
        fearless_simd::dispatch!(context.control.level(), _ => {
            while kernel.nodes + steps * SCALAR_NODES < RUN_NODES
                && let Some(piece) = stack.pop()
            {
                solutions += context.work(piece, kernel, &mut stack);
                steps += 1;
            }
        });
        context.control.report_nodes(kernel.nodes + steps);
        rest.extend(stack.into_iter().rev().map(|piece| Self { context, piece }));
        solutions
    }

    fn share(&self) -> f64 {
        match self.piece {
            Piece::Units { from, to } => to.saturating_sub(from) as f64 * self.context.unit_share(),
            Piece::Part { share, .. } => share as f64 / WHOLE_SHARE as f64,
        }
    }
}

impl Resumable for Job<'_> {
    type Piece = Piece;

    fn pieces(&self) -> Vec<Piece> {
        vec![self.piece.clone()]
    }
}
