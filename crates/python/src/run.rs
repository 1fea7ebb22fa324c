//! Running a job without the GIL, where Ctrl-C can stop it.

use std::{
    panic,
    sync::{OnceLock, mpsc},
    thread,
    time::Duration,
};

use pyo3::prelude::*;
use queens::{Control, Graph};

use crate::{
    error::{Result, refused, warn},
    numbers::{Object, optional},
};

/// How often signals and progress are looked at.
const TICK: Duration = Duration::from_millis(50);
/// The searches recurse, and are tested on a main thread's stack.
const STACK: usize = 8 << 20;

/// The keywords that say how a search runs.
#[pyclass(frozen, module = "queens._native")]
pub struct Run {
    threads: usize,
    time_limit: Option<Duration>,
    memory: Option<usize>,
    progress: Option<Py<PyAny>>,
}

#[pymethods]
impl Run {
    #[new]
    #[pyo3(signature = (*, threads=None, time_limit=None, memory=None, progress=None))]
    fn new(
        threads: Option<Object>,
        time_limit: Option<Object>,
        memory: Option<Object>,
        progress: Option<Py<PyAny>>,
    ) -> Result<Self> {
        // Asking the system takes longer than a small search.
        static CORES: OnceLock<usize> = OnceLock::new();

        let duration = |seconds| {
            let limit = Duration::try_from_secs_f64(seconds).ok().filter(|limit| !limit.is_zero());
            limit.ok_or_else(|| {
                refused(format!("`time_limit` must be a number of seconds above 0, not {seconds}"))
            })
        };
        if time_limit.as_ref().is_some_and(|given| given.extract::<bool>().is_ok()) {
            return Err(refused("`time_limit` must be a number of seconds, or None for no limit"));
        }
        let time_limit = time_limit.map(|given| given.extract::<f64>()).transpose()?;
        let cores = || *CORES.get_or_init(|| Control::new().thread_count());
        let threads = optional("threads", threads, 1)?.unwrap_or_else(cores);
        let time_limit =
            time_limit.filter(|&own| own != f64::INFINITY).map(duration).transpose()?;
        Ok(Self { threads, time_limit, memory: optional("memory", memory, 1)?, progress })
    }
}

impl Run {
    /// The time limit counts from here.
    pub fn start(&self) -> Control {
        let control = Control::new().threads(self.threads);
        let control = self.time_limit.into_iter().fold(control, Control::time_limit);
        self.memory.into_iter().fold(control, Control::memory_limit)
    }

    /// Runs `job` under `control`. One that `is_brief` is not worth a thread.
    pub fn watch<T: Send>(
        &self,
        py: Python,
        control: &Control,
        is_brief: bool,
        job: impl FnOnce() -> T + Send,
    ) -> PyResult<T> {
        let outcome =
            if is_brief { job() } else { watch(py, control, self.progress.as_ref(), job)? };
        control.take_notes().iter().try_for_each(|note| warn(py, note))?;
        Ok(outcome)
    }
}

/// Whether the graph has so few sets that any search of it ends within moments.
pub fn is_tiny(graph: &Graph) -> bool {
    graph.vertex_count() <= 16
}

/// Python takes signals only on its main thread, so the job gets another. That thread and its
/// helpers have ended when this returns.
pub fn watch<T: Send>(
    py: Python,
    control: &Control,
    progress: Option<&Py<PyAny>>,
    job: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    let tick = |py: Python| {
        py.check_signals()?;
        progress.iter().try_for_each(|report| report.call1(py, (control.progress(),)).map(drop))
    };
    py.detach(|| {
        thread::scope(|scope| {
            let (alive, ended) = mpsc::channel::<()>();
            let worker =
                thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || {
                    let _alive = alive;
                    job()
                })?;
            let mut watched = Ok(());
            let is_running = || ended.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout);
            while watched.is_ok() && is_running() {
                watched = Python::attach(tick).inspect_err(|_| control.cancel());
            }
            let outcome = worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            watched.map(|()| outcome)
        })
    })
}
