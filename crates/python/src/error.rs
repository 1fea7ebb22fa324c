//! The library's errors as Python's exceptions.

use std::{cell::RefCell, io};

use pyo3::{
    exceptions::{PyMemoryError, PyOSError, PyTimeoutError, PyValueError},
    prelude::*,
};
use queens::{
    Error, ErrorKind, Setting,
    front::{self, Notes},
};

use crate::numbers::integer;

pyo3::create_exception!(
    queens,
    TimeLimitError,
    PyTimeoutError,
    "The time limit ran out.\n\n`at_least` is the partial count. In a search for an optimum, `best` is the \
     best set so far, and `bound` is the value that no set can beat. Each is None where it does not apply."
);

pub type Result<T> = std::result::Result<T, Failure>;

/// Lets `?` take the errors of both languages.
pub struct Failure(PyErr);

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(exception(error))
    }
}

pub fn refused(message: impl ToString) -> Failure {
    Failure(PyValueError::new_err(message.to_string()))
}

fn exception(error: Error) -> PyErr {
    let message = error.spelled(spell);
    match (error.kind(), error.raw_os_error()) {
        (ErrorKind::Stopped { at_least, .. }, _) => Python::attach(|py| {
            let error = TimeLimitError::new_err(message);
            let set = |count| error.value(py).setattr("at_least", count);
            integer(py, at_least).and_then(set).err().unwrap_or(error)
        }),
        // With its number, an `OSError` becomes the subclass that callers catch. It shows the file's
        // name itself.
        (_, Some(number)) => {
            let name = error.name().map(str::to_owned);
            let cause = name.as_ref().and_then(|name| message.strip_prefix(&format!("{name}: ")));
            PyOSError::new_err((number, cause.unwrap_or(&message).to_owned(), name))
        }
        (ErrorKind::Io(io::ErrorKind::OutOfMemory), _) => PyMemoryError::new_err(message),
        (&ErrorKind::Io(kind), _) => io::Error::new(kind, message).into(),
        _ => PyValueError::new_err(message),
    }
}

/// A setting as a keyword, such as `header=True`.
pub fn spell(setting: Setting, value: Option<&str>) -> Option<String> {
    let name = setting.name().replace('-', "_");
    Some(match (setting, value) {
        (Setting::As | Setting::Shard, _) => return None,
        (_, None) => format!("`{name}`"),
        (Setting::Header, Some(value)) => {
            format!("{name}={}", if value == "yes" { "True" } else { "False" })
        }
        (Setting::Ends, Some(pair)) => format!("{name}=({})", pair.replace(',', ", ")),
        (Setting::Limit, Some(number)) => format!("{name}={number}"),
        (_, Some(text)) => format!("{name}={text:?}"),
    })
}

/// Warns at the line of the user's program that called the package.
pub fn warn(py: Python, message: &str) -> PyResult<()> {
    py.import("queens._warn")?.call_method1("warn", (message,)).map(drop)
}

/// Runs `job`, and turns its notes into warnings.
pub fn with_notes<T>(py: Python, job: impl FnOnce(Notes) -> front::Result<T>) -> Result<T> {
    let notes = RefCell::new(Vec::new());
    let outcome = job(&|setting, note| {
        notes.borrow_mut().push(format!("note: `{}`: {note}", setting.name()))
    })?;
    notes.into_inner().iter().try_for_each(|note| warn(py, note))?;
    Ok(outcome)
}
