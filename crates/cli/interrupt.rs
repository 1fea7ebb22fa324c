//! Ctrl-C. A search is asked to stop, so that it can report and save. Anything else ends at once.

use std::{
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use queens::Control;

use crate::failure::{INTERRUPTED, tell};

/// How long a search has to wind up.
const GRACE: Duration = Duration::from_secs(2);

pub struct Pending {
    pub search: Option<Control>,
    /// An unfinished output, which must not be left behind.
    pub file: Option<PathBuf>,
}

pub fn pending() -> MutexGuard<'static, Pending> {
    static PENDING: Mutex<Pending> = Mutex::new(Pending { search: None, file: None });
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn install() {
    // Without a handler Ctrl-C still ends the program, only less tidily.
    let _ = ctrlc::set_handler(|| {
        let search = pending().search.clone();
        if let Some(control) = search {
            control.cancel();
            std::thread::sleep(GRACE);
        }
        let pending = pending();
        let _ = pending.file.as_ref().map(std::fs::remove_file);
        tell("interrupted");
        std::process::exit(INTERRUPTED.into());
    });
}
