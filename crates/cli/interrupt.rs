//! The time limit and signals. A search is asked to stop, so that it can report and save. Whatever
//! is still running a moment later, such as a read from a silent pipe, is ended from here, unless
//! the command has asked for time to keep its work. The answers so far are written out first.

use std::{
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
    time::Duration,
};

use queens::{Control, Stop};
use queens_engine::{Stopwatch, whole_file::abandon_drafts};

use crate::{
    activity::{TIME_TO_SAVE, running},
    failure::exit_code,
    messages::tell,
    output,
};

/// How long a command has to wind up.
const GRACE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(10);

static IS_FORCED: AtomicBool = AtomicBool::new(false);

/// Never returns if the command is being ended from here. Its output may have been cut short, so it
/// must not exit as if it had answered.
pub fn yield_to_forced_end() {
    while IS_FORCED.load(SeqCst) {
        thread::park();
    }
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
    if stop == Stop::Cancelled {
        running().control.iter().for_each(Control::cancel);
    }
    let since = Stopwatch::start();
    let wait_while = |is_busy: &dyn Fn() -> bool| {
        while is_busy() && !output::is_stalled() {
            thread::sleep(TICK);
        }
    };
    let is_reprieved = || since.elapsed() < running().extra_time;
    let is_searching = running().is_searching;
    if is_searching || is_reprieved() || stop == Stop::TimeLimit {
        thread::sleep(GRACE);
    }
    while is_reprieved() && !output::is_stalled() {
        wait_while(&is_reprieved);
        thread::sleep(GRACE);
    }
    IS_FORCED.store(true, SeqCst);
    // Writing may block for ever, so it gets a thread that can be left behind.
    let keep =
        || output::cut_short(true).unwrap_or_else(|error| tell(format_args!("error: {error}")));
    if let Ok(writer) = thread::Builder::new().spawn(keep) {
        let since = Stopwatch::start();
        wait_while(&|| !writer.is_finished() && since.elapsed() < TIME_TO_SAVE);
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
    use queens::Stop;

    /// Takes SIGTERM and SIGHUP, which schedulers send, unless `nohup` or the like has turned one off.
    pub fn handle_termination() {
        let wanted =
            [Signal::SIGTERM, Signal::SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
        let signals = SigSet::from_iter(wanted);
        let wait = move || {
            if let Ok(signal) = signals.wait() {
                crate::failure::SIGNALLED.store(128 + signal as u8, Relaxed);
                crate::interrupt::end(Stop::Cancelled);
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
