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
    Record, StoredCounts, canonical, digest,
    identity::{Identity, Split},
    locked_file::LockedFile,
    record::Body,
    seal,
    shard::StoredShard,
    states::remove_states,
    to_value, unseal,
};
use crate::{
    Control, Error, Shard, SizeCounts, Spec, Stopwatch,
    schedule::{self, Ending, Task},
};

const FORMAT: &str = "queens checkpoint";
/// The time between saves, and so the most work that a crash loses.
const INTERVAL: Duration = Duration::from_secs(1);

/// The time until the next save, after one that took this long. A large count is slow to save, and
/// must still get on.
pub fn save_interval(last_save: Duration) -> Duration {
    INTERVAL.max(5 * last_save)
}

/// What a rival says after its turn, given the nodes of the step so far: that it has finished, or
/// at how many nodes it wants its next turn, if ever.
pub type RivalTurn = ControlFlow<(), Option<u64>>;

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

    /// Resumes from the search's checkpoint, if it has one. `engine` names how work is dealt out.
    pub(crate) fn open(spec: &'s Spec, engine: &str, shard: Option<Shard>) -> Result<Self, Error> {
        let mut checkpointer =
            Self { path: spec.checkpoint.as_deref(), ..Self::plain(&spec.control) };
        if checkpointer.path.is_none() && shard.is_none() {
            return Ok(checkpointer);
        }
        if spec.limit.is_some() {
            return Err(Error::LimitedCount);
        }
        checkpointer.shard = shard;
        let fresh = Checkpoint {
            problem: Identity::new(spec),
            shard: StoredShard(checkpointer.shard()),
            split: Split { engine: engine.to_owned(), digest: String::new() },
            finished: BTreeMap::new(),
            unfinished: BTreeMap::new(),
        };
        let saved = checkpointer.load(&fresh).map_err(|cause| checkpointer.refusal(cause))?;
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

    /// Whether the checkpoint has begun or finished the shared step of this key.
    pub fn has_shared_step(&self, key: impl Serialize) -> bool {
        self.state.as_ref().is_some_and(|state| {
            let name = step_name(key, true);
            state.finished.contains_key(&name) || state.unfinished.contains_key(&name)
        })
    }

    /// Runs the step that `key` describes in full. `split` divides its work, `start` makes a task of
    /// a part, and `add` adds up a task's output. If `is_shared`, the parts are dealt out in turn,
    /// and this shard does its own.
    pub fn step<T: Resumable, Parts: IntoIterator<Item = T::Work>>(
        &mut self,
        key: impl Serialize,
        is_shared: bool,
        split: impl FnOnce() -> Parts,
        start: impl FnMut(T::Work) -> T,
        add: impl FnMut(T::Output, &mut SizeCounts) -> ControlFlow<()>,
    ) -> Result<SizeCounts, Error> {
        let no_rival = &mut |_, _: &mut Self| Ok(ControlFlow::Continue(None));
        Ok(self.race(key, is_shared, split, start, add, no_rival)?.unwrap_or_default())
    }

    /// Runs a [step](Self::step), and lets another engine try between stretches of it. `None` if
    /// that one finishes first.
    pub fn race<T: Resumable, Parts: IntoIterator<Item = T::Work>>(
        &mut self,
        key: impl Serialize,
        is_shared: bool,
        split: impl FnOnce() -> Parts,
        start: impl FnMut(T::Work) -> T,
        mut add: impl FnMut(T::Output, &mut SizeCounts) -> ControlFlow<()>,
        rival: &mut dyn FnMut(u64, &mut Self) -> Result<RivalTurn, Error>,
    ) -> Result<Option<SizeCounts>, Error> {
        let key = self.state.as_ref().map(|_| step_name(key, is_shared)).unwrap_or_default();
        if let Some(counts) = self.state.as_ref().and_then(|state| state.finished.get(&key)) {
            return Ok(Some(counts.0.clone()));
        }
        let ControlFlow::Continue(mut next_turn) = rival(0, self)? else {
            self.state.iter_mut().for_each(|state| _ = state.unfinished.remove(&key));
            return Ok(None);
        };
        let (mut counts, work) =
            match self.state.as_ref().and_then(|state| state.unfinished.get(&key)) {
                Some(Unfinished { counted, work }) => {
                    let damaged =
                        |error| self.refusal(format!("is damaged ({error}); name another file"));
                    (counted.0.clone(), Vec::deserialize(work).map_err(damaged)?)
                }
                None if is_shared => (SizeCounts::default(), self.deal(split())),
                None => (SizeCounts::default(), Vec::from_iter(split())),
            };
        let (mut tasks, mut nodes) = (Vec::from_iter(work.into_iter().map(start)), 0);
        loop {
            let (before, until_save) = (self.control.nodes(), self.path.map(|_| self.interval));
            let control = until_save.into_iter().fold(self.control.clone(), Control::time_limit);
            let last_node = next_turn.map(|turn| before.saturating_add(turn.saturating_sub(nodes)));
            let control = control.pause_at_node(last_node);
            let Ending::Stopped(_, left) =
                schedule::run(tasks, &control, |output| add(output, &mut counts))
            else {
                break;
            };
            (tasks, nodes) = (left, nodes + self.control.nodes() - before);
            self.save_unfinished(&key, &counts, &tasks)?;
            let stopped = |error: Error| error.with_partial(|_| counts.total());
            self.control.check().map_err(|stop| stopped(stop.into()))?;
            if next_turn.is_some_and(|turn| nodes >= turn) {
                let ControlFlow::Continue(turn) = rival(nodes, self).map_err(stopped)? else {
                    self.state.iter_mut().for_each(|state| _ = state.unfinished.remove(&key));
                    return Ok(None);
                };
                next_turn = turn;
            }
        }
        self.keep(key, &counts);
        if self.since_save.elapsed() >= INTERVAL {
            self.save()?;
        }
        Ok(Some(counts))
    }

    /// The checkpoint's file, if there is one.
    pub fn path(&self) -> Option<&'s Path> {
        self.path
    }

    /// The counts of a step that an engine runs by itself, if they have been recorded.
    pub fn recorded(&self, key: impl Serialize) -> Option<SizeCounts> {
        Some(self.state.as_ref()?.finished.get(&step_name(key, false))?.0.clone())
    }

    /// Saves the counts of such a step.
    pub fn record(&mut self, key: impl Serialize, counts: &SizeCounts) -> Result<(), Error> {
        self.keep(step_name(key, false), counts);
        self.save()
    }

    /// Ends a count whose answer is `sum / divisor`. Its checkpoint stays, and now answers at once.
    pub fn finish(mut self, sum: SizeCounts, divisor: usize) -> Result<Finished, Error> {
        self.save()?;
        self.path.into_iter().for_each(remove_states);
        Ok(Finished { state: self.state, sum, divisor })
    }

    fn keep(&mut self, name: String, counts: &SizeCounts) {
        if let Some(state) = &mut self.state {
            state.unfinished.remove(&name);
            state.finished.insert(name, StoredCounts(counts.clone()));
        }
    }

    fn save_unfinished<T: Resumable>(
        &mut self,
        name: &str,
        counts: &SizeCounts,
        tasks: &[T],
    ) -> Result<(), Error> {
        let Some(state) = self.state.as_mut().filter(|_| self.path.is_some()) else {
            return Ok(());
        };
        let (started, counted) = (Stopwatch::start(), StoredCounts(counts.clone()));
        let work = tasks.iter().flat_map(T::work_left).map(|part| to_value(&part)).collect();
        state.unfinished.insert(name.to_owned(), Unfinished { counted, work });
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

    fn load(&mut self, fresh: &Checkpoint) -> Result<Option<Checkpoint>, String> {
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
        } else if saved.split.engine != fresh.split.engine {
            format!("another engine ({})", saved.split.engine)
        } else {
            return Ok(Some(saved));
        };
        Err(format!("belongs to {cause}; repeat the command that made it, or name another file"))
    }

    fn save(&mut self) -> Result<(), Error> {
        let Some((file, state)) = self.file.as_mut().zip(self.state.as_ref()) else {
            return Ok(());
        };
        self.since_save = Stopwatch::start();
        file.replace(&seal(FORMAT, state)).map_err(|error| {
            self.refusal(format!("cannot be written: {error}; choose another place"))
        })
    }

    /// An error that names the checkpoint.
    pub fn refusal(&self, cause: String) -> Error {
        Error::Checkpoint { path: self.path.map(Path::to_owned).unwrap_or_default(), cause }
    }
}

fn step_name(key: impl Serialize, is_shared: bool) -> String {
    digest(canonical(to_value(&(key, is_shared))).as_bytes())
}

/// The stored name of the engine that wrote a checkpoint. A fault is reported when it is opened.
pub(crate) fn engine_of_checkpoint(path: &Path) -> Option<String> {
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
