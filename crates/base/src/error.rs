use std::{fmt, io};

use crate::{Count, Hint};

/// Any error of this library. It is shown as its place, its cause and its remedies.
///
/// ```
/// use queens::{Count, Error, ErrorKind, Graph, Search};
///
/// fn completions(square: &str) -> Result<Count, Error> {
///     let graph = Graph::queens(8)?;
///     Search::new(&graph).place([graph.vertex(square)?]).count()
/// }
///
/// assert_eq!(completions("a1")?, 4);
/// assert_eq!(completions("z9").unwrap_err().kind(), &ErrorKind::Invalid);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    kind: ErrorKind,
    cause: String,
    hints: Vec<Hint>,
}

/// What sort of thing went wrong. No error means that there is no such set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed or ambiguous, or it contradicts itself.
    Invalid,
    /// The input is past a limit.
    TooLarge,
    /// The method or the format cannot do what was asked.
    Unsupported,
    /// The search was stopped before it finished. A partial count is only ever found in here.
    #[non_exhaustive]
    Stopped {
        /// What stopped it.
        reason: Stop,
        /// The sets that it had found.
        at_least: Count,
    },
    /// Reading or writing failed.
    Io(io::ErrorKind),
    /// The independent checker rejected an answer. This is a bug.
    Bug,
}

/// Why a search stopped before it finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// The time limit passed.
    TimeLimit,
    /// The search was cancelled.
    Cancelled,
}

impl Error {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// The ways to mend it. Any one of them will do.
    pub fn hints(&self) -> &[Hint] {
        &self.0.hints
    }

    /// The whole message, with each hint in the words that `spell` gives it.
    pub fn spelled(&self, spell: impl Fn(&Hint) -> String) -> String {
        let Parts { kind, cause, hints } = &*self.0;
        match kind {
            ErrorKind::Stopped { at_least, .. } if at_least.is_zero() => {
                format!("{cause}, before there was even a partial count")
            }
            ErrorKind::Stopped { at_least, .. } => {
                format!("{cause}; partial count, not the answer: at least {at_least}")
            }
            _ if hints.is_empty() => cause.clone(),
            _ => format!("{cause}; {}", Vec::from_iter(hints.iter().map(spell)).join(", or ")),
        }
    }
}

/// How the parts of `queens` make their errors.
#[doc(hidden)]
impl Error {
    #[cold]
    pub fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self(Box::new(Parts { kind, cause: cause.into(), hints: Vec::new() }))
    }

    pub fn invalid(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, cause)
    }

    pub fn too_large(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::TooLarge, cause)
    }

    pub fn unsupported(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, cause)
    }

    pub fn rejected(flaw: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Bug, format!("the checker rejected the answer: {flaw}"))
            .advise("please report this as a bug")
    }

    #[must_use]
    pub fn hint(mut self, hint: Hint) -> Self {
        self.0.hints.push(hint);
        self
    }

    #[must_use]
    pub fn advise(self, words: impl Into<String>) -> Self {
        self.hint(Hint::Advice(words.into()))
    }

    /// Why the search was stopped, if that is what happened.
    pub fn stop(&self) -> Option<Stop> {
        if let ErrorKind::Stopped { reason, .. } = self.0.kind { Some(reason) } else { None }
    }

    /// Replaces a partial count, where it is only a part or a multiple of the one that was asked for.
    #[must_use]
    pub fn with_partial(mut self, change: impl FnOnce(Count) -> Count) -> Self {
        if let ErrorKind::Stopped { at_least, .. } = &mut self.0.kind {
            *at_least = change(std::mem::take(at_least));
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled(Hint::to_string))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io(error.kind()), error.to_string())
    }
}

impl From<Stop> for Error {
    fn from(reason: Stop) -> Self {
        Self::new(ErrorKind::Stopped { reason, at_least: Count::default() }, reason.to_string())
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::TimeLimit => "stopped by the time limit",
            Self::Cancelled => "interrupted",
        })
    }
}

impl std::error::Error for Stop {}
