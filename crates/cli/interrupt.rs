//! The time limit and signals. A search is asked to stop, so that it can report and save. Whatever
//! is still running a moment later, such as a read from a silent pipe, is ended from here.

use std::{
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use queens::{Control, independent::Stop};
use queens_engine::{Stopwatch, whole_file::abandon_drafts};

use crate::failure::tell;

/// How long a command has to wind up.
const GRACE: Duration = Duration::from_millis(300);
/// How long a count has to save its checkpoint, which may be large and on a slow disk.
const SAVING_GRACE: Duration = Duration::from_secs(60);

/// The search that is running, if one is.
pub struct Running {
    pub search: Option<Control>,
    /// Whether a checkpoint or a best set would be lost with it.
    pub has_work_to_keep: bool,
}

pub fn running() -> MutexGuard<'static, Running> {
    static RUNNING: Mutex<Running> = Mutex::new(Running { search: None, has_work_to_keep: false });
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The signal that came, as shells report it: 128 more than its number.
static SIGNALLED: AtomicU8 = AtomicU8::new(130);

pub fn exit_code(stop: Stop) -> u8 {
    if stop == Stop::TimeLimit { 3 } else { SIGNALLED.load(Relaxed) }
}

/// Must be called before any other thread is started.
pub fn handle_signals() {
    #[cfg(unix)]
    unix::handle_termination();
    // Without a handler Ctrl-C still ends the program, only less tidily.
    let _ = ctrlc::set_handler(|| end(Stop::Cancelled));
}

pub fn enforce_time_limit(limit: Duration) {
    // Where the system gives no thread, the searches still keep to the limit.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(limit);
        end(Stop::TimeLimit);
    });
}

fn end(stop: Stop) {
    let search = running().search.clone();
    if stop == Stop::Cancelled {
        search.iter().for_each(Control::cancel);
    }
    let since = Stopwatch::start();
    if search.is_some() || stop == Stop::TimeLimit {
        thread::sleep(GRACE);
    }
    let is_saving =
        |running: MutexGuard<Running>| running.has_work_to_keep && running.search.is_some();
    while is_saving(running()) && since.elapsed() < SAVING_GRACE {
        thread::sleep(GRACE);
        // What was kept has yet to be printed.
        if !is_saving(running()) {
            thread::sleep(10 * GRACE);
        }
    }
    abandon_drafts(|| {
        tell(format_args!("{stop}, before the output was complete"));
        std::process::exit(exit_code(stop).into());
    });
}

#[cfg(unix)]
mod unix {
    use std::{mem::MaybeUninit, ptr, sync::atomic::Ordering::Relaxed, thread};

    use nix::{
        libc,
        sys::signal::{SigSet, Signal},
    };
    use queens::independent::Stop;

    /// Takes SIGTERM and SIGHUP, which schedulers send, unless `nohup` or the like has turned one off.
    pub fn handle_termination() {
        let wanted =
            [Signal::SIGTERM, Signal::SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
        let signals = SigSet::from_iter(wanted);
        let wait = move || {
            if let Ok(signal) = signals.wait() {
                super::SIGNALLED.store(128 + signal as u8, Relaxed);
                super::end(Stop::Cancelled);
            }
        };
        // Later threads inherit the block, so the signals go only to the one that waits.
        if signals.thread_block().is_ok() && thread::Builder::new().spawn(wait).is_err() {
            let _ = signals.thread_unblock();
        }
    }

    #[allow(unsafe_code, reason = "no safe call reads a signal's action without changing it")]
    fn is_ignored(signal: Signal) -> bool {
        let mut action = MaybeUninit::<libc::sigaction>::zeroed();
        // SAFETY: given no new action, `sigaction` only writes to `action`, for which zeros are valid.
        unsafe {
            libc::sigaction(signal as i32, ptr::null(), action.as_mut_ptr());
            action.assume_init().sa_sigaction == libc::SIG_IGN
        }
    }
}
