//! The one way in which a count is shared out, saved and resumed.
//!
//! An engine counts in *steps*, each a search that yields counts by size. A checkpoint holds the
//! counts of the finished steps, and the work that an unfinished one has left. To resume, the
//! engine starts again from the top, and finished steps answer at once. A step is known by what it
//! searches and not by its turn, so an engine that plans otherwise never takes one for another.

use std::{
    collections::BTreeMap, fs, io, num::NonZeroUsize, ops::ControlFlow, path::Path, time::Duration,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Record,
    format::{StoredCounts, canonical, digest, seal, to_value, unseal},
    identity::{Identity, Split},
    locked_file::LockedFile,
    record::Body,
    shard::StoredShard,
    states::remove_states,
};
use crate::{
    Control, Error, Features, Hint, Setting, Shard, SizeCounts, Spec, Stopwatch,
    schedule::{self, Ending, Task},
};

const FORMAT: &str = "queens checkpoint";
/// The time between saves, and so the most work that a crash loses.
const INTERVAL: Duration = Duration::from_secs(1);

/// A step that pauses sooner than this after a save is not worth another.
const WORTH_SAVING: Duration = Duration::from_millis(50);

/// The time until the next save, after one that took this long. A large count is slow to save, and
/// must still get on.
pub fn save_interval(last_save: Duration) -> Duration {
    INTERVAL.max(5 * last_save)
}

/// A task that can be written down.
pub trait Resumable: Task {
    /// A part of the search, in a form that means the same to any processor and any later release.
    type Work: Serialize + DeserializeOwned;

    /// Parts that together are all that the task has left.
    fn work_left(&self) -> impl Iterator<Item = Self::Work>;
}

#[derive(Debug, Serialize, Deserialize)]
struct Checkpoint {
    problem: Identity,
    shard: StoredShard,
    split: Split,
    finished: BTreeMap<String, StoredCounts>,
    unfinished: BTreeMap<String, Unfinished>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Unfinished {
    counted: StoredCounts,
    #[serde(rename = "pieces")]
    work: Value,
}

/// A step that has begun. It can pause, so that another engine may try the same question.
#[derive(Debug)]
pub struct Step<T> {
    /// What it has counted so far.
    pub counts: SizeCounts,
    /// The nodes that it has visited in this run.
    pub nodes: u64,
    name: String,
    tasks: Vec<T>,
}

impl<T> Step<T> {
    /// Drops the work that is left, for tasks that together are the whole step again. That suits only a
    /// search whose sets may be found twice.
    pub fn restart(&mut self, tasks: Vec<T>) {
        self.tasks = tasks;
    }
}

/// Runs the steps of one count.
#[derive(Debug)]
pub struct Checkpointer<'s> {
    control: &'s Control,
    /// `None` if a whole count was asked for.
    shard: Option<Shard>,
    /// `None` if nothing is to be stored.
    state: Option<Checkpoint>,
    path: Option<&'s Path>,
    file: Option<LockedFile>,
    since_save: Stopwatch,
    interval: Duration,
}

impl<'s> Checkpointer<'s> {
    /// Stores nothing, and does the whole count.
    pub fn plain(control: &'s Control) -> Self {
        Self {
            control,
            shard: None,
            state: None,
            path: None,
            file: None,
            since_save: Stopwatch::start(),
            interval: INTERVAL,
        }
    }

    /// Resumes from the search's checkpoint, if it has one. `engine` has the engine's stored names.
    pub fn open(spec: &'s Spec, engine: &[&str], shard: Option<Shard>) -> Result<Self, Error> {
        let mut checkpointer = Self::plain(&spec.control);
        (checkpointer.path, checkpointer.shard) = (spec.checkpoint.as_deref(), shard);
        if checkpointer.path.is_none() && shard.is_none() {
            return Ok(checkpointer);
        }
        if spec.limit.is_some() {
            let error = Error::invalid("a count with a limit has no shards and no checkpoint");
            return Err(error.hint(Hint::LeaveOut(Setting::Limit)));
        }
        // The stored identity has no weights.
        if spec.constraints.weights.is_some() {
            return Err(spec.lack(Features::CHECKPOINT));
        }
        let fresh = Checkpoint {
            problem: Identity::new(spec),
            shard: StoredShard(checkpointer.shard()),
            split: Split {
                engine: engine[0].to_owned(),
                digest: String::new(),
                mirrored: spec.is_mirrored,
            },
            finished: BTreeMap::new(),
            unfinished: BTreeMap::new(),
        };
        let saved = checkpointer.load(&fresh, engine).map_err(|why| checkpointer.refusal(why))?;
        let is_new = saved.is_none();
        checkpointer.state = saved.or(Some(fresh));
        if is_new {
            checkpointer.save()?;
        }
        Ok(checkpointer)
    }

    /// The share of the work that this count does.
    pub fn shard(&self) -> Shard {
        self.shard.unwrap_or(Shard::WHOLE)
    }

    /// Whether the count ends in a record, which may be merged with others.
    pub fn is_shard(&self) -> bool {
        self.shard.is_some()
    }

