use std::{fmt, io};

use crate::{Count, Hint, Setting, Spelling, hint::in_rust};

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
    name: Option<String>,
    line: Option<usize>,
    os_error: Option<i32>,
    /// The setting at fault, which starts the sentence that `cause` ends.
    subject: Option<Setting>,
    cause: String,
    hints: Vec<Hint>,
    /// The words that follow each hint, such as "if it is an edge".
    conditions: Vec<&'static str>,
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

    /// The name of the input or the file at fault, if it is known.
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The operating system's number for the failure, if it gave one.
    pub fn raw_os_error(&self) -> Option<i32> {
        self.0.os_error
    }

    /// Names the input in the message, such as by its path.
    #[must_use]
    pub fn named(mut self, name: impl fmt::Display) -> Self {
        self.0.name = Some(name.to_string());
        self
    }

    /// The whole message, with each setting in the words that `spell` gives it.
    pub fn spelled(&self, spell: Spelling) -> String {
        let Parts { kind, name, line, subject, cause, .. } = &*self.0;
        let place = match (name, line) {
            (Some(name), Some(line)) => format!("{name}, line {line}: "),
            (Some(name), None) => format!("{name}: "),
            (None, Some(line)) => format!("line {line}: "),
            (None, None) => String::new(),
        };
        let subject = subject.map(|own| spell(own, None).unwrap_or_else(|| own.name()));
        let ending = match kind {
            ErrorKind::Stopped { at_least, .. } if at_least.is_zero() => {
                ", before there was even a partial count".to_owned()
            }
            ErrorKind::Stopped { at_least, .. } => {
                format!("; partial count, not the answer: at least {at_least}")
            }
            _ => self.remedies(spell),
        };
        format!("{place}{}{cause}{ending}", subject.unwrap_or_default())
    }

    fn remedies(&self, spell: Spelling) -> String {
        let (mut text, mut follows_value) = (String::new(), false);
        for (hint, condition) in self.0.hints.iter().zip(&self.0.conditions) {
            let Some(words) = hint.spelled(spell) else { continue };
            let joint = if text.is_empty() { ";" } else { ", or" };
            text += &match hint {
                // Values share a verb, as in "give --header yes or --header no".
                Hint::Set(..) if follows_value => words.replacen("give", " or", 1),
                Hint::LeaveOut(own) if self.0.subject == Some(*own) => {
                    format!("{joint} leave it out")
                }
                _ => format!("{joint} {words}"),
            };
            if !condition.is_empty() {
                text += &format!(" {condition}");
            }
            follows_value = matches!(hint, Hint::Set(..)) && condition.is_empty();
        }
        text
    }
}

/// How the parts of `queens` make their errors.
#[doc(hidden)]
impl Error {
    #[cold]
    pub fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self(Box::new(Parts {
            kind,
            name: None,
            line: None,
            os_error: None,
            subject: None,
            cause: cause.into(),
            hints: Vec::new(),
            conditions: Vec::new(),
        }))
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

    /// Malformed input, at a line from 1.
    pub fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self::invalid(cause.to_string()).on(line)
    }

    /// A setting that is wrong. The `predicate` follows its name, as in "needs a board".
    pub fn about(setting: Setting, predicate: impl fmt::Display) -> Self {
        let mut error = Self::invalid(format!(" {predicate}"));
        error.0.subject = Some(setting);
        error
    }

    /// A failure to open or to read an input.
    pub fn unreadable(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::InvalidData => Self::from(error).advise("get the file again"),
            _ => Self::from(error).advise("check the path and its permissions"),
        }
    }

    #[must_use]
    pub fn on(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    /// Puts these words and a colon before the cause.
    #[must_use]
    pub fn context(mut self, words: impl fmt::Display) -> Self {
        self.0.cause = format!("{words}: {}", self.0.cause);
        self
    }

    /// Says that the fault lies in the value of this setting.
    #[must_use]
    pub fn within(mut self, setting: Setting) -> Self {
        self.0.subject = Some(setting);
        self.context("")
    }

    #[must_use]
    pub fn hint(self, hint: Hint) -> Self {
        self.hint_if(hint, "")
    }

    /// A hint with words after it that say when it applies.
    #[must_use]
    pub fn hint_if(mut self, hint: Hint, condition: &'static str) -> Self {
        self.0.hints.push(hint);
        self.0.conditions.push(condition);
        self
    }

    /// Hints at each of these values of a setting.
    #[must_use]
    pub fn suggest(self, setting: Setting, values: &[&str]) -> Self {
        values.iter().fold(self, |error, &value| error.hint(Hint::Set(setting, value.into())))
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
        f.write_str(&self.spelled(in_rust))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let mut own = Self::new(ErrorKind::Io(error.kind()), error.to_string());
        own.0.os_error = error.raw_os_error();
        own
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
