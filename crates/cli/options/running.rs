//! How a search runs, and what is said about it on standard error.

use std::time::Duration;

use queens::{Control, Method};
use queens_engine::Stopwatch;

use super::one_of;
use crate::{
    activity,
    failure::{self, Failure},
    interrupt,
    messages::{advise, tell},
    progress,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub struct RunOptions {
    /// Use this many threads [default: one a core]
    #[arg(long, value_name = "T", value_parser = threads)]
    threads: Option<usize>,

    #[command(flatten)]
    limit: TimeLimit,

    /// Limit the tables of a count to this much memory, like 500M or 8G [default: half of what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes, allow_negative_numbers = true)]
    memory: Option<usize>,

    /// Report the engine, the nodes searched and the time on standard error
    #[arg(long)]
    pub stats: bool,

    /// Show no progress bar and no warnings
    #[arg(short, long)]
    pub quiet: bool,
}

#[derive(clap::Args)]
pub struct TimeLimit {
    /// Stop after this long, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    #[arg(help_heading = "Running")]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    /// Starts the time of the whole command, and gives a control that keeps to it.
    pub fn start(&self) -> Control {
        self.time_limit.into_iter().for_each(interrupt::enforce_time_limit);
        let control = self.time_limit.into_iter().fold(Control::new(), Control::time_limit);
        activity::running().control = Some(control.clone());
        control
    }
}

#[derive(clap::Args)]
pub struct MethodOption {
    /// How to find the sets
    #[arg(long, default_value = "auto", ignore_case = true, help_heading = "Running")]
    #[arg(value_parser = one_of(Method::ALL, Method::name))]
    pub method: Method,
}

fn threads(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=Control::MAX_THREADS).contains(count));
    count.ok_or_else(|| format!("write a whole number from 1 to {}", Control::MAX_THREADS))
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    let text = text.to_ascii_uppercase();
    let text = text.strip_suffix("IB").or(text.strip_suffix('B')).unwrap_or(&text);
    let in_unit = |(unit, power): (char, i32)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * 1024f64.powi(power))
    };
    let bytes = "KMGT".chars().zip(1..).find_map(in_unit);
    let bytes = bytes.filter(|bytes| (1.0..f64::INFINITY).contains(bytes));
    Ok(bytes.ok_or("write a number above 0 and K, M, G or T, like 500M or 8G")? as usize)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("write a number of seconds above 0, like 2.5")
}

/// A command's searches, from its start. The statistics are told when this is dropped.
pub struct Run<'o> {
    pub control: Control,
    options: &'o RunOptions,
    started: Stopwatch,
}

impl RunOptions {
    pub fn start(&self) -> Run<'_> {
        let control = self.threads.into_iter().fold(self.limit.start(), Control::threads);
        let control = self.memory.into_iter().fold(control, Control::memory_limit);
        Run { control, options: self, started: Stopwatch::start() }
    }
}

impl Run<'_> {
    /// Fails once the command should stop, since a search of a small graph may never ask.
    pub fn go_on(&self) -> failure::Result {
        self.control.check().map_err(|stop| Failure::Stopped(stop, stop.to_string()))
    }

    /// Runs `job` with a progress bar, and lets Ctrl-C cancel it.
    pub fn watch<T>(&self, job: impl FnOnce() -> T) -> T {
        self.watch_printing(false, || (), job)
    }

    /// As [`Run::watch`], for a job that prints as it goes. A bar would garble a terminal's lines.
    pub fn watch_printing<T>(
        &self,
        is_to_terminal: bool,
        tick: impl Fn() + Send,
        job: impl FnOnce() -> T,
    ) -> T {
        let (control, quiet) = (&self.control, self.options.quiet);
        let tell_notes = || {
            control.take_notes().iter().for_each(|note| advise(format!("note: {note}")));
        };
        let tick = move || {
            tell_notes();
            tick();
        };
        let outcome = progress::watch(control, !quiet && !is_to_terminal, tick, job);
        tell_notes();
        outcome
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        if !self.options.stats {
            return;
        }
        if let Some(engine) = self.control.engine() {
            tell(format_args!("engine: {engine}\nthreads: {}", self.control.thread_count()));
            tell(format_args!("nodes: {}", self.control.nodes()));
        }
        if let Some(order) = self.control.symmetries() {
            tell(format_args!("symmetries: {order}"));
        }
        tell(format_args!("time: {:.3} s", self.started.elapsed().as_secs_f64()));
    }
}
