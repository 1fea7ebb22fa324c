//! The thread that watches a search, and its progress bar.

use std::{
    io::{self, IsTerminal},
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use queens::Control;
use queens_engine::{Stopwatch, lock};

use crate::activity;

const TICK: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_millis(500);
const STEPS: u64 = 1000;
const TEMPLATE: &str = "{elapsed_precise} {wide_bar} {percent:>3}% {msg}";

/// The bar, while it is on the screen.
static DRAWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Runs `job`, while another thread calls `tick` ten times a second and perhaps draws a bar.
pub fn watch<T>(
    control: &Control,
    wants_bar: bool,
    tick: impl Fn() + Send,
    job: impl FnOnce() -> T,
) -> T {
    activity::running().is_searching = true;
    let has_bar = wants_bar && io::stderr().is_terminal();
    let (running, ended) = mpsc::channel::<()>();
    let outcome = thread::scope(|scope| {
        // Where the system gives no thread, the job runs unwatched.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut bar = Bar { since: Stopwatch::start(), start: None };
            while ended.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                tick();
                if has_bar {
                    bar.show(control.progress());
                }
            }
            lock(&DRAWN).take().inspect(|bar| bar.finish_and_clear());
        });
        let _running = running;
        job()
    });
    activity::running().is_searching = false;
    outcome
}

/// Prints with the bar out of the way.
pub fn aside<T>(print: impl FnOnce() -> T) -> T {
    match &*lock(&DRAWN) {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

struct Bar {
    since: Stopwatch,
    /// When and where the current search was first seen. A resumed one does not start from 0.
    start: Option<(Stopwatch, f64)>,
}

impl Bar {
    fn show(&mut self, progress: f64) {
        self.start = self.start.filter(|&(_, from)| from <= progress);
        let (started, from) = *self.start.get_or_insert((Stopwatch::start(), progress));
        if self.since.elapsed() < PATIENCE {
            return;
        }
        let mut drawn = lock(&DRAWN);
        let style = || ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
        let bar = drawn.get_or_insert_with(|| ProgressBar::new(STEPS).with_style(style()));
        let left = started.elapsed().as_secs_f64() * (1.0 - progress) / (progress - from);
        bar.set_position((progress * STEPS as f64) as u64);
        bar.set_message(match Duration::try_from_secs_f64(left) {
            Ok(left) if left.as_secs() < 1 << 40 => format!("about {} left", HumanDuration(left)),
            _ => "no estimate yet".to_owned(),
        });
    }
}
