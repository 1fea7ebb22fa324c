use std::{fmt, str::FromStr};

use crate::{Error, Hint, Setting};

/// A way to answer a search. Every method that lists or counts gives the same sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The fastest that applies.
    #[default]
    Auto,
    /// Walks the sets one by one, on the graph alone.
    BronKerbosch,
    /// Fills one line at a time, with its lowest free square first.
    Backtrack,
    /// Constraint programming: strikes attacked squares out, and takes those that are forced.
    Propagate,
    /// Tries every permutation.
    Permutations,
    /// Writes down one solution of a bare board, in a knight's-step pattern.
    Construct,
    /// Sosič and Gu's random swaps, which find one solution and can prove nothing.
    LocalSearch,
    /// An embedded SAT solver.
    Sat,
    /// Vectorised backtracking, for one piece in each row of a board of up to 32×32. It lists
    /// solutions in the order of their permutations.
    Counter,
    /// Counts the queens of the dark and the light squares apart, and multiplies. It only counts, and
    /// is the fastest by far on a large square board.
    TwoColours,
    /// Finds the fewest queens that dominate a board of up to 32×32, by choosing its empty rows and
    /// columns first.
    EmptyLines,
    /// Counts and samples without listing, by a table of the states on a moving border. It suits
    /// narrow graphs, and fails if its tables outgrow the [memory](crate::Control::memory_limit).
    Sweep,
    /// Finds one optimum, or one set that is large or small enough. It shrinks the graph by
    /// reductions, and lets several searches take turns on what is left.
    Reduce,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::BronKerbosch,
        Self::Backtrack,
        Self::Propagate,
        Self::Permutations,
        Self::Construct,
        Self::LocalSearch,
        Self::Sat,
        Self::Counter,
        Self::TwoColours,
        Self::EmptyLines,
        Self::Sweep,
        Self::Reduce,
    ];

    /// The name that is shown and read, such as `bron-kerbosch`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::BronKerbosch => "bron-kerbosch",
            Self::Backtrack => "backtrack",
            Self::Propagate => "propagate",
            Self::Permutations => "permutations",
            Self::Construct => "construct",
            Self::LocalSearch => "local-search",
            Self::Sat => "sat",
            Self::Counter => "counter",
            Self::TwoColours => "two-colours",
            Self::EmptyLines => "empty-lines",
            Self::Sweep => "sweep",
            Self::Reduce => "reduce",
        }
    }

    /// Says what this method does not do. `cause` follows its name.
    #[doc(hidden)]
    pub fn refusal(self, cause: impl fmt::Display) -> Error {
        Error::unsupported(format!("the method {self} {cause}"))
    }

    /// The hint to use this method.
    #[doc(hidden)]
    pub fn hint(self) -> Hint {
        Hint::Set(Setting::Method, self.to_string())
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found =
            Self::ALL.iter().copied().find(|method| method.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            let names = Vec::from_iter(Self::ALL.iter().map(|method| method.name())).join(", ");
            Error::invalid(format!("`{text}` is not a method"))
                .advise(format!("choose from {names}"))
        })
    }
}
