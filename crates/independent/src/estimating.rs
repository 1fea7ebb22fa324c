//! Estimates of a count, and nearly uniform samples.

use std::time::Duration;

use queens_engine::{
    Count, Error, ErrorKind, Estimate, Hint, Job, Setting, Spec, Stop, Stopwatch, Visitor,
    estimate::{Estimator, Runs},
};

use crate::engines::{self, choose};

/// The most that an estimate without a limit takes, if its usual time gives no interval.
const LONGEST_TIME: Duration = Duration::from_secs(60);
/// An exact count and each estimator get one part in this many of the time, to show what they can do.
const GLANCE: u32 = 20;
/// An exact count of a larger graph may take longer than its glance just to begin.
const MOST_VERTICES_TO_GLANCE_AT: usize = 4096;

/// The exact count if `count` gives it soon enough, and otherwise an estimate.
pub(crate) fn estimate(
    spec: &Spec,
    count: impl Fn(&Spec) -> Result<Count, Error>,
) -> Result<Estimate, Error> {
    let (limit, started) = (spec.control.time_left(), Stopwatch::start());
    let time = limit.unwrap_or(Estimate::USUAL_TIME);
    let within = |time| Spec { control: spec.control.clone().time_limit(time), ..spec.clone() };
    let spec = &within(limit.unwrap_or(LONGEST_TIME));
    let hopeless = |cause: &str| {
        let more = if limit.is_some() { Hint::Raise } else { Hint::Give };
        let error = Error::too_large(format!("there is no honest estimate, since {cause}"));
        error.hint_if(more(Setting::TimeLimit), if limit.is_some() { "" } else { "above 60" })
    };
    let unless_late = |error: Error, cause| match error.stop() {
        Some(Stop::TimeLimit) => hopeless(cause),
        _ => error,
    };
    let engine = match choose(spec, Job::Estimate) {
        Ok(engine) => engine,
        Err(refusal) if *refusal.kind() == ErrorKind::Invalid => return Err(refusal),
        Err(_) => {
            let cause = "this can only be counted exactly, and the time ran out";
            return count(spec).map(Estimate::from).map_err(|error| unless_late(error, cause));
        }
    };
    if spec.graph.vertex_count() <= MOST_VERTICES_TO_GLANCE_AT || engines::has_formula(spec) {
        let mut share = time / GLANCE;
        spec.control.report_progress(0.0);
        for _ in 0..2 {
            match count(&within(share)) {
                Ok(count) => return Ok(count.into()),
                // At that pace, it would finish in a third of the time.
                Err(_) if spec.control.progress() * f64::from(GLANCE) > 3.0 => share = time / 2,
                Err(_) => break,
            }
        }
    }
    let estimators = engine.estimators(spec, false);
    let estimators =
        estimators.map_err(|error| unless_late(error, "the time ran out before it could begin"))?;
    let (seed, unmeasured) = (spec.seed.unwrap_or(0), &spec.control.clone().unmeasured());
    let quartile = |estimator: &dyn Estimator| match estimators.len() {
        1 => 0.0,
        _ => Runs::new(estimator, !seed, unmeasured).within(time / GLANCE).ln_quartile,
    };
    let tried = estimators.iter().map(|own| (quartile(&**own), own));
    let Some((_, best)) = tried.max_by(|a, b| a.0.total_cmp(&b.0)) else {
        return Ok(Count::default().into());
    };
    let mut runs = Runs::new(&**best, seed, &spec.control);
    let left = || spec.control.time_left().unwrap_or_default();
    let first = if limit.is_some() { left() } else { time.saturating_sub(started.elapsed()) };
    match (
        runs.within(first).estimate().or_else(|| runs.within(left()).estimate()),
        spec.control.check(),
    ) {
        (Some(estimate), _) => Ok(estimate),
        (None, Err(Stop::Cancelled)) => Err(Stop::Cancelled.into()),
        (None, _) => Err(hopeless("its runs are too few or too uneven")),
    }
}

/// Shows `visit` this many sets, each drawn independently and nearly uniformly. False if there is none.
pub(crate) fn sample(spec: &Spec, draws: u64, visit: &mut Visitor) -> Result<bool, Error> {
    let representative = spec.representative()?;
    for estimator in choose(spec, Job::Estimate)?.estimators(spec, true)? {
        let mut runs = Runs::new(&*estimator, spec.seed.unwrap_or(0), &spec.control);
        if runs.sample(draws, &mut |set| visit(&representative(set.to_vec())))? {
            return Ok(true);
        }
    }
    let Some(_) = engines::best(&Spec { seed: None, ..spec.clone() })? else { return Ok(false) };
    let cause = "these sets are too hard to come upon for a nearly uniform sample";
    Err(Error::too_large(cause).hint(Hint::LeaveOut(Setting::Approximate)))
}
