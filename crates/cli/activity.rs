//! What the command is doing, which decides how long a stop waits for it.

use std::{
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use queens::Control;

/// How long a stopped command has to save a checkpoint or to draw its answer. Either may be large, on a slow disk.
pub const TIME_TO_SAVE: Duration = Duration::from_secs(60);
/// How long it has to finish a step that cannot be stopped, if findings would be lost with it.
pub const TIME_TO_REPORT: Duration = Duration::from_secs(3);

pub struct Running {
    /// The control of the command's searches.
    pub control: Option<Control>,
    pub is_searching: bool,
    /// How long after a stop the command may go on, to keep its work.
    pub extra_time: Duration,
}

pub fn running() -> MutexGuard<'static, Running> {
    static RUNNING: Mutex<Running> =
        Mutex::new(Running { control: None, is_searching: false, extra_time: Duration::ZERO });
    queens_engine::lock(&RUNNING)
}

/// Puts off the forced end until it is dropped. It holds the extra time that applied before.
#[must_use]
pub struct Reprieve(Duration);

/// Asks for time to keep work. No input may be awaited meanwhile, since it might never come.
pub fn reprieve(time: Duration) -> Reprieve {
    Reprieve(std::mem::replace(&mut running().extra_time, time))
}

impl Drop for Reprieve {
    fn drop(&mut self) {
        running().extra_time = self.0;
    }
}
