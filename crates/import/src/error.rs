//! Parts of the readers' messages.

use queens_base::{Error, Hint, Setting};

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
