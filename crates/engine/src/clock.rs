//! The one clock. The standard library's panics in WebAssembly, where this one asks the browser.

use std::time::Duration;

use web_time::Instant;

/// Measures the time since it was started.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    /// Starts now.
    pub fn start() -> Self {
        Self(now())
    }

    /// The time since the start.
    pub fn elapsed(self) -> Duration {
        now().saturating_duration_since(self.0)
    }
}

/// A moment at which to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Deadline(Instant);

impl Deadline {
    /// `None` if that is too far off for the clock.
    pub fn after(time: Duration) -> Option<Self> {
        now().checked_add(time).map(Self)
    }

    pub fn time_left(self) -> Duration {
        self.0.saturating_duration_since(now())
    }
}

#[allow(clippy::disallowed_methods, reason = "outside WebAssembly this is the standard clock")]
fn now() -> Instant {
    Instant::now()
}
