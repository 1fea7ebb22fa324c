//! The sweep as a competitor of other searches.
//!
//! Neither side's cost is known ahead, but each has a forecast. The sweep gets a budget, which is the
//! other side's time so far, or its estimated whole time if it must run to the end. The sweep goes on
//! only while its own forecast is within that. Its tables grow so fast that it has spent a small part
//! of the budget when it pauses, so a race that it loses is hardly slower.

use queens_engine::{Error, SizeCounts, store::Checkpointer};
use queens_sweep::{Budget, Halt, Sweep};

/// A smaller component is not worth a race.
const FEWEST_VERTICES: usize = 16;

/// A sweep that is begun once a budget allows it, and is taken up again with each larger one.
pub(crate) struct Sweeper<'a> {
    /// Gives `None` if the graph is too large to sweep.
    start: Box<dyn Fn() -> Option<Sweep> + 'a>,
    sweep: Option<Sweep>,
    /// The least budget with which it would go on. Infinite once it has given up.
    pub needs: f64,
    /// Its answer, if it has won.
    pub counts: Option<SizeCounts>,
}

impl<'a> Sweeper<'a> {
    pub fn new(vertices: usize, arcs: usize, start: impl Fn() -> Option<Sweep> + 'a) -> Self {
        let least = || Sweep::least_budget(vertices, arcs as u128 / 2);
        let needs = if vertices >= FEWEST_VERTICES { least() } else { f64::INFINITY };
        Self { start: Box::new(start), sweep: None, needs, counts: None }
    }

    /// One that stays out of the race.
    pub fn absent() -> Self {
        Self::new(0, 0, || None)
    }

    /// Goes on if this many nanoseconds may be enough, and says whether it has won.
    pub fn try_within(&mut self, budget: f64, saved: &mut Checkpointer) -> Result<bool, Error> {
        // A checkpoint may hold a sweep that has gone far, or to the end.
        let may_resume = self.sweep.is_none() && saved.path().is_some();
        if self.counts.is_none() && self.needs.is_finite() && (budget >= self.needs || may_resume) {
            self.sweep = self.sweep.take().or_else(&self.start);
            let (allowed, control) = (Budget::Nanoseconds(budget), saved.control());
            let advance = |sweep: &mut Sweep| sweep.advance(allowed, control, saved);
            match self.sweep.as_mut().map_or(Err(Halt::TooWide), advance) {
                Ok(counts) => self.counts = Some(counts),
                Err(Halt::Paused(more)) => {
                    self.needs = self.needs.max(1.5 * more).max(2.0 * budget)
                }
                Err(Halt::TooWide | Halt::OutOfMemory(_)) => drop(self.take()),
                Err(Halt::Failed(error)) => return Err(error),
            }
        }
        Ok(self.counts.is_some())
    }

    /// Leaves the race, and gives up the sweep with its tables.
    pub fn take(&mut self) -> Option<Sweep> {
        (self.needs, self.counts) = (f64::INFINITY, None);
        self.sweep.take()
    }
}
