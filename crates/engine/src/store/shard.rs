use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Error;

/// One of several shares of a count, shown and read as `3/64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: usize,
    total: usize,
}

impl Shard {
    /// The most shards of one count.
    pub const MAX_TOTAL: usize = 1_000_000;

    pub(crate) const WHOLE: Self = Self { index: 1, total: 1 };

    /// Share number `index`, from 1, of `total`.
    pub fn new(index: usize, total: usize) -> Result<Self, Error> {
        if !(1..=total).contains(&index) || total > Self::MAX_TOTAL {
            return Err(no_shard(&format!("{index}/{total}")));
        }
        Ok(Self { index, total })
    }

    /// Which share this is, from 1.
    pub fn index(self) -> usize {
        self.index
    }

    /// How many shares there are.
    pub fn total(self) -> usize {
        self.total
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.total)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.split_once('/').map(|(index, total)| (index.parse(), total.parse())) {
            Some((Ok(index), Ok(total))) => Self::new(index, total),
            _ => Err(no_shard(text)),
        }
    }
}

fn no_shard(text: &str) -> Error {
    Error::invalid(format!("`{text}` is no shard"))
        .advise(format!("write I/N, with I from 1 to N and N at most {}", Shard::MAX_TOTAL))
}

/// A shard in a file. serde is no part of the public interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct StoredShard(pub Shard);

impl From<StoredShard> for String {
    fn from(StoredShard(shard): StoredShard) -> Self {
        shard.to_string()
    }
}

impl TryFrom<String> for StoredShard {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse().map(Self)
    }
}
