//! Every way in which a command ends without a plain answer, and its exit code.

use std::{
    fmt::Display,
    io,
    process::ExitCode,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use queens::{ErrorKind, Stop};

use crate::messages::{spell, tell};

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

    /// The error of a command that counts nothing, and so has no partial count to tell.
    pub fn without_count(error: queens::Error) -> Self {
        match error.stop() {
            Some(stop) => Self::Stopped(stop, format!("{stop}, before the answer was known")),
            None => error.into(),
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
            Self::Stopped(stop, _) => exit_code(stop),
        })
    }
}

/// The signal that came, as shells report it: 128 more than its number.
pub static SIGNALLED: AtomicU8 = AtomicU8::new(130);

pub fn exit_code(stop: Stop) -> u8 {
    if stop == Stop::TimeLimit { 3 } else { SIGNALLED.load(Relaxed) }
}

pub fn refuse<T>(message: impl Display) -> Result<T> {
    Err(Failure::refused(message))
}

/// Refuses the first of the options that was given, saying why it means nothing here.
pub fn refuse_any(options: &[(&str, bool)], why: impl Display) -> Result {
    let given = options.iter().find(|(_, is_given)| *is_given);
    given.map_or(Ok(()), |(option, _)| refuse(format!("{option} {why}; leave it out")))
}

/// Why an option is refused beside a format of text.
pub const FOR_PICTURES: &str = "is only for a picture, which -o FILE.svg would write";

impl From<queens::Error> for Failure {
    fn from(error: queens::Error) -> Self {
        let message = error.spelled(spell);
        match *error.kind() {
            ErrorKind::Stopped { reason, .. } => Self::Stopped(reason, message),
            ErrorKind::Io(io::ErrorKind::BrokenPipe) => Self::Closed,
            _ => Self::Refused(message),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        queens::Error::from(error).into()
    }
}