    /// The threads, the time limit and cancellation of the count.
    pub fn control(&self) -> &'s Control {
        self.control
    }

    /// The stored name under which the count was begun, if anything is stored.
    pub fn engine(&self) -> Option<&str> {
        self.state.as_ref().map(|state| &*state.split.engine)
    }

    /// Whether any step has been begun or finished.
    pub fn has_steps(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.finished.len() + state.unfinished.len() > 0)
    }

    /// Whether the step of this key has been begun or finished.
    pub fn has_step(&self, key: impl Serialize, is_shared: bool) -> bool {
        let Some(state) = &self.state else { return false };
        let name = step_name(key, is_shared);
        state.finished.contains_key(&name) || state.unfinished.contains_key(&name)
    }

    /// Begins or resumes the step that `key` describes in full. `split` divides its work, and `start`
    /// makes a task of a part. If `is_shared`, the parts are dealt out in turn, and this shard does its own.
    pub fn begin<T: Resumable, Parts: IntoIterator<Item = T::Work>>(
        &mut self,
        key: impl Serialize,
        is_shared: bool,
        split: impl FnOnce() -> Parts,
        start: impl FnMut(T::Work) -> T,
    ) -> Result<Step<T>, Error> {
        let name = self.state.as_ref().map(|_| step_name(key, is_shared)).unwrap_or_default();
        let finished = self.state.as_ref().and_then(|state| state.finished.get(&name));
        let unfinished = self.state.as_ref().and_then(|state| state.unfinished.get(&name));
        let (counts, work) = match (finished, unfinished) {
            (Some(counts), _) => (counts.0.clone(), Vec::new()),
            (_, Some(Unfinished { counted, work })) => {
                let damaged = |why| self.refusal(format!("is damaged ({why}); name another file"));
                (counted.0.clone(), Vec::deserialize(work).map_err(damaged)?)
            }
            _ if is_shared => (SizeCounts::default(), self.deal(split())),
            _ => (SizeCounts::default(), Vec::from_iter(split())),
        };
        Ok(Step { counts, nodes: 0, name, tasks: work.into_iter().map(start).collect() })
    }

    /// Goes on with a step until it has visited `last_node` nodes, and says whether it is finished.
    /// `add` adds up a task's output, and may finish the step early.
    pub fn advance<T: Resumable>(
        &mut self,
        step: &mut Step<T>,
        last_node: Option<u64>,
        mut add: impl FnMut(T::Output, &mut SizeCounts) -> ControlFlow<()>,
    ) -> Result<bool, Error> {
        loop {
            let (before, until_save) = (self.control.nodes(), self.path.map(|_| self.interval));
            let control = until_save.into_iter().fold(self.control.clone(), Control::time_limit);
            let left = last_node.map(|last| last.saturating_sub(step.nodes));
            let control = control.pause_at_node(left.map(|left| before.saturating_add(left)));
            let tasks = std::mem::take(&mut step.tasks);
            let ending = schedule::run(tasks, &control, |output| add(output, &mut step.counts));
            step.nodes += self.control.nodes() - before;
            let Ending::Stopped(_, left) = ending else {
                return self.keep(step.name.clone(), &step.counts).map(|()| true);
            };
            let stop = self.control.check();
            step.tasks = left;
            if stop.is_err() || self.since_save.elapsed() >= WORTH_SAVING {
                self.save_unfinished(step)?;
            }
            stop.map_err(|stop| Error::from(stop).with_partial(|_| step.counts.total()))?;
            if last_node.is_some_and(|last| step.nodes >= last) {
                return Ok(false);
            }
        }
    }

    /// The checkpoint's file, if there is one.
    pub fn path(&self) -> Option<&'s Path> {
        self.path
    }

    /// The counts of a step, if it is finished.
    pub fn recorded(&self, key: impl Serialize, is_shared: bool) -> Option<SizeCounts> {
        Some(self.state.as_ref()?.finished.get(&step_name(key, is_shared))?.0.clone())
    }

    /// Finishes a step that an engine has run by itself.
    pub fn record(&mut self, key: impl Serialize, counts: &SizeCounts) -> Result<(), Error> {
        if self.state.is_some() { self.keep(step_name(key, false), counts) } else { Ok(()) }
    }

    /// Ends a count whose answer is `sum / divisor`. Its checkpoint stays, and now answers at once.
    pub fn finish(mut self, sum: SizeCounts, divisor: usize) -> Result<Finished, Error> {
        // A step that is still unfinished lost its race to another engine.
        self.state.iter_mut().for_each(|state| state.unfinished.clear());
        self.save()?;
        self.path.into_iter().for_each(remove_states);
        Ok(Finished { state: self.state, sum, divisor })
    }

    /// The same for a count that was not divided. The first shard stands for all of it.
    pub fn finish_whole(self, sum: SizeCounts, divisor: usize) -> Result<Finished, Error> {
        let share = if self.shard().index() == 1 { sum } else { SizeCounts::default() };
        self.finish(share, divisor)
    }

    fn keep(&mut self, name: String, counts: &SizeCounts) -> Result<(), Error> {
        if let Some(state) = &mut self.state {
            state.unfinished.remove(&name);
            state.finished.insert(name, StoredCounts(counts.clone()));
        }
        if self.since_save.elapsed() >= WORTH_SAVING { self.save() } else { Ok(()) }
    }

    fn save_unfinished<T: Resumable>(&mut self, step: &Step<T>) -> Result<(), Error> {
        let (Some(state), Some(_)) = (&mut self.state, self.path) else { return Ok(()) };
        let (started, counted) = (Stopwatch::start(), StoredCounts(step.counts.clone()));
        let work = step.tasks.iter().flat_map(T::work_left).map(|part| to_value(&part)).collect();
        state.unfinished.insert(step.name.clone(), Unfinished { counted, work });
        self.save()?;
        self.interval = save_interval(started.elapsed());
        Ok(())
    }

    fn deal<P: Serialize>(&mut self, work: impl IntoIterator<Item = P>) -> Vec<P> {
        let shard = self.shard();
        let noted = work.into_iter().inspect(|part| {
            if let Some(Checkpoint { split, .. }) = &mut self.state {
                split.digest = digest((canonical(to_value(part)) + &split.digest).as_bytes());
            }
        });
        let is_own = |(at, _): &(usize, P)| at % shard.total() + 1 == shard.index();
        noted.enumerate().filter(is_own).map(|(_, part)| part).collect()
    }

    fn load(&mut self, fresh: &Checkpoint, engine: &[&str]) -> Result<Option<Checkpoint>, String> {
        let Some(path) = self.path else { return Ok(None) };
        let text = LockedFile::open(path).and_then(|file| self.file.insert(file).read());
        let text = text.map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => {
                "is in use by another count; wait for that one, or name another file".to_owned()
            }
            io::ErrorKind::NotFound => format!("cannot be written: {error}; make its folder first"),
            _ => format!("cannot be opened: {error}; name another file"),
        })?;
        // A new file is empty, as is one from `mktemp`.
        if text.is_empty() {
            return Ok(None);
        }
        let saved: Checkpoint =
            unseal(FORMAT, &text).map_err(|cause| cause + "; name another file")?;
        let cause = if saved.problem != fresh.problem {
            format!("another problem ({})", saved.problem)
        } else if saved.shard != fresh.shard {
            format!("another shard ({})", saved.shard.0)
        } else if saved.split.mirrored != fresh.split.mirrored {
            "the mirror image of this count".to_owned()
        } else if !engine.contains(&&*saved.split.engine) {
            format!("another engine ({})", saved.split.engine)
        } else {
            return Ok(Some(saved));
        };
        Err(format!("belongs to {cause}; repeat the command that made it, or name another file"))
    }

    /// Writes the checkpoint now.
    pub fn save(&mut self) -> Result<(), Error> {
        let (Some(file), Some(state)) = (&mut self.file, &self.state) else { return Ok(()) };
        let written = file.replace(&seal(FORMAT, state));
        self.since_save = Stopwatch::start();
        let cause = |error| format!("cannot be written: {error}; choose another place");
        written.map_err(|error| self.refusal(cause(error)))
    }

    /// An error that names the checkpoint.
    pub fn refusal(&self, cause: String) -> Error {
        let path = self.path.unwrap_or(Path::new("")).display();
        Error::invalid(format!("the checkpoint {path} {cause}"))
    }
}

