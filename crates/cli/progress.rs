//! The thread that watches a search: its progress bar, and its word on a count that will not finish.

use std::{
    io::{self, IsTerminal},
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use queens::Control;
use queens_engine::{Stopwatch, lock};

use crate::{activity, messages::advise};

const TICK: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_millis(500);
const STALLED: Duration = Duration::from_secs(10);
const STEPS: u64 = 1000;
const WITH_BAR: &str = "{elapsed_precise} {wide_bar} {percent:>3}% {msg}";
const WITHOUT_BAR: &str = "{elapsed_precise} searching, and cannot tell for how long";
/// A count is judged after this long, and is too long if it would take more than the second.
const TIME_TO_JUDGE: Duration = Duration::from_secs(2);
const TOO_LONG: Duration = Duration::from_secs(600);
const CENTURY: Duration = Duration::from_secs(100 * 365 * 24 * 3600);

/// The bar, while it is on the screen.
static DRAWN: Mutex<Option<ProgressBar>> = Mutex::new(None);
/// When the running count began, if it could be estimated instead.
static ESTIMABLE_SINCE: Mutex<Option<Stopwatch>> = Mutex::new(None);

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
            let (since, mut pace) = (Stopwatch::start(), Pace::default());
            while ended.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                tick();
                let left = pace.time_left(control);
                left.into_iter().for_each(|left| point_to_estimate(left, control));
                if has_bar && since.elapsed() >= PATIENCE {
                    show(control, left);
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

/// Until it is dropped, a count that turns out to be too long says so.
#[must_use]
pub struct Forecast;

pub fn forecast_count() -> Forecast {
    *lock(&ESTIMABLE_SINCE) = Some(Stopwatch::start());
    Forecast
}

impl Drop for Forecast {
    fn drop(&mut self) {
        *lock(&ESTIMABLE_SINCE) = None;
    }
}

fn point_to_estimate(left: Duration, control: &Control) {
    let allowed = control.time_left().map_or(TOO_LONG, |own| TOO_LONG.min(TIME_TO_JUDGE + 2 * own));
    let is_due = |since: &mut Stopwatch| since.elapsed() >= TIME_TO_JUDGE && left > allowed;
    if lock(&ESTIMABLE_SINCE).take_if(is_due).is_some() {
        let time = in_words(left);
        advise(format!("note: this count would take {time}; --estimate takes 5 seconds"));
    }
}

fn in_words(time: Duration) -> String {
    if time >= CENTURY {
        "over a century".to_owned()
    } else {
        format!("about {}", HumanDuration(time))
    }
}

fn show(control: &Control, left: Option<Duration>) {
    let mut drawn = lock(&DRAWN);
    let bar = drawn.get_or_insert_with(|| ProgressBar::new(STEPS));
    let template = if left.is_some() { WITH_BAR } else { WITHOUT_BAR };
    bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
    bar.set_position((control.progress() * STEPS as f64) as u64);
    let scope = if control.has_stages() { " in this stage" } else { "" };
    bar.set_message(left.map_or(String::new(), |left| format!("{} left{scope}", in_words(left))));
}

/// The progress of the current search: when and where it was first seen, and last seen to move. A resumed
/// search does not start from 0.
#[derive(Default)]
struct Pace(Option<[(Stopwatch, f64); 2]>);

impl Pace {
    /// At most a century, and `None` if the search cannot tell.
    fn time_left(&mut self, control: &Control) -> Option<Duration> {
        let now @ (_, progress) = (Stopwatch::start(), control.progress());
        let [(started, from), moved] = match self.0 {
            Some([first, last]) if progress == last.1 => [first, last],
            Some([first, last]) if progress > last.1 && first.1 > 0.0 => [first, now],
            _ => [now, now],
        };
        self.0 = Some([(started, from), moved]);
        let seconds = started.elapsed().as_secs_f64() * (1.0 - progress) / (progress - from);
        let is_moving = progress > from && progress < 1.0 && moved.0.elapsed() < STALLED;
        is_moving.then(|| Duration::from_secs_f64(seconds.min(CENTURY.as_secs_f64())))
    }
}
