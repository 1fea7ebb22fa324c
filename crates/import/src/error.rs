//! Parts of the readers' messages.

use queens_base::{Error, Hint, Setting};

use crate::{MAX_NESTING, Result};

/// An error for malformed input, with a formatted message.
macro_rules! invalid {
    ($($message:tt)+) => { queens_base::Error::invalid(format!($($message)+)) };
}

/// Returns such an error.
macro_rules! bail {
    ($($message:tt)+) => { return Err(invalid!($($message)+)) };
}

/// Returns such an error at a line.
macro_rules! bail_at {
    ($line:expr, $($message:tt)+) => { return Err(invalid!($($message)+).on($line)) };
}

pub(crate) trait OnLine {
    /// Puts any error on this line.
    fn on(self, line: usize) -> Self;
}

impl<T> OnLine for Result<T> {
    #[inline]
    fn on(self, line: usize) -> Self {
        self.map_err(|error| error.on(line))
    }
}

pub(crate) fn cut_short(what: &str) -> Error {
    invalid!("{what} does not end; the file may be cut short")
}

/// An error for input that is past the `limit` of so many `units`.
pub(crate) fn past_limit(what: &str, limit: usize, units: &str) -> Error {
    Error::too_large(format!("the {what} is past the limit of {limit} {units}; use a smaller one"))
}

pub(crate) fn too_deep(things: &str) -> Error {
    Error::too_large(format!("{things} nest past the limit of {MAX_NESTING}; flatten them"))
}

pub(crate) fn skipped_title(at: usize, title: &str) -> String {
    format!("the title at line {at} is skipped: {}", quote(title))
}

/// The start of `text` in backticks, safe to show on a terminal.
pub(crate) fn quote(text: &str) -> String {
    let shown = text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c });
    let cut = if text.chars().nth(40).is_some() { "…" } else { "" };
    format!("`{}{cut}`", shown.collect::<String>())
}

/// The hint to name the format, which ends any doubt about it.
pub(crate) fn read_as(format: &str) -> Hint {
    Hint::Set(Setting::InputFormat, format.into())
}

/// An error as an aside in another message, where its settings would not help.
pub(crate) fn aside(error: &Error) -> String {
    error.spelled(|_, _| None)
}
