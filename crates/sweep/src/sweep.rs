//! One sweep, which goes as far as a budget allows and can be taken up again with a larger one.

use std::sync::Arc;

use queens_engine::{
    Choices, Control, Count, Error, Hint, Method, Setting, Size, SizeCounts, Spec, Stopwatch,
    store::{Checkpointer, save_interval},
};

use crate::{
    Halt,
    buffer::Meter,
    diagram::Diagram,
    limbs,
    model::Model,
    plan::Plan,
    run::{Run, Wanted},
    saved::StateFile,
    sizes::decided,
};

/// The part of a budget that may go to the search for an order, and the most nanoseconds of it.
const PLANNING_SHARE: f64 = 1.0 / 64.0;
const MOST_PLANNING: f64 = 1e9;
/// A sweep that gives up within this many nanoseconds was hopeless, and the user need not hear of it.
const WORTH_A_NOTE: f64 = 3e8;

/// How much a sweep may expect to have left, and still go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Budget {
    /// About this many nanoseconds. They are reckoned from the work, and so are the same on every
    /// run. The sweep also gives up as soon as it is plain that its memory will not do.
    Nanoseconds(f64),
    /// It goes on until its memory is full.
    Unlimited,
}

/// The sweep of some components of a graph.
#[expect(missing_debug_implementations, reason = "its tables are too large to show")]
pub struct Sweep {
    model: Model,
    size: Size,
    wanted: Wanted,
    meter: Arc<Meter>,
    /// `None` until it is planned, and if there is plainly no set.
    run: Option<Run>,
    planning_effort: f64,
    /// The budget under which a checkpoint was saved.
    granted: f64,
}

impl Sweep {
    /// The least budget that is worth a try, for a graph of this size: several times what it takes
    /// to begin.
    pub fn least_budget(vertices: usize, edges: u128) -> f64 {
        8000.0 * vertices as f64 + 2000.0 * edges as f64
    }

    /// For the sets within `vertices`, which ascend and are whole components of what `choices`
    /// leaves. The placed vertices are no part of those sets, nor of their `size`.
    pub fn new(
        spec: &Spec,
        choices: &Choices,
        vertices: &[usize],
        size: Size,
        wanted: Wanted,
    ) -> Self {
        let (model, meter) = (Model::new(spec, choices, vertices), Meter::new(&spec.control));
        Self { model, size, wanted, meter, run: None, planning_effort: 0.0, granted: 0.0 }
    }

    /// Shares the memory limit with sweeps whose tables are still held.
    pub(crate) fn beside(self, meter: &Arc<Meter>) -> Self {
        Self { meter: Arc::clone(meter), ..self }
    }

    /// Goes on to the end, and gives the counts. Only after [`Halt::Paused`] may it be called again.
    pub fn advance(
        &mut self,
        budget: Budget,
        control: &Control,
        saved: &mut Checkpointer,
    ) -> Result<SizeCounts, Halt> {
        let file = saved.path().filter(|_| !self.wanted.keeps_tables());
        let file = file.map(|path| StateFile::new(path, &self.model, self.size, self.wanted));
        if let Some(counts) = file.as_ref().and_then(|file| saved.recorded(file.step(), false)) {
            return Ok(counts);
        } else if self.model.is_hopeless() {
            return Ok(SizeCounts::default());
        }
        let outcome = self.run_to_end(budget, control, file.as_ref(), saved);
        if let (Ok(counts), Some(file)) = (&outcome, &file) {
            saved.record(file.step(), counts)?;
            saved.save()?;
            file.remove();
        }
        match outcome {
            Err(Halt::OutOfMemory(_)) => Err(self.out_of_memory(budget, control)),
            other => other,
        }
    }

    /// Says how far the sweep got. Under a budget another engine goes on, if its answer will do.
    fn out_of_memory(&self, budget: Budget, control: &Control) -> Halt {
        let progress = self.progress_in_words();
        // Without a run, it is the saved tables that did not fit.
        let has_worked = self.run.as_ref().is_none_or(|run| run.spent > WORTH_A_NOTE);
        if control.is_repeatable() && budget != Budget::Unlimited {
            let cause = format!(
                "the sweep ran out of memory {progress}, and another engine would give other sets or another order"
            );
            let error = Error::too_large(cause).hint(Hint::Raise(Setting::Memory));
            return Halt::Failed(error.hint(Method::BronKerbosch.hint()));
        } else if has_worked && budget != Budget::Unlimited {
            control.report_note(format!(
                "the sweep gave up for lack of memory {progress}; with more memory it \
                 may be far faster than the search that goes on"
            ));
        }
        Halt::OutOfMemory(progress)
    }

