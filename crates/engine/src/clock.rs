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

#[allow(clippy::disallowed_methods, reason = "outside WebAssembly this is the standard clock")]
pub(crate) fn now() -> Instant {
    Instant::now()
}
