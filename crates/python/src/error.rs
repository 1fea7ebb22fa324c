//! The library's errors as Python's exceptions.

use std::io;

use pyo3::{
    exceptions::{PyMemoryError, PyOSError, PyTimeoutError, PyValueError},
    prelude::*,
};
use queens::{Error, ErrorKind};

use crate::labels::integer;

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

macro_rules! from_library {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self(exception(error.into()))
            }
        }
    )*};
}

from_library!(Error, queens::import::Error, io::Error);

pub fn refused(message: impl ToString) -> Failure {
    Failure(PyValueError::new_err(message.to_string()))
}

fn exception(error: Error) -> PyErr {
    let message = with_keywords(&error.to_string());
    match error.kind() {
        ErrorKind::Stopped { at_least, .. } => Python::attach(|py| {
            let error = TimeLimitError::new_err(message);
            integer(py, at_least)
                .and_then(|count| error.value(py).setattr("at_least", count))
                .err()
                .unwrap_or(error)
        }),
        &ErrorKind::Io(kind) => of_system(&kind.into(), message),
        _ => PyValueError::new_err(message),
    }
}

/// With its number, an `OSError` becomes the subclass that callers catch.
fn of_system(cause: &io::Error, message: String) -> PyErr {
    match cause.raw_os_error() {
        Some(number) => PyOSError::new_err((number, message)),
        None if cause.kind() == io::ErrorKind::OutOfMemory => PyMemoryError::new_err(message),
        None => io::Error::new(cause.kind(), message).into(),
    }
}

/// The library names an option as the command spells it.
fn with_keywords(message: &str) -> String {
    const OPTIONS: &str = "block by columns cylinder difficulty edges encoding ends format header input-format labels legend \
        limit memory method names piece place question remove size stars symmetric torus unique walls weights";
    let mut message = message.replace("--heaviest", "question=\"heaviest\"");
    message = message.replace("--header yes", "header=True").replace("--header no", "header=False");
    for option in OPTIONS.split(' ') {
        message =
            message.replace(&format!("--{option}"), &format!("`{}`", option.replace('-', "_")));
    }
    message
}

/// Warns at the line of the user's program that called the package.
pub fn warn(py: Python, message: &str) -> PyResult<()> {
    py.import("queens._warn")?.call_method1("warn", (with_keywords(message),)).map(drop)
}
