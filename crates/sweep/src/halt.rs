use queens_engine::{Error, Hint, Method, Setting, Stop};

/// Why a sweep has not finished.
#[derive(Debug)]
pub enum Halt {
    /// It expects to need this many nanoseconds more, which is past its budget. It can go on later.
    Paused(f64),
    /// Its border is longer than a state can describe.
    TooWide,
    /// Its tables do not fit, or plainly will not. The text says how far it got.
    OutOfMemory(String),
    /// No other engine would do better: it was stopped, or its checkpoint failed.
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Failed(stop.into())
    }
}

/// For a user who asked for the sweep by name.
impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Failed(error) => error,
            Halt::OutOfMemory(progress) => Self::too_large(format!("the sweep ran out of memory {progress}"))
                .hint(Hint::Raise(Setting::Memory))
                .hint(Method::Auto.hint()),
            Halt::TooWide | Halt::Paused(_) => Method::Sweep
                .refusal("needs a narrow graph, and found no order for this one that keeps under 1000 vertices on its border")
                .hint(Method::Auto.hint()),
        }
    }
}

/// The answer, or `None` if another engine should try.
pub fn unless_halted<T>(outcome: Result<T, Halt>) -> Result<Option<T>, Error> {
    match outcome {
        Err(Halt::Failed(error)) => Err(error),
        other => Ok(other.ok()),
    }
}
