//! The progress of a count by a tree, as the share of its estimated sets that it has found.
//!
//! Branches differ in size by many orders of magnitude, so the share of them that is done would say little.

use std::time::Duration;

use queens_engine::{
    Control, SizeCounts, Stopwatch,
    estimate::{Runs, Spread},
};

use super::Descents;

/// The first estimate is made after this long, and each later one after twice as long as the one before.
const FIRST_LOOK: Duration = Duration::from_millis(500);
/// Each takes one part in this many of the time so far.
const PARTS: u32 = 50;
/// The greatest standard errors, as shares, of an estimate that is used, and of one that needs no more work.
const ROUGH: f64 = 0.5;
const FINE: f64 = 0.02;
/// An uneven estimate is mostly too low, so if even it is this far off, the end is out of sight.
const HOPELESS: f64 = 1e-15;

pub(crate) struct Gauge {
    descents: Descents,
    /// The count does one of this many equal shares.
    shares: usize,
    control: Control,
    started: Stopwatch,
    next_look: Duration,
    sets: Option<Spread>,
}

impl Gauge {
    pub fn new(descents: Descents, shares: usize, control: &Control) -> Self {
        let (control, started) = (control.clone(), Stopwatch::start());
        Self { descents, shares, control, started, next_look: FIRST_LOOK, sets: None }
    }

    /// Reports the progress that these counts stand for, or none if that is not known.
    pub fn show(&mut self, counts: &SizeCounts) {
        let elapsed = self.started.elapsed();
        if elapsed >= self.next_look && !self.sets.is_some_and(|own| own.error <= FINE) {
            let alone = &self.control.clone().threads(1).unmeasured();
            self.sets = Some(Runs::new(&self.descents, 0, alone).within(elapsed / PARTS));
            self.next_look = 2 * elapsed;
        }
        let share = self.sets.and_then(|sets| {
            let share =
                counts.total().to_f64() * self.shares as f64 * (-sets.ln_mean).exp().max(1e-300);
            (share < HOPELESS || share < 1.0 && sets.error <= ROUGH).then_some(share)
        });
        self.control.overrule_progress(Some(share.unwrap_or(0.0)));
    }
}

impl Drop for Gauge {
    fn drop(&mut self) {
        self.control.overrule_progress(None);
    }
}
