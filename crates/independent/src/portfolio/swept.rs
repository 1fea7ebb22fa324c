//! The sweep as a competitor, for a narrow component.

use queens_engine::{Choices, Error, Size, Spec, store::Checkpointer};
use queens_sweep::{Jobs, Sweep, Wanted, unless_halted};

use super::contest::{Competitor, Entry, Turn};
use crate::race::Sweeper;

/// The sweep spends only a small part of its budget, unless it is going to win.
const SHARE: f64 = 8.0;
/// A repeatable search fails if the sweep runs out of memory, so it keeps to sweeps that need little.
const LONGEST_REPEATABLE: f64 = 1e9;

/// Turns a set of the swept graph into places in the component, and weighs it.
pub(super) type Weigh<'a> = Box<dyn Fn(Vec<usize>) -> (Vec<u32>, i128) + 'a>;

pub(super) struct Swept<'a> {
    sweeper: Sweeper<'a>,
    weigh: Weigh<'a>,
    /// The error to end with if it gives up, where nothing else could end the contest.
    last_resort: Option<Error>,
}

/// The sweep for one optimum of a component, unless the graph is too large for it.
pub(super) fn sweep_for_one(spec: &Spec, choices: &Choices, component: &[usize]) -> Option<Sweep> {
    Jobs::check(spec).ok()?;
    Some(Sweep::new(spec, choices, component, Size::Optimum, Wanted::OneSet))
}

impl<'a> Swept<'a> {
    pub fn entry(sweeper: Sweeper<'a>, weigh: Weigh<'a>, last_resort: Option<Error>) -> Entry<'a> {
        let share = if last_resort.is_some() { f64::INFINITY } else { SHARE };
        ("sweep", share, Box::new(Self { sweeper, weigh, last_resort }))
    }
}

impl Competitor for Swept<'_> {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        let control = saved.control();
        let is_capped = control.is_repeatable() && self.last_resort.is_none();
        let budget = if is_capped { nanoseconds.min(LONGEST_REPEATABLE) } else { nanoseconds };
        if self.sweeper.try_within(budget, &mut Checkpointer::plain(control))?
            && let Some(sweep) = self.sweeper.take()
            && let Some(set) = unless_halted(sweep.one_set(control))?
        {
            set.map(&self.weigh).into_iter().for_each(|(set, weight)| incumbent.offer(set, weight));
            incumbent.settle();
            return Ok(());
        }
        self.last_resort.take().map_or(Ok(()), Err)
    }
}
