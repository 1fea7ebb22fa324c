//! What would mend an error, as data. Each front end spells it in its own words.

use std::fmt;

/// Something that a user chooses: an option of the command, a keyword in Python, a builder's method
/// in Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the option or keyword of the same name")]
pub enum Setting {
    Approximate,
    As,
    Block,
    By,
    Checkpoint,
    Cylinder,
    Difficulty,
    Edges,
    Encoding,
    Ends,
    Focus,
    Format,
    Header,
    HideOthers,
    Highlight,
    InputFormat,
    Labels,
    Legend,
    Limit,
    Memory,
    Method,
    Mirror,
    Names,
    NumberColumns,
    Piece,
    Place,
    Question,
    Remove,
    Seed,
    Shard,
    Sharing,
    Size,
    Stars,
    Steps,
    Straight,
    Symmetric,
    TimeLimit,
    Torus,
    Unique,
    Walls,
    Weights,
    Within,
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

/// How a front end writes a setting, perhaps with a value: `--header yes`, or `header=True`. It gives
/// `None` for a setting that it does not have, and hints at that one are left out.
pub type Spelling = fn(Setting, Option<&str>) -> Option<String>;

impl Hint {
    /// The hint in a front end's words, if it has the setting.
    pub fn spelled(&self, spell: Spelling) -> Option<String> {
        Some(match self {
            Self::Give(setting) => format!("give {}", spell(*setting, None)?),
            Self::Set(setting, value) => format!("give {}", spell(*setting, Some(value))?),
            Self::Raise(setting) => format!("raise {}", spell(*setting, None)?),
            Self::LeaveOut(setting) => format!("leave out {}", spell(*setting, None)?),
            Self::Advice(words) => words.clone(),
        })
    }
}

/// The library's own spelling, as in `` `method` = auto ``.
pub(crate) fn in_rust(setting: Setting, value: Option<&str>) -> Option<String> {
    let name = format!("`{}`", setting.name().replace('-', "_"));
    Some(value.into_iter().fold(name, |name, value| format!("{name} = {value}")))
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled(in_rust).unwrap_or_default())
    }
}
