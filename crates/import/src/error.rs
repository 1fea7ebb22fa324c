use std::{fmt, io};

/// Why an input was refused: its name and line where they are known, the cause and a remedy.
#[derive(Debug)]
pub struct Error {
    name: Option<String>,
    line: Option<usize>,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Io(io::Error),
    Malformed(String),
}

impl Error {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The failure of the reader, if that was the cause.
    pub fn as_io(&self) -> Option<&io::Error> {
        match &self.cause {
            Cause::Io(error) => Some(error),
            Cause::Malformed(_) => None,
        }
    }

    /// Names the input in the message, such as by its path.
    #[must_use]
    pub fn named(self, name: impl fmt::Display) -> Self {
        Self { name: Some(name.to_string()), ..self }
    }

    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { name: None, line: None, cause: Cause::Malformed(cause.to_string()) }
    }

    pub(crate) fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self::new(cause).on(line)
    }

    pub(crate) fn on(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self { name: None, line: None, cause: Cause::Io(error) }
    }
}

impl From<queens_base::Error> for Error {
    fn from(error: queens_base::Error) -> Self {
        Self::new(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.name, self.line) {
            (Some(name), Some(line)) => write!(f, "{name}, line {line}: ")?,
            (Some(name), None) => write!(f, "{name}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        match &self.cause {
            Cause::Io(error) if error.kind() == io::ErrorKind::InvalidData => {
                write!(f, "{error}; get the file again")
            }
            // The file is also the output, and the cause has its own remedy.
            Cause::Io(error) if error.kind() == io::ErrorKind::AlreadyExists => error.fmt(f),
            Cause::Io(error) => write!(f, "{error}; check the path and its permissions"),
            Cause::Malformed(cause) => f.write_str(cause),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.as_io()?)
    }
}

/// The start of `text` in backticks, safe to show on a terminal.
pub(crate) fn quote(text: &str) -> String {
    let shown = text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c });
    let cut = if text.chars().nth(40).is_some() { "…" } else { "" };
    format!("`{}{cut}`", shown.collect::<String>())
}

impl From<Error> for queens_base::Error {
    fn from(error: Error) -> Self {
        let kind = error.as_io().map_or(queens_base::ErrorKind::Invalid, |cause| {
            queens_base::ErrorKind::Io(cause.kind())
        });
        Self::new(kind, error.to_string())
    }
}
