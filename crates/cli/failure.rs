//! Every way in which a command ends without a plain answer, and its exit code.

use std::{
    collections::BTreeSet,
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
    sync::{Mutex, PoisonError},
};

use queens::{ErrorKind, Hint, Stop, front, import};

use crate::{interrupt, progress, terminal::Disarmer};

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The answer is no, and has been given.
    No,
    /// The reader has closed the pipe, and wants no more.
    Closed,
    Refused(String),
    /// The message is empty if it has been told already.
    Stopped(Stop, String),
}

impl Failure {
    pub fn refused(message: impl Display) -> Self {
        Self::Refused(message.to_string())
    }

    /// Says where the fault lies, such as in which option.
    pub fn within(self, place: impl Display) -> Self {
        match self {
            Self::Refused(message) => Self::Refused(format!("{place}: {message}")),
            Self::Stopped(stop, message) => Self::Stopped(stop, format!("{place}: {message}")),
            other => other,
        }
    }

    /// Rewords a stop, for a command that counts nothing.
    pub fn without_count(self) -> Self {
        match self {
            Self::Stopped(stop, _) => {
                Self::Stopped(stop, format!("{stop}, before the answer was known"))
            }
            other => other,
        }
    }

    /// Tells a stop now, so that its message is not lost if what follows fails.
    pub fn told(self) -> Self {
        let Self::Stopped(stop, message) = self else { return self };
        tell(message);
        Self::Stopped(stop, String::new())
    }

    pub fn report(self) -> ExitCode {
        match &self {
            Self::Refused(message) => tell(format_args!("error: {message}")),
            Self::Stopped(_, message) if !message.is_empty() => tell(message),
            Self::Stopped(..) | Self::No | Self::Closed => {}
        }
        ExitCode::from(match self {
            Self::Closed => 0,
            Self::No => 1,
            Self::Refused(_) => 2,
            Self::Stopped(stop, _) => interrupt::exit_code(stop),
        })
    }
}

/// Writes a line to standard error. If that fails too, there is nobody left to tell.
pub fn tell(message: impl Display) {
    let _ = io::stderr().write_all(&Disarmer::default().disarm(format!("{message}\n").as_bytes()));
}

/// What has been said to the user, or `None` once `--quiet` has asked for no more.
static ADVICE: Mutex<Option<BTreeSet<String>>> = Mutex::new(Some(BTreeSet::new()));

/// Tells a warning or a note, once however many graphs it applies to.
pub fn advise(message: String) {
    let mut said = ADVICE.lock().unwrap_or_else(PoisonError::into_inner);
    if said.as_mut().is_some_and(|said| said.insert(message.clone())) {
        progress::aside(|| tell(message));
    }
}

pub fn keep_quiet() {
    *ADVICE.lock().unwrap_or_else(PoisonError::into_inner) = None;
}

/// [`front::refuse_any`], for the command's own options.
pub fn refuse_any(options: &[(&str, bool)], why: impl Display) -> Result {
    Ok(front::refuse_any(options, why)?)
}

impl From<queens::Error> for Failure {
    fn from(error: queens::Error) -> Self {
        let message = error.spelled(|hint| match hint {
            Hint::Give(setting) => format!("give --{}", setting.name()),
            Hint::Set(setting, value) => format!("give --{} {value}", setting.name()),
            Hint::Raise(setting) => format!("raise --{}", setting.name()),
            Hint::LeaveOut(setting) => format!("leave out --{}", setting.name()),
            other => other.to_string(),
        });
        match *error.kind() {
            ErrorKind::Stopped { reason, .. } => Self::Stopped(reason, message),
            ErrorKind::Io(io::ErrorKind::BrokenPipe) => Self::Closed,
            _ => Self::Refused(message),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::Closed,
            _ => Self::refused(error),
        }
    }
}

impl From<import::Error> for Failure {
    fn from(error: import::Error) -> Self {
        Self::refused(error)
    }
}