    /// A set of a finished sweep that was for [`Wanted::OneSet`], in no order.
    pub fn one_set(self, control: &Control) -> Result<Option<Vec<usize>>, Halt> {
        let diagram = self.into_diagram().filter(|diagram| !diagram.count().is_zero());
        let Some(diagram) = diagram else { return Ok(None) };
        Ok(diagram.sets(&[Count::default()], control)?.pop())
    }

    pub(crate) fn into_diagram(self) -> Option<Diagram> {
        let run = self.run.filter(|run| run.done == run.plan.ops.len())?;
        Some(Diagram::new(self.model, run, self.meter))
    }

    fn run_to_end(
        &mut self,
        budget: Budget,
        control: &Control,
        file: Option<&StateFile>,
        saved: &Checkpointer,
    ) -> Result<SizeCounts, Halt> {
        let start = |plan| Run::new(&self.model, plan, self.size, self.wanted, &self.meter);
        if let Some(file) = file.filter(|_| self.run.is_none())
            && let Some((run, granted)) = file.load(start, &self.meter, saved)?
        {
            (self.run, self.granted) = (Some(run), granted);
        }
        let given = if let Budget::Nanoseconds(time) = budget { time } else { f64::INFINITY };
        let allowed = given.max(self.granted);
        let effort = (allowed * PLANNING_SHARE).min(MOST_PLANNING);
        let deserves_better =
            |run: &Run| run.plan.is_hurried && effort > 8.0 * self.planning_effort;
        if self.run.as_ref().is_none_or(deserves_better) {
            self.planning_effort = effort;
            let plan = Plan::new(&self.model, effort, control)?;
            let is_better =
                |plan: &Plan| self.run.as_ref().is_none_or(|run| plan.cost < run.plan.cost / 2.0);
            self.run = plan.filter(is_better).map(start).or(self.run.take());
        }
        let run = self.run.as_mut().ok_or(Halt::TooWide)?;

        // A step that is to be saved must not be left half done.
        let unstoppable = Control::new().threads(control.thread_count());
        let step_control = if file.is_some() { &unstoppable } else { control };
        let (mut filler, mut since_save) = (run.filler(), Stopwatch::start());
        let mut interval = save_interval(Default::default());
        while !run.is_finished() {
            let (time, bytes) = run.forecast(&self.model);
            // Time goes first, since it is reckoned alike on every machine.
            if time > allowed {
                return Err(Halt::Paused(time));
            } else if budget != Budget::Unlimited && !self.meter.has_room(bytes) {
                return Err(Halt::OutOfMemory(String::new()));
            }
            control.report_progress(run.spent / (run.spent + time));
            let stop = control.check();
            if let Some(file) = file.filter(|_| stop.is_err() || since_save.elapsed() >= interval) {
                since_save = Stopwatch::start();
                file.save(run, allowed, saved)?;
                (interval, since_save) = (save_interval(since_save.elapsed()), Stopwatch::start());
            }
            stop?;
            run.step(&self.model, &mut filler, step_control)?;
            control.report_nodes(std::mem::take(&mut filler.made) as u64);
        }
        let mut counts = SizeCounts::default();
        for (size, _, count) in run.answers() {
            counts.add(size, &Count::from_big(limbs::to_big(count)));
        }
        Ok(counts)
    }

    fn progress_in_words(&self) -> String {
        let limit = match self.meter.limit() {
            bytes if bytes < 1 << 20 => format!("{bytes} bytes"),
            bytes => format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20)),
        };
        let Some(run) = &self.run else {
            return format!("({limit}) in opening its checkpoint");
        };
        let size = |(_, node)| self.model.node(node).size;
        let vertices = |ops| decided(ops).map(size).sum::<u32>();
        let (done, all) = (vertices(&run.plan.ops[..run.done]), vertices(&run.plan.ops));
        format!("({limit}) after {done} of {all} vertices, with {} states", run.most_states)
    }
}