fn step_name(key: impl Serialize, is_shared: bool) -> String {
    digest(canonical(to_value(&(key, is_shared))).as_bytes())
}

/// The stored name of the engine that wrote a checkpoint. A fault is reported when it is opened.
pub fn engine_of_checkpoint(path: &Path) -> Option<String> {
    let text = fs::read(Some(path).filter(|path| path.is_file())?).ok()?;
    Some(unseal::<Checkpoint>(FORMAT, &text).ok()?.split.engine)
}

/// A count, or one share of it, that has run to its end.
#[derive(Debug)]
pub struct Finished {
    state: Option<Checkpoint>,
    sum: SizeCounts,
    divisor: usize,
}

impl Finished {
    /// Makes a count of all the sets one of their classes, under a group of this `order` whose other
    /// members fix so many sets in all.
    #[must_use]
    pub fn up_to_symmetry(mut self, fixed: &SizeCounts, order: usize) -> Self {
        self.sum.add_all(&fixed.times(&SizeCounts::single(0, self.divisor as u64), usize::MAX));
        Self { divisor: self.divisor * order, ..self }
    }

    /// The answer of a whole count.
    pub fn counts(self) -> SizeCounts {
        self.sum.divided_by(self.divisor)
    }

    /// The record of a count that was opened with a shard.
    pub fn record(self) -> Record {
        let Checkpoint { problem, shard, split, .. } = self.state.expect("a shard has a state");
        let divisor = NonZeroUsize::new(self.divisor).expect("a group has its identity");
        let count = self.sum.total().to_string();
        Record(Body { problem, split, shard, count, by_size: StoredCounts(self.sum), divisor })
    }
}
