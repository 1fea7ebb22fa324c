//! What would mend an error, as data. Each front end spells it in its own words.

use std::fmt;

/// Something that a user chooses: an option of the command, a keyword in Python, a builder's method
/// in Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the command's option of the same name")]
pub enum Setting {
    Checkpoint,
    Limit,
    Memory,
    Method,
    Seed,
    Shard,
    Size,
    Symmetric,
    TimeLimit,
    Unique,
    Weights,
}

impl Setting {
    /// Its name in lower case, with hyphens between the words, as in `time-limit`.
    pub fn name(self) -> String {
        let spell = |letter: char| {
            letter.is_uppercase().then_some('-').into_iter().chain(letter.to_lowercase())
        };
        format!("{self:?}").chars().flat_map(spell).skip(1).collect()
    }
}

/// One way to mend an [`Error`](crate::Error).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Give this setting, with a value of your choice if it takes one.
    Give(Setting),
    /// Give this setting this value.
    Set(Setting, String),
    /// Give this setting a larger value.
    Raise(Setting),
    /// Do not give this setting.
    LeaveOut(Setting),
    /// Words that name no setting, and so suit every front end.
    Advice(String),
}

/// The library's own words, as in ``set `method` to auto``.
impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |setting: &Setting| setting.name().replace('-', "_");
        match self {
            Self::Give(setting) => write!(f, "give `{}`", name(setting)),
            Self::Set(setting, value) => write!(f, "set `{}` to {value}", name(setting)),
            Self::Raise(setting) => write!(f, "raise `{}`", name(setting)),
            Self::LeaveOut(setting) => write!(f, "leave out `{}`", name(setting)),
            Self::Advice(words) => f.write_str(words),
        }
    }
}
