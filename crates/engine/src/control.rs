use std::{
    fmt,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use fearless_simd::Level;
use web_time::Instant;

use crate::{Count, Stop, clock::now, pool::lock};

/// How a search runs: its threads and time limit, and a way to watch or cancel it.
///
/// Clones share their cancellation and statistics, so another thread can hold one.
///
/// ```
/// use std::time::Duration;
/// use queens::{Control, Error, ErrorKind, Graph, Search, Stop};
///
/// let graph = Graph::queens(30)?;
/// let control = Control::new().threads(2).time_limit(Duration::from_millis(20));
/// let error = Search::new(&graph).control(&control).count().unwrap_err();
/// assert!(matches!(error.kind(), ErrorKind::Stopped { reason: Stop::TimeLimit, .. }));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Control {
    threads: Option<usize>,
    deadline: Option<Instant>,
    memory: Option<usize>,
    /// The count of nodes at which a search pauses, as it does at a deadline.
    last_node: Option<u64>,
    level: Option<Level>,
    /// Whether the answer must depend on neither the time nor the memory that is left.
    is_repeatable: bool,
    /// Whether Bron–Kerbosch must visit each node itself.
    is_plain: bool,
    /// Whether its searches are only steps of a job, whose progress they do not show.
    is_unmeasured: bool,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    nodes: AtomicU64,
    /// The bits of an `f64`.
    progress: AtomicU64,
    has_stages: AtomicBool,
    /// What is shown in its place, by a search that knows better than its scheduler.
    better_progress: Mutex<Option<f64>>,
    engine: Mutex<Option<String>>,
    symmetries: Mutex<Option<Count>>,
    notes: Mutex<Vec<String>>,
}

impl Control {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 1024;

    /// A thread for each core, and no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this many threads, the caller's included: at least 1, at most [`Control::MAX_THREADS`].
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads.clamp(1, Self::MAX_THREADS)), ..self }
    }

    /// Stops searching this long from now, or sooner if an earlier limit says so.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        let deadline = self.deadline.into_iter().chain(now().checked_add(limit)).min();
        Self { deadline, ..self }
    }

    /// Lets the sweep hold this many bytes, where by default it takes up to half of the memory that
    /// is available. The graph itself is not counted.
    ///
    /// Past that, a search goes on by Bron–Kerbosch, which needs little. A list, a sample or a seeded
    /// set would then come out differently, so it may always use 8 MiB, and past the limit it fails.
    #[must_use]
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Stops every search that has this control or a clone of it, now and from now on.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// Fails, with the reason, once searches should stop.
    pub fn check(&self) -> Result<(), Stop> {
        if self.shared.cancelled.load(Relaxed) {
            Err(Stop::Cancelled)
        } else if self.time_left().is_some_and(|left| left.is_zero())
            || self.last_node.is_some_and(|last| self.nodes() >= last)
        {
            Err(Stop::TimeLimit)
        } else {
            Ok(())
        }
    }

    /// An estimate, from 0 to 1, of how much of the running count, list or estimate is done. It stays
    /// where it is during a search for one set, an invariant or a colouring, which cannot tell.
    pub fn progress(&self) -> f64 {
        lock(&self.shared.better_progress)
            .unwrap_or(f64::from_bits(self.shared.progress.load(Relaxed)))
    }

    /// The nodes of search trees visited so far.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    /// The engine that ran last and its instruction set, for people to read.
    pub fn engine(&self) -> Option<String> {
        lock(&self.shared.engine).clone()
    }

    /// The order of the largest group of symmetries that a search has found, if any has looked.
    pub fn symmetries(&self) -> Option<Count> {
        lock(&self.shared.symmetries).clone()
    }
}

/// What the engines of this workspace need, and users do not.
#[doc(hidden)]
impl Control {
    /// A copy of this control for each instruction set that the processor has, the best first.
    pub fn per_instruction_set(&self) -> Vec<Self> {
        let best = Level::new();
        let mut levels = vec![best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        levels.extend(best.as_avx2().map(Level::Avx2));
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.push(Level::baseline());
        levels.dedup_by_key(|level| std::mem::discriminant(level));
        levels.into_iter().map(|level| Self { level: Some(level), ..self.clone() }).collect()
    }

    pub fn level(&self) -> Level {
        self.level.unwrap_or_else(Level::new)
    }

    pub fn instruction_set(&self) -> &'static str {
        match self.level() {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            _ => "portable",
        }
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(now()))
    }

    /// For a search whose seed or order promises the same answer on every run.
    #[must_use]
    pub fn repeatable(self) -> Self {
        Self { is_repeatable: true, ..self }
    }

    pub fn is_repeatable(&self) -> bool {
        self.is_repeatable
    }

    /// Keeps Bron–Kerbosch from handing subtrees to its vector searches, so that its nodes are its own.
    #[must_use]
    pub fn plain(self) -> Self {
        Self { is_plain: true, ..self }
    }

    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// The time left, if a search may change its course to make the most of it.
    pub fn time_to_plan_for(&self) -> Option<Duration> {
        self.time_left().filter(|_| !self.is_repeatable)
    }

    /// The memory limit, if one was given.
    pub fn given_memory(&self) -> Option<usize> {
        self.memory
    }

    /// Half of what is available now. Asking the system takes about a millisecond.
    pub fn default_memory() -> usize {
        crate::memory::available() / 2
    }

    #[must_use]
    pub fn pause_at_node(self, last_node: Option<u64>) -> Self {
        Self { last_node, ..self }
    }

    pub fn thread_count(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    pub fn report_engine(&self, engine: impl fmt::Display) {
        *lock(&self.shared.engine) = Some(engine.to_string());
    }

    pub fn report_symmetries(&self, order: Count) {
        let mut largest = lock(&self.shared.symmetries);
        *largest = largest.take().max(Some(order));
    }

    /// Leaves advice for the user.
    pub fn report_note(&self, note: String) {
        let mut notes = lock(&self.shared.notes);
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// The advice that has not been taken yet.
    pub fn take_notes(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.shared.notes))
    }

    /// Shows this in place of the reported progress, until it is `None` again.
    pub fn overrule_progress(&self, fraction: Option<f64>) {
        if !self.is_unmeasured {
            *lock(&self.shared.better_progress) = fraction;
        }
    }

    pub fn report_nodes(&self, nodes: u64) {
        self.shared.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn report_progress(&self, fraction: f64) {
        if !self.is_unmeasured {
            self.shared.progress.store(fraction.clamp(0.0, 1.0).to_bits(), Relaxed);
        }
    }

    /// For searches whose progress says nothing of the job's.
    #[must_use]
    pub fn unmeasured(self) -> Self {
        Self { is_unmeasured: true, ..self }
    }

    /// Says that when the progress reaches its end, another search may begin.
    pub fn report_stages(&self) {
        self.shared.has_stages.store(true, Relaxed);
    }

    pub fn has_stages(&self) -> bool {
        self.shared.has_stages.load(Relaxed)
    }
}
