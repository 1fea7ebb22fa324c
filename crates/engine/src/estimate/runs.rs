//! How many runs are made, and how wide they are.

use std::{sync::Mutex, time::Duration};

use fastrand::Rng;

use super::{Estimator, Run, Spread};
use crate::{Control, Pool, Stop, Stopwatch, Visitor, lock, mix};

/// The width is chosen so that about this many runs fit in the time.
const RUNS_IN_THE_TIME: u32 = 48;
/// Past this width, more runs do as well as wider ones, and stay in the cache.
const WIDEST: usize = 1 << 14;
const BYTES_A_THREAD: usize = 128 << 20;

/// A sample's width is tried on this many runs.
const PILOT_RUNS: u64 = 24;
/// It is wide enough once their standard deviation is at most this share of their mean.
const STEADY: f64 = 0.5;
/// A run is kept with a chance in proportion to its estimate, up to this multiple of the mean.
const HEADROOM: f64 = 3.0;

/// The runs of an estimator. Each has a number, from which its random choices follow.
pub struct Runs<'a> {
    estimator: &'a dyn Estimator,
    control: &'a Control,
    pool: Pool,
    seed: u64,
    made: u64,
}

impl std::fmt::Debug for Runs<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Runs").field("made", &self.made).finish_non_exhaustive()
    }
}

impl<'a> Runs<'a> {
    /// None is made yet.
    pub fn new(estimator: &'a dyn Estimator, seed: u64, control: &'a Control) -> Self {
        let pool = Pool::new(control.thread_count() - 1);
        Self { estimator, control, pool, seed: mix(seed), made: 0 }
    }

    /// This many runs of this width, which are the same on any machine.
    pub fn exactly(&mut self, runs: u64, width: usize) -> Result<Spread, Stop> {
        Ok(Spread::new(self.make(runs, width)?.iter().map(|run| run.ln_count).collect(), width))
    }

    /// As many runs as fit in `time`, or before the control says stop.
    pub fn within(&mut self, time: Duration) -> Spread {
        let (started, threads) = (Stopwatch::start(), self.control.thread_count() as u64);
        let (mut width, mut counts, mut round) = (1, Vec::new(), Duration::ZERO);
        while started.elapsed() + round < time {
            let since = Stopwatch::start();
            let Ok(runs) = self.make(threads, width) else { break };
            round = since.elapsed();
            // Only the first run of a width decides on it, so the runs that count are not chosen by their luck.
            if counts.is_empty() && 2 * round * RUNS_IN_THE_TIME < time && width < self.widest() {
                width *= 2;
            } else {
                counts.extend(runs.iter().map(|run| run.ln_count));
            }
            self.control.report_progress(started.elapsed().div_duration_f64(time));
        }
        Spread::new(counts, width)
    }

    /// Shows `visit` this many sets, which depend only on the seed. False if the runs stay too uneven.
    ///
    /// A run holds each set with the same expected weight. So if a run is kept with a chance in proportion
    /// to its estimate, its drawn set is exactly uniform. Only a run above the headroom is kept too seldom.
    pub fn sample(&mut self, mut draws: u64, visit: &mut Visitor) -> Result<bool, Stop> {
        let Some((width, ln_mean)) = self.steady_width()? else { return Ok(false) };
        let threads = self.control.thread_count() as u64;
        let mut rng = Rng::with_seed(mix(self.seed));
        while draws > 0 {
            for run in self.make(threads * draws.min(8), width)? {
                if draws > 0 && rng.f64() * HEADROOM < (run.ln_count - ln_mean).exp() {
                    draws = if visit(&run.set).is_break() { 0 } else { draws - 1 };
                }
            }
        }
        Ok(true)
    }

    /// The least width at which the runs are steady, and the logarithm of their mean.
    fn steady_width(&mut self) -> Result<Option<(usize, f64)>, Stop> {
        let mut width = 8;
        while width <= self.widest().max(8) {
            let Spread { ln_mean, error, .. } = self.exactly(PILOT_RUNS, width)?;
            if error * (PILOT_RUNS as f64).sqrt() <= STEADY {
                return Ok(Some((width, ln_mean)));
            }
            width *= 3;
        }
        Ok(None)
    }

    fn widest(&self) -> usize {
        WIDEST.min(BYTES_A_THREAD / self.estimator.bytes_a_particle().max(1))
    }

    /// The next runs, in order.
    fn make(&mut self, runs: u64, width: usize) -> Result<Vec<Run>, Stop> {
        let made = Mutex::new(vec![Run::EMPTY; runs as usize]);
        let make = |at: u64, (): &mut ()| {
            self.control.check()?;
            let rng = &mut Rng::with_seed(mix(self.seed.wrapping_add(self.made + at + 1)));
            let run = self.estimator.run(width, rng, self.control)?;
            lock(&made)[at as usize] = run;
            Ok(())
        };
        self.pool.try_for_each(0..runs, || (), make)?;
        self.made += runs;
        Ok(std::mem::take(&mut lock(&made)))
    }
}
